"""`python build.py`, run as a person runs it, on a copy of the project."""

import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from parlour import ParlourError, tools
from parlour.faults import Faults
from parlour.site.assets import compact_html, pages, style_sheets
from support.bare import bare_project
from support.project import ROOT, contents, copy_project


@pytest.fixture
def project(tmp_path):
    """With Cards as its only game, which builds much sooner."""
    folder = bare_project(tmp_path / "a project č")
    shutil.copytree(ROOT / "src" / "games" / "cards", folder / "src" / "games" / "cards")
    for name in ("cards.html", "cards.css"):
        shutil.copy(ROOT / "static" / name, folder / "static")
    return folder


def build_py(project, *arguments):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")


def test_a_build_elsewhere_gives_the_same_bytes(tmp_path, site):
    project = copy_project(tmp_path / "a project č")
    (project / "site").mkdir()
    (project / "site" / "stale.html").touch()
    done = build_py(project, "build.py", "package")
    assert done.returncode == 0, done.stderr
    assert (project / "site" / "index.html").resolve().as_uri() in done.stdout
    ours = {name: data for name, data in contents(site).items() if "prepared-" not in name}
    assert contents(project / "site") == ours
    with zipfile.ZipFile(project / "dist" / "parlour.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == ours


FAULTS = [
    ("src/games/cards/page.py", "def broken(:", "invalid syntax"),
    ("src/games/cards/page.py", "import enum", "string constants"),
    ("src/games/cards/page.py", 'MY_WORDS = {"x": "a {b}"}', "no placeholder"),
    ("src/games/cards/page.py", 'TEXT = say("no-such")', "'no-such'"),
    ("src/games/cards/page.py", "PART = start.load_part(start)", "under TYPE_CHECKING"),
    ("src/games/cards/rules.py", "from games.chance import *", "`import *`"),
    ("src/games/cards/rules.py", "LAST = id(RANKS)", "has no `id`"),
    ("src/games/cards/rules.py", "from games.nowhere import thing", "games.nowhere"),
    ("src/games/cards/rules.py", "# \udce8", "not UTF-8"),
    ("src/games/cards/words.py", 'MORE = {"lone": ["One", "Ena"]}', "one English text"),
    ("src/games/cards/words.py", 'LAST = {"unread": "One" "two": "Two"}', "syntax error"),
    ("src/games/locale/cs.po", "what is this\n", "keyword"),
    ("src/games/locale/cs.po", 'msgid "Best: {0}"\nmsgstr "Rekord"\n', "lacks the placeholder"),
    ("src/games/locale/cs.po", "nor this", "keyword"),
    ("src/games/locale/sl.po", 'msgid "Best"\nmsgstr "Rekord: {1}"', "no placeholder"),
    ("static/cards.css", '@import "parts/gone.css";', "gone.css"),
    ("static/cards.css", "@import url(parts/common.css);", "write it as"),
    ("static/cards.css", "/* \udce8 */", "not UTF-8"),
    ("static/cards.html", "\udce8", "not UTF-8"),
    ("static/cards.html", "<!-- include parts/gone.html -->", "no parts/gone.html"),
    ("static/cards.html", "<p><!-- include parts/a.html --></p>", "line of its own"),
    ("static/cards.html", "<!-- include cards.html -->", "include itself"),
    ("static/cards.html", '<p data-word="no-such" data-label="unread"></p>', 'data-word="no-such"'),
    ("static/new.html", '<title>A</title><script src="new.js"></script>', "no src/games/new/page"),
]


@pytest.mark.parametrize(
    "faults",
    # Once the code links, it is known which tables a page starts with.
    [FAULTS, [("static/cards.html", '<p data-word="share"></p>', 'data-word="share"')]],
    ids=["all", "linked"],
)
def test_one_run_names_every_fault_and_no_other_and_keeps_the_last_site(project, faults):
    (project / "site").mkdir()
    (project / "site" / "index.html").write_bytes(b"the last good one")
    wanted = {}
    for name, addition, cause in faults:
        with (project / name).open("a+", encoding="utf-8", errors="surrogateescape") as source:
            source.seek(0)
            wanted[f"{project / name}:{len(source.readlines()) + 1}"] = cause
            source.write(addition + "\n")
    done = build_py(project, "build.py", "--no-open")
    said = [line.split(": ", 1) for line in done.stderr.splitlines()]
    assert done.returncode == 1 and sorted(place for place, *_ in said) == sorted(wanted)
    assert [cause for place, cause in said if wanted[place] not in cause] == []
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
    assert style_sheets(tmp_path, Faults()) == {"b.css": 'p{content:"a: 1, /* b */ }"}b{top:0}\n'}


def test_parts_nest_and_a_sheet_gets_each_once(tmp_path):
    (tmp_path / "parts").mkdir()
    for name, text in {
        "page.css": '@import "parts/a.css";\n@import "parts/b.css";\np { top: 0 }',
        "parts/a.css": '@import "b.css";\na { top: 0 }',
        "parts/b.css": '@import "a.css";\nb { top: 0 }',
        "page.html": "<title>T</title>\n  <!-- include parts/a.html -->\n<!-- a\nremark -->",
        "parts/a.html": "<p>\n<!-- include parts/b.html -->\n<!-- include parts/b.html -->\n</p>",
        "parts/b.html": "<br/>\n",
    }.items():
        (tmp_path / name).write_text(text)
    assert style_sheets(tmp_path, Faults()) == {"page.css": "b{top:0}a{top:0}p{top:0}\n"}
    html = compact_html(pages(tmp_path, Faults())["page.html"])
    assert html == "<title>T</title>\n<p>\n<br/>\n<br/>\n</p>\n"


def test_the_site_carries_transcrypts_licence(site):
    text = (site / "transcrypt-licence.txt").read_text("utf-8")
    assert "Jacques de Hooge" in text and "END OF TERMS AND CONDITIONS" in text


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
            swap.write_text(good.replace(': "shuffle"', ': "reshuffle"'), "utf-8")
            swap.replace(words)
            assert "Parlour is at" in watcher.stdout.readline()
        finally:
            watcher.kill()
    assert "reshuffle" in (project / "site" / "packed" / "cards.js").read_text("utf-8")
    assert "reshuffle" in (project / "site" / "packed" / "cards.js.map").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["-m", "build"], "pip wheel ."),
        (["build.py", "--no-opn"], "unrecognized arguments"),
        (["build.py", "package", "--debug"], "needs the ordinary site"),
        (["build.py", "--site-address", "my site"], "is no web address"),
    ],
)
def test_a_mistaken_command_builds_nothing(project, arguments, hint):
    done = build_py(project, *arguments)
    assert done.returncode != 0 and hint in done.stderr
    assert not (project / "site").exists()


def test_a_wheel_is_built_with_the_same_pins(pytestconfig):
    root = pytestconfig.rootpath
    required = re.findall(r'"([\w-]+==[\d.]+)"', (root / "pyproject.toml").read_text("utf-8"))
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
    monkeypatch.setattr(tools.platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(tools.subprocess, "call", lambda command: commands.append(command) or 0)
    tools.provide_chromium()
    assert any("chromium-driver" in command for command in commands) == installs
    assert says in capsys.readouterr().out


@pytest.mark.parametrize("on_path", [[], ["chromium"]])
def test_on_arm_linux_it_names_what_to_install(monkeypatch, on_path):
    monkeypatch.setattr(tools.shutil, "which", lambda name: name if name in on_path else None)
    monkeypatch.setattr(tools.sys, "platform", "linux")
    monkeypatch.setattr(tools.platform, "machine", lambda: "aarch64")
    with pytest.raises(ParlourError, match="apt-get install chromium chromium-driver"):
        tools.provide_chromium()


def test_a_failed_install_stops_the_command():
    with pytest.raises(ParlourError, match="This failed"):
        tools.run("Trying", [sys.executable, "-c", "raise SystemExit(3)"])
