"""Errors planted at known lines, in the ordinary build and in that of --debug."""

import asyncio
import gzip
import inspect
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import traceback
from itertools import groupby
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest

from parlour.builder import build
from support.bare import bare_project
from support.devtools import devtools
from support.hosting import Host
from support.maps import SourceMap
from support.page import Page
from support.project import ROOT, contents
from support.traces import python_calls

pytestmark = pytest.mark.xdist_group("planted")  # So that one worker builds it.

PLANTED = ROOT / "tests" / "planted"
RULES, PART = "src/games/planted/rules.py", "src/games/planted/part.py"
CASES = runpy.run_path(PLANTED / "rules.py")["CASES"]
FAILING_TESTS = """
def test_click(page):
    page.open("planted")
    page.fill("#case", "caused")
    page.click("#run")
    assert page.text("#out") == "won"

def test_start(page):
    page.driver.get((page.site / "planted.html").as_uri() + "?broken=1")
    assert page.wait(lambda: page.text("samp")) == ""
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """With the site of --debug in site/, and the ordinary one in plain/."""
    folder = bare_project(tmp_path_factory.mktemp("planted") / "a project č")
    game = shutil.copytree(PLANTED, folder / "src" / "games" / "planted")
    shutil.move(game / "planted.html", folder / "static")
    subprocess.run([sys.executable, "build.py", "--debug", "--no-open"], cwd=folder, check=True)
    build(folder, folder / "plain")
    return folder


@pytest.fixture(params=["disk", "host"])
def home(request, project, page):
    """The project's address."""
    if request.param == "disk":
        yield project.as_uri() + "/"
        return
    with Host({"/a/": project}) as host:
        yield host.address
        page.leave_host()


def in_cpython(case):
    """The last line of its trace, and its calls with the innermost first."""
    path, action = (RULES, CASES[case]) if case != "part" else (PART, None)
    with pytest.raises(Exception) as caught:  # noqa: B017
        action = action or runpy.run_path(PLANTED / "part.py")["start"]
        asyncio.run(action()) if inspect.iscoroutinefunction(action) else action()
    frames = [it for it in traceback.extract_tb(caught.tb) if str(PLANTED) in it.filename]
    headline = f"{caught.type.__name__}: {caught.value}".removesuffix(": ")
    return headline, once_each((path, frame.lineno) for frame in reversed(frames))


def once_each(calls):
    """Whether a comprehension is a call of its own depends on the version of Python."""
    return [call for call, _ in groupby(calls)]


@pytest.mark.needs("whole traces")
@pytest.mark.parametrize("built", ["site", "plain"])
def test_an_uncaught_error_has_cpythons_headline_and_lines(driver, engine, project, home, built):
    page = Page(driver, engine, project / built)
    page.go(f"{home}{built}/planted.html")
    for case in [*CASES, "part"]:
        headline, wanted = in_cpython(case)
        page.of("#case", f"e.value = '{case}'")
        page.click("#run")
        page.wait(lambda: page.collect_errors() or page.traces)
        (text, stack), *_ = page.traces.pop()
        assert text == headline
        # They are the page's own event, and in Chromium the console's line.
        assert page.errors and all(
            re.search(f"{re.escape(headline)}:? ?$", it) for it in page.errors
        )
        page.errors.clear()
        assert ".py" not in stack
        calls = [(file, line) for file, line, _ in python_calls(page.site, stack)]
        assert once_each(call for call in calls if call[0] in (RULES, PART)) == wanted, case


@pytest.mark.parametrize("built", ["site", "plain"])
def test_the_notice_of_a_failed_start_has_the_type_and_the_message(page, home, built):
    page.driver.get(f"{home}{built}/planted.html?broken=1")
    assert page.wait(lambda: page.text("samp")) == "IndexError: list index out of range"
    page.collect_errors()
    page.errors.clear()


