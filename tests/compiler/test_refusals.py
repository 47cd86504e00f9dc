"""What the build refuses. What it accepts is run in the browser by tests/compiler."""

import pytest

from support.refusals import check, write

HEADER = """\
# __pragma__("skip")
from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    Point = tuple[int, int]
# __pragma__("noskip")
"""

# By a part of the reason and a part of the advice. The fault is on the last line, or at `# here`.
REFUSED = {
    ("complex", "two floats"): ["print(1j)", "complex(1, 2)"],
    ("`...`", "None"): ["print(...)"],
    ("`match`", "elif"): ["match 1:  # here\n case k: print(k)"],
    ("`async for`", "plain loop"): [
        "async def g(a):\n async for k in a: pass",
        "async def g(a): return [k async for k in a]",
    ],
    ("`async with`", "finally"): ["async def g(a):\n async with a: pass"],
    ("`async` generators", "list"): ["async def g(): yield 1"],
    ("can't wait", "list comprehension"): ["async def g(a): return (await k for k in a)"],
    ("`except*`", "plain"): ["try: print()  # here\nexcept* ValueError: pass"],
    ("bare `raise`", "raise error"): ["def g(): raise"],
    ("slices in a tuple", "one index"): ["def g(a): return a[1:, 0]"],
    ("metaclasses", "plain class"): ["class A(metaclass=type): pass"],
    ("can't extend", "holds a"): ["class A(list): pass", "class A(dict[str, int]): pass"],
    ("never calls", "ordinary name"): [
        "class A:\n def __call__(self): pass",
        "class A:\n def __setattr__(self, name, value): pass",
        "class A:\n def __new__(cls): pass",
    ],
    ("class body", "outside the class"): ["class A:\n for k in [1]: pass"],
    ("needs `new`", "construct(window.Blob"): ["def g(window): window.Blob()"],
    ("`deleter`", "ordinary method"): [
        "class A:\n @property\n def k(self): pass\n @k.deleter\n def k(self): pass"
    ],
    ("only UTF-8", "utf-8"): ['"a".encode("cp1250")', 'bytes("a", encoding="utf-16")'],
    ("getattr()", "hasattr()"): ['getattr("a", "upper", None)'],
    ("has no `", "of your own"): [
        "def g(x): return x.as_integer_ratio()",
        'b"a".upper()',
        "(5).to_bytes(1)",
        "int.from_bytes",
        "def g(x: float) -> object: return x.real",
        "dir(1)",
        'eval("1")',
        "import math\nmath.gamma(2)",
        "from math import erf",
        "from dataclasses import make_dataclass",
    ],
    ("has no `__", "operator or a built-in"): ["[1].__len__()", "def g(x): return x.__dict__"],
    ("no `hash`", "__hash__"): ['hash("a")'],
    ("no `id`", "`is`"): ["id(1)"],
    ("no `input`", "field"): ["input()"],
    ("no `open`", "storage"): ['open("a")'],
    ("takes no `file=`", "position"): ["print(1, file=None)"],
    ("take these arguments", "("): ['type("A", (), {})', "iter(print, 1)", '"a".upper(1)'],
    ("annotations only", "plain class"): [
        "from typing import NamedTuple\nclass A(NamedTuple): pass",
        "from collections.abc import Sized\nisinstance(1, Sized)",
    ],
    ("not a value", "names in it"): ["import math\nprint(math)"],
    ("another's variable", "function there"): ["from games import other\nother.PLAIN = 2"],
    ("is not defined", "a definition"): [
        'URLSearchParams("")',
        "def g(): k = 1\ndef h(): return k",
        "[k for k in [1]]\nprint(k)",
        "class A:\n K = 1\n def g(self): return K",
        HEADER + "print(Point)",
    ],
    ("browser.py only", "games.web.browser"): ["globalThis.alert(1)", "__new__(print())"],
    ("a pragma", "plain Python"): ["print()  # __:skip", '# __pragma__("skip")'],
    ("skips this line", "below the header"): [
        HEADER.replace("\n\nif", "\nimport math  # here\nif"),
    ],
    ("relative import", "full name"): ["from . import other", "from .other import PLAIN"],
    ("`import *`", "names that you use"): ["from games.other import *  # here\nprint(PLAIN)"],
    ("browser has no module", "games.chance"): ["import random"],
    ("`dataclasses.replace`", "call of the class"): [
        "from dataclasses import dataclass, replace",
        "import dataclasses\ndataclasses.replace(1)",
    ],
    ("`functools`", "lambda"): ["import functools", "from functools import partial"],
    ("`functools`", "dict of the results"): ["from functools import cache, lru_cache"],
    ("`itertools`", "comprehension"): ["import itertools", "from itertools import permutations"],
    ("`itertools`", "zip(items"): ["import itertools as it  # here\nit.pairwise([])"],
    ("browser has no module", "full name, `games.other`"): [
        "import other",
        "import src.games.other",
    ],
    ("browser has no module", "string constants"): ["from enum import Enum"],
    ("browser has no module", "games.web.storage"): ["import json"],
    ("browser has no module", "your own"): ["import os.path", "import parlour"],
    ("there is no module", "exists"): ["from games.gone import thing", "import games.gone"],
    ("has no `gone`", "defines"): [
        "from games.other import gone",
        "from games.other import (\n PLAIN,\n gone,  # here\n)",
        "from games import gone",
        "from games import other\nother.gone",
        "import games.other\ngames.other.gone",
    ],
    ("only imports `floor`", "first home"): ["from games.other import floor"],
    ("syntax error", "Python 3.11"): ["def g(:", "break", "type T = int"],
}
SAMPLES = [(code, *words) for words, codes in REFUSED.items() for code in codes]
OTHERS = {
    "games/__init__.py": "",
    "games/other.py": "from math import floor\nPLAIN = 1",
    "games/a.py": "A = 1\nfrom games.b import B",
    "games/b.py": "B = 1\nfrom games import c",
    "games/c.py": "import games.a",
    "games/beside_the_cycle.py": "from games.a import A",
    "games/broken.py": "A = (",
    "games/beside_the_broken.py": "from games.broken import A",
    "games/twice.py": "id(1)\n\ninput()",
    "games/.#rules.py": "not Python at all",
    "games/web/browser.py": "window = __new__(globalThis.Object())",
    "drivers/memory.py": "from games.other import PLAIN, gone",
}


