"""A browser's trace as Python's files and lines, for the report of a failed test."""

import re
from contextlib import suppress
from functools import cache

import pytest

from parlour.cache import cache_at
from parlour.faults import Faults
from parlour.site.games import Games, marked_scripts
from support.maps import SourceMap
from support.page import Page
from support.project import ROOT

FRAME = re.compile(r"/((?:modules|packed)/[\w.-]+\.js):(\d+):(\d+)")


@cache
def unshipped_maps(site):
    """An ordinary site has none, so they are made from its project's cache."""
    root = site.parent if (site.parent / "src" / "games").is_dir() else ROOT
    games = Games(root / "src" / "games", cache_at(root / ".cache"))
    linked = Faults().attempt(lambda: games.scripts(debug=False)) or {}
    built = {name: text for each in linked.values() for name, text in each.files.items()}
    # The map of other code than the site's would name false lines.
    same = {
        name: code
        for name, code in marked_scripts(linked).items()
        if (site / name).is_file() and (site / name).read_text("utf-8") == built[name]
    }
    return games.maps(same)


@cache
def map_of(site, script):
    name = f"{script}.map"
    text = (site / name).read_bytes() if (site / name).is_file() else unshipped_maps(site).get(name)
    return text and SourceMap(text)


def python_calls(site, stack):
    """The file, the line and its text for each call, the innermost first. Without the runtime's."""
    for script, line, column in FRAME.findall(stack):
        found = map_of(site, script)
        origin = found and found.origin(int(line) - 1, int(column) - 1)
        if origin and not origin[0].startswith("src/parlour/"):
            yield *origin, found.texts[origin[0]].split("\n")[origin[1] - 1].strip()


def in_python(site, trace):
    """`trace` has the text and the stack of an error, and then those of its causes."""
    lines = []
    for text, stack in trace:
        lines.append(f"{'Caused by' if lines else 'The page raised'} {text}")
        lines += [f"  {file}:{line}: {code}" for file, line, code in python_calls(site, stack)]
    return "\n".join(lines)


def explain(call):
    """Add the traces to the failure, if this step of a test ended in one."""
    if call.excinfo and call.excinfo.errisinstance((Exception, pytest.fail.Exception)):
        for page in Page.made:
            with suppress(Exception):  # The browser may be gone, which must not hide the failure.
                page.collect_errors()
            for trace in page.traces:
                call.excinfo.value.add_note(in_python(page.site, trace))
    if call.when == "teardown":
        Page.made.clear()
