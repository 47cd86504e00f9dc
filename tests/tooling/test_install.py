"""The wheel, installed into a fresh environment and used away from the checkout."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

from parlour import __version__
from support.page import Page
from support.play import clear_board, open_memory
from support.project import copy_project


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


def pip(*arguments):
    done = run(sys.executable, "-m", "pip", *arguments, "--no-index")
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_installed_command_opens_and_exports_a_playable_site(tmp_path, driver, engine):
    project = copy_project(tmp_path / "project")
    pip("wheel", project, "--no-build-isolation", "--wheel-dir", tmp_path)
    shutil.rmtree(project)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.split("/")[0] for name in archive.namelist()}
    assert tops == {"parlour", f"parlour-{__version__}.dist-info"}

    # With no index, this would fail if the wheel depended on anything.
    venv.create(tmp_path / "fresh")
    programs = tmp_path / "fresh" / ("Scripts" if os.name == "nt" else "bin")
    pip("--python", shutil.which("python", path=programs), "install", wheel)
    recorder = tmp_path / "browser.py"
    recorder.write_text("import sys; print('opened', sys.argv[1])")
    fake_browser = f'"{sys.executable}" "{recorder}" %s'
    environment = {**os.environ, "PYTHONPATH": "", "BROWSER": fake_browser}

    def parlour(*arguments):
        command = shutil.which("parlour", path=programs)
        return run(command, *arguments, cwd=tmp_path, env=environment)

    assert parlour("--version").stdout == f"parlour {__version__}\n"
    assert "--export DIR" in parlour("--help").stdout
    opened = parlour().stdout.splitlines()[-1]
    assert opened.startswith("opened file:") and opened.endswith("/parlour/built/index.html")

    (tmp_path / "index.html").write_text("someone's own")
    refused = parlour("--export", ".")
    assert refused.returncode == 1 and "index.html" in refused.stderr
    assert (tmp_path / "index.html").read_text() == "someone's own"

    assert parlour("--export", "USB stick/games").returncode == 0
    page = Page(driver, engine, tmp_path / "USB stick" / "games")
    page.resize(1280, 900)
    clear_board(page, open_memory(page, pairs=3))
    assert page.text("#result") == "All pairs found in 3 attempts!"
    page.collect_errors()
    page.forget()
    assert page.errors == []