def test_only_the_debug_site_has_maps_and_they_hold_the_python(project):
    for name, data in contents(project / "plain").items():
        assert not name.endswith(".map") and b"sourceMappingURL" not in data, name
    scripts = [*project.glob("site/modules/*.js"), *project.glob("site/packed/*.js")]
    assert len(scripts) == 4
    for script in [*scripts, project / "site" / "worker.js"]:
        [name] = re.findall(r"(?m)^//# sourceMappingURL=(.+)$", script.read_text("utf-8"))
        fields = json.loads((script.parent / name).read_bytes())
        paths = [script.parent / source for source in fields["sources"]]
        assert fields["version"] == 3 and paths
        assert fields["sourcesContent"] == [path.read_text("utf-8") for path in paths]
        runtime = [at for at, path in enumerate(paths) if path.parent.name == "runtime"]
        assert fields["ignoreList"] == runtime


@pytest.mark.needs("DevTools protocol")
def test_a_breakpoint_stops_before_its_statement(project, home, tmp_path):
    line = (PLANTED / "rules.py").read_text("utf-8").split("\n").index("        found += card") + 1
    with devtools(tmp_path) as tab:
        tab.ask("Debugger.enable")
        tab.ask("Page.navigate", url=f"{home}site/planted.html")
        script = tab.event("Debugger.scriptParsed", lambda script: script["sourceMapURL"])
        with urlopen(urljoin(script["url"], script["sourceMapURL"])) as answer:
            data = answer.read()
        found = SourceMap(gzip.decompress(data) if home.startswith("http") else data)
        at = found.start_of(RULES, line)
        place = {"url": script["url"], "lineNumber": at.line, "columnNumber": at.column}
        tab.ask("Debugger.setBreakpointByUrl", **place)
        tab.ask("Page.reload")
        for wanted in [0, 5], [5, 6], [11, 7]:
            frame = tab.event("Debugger.paused")["callFrames"][0]
            stop = frame["location"]
            assert found.origin(stop["lineNumber"], stop["columnNumber"]) == (RULES, line)
            begin = (
                frame["functionLocation"]["lineNumber"],
                frame["functionLocation"]["columnNumber"],
            )
            assert [each.name for each in found.segments if each[:2] == begin] == ["total"]
            asked = {"callFrameId": frame["callFrameId"], "expression": "[found, card]"}
            values = tab.ask("Debugger.evaluateOnCallFrame", returnByValue=True, **asked)
            assert values["result"]["value"] == wanted
            tab.ask("Debugger.resume")


def test_a_debug_site_shows_a_new_build_at_the_first_reload_and_works_offline(
    page, project, tmp_path
):
    site = shutil.copytree(project / "site", tmp_path / "site")
    with Host({"/a/": site}) as host:
        page.go(f"{host.address}planted.html")
        page.wait(lambda: page.js("return !!navigator.serviceWorker.controller"))
        html = site / "planted.html"
        html.write_text(html.read_text("utf-8").replace(">Run<", ">New<"), "utf-8")
        page.go(f"{host.address}planted.html")
        assert page.text("#run") == "New"
    page.go(f"{host.address}planted.html")
    assert page.texts("#run, #out") == ["Run", "total 18"]
    page.collect_errors()
    page.errors = [error for error in page.errors if "Failed to load" not in error]


@pytest.mark.needs("whole traces")
def test_a_failing_browser_test_prints_the_python_file_and_line(project, engine):
    tests = project / "tests"
    shutil.copytree(ROOT / "tests" / "support", tests / "support")
    (tests / "browser").mkdir()
    for name in "conftest.py", "browser/conftest.py":
        shutil.copy(ROOT / "tests" / name, tests / name)
    (tests / "browser" / "test_failing.py").write_text(FAILING_TESTS, "utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "pytest", "--engine", engine],
        cwd=project,
        env=os.environ | {"PARLOUR_SITE": str(project / "plain")},
        capture_output=True,
        encoding="utf-8",
    )
    said = re.sub(r"(?m)^E? +", "", done.stdout)
    for opening, case in (
        ("The page raised", "caused"),
        ("Caused by", "method"),
        ("The page raised", "runtime"),
    ):
        headline, [(file, line), *_] = in_cpython(case)
        assert f"{opening} {headline}\n{file}:{line}: " in said, done.stdout
