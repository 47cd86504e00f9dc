"""`python build.py`, run as a person runs it, on a copy of the project."""

import re
import subprocess
import sys
import textwrap

import pytest

from parlour import ParlourError, tools
from parlour.assets import style_sheets
from support.project import contents, copy_project


@pytest.fixture
def project(tmp_path):
    return copy_project(tmp_path / "a project č")


def build_py(project, *arguments):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")


def test_a_build_elsewhere_gives_the_same_bytes(project, site):
    (project / "site").mkdir()
    (project / "site" / "stale.html").touch()
    done = build_py(project, "build.py", "--no-open")
    assert done.returncode == 0, done.stderr
    assert (project / "site" / "index.html").resolve().as_uri() in done.stdout
    ours = {name: data for name, data in contents(site).items() if "prepared-" not in name}
    assert contents(project / "site") == ours


@pytest.mark.parametrize(
    ("name", "addition", "cause"),
    [
        ("src/games/cards/rules.py", "def broken(:", "invalid syntax"),
        ("src/games/cards/rules.py", "LAST = RANKS[-1]", "negative index"),
        ("src/games/cards/rules.py", "from games.nowhere import thing", "games.nowhere"),
        ("static/cards.css", '@import "parts/gone.css";', "gone.css"),
        ("static/cards.css", "@import url(parts/common.css);", "write it as"),
        ("static/cards.css", "/* \udce8 */", "not UTF-8"),
        ("static/cards.html", "\udce8", "not UTF-8"),
        ("src/games/cards/rules.py", "# \udce8", "not UTF-8"),
    ],
)
def test_a_failure_names_its_line_and_keeps_the_last_site(project, name, addition, cause):
    (project / "site").mkdir()
    (project / "site" / "index.html").write_bytes(b"the last good one")
    source = project / name
    lines = [*source.read_text("utf-8").splitlines(), addition, ""]
    source.write_text("\n".join(lines), "utf-8", "surrogateescape")
    done = build_py(project, "build.py", "--no-open")
    assert done.returncode == 1
    assert f"{source.name}:{len(lines) - 1}: " in done.stderr and cause in done.stderr
    assert "Traceback" not in done.stderr
    assert contents(project / "site") == {"index.html": b"the last good one"}


def test_a_page_without_start_is_refused(project):
    page = project / "src" / "games" / "cards" / "page.py"
    page.write_text(page.read_text("utf-8").replace("def start", "def begin"), "utf-8")
    done = build_py(project, "build.py", "--no-open")
    assert done.returncode == 1 and "page.py:1: there is no function `start`" in done.stderr


def test_a_sheet_is_compacted_with_its_parts_and_keeps_its_strings(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "a.css").write_text('/* It\'s */\np {\n  content: "a: 1, /* b */ }";\n}')
    (tmp_path / "b.css").write_text("@import 'parts/a.css'; /* why */\nb { top: 0; }")
    assert style_sheets(tmp_path) == {"b.css": 'p{content:"a: 1, /* b */ }"}b{top:0}\n'}


def test_the_guide_to_adding_a_game_builds(project, pytestconfig):
    guide = (pytestconfig.rootpath / "docs" / "architecture.md").read_text("utf-8")
    game = project / "src" / "games" / "dice"
    game.mkdir()
    (game / "__init__.py").touch()
    for name, code in re.findall(r"```python\n +# (\S+)\n(.*?) +```", guide, re.DOTALL):
        (game / name).write_text(textwrap.dedent(code), "utf-8")
    done = build_py(project, "build.py", "--no-open")
    assert done.returncode == 0, done.stderr
    assert "games/dice/rules" in (project / "site" / "packed" / "dice.js").read_text("utf-8")


def test_watch_outlives_an_error_and_rebuilds(project):
    words = project / "src" / "games" / "cards" / "words.py"
    good = words.read_text("utf-8")
    words.write_text(good + "(", "utf-8")
    command = [sys.executable, "-X", "utf8", "build.py", "--watch", "--no-open"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=project, **pipes) as watcher:
        try:
            assert "words.py:" in watcher.stdout.readline()
            assert "Watching" in watcher.stdout.readline()
            swap = words.with_suffix(".new")
            swap.write_text(good.replace("zamíchat", "promíchat"), "utf-8")
            swap.replace(words)
            assert "Parlour is at" in watcher.stdout.readline()
        finally:
            watcher.kill()
    assert "promíchat" in (project / "site" / "packed" / "cards.js").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [(["-m", "build"], "pip wheel ."), (["build.py", "--no-opn"], "unrecognized arguments")],
)
def test_a_mistaken_command_builds_nothing(project, arguments, hint):
    done = build_py(project, *arguments)
    assert done.returncode != 0 and hint in done.stderr
    assert not (project / "site").exists()


def test_a_wheel_is_built_with_the_same_pins(pytestconfig):
    root = pytestconfig.rootpath
    required = re.findall(r'"(\w+==[\d.]+)"', (root / "pyproject.toml").read_text("utf-8"))
    assert required == tools.pins(root, ["build"])


@pytest.mark.parametrize(
    ("on_path", "root", "installs", "says"),
    [
        (["google-chrome", "apt-get"], True, False, ""),
        (["apt-get"], True, True, "Debian's Chromium"),
        (["apt-get"], False, False, "Selenium Manager"),
        ([], True, False, "Selenium Manager"),
    ],
)
def test_where_the_browser_comes_from(monkeypatch, capsys, on_path, root, installs, says):
    commands = []
    monkeypatch.setattr(tools.shutil, "which", lambda name: name if name in on_path else None)
    monkeypatch.setattr(tools, "is_root", lambda: root)
    monkeypatch.setattr(tools.subprocess, "call", lambda command: commands.append(command) or 0)
    tools.provide_chromium()
    assert any("chromium-driver" in command for command in commands) == installs
    assert says in capsys.readouterr().out


def test_a_failed_install_stops_the_command():
    with pytest.raises(ParlourError, match="This failed"):
        tools.run("Trying", [sys.executable, "-c", "raise SystemExit(3)"])
