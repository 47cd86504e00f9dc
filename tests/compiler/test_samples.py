"""Ordinary Python gives the same results in the browser as in CPython."""

import json

import pytest

from parlour.compile import compile_program
from parlour.compile.source import read_modules
from parlour.site.bundle import classic
from support.samples import in_cpython, read_samples, write_samples

# Some samples are wrong on purpose, and Python's compiler says so.
pytestmark = [pytest.mark.whole_game, pytest.mark.filterwarnings("ignore::SyntaxWarning")]

PAGE = """<!DOCTYPE html><meta charset="utf-8"><title>Samples</title><link rel="icon" href="data:,">
<script>onerror = message => { window.failure = message }</script>
<script src="samples.js"></script>"""


def test_every_sample_builds_and_agrees_with_cpython(driver, tmp_path, capsys):
    """One test, since each worker that ran a part would compile all of it."""
    samples = read_samples()
    entry = write_samples(tmp_path, samples)
    program = compile_program(read_modules(tmp_path / "games", tmp_path / "samples"))
    assert capsys.readouterr().err == ""  # Or no sample would be built with its types.
    (tmp_path / "samples.js").write_text(classic(program, entry), "utf-8")
    (tmp_path / "samples.html").write_text(PAGE, "utf-8")
    driver.get((tmp_path / "samples.html").as_uri())
    assert driver.execute_script("return window.failure") is None
    found = json.loads(driver.execute_script("return JSON.stringify(window.notes)"))
    expected = in_cpython(tmp_path)
    assert {title for title, _, _ in expected} >= samples.keys()
    differences = [
        f"{title}: {code} is {wanted} in CPython, and {got[2]} here"
        for (title, code, wanted), got in zip(expected, found, strict=True)
        if got != [title, code, wanted]
    ]
    assert not differences, "\n".join(differences)
