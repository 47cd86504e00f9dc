"""After every step, the compiled modules are in the same state as CPython's."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from coverage import Coverage
from selenium.webdriver.support.wait import WebDriverWait

from parity.scripts import AREAS, Script, new_driver, write_entry
from parlour.compile import compile_program
from parlour.compile.source import read_modules
from parlour.site.bundle import classic

pytestmark = pytest.mark.xdist_group("parity")  # One process writes and compiles the scripts.

HERE = Path(__file__).parent
GAMES = HERE.parents[1] / "src" / "games"
ENTRY = "replayer.entry"
PAGE = """<!DOCTYPE html><meta charset="utf-8"><title>Parity</title><link rel="icon" href="data:,">
<script>onerror = message => { window.failure = message }</script>
<script src="parity.js"></script>"""
# JSON would pass off undefined and NaN as null, and WebDriver can't carry half an emoji.
REPLAY = r"""
const [name, actions] = arguments, states = [];
const frank = (key, value) =>
    value === undefined || typeof value == "number" && !isFinite(value) ? `<${value}>` : value;
return (async () => {
for (const action of actions.split("\n")) {
    try {
        states.push(JSON.stringify(await drivers[name].step(...window.parse(action)), frank));
    } catch (error) {
        states.push(JSON.stringify(`${error} ${error.stack}`));
        break;
    }
}
return states.join("\n");
})();
"""


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The folder with the scripts, and with the lines that writing them has run."""
    folder = tmp_path_factory.mktemp("scripts")
    paths = os.pathsep.join(map(str, [GAMES.parent, HERE.parent, HERE]))
    command = [sys.executable, "-m", "coverage", "run", f"--source={GAMES}", "-m", "parity.scripts"]
    subprocess.run(command, cwd=folder, env={**os.environ, "PYTHONPATH": paths}, check=True)
    return folder


@pytest.fixture(scope="module")
def scripts(written):
    return json.loads((written / "scripts.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parity")
    packages = [GAMES, HERE / "drivers"]
    program = compile_program(read_modules(*packages, write_entry(folder / "replayer")))
    (folder / "parity.js").write_text(classic(program, ENTRY), "utf-8")
    (folder / "parity.html").write_text(PAGE, "utf-8")
    return (folder / "parity.html").as_uri()


def canonical(state):
    """JavaScript has one kind of number. All else must agree exactly: true is not 1."""

    def number(text):
        return int(float(text)) if float(text).is_integer() else float(text)

    return json.dumps(json.loads(state, parse_float=number), sort_keys=True)


def compare(driver, address, name, actions, expected_states):
    driver.get(address)
    loading = "return window.failure || (window.drivers ? 'ready' : '')"
    assert (
        WebDriverWait(driver, 30, 0.02).until(lambda _: driver.execute_script(loading)) == "ready"
    )
    states = driver.execute_script(REPLAY, name, "\n".join(actions)).split("\n")
    for step, (expected, found) in enumerate(zip(expected_states, states, strict=True)):
        if found != expected:
            assert canonical(found) == canonical(expected), f"step {step}: {actions[step]}"


@pytest.mark.parametrize("name", AREAS)
def test_the_browser_agrees_with_cpython(driver, address, scripts, name):
    compare(driver, address, name, *scripts[name])


def test_comparing_two_lists_with_equals_is_caught_at_its_step(driver, address):
    script = Script(new_driver("divergent"))
    script.do("compare", [1, 2], [2, 1])
    script.do("compare", [1, 2], [1, 2])
    with pytest.raises(AssertionError, match="step 1: "):
        compare(driver, address, "divergent", script.actions, script.states)


def test_the_scripts_reach_95_percent_of_the_pure_modules(written):
    apart = {"web", "panels", "ui", "page.py", "words.py"}
    pure = [path for path in GAMES.rglob("*.py") if not apart & set(path.relative_to(GAMES).parts)]
    coverage = Coverage(data_file=str(written / ".coverage"), config_file=False)
    coverage.load()
    report = io.StringIO()
    percent = coverage.report(
        list(map(str, pure)), show_missing=True, skip_covered=True, file=report
    )
    assert percent >= 95, report.getvalue()