def test_each_is_refused_with_line_reason_and_advice(tmp_path):
    files = {f"games/s{number}.py": code for number, (code, _, _) in enumerate(SAMPLES)}
    write(tmp_path, {"games/__init__.py": "", "games/other.py": OTHERS["games/other.py"], **files})
    refusals = check(tmp_path / "games")
    for name, (code, reason, instead) in zip(files, SAMPLES, strict=True):
        found = [each for each in refusals if each.path == tmp_path / name]
        assert len(found) == 1, (code, found)
        assert found[0].line == 1 + code.split("# here")[0].count("\n"), code
        assert reason in found[0].reason and instead in found[0].instead, (code, found)
    assert len(refusals) == len(SAMPLES)


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("subset")
    write(folder, OTHERS)
    (folder / "games" / "words.py").write_bytes('WORD = "žaba"'.encode("cp1250"))
    return check(folder / "games", folder / "drivers")


def test_only_the_files_at_fault_are_blamed_in_order(refusals):
    assert [(each.path.stem, each.line) for each in refusals] == [
        ("memory", 1),
        ("a", 2),
        ("b", 2),
        ("broken", 1),
        ("c", 1),
        ("twice", 1),
        ("twice", 3),
        ("words", 1),
    ]
    assert refusals[1].reason == "import cycle: games.a -> games.b -> games.c -> games.a"
    assert "UTF-8" in refusals[-1].instead
    assert str(refusals[5]).endswith("twice.py:1: the browser has no `id`. Write instead: `is`")
