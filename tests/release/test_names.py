"""Under CPython: released names are found where they were, and only old programs use them."""

import importlib
import re

import pytest

from parlour.compile.old_names import renamed
from release.pins import HERE, MOVES, RELEASES, parts, pinned, top_names
from release.surface import surface
from support.project import ROOT


def takes(now, then):
    """Does every call that fitted `then` fit `now`?"""
    kept = all(new in (old, f"{old}=") for new, old in zip(now, then, strict=False))
    return kept and len(now) >= len(then) and all(name[-1] in "=*" for name in now[len(then) :])


def home(name):
    module, top, member = parts(name)
    path = MOVES.home(f"{module}.{top}")
    if module.startswith("parlour"):  # Its entries may pass on what they import.
        found = getattr(importlib.import_module(module), top)
        path = f"{found.__module__}.{found.__name__}" if callable(found) else "a constant"
    return f"{path}.{member}" if member else path


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_name_is_there_and_takes_its_arguments(release):
    then = pinned("names", release)
    live = surface(ROOT / "src") | {"a constant": None}
    assert [name for name in then if home(name) not in live] == []
    calls = [name for name in then if None not in (then[name], live[home(name)])]
    assert [name for name in calls if not takes(live[home(name)], then[name])] == []


def test_cpython_imports_every_pure_name_from_where_it_was():
    pure = [each for each in top_names() if not re.match(r"games\.(web|panels)", each[0])]
    assert len(pure) > 400
    for module, name in pure:
        assert hasattr(importlib.import_module(module), name), f"{module}.{name}"
        assert name in dir(importlib.import_module(module))


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_word_is_there(release):
    missing = {}
    for table, keys in pinned("words", release).items():
        module, name = table.rsplit(".", 1)
        missing[table] = sorted(set(keys) - set(getattr(importlib.import_module(module), name)))
    assert {table: keys for table, keys in missing.items() if keys} == {}


@pytest.mark.parametrize("release", RELEASES)
def test_seeds_deal_what_they_dealt(release):
    assert importlib.import_module(f"release.deals_{release}").deals() == pinned("deals", release)


def test_no_live_module_and_no_other_test_uses_an_old_name():
    released = ROOT / "src" / "games" / "released"
    bridges = [released.with_name("__init__.py"), ROOT / "src/parlour/compile/old_names.py"]
    users = []
    for path in [*ROOT.glob("src/**/*.py"), *ROOT.glob("tests/**/*.py")]:
        text = path.read_text("utf-8")
        is_apart = path.is_relative_to(released) or path in bridges
        if not path.is_relative_to(HERE):
            if renamed(text, MOVES) != text or "games.released" in text and not is_apart:
                users.append(str(path.relative_to(ROOT)))
    assert users == []


@pytest.mark.parametrize(
    "program",
    [
        "from games.memory.deck import (\n    word as w,\n)\nface = w('č', '')",
        "import games.memory.deck\nface = games.memory.deck.word('č', '')",
        "import games.memory.deck as d\nface = d.word('č', '')",
        "from games.memory import deck\nface = deck.word('č', '')",
        "from games import history\nfrom games.memory import deck, rules as r\n"
        "face = deck.word('č', '') if 'č' and (r\n.Game and history.csv) else None",
    ],
)
def test_each_form_of_import_works_as_written_and_as_the_build_rewrites_it(program):
    rewritten = renamed(program, MOVES)
    assert renamed(rewritten, MOVES) == rewritten != program
    assert rewritten.count("\n") == program.count("\n")
    for text in (program, rewritten):
        names = {}
        exec(text, names)
        assert names["face"].text == "č"
