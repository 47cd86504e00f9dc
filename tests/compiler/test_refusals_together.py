"""One run finds every refusal, and one fault is not taken for several."""

import pytest

from parlour.compile.source import needed_by, read_modules
from support.refusals import check, write

# Each file with a fault on the lines that say `# here`, and on no other.
NOTHING_HIDDEN = {
    "star": "from games.other import *  # here\nprint(PLAIN)\nid(PLAIN)  # here",
    "syntax": '''\
id(1)  # here
@print
def first(:  # here
    """Text
at the margin."""

class Box:
    def as_integer_ratio(self) -> int:
        return (1  # here
def third():
    print(first, Box, """
at the margin""")
    print(undefined)  # here
''',
    "torn": "print(1 2,  # here\n3)",
    "user": """\
from games.syntax import Box, first
from games.syntax import fourth  # here
def f(box, x: float) -> object:
    return box.as_integer_ratio()
def g(x: float) -> object:
    return x.real  # here
""",
    "within": """\
async def f(a):
    match a:  # here
        case [*rest] | {**rest}:
            id(rest)  # here
    async with a as b:  # here
        input(b)  # here
    try:  # here
        pass
    except* ValueError:
        open(a)  # here
        raise
""",
}


def test_a_fault_hides_no_other_and_causes_no_false_one(tmp_path):
    files = {f"games/{name}.py": text for name, text in NOTHING_HIDDEN.items()}
    write(tmp_path, {"games/__init__.py": "", "games/other.py": "PLAIN = 1", **files})
    assert [(each.path.stem, each.line) for each in check(tmp_path / "games")] == [
        (name, number)
        for name, text in NOTHING_HIDDEN.items()
        for number, line in enumerate(text.split("\n"), 1)
        if "# here" in line
    ]


@pytest.mark.parametrize(
    "page",
    [
        "from .rules import roll",
        "from . import rules",
        "from ..dice.rules import roll",
        "import rules",
        "from src.games.dice.rules import roll",
        "from games.dice.rulez import roll",
        "from games.dice.rules import roll,",
        "from games.dice import rules\ndef start(:",
    ],
)
def test_a_refused_import_still_leads_to_the_module_that_it_means(tmp_path, page):
    write(tmp_path, {"games/dice/page.py": page, "games/dice/rules.py": "", "games/apart.py": ""})
    needed = needed_by(["games.dice.page"], read_modules(tmp_path / "games"))
    assert [each.name for each in needed] == ["games.dice.page", "games.dice.rules"]
