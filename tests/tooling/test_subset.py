"""The check that stops the build on Python that Transcrypt would miscompile."""

from pathlib import Path

import pytest

from parlour.subset import Refusal, check

GAMES = Path(__file__).parents[2] / "src" / "games"
# What the samples may use without defining it. They start on line 2.
PRELUDE = "a = b = d = f = i = n = x = text = window = None\n"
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
    ("negative index", "a[len(a) - 1]"): ["a[-1]", "a[-n]", "a[-2] = 0"],
    ("adding lists", "extend()"): [
        "a + [1]",
        "(1, 2) + a",
        "a += [1]",
        "a + [k for k in b]",
        "list(a) + b",
    ],
    ("repeating a list", "for _ in range(n)"): ["[0] * 3", "n * (0,)"],
    ("repeating a string", '"".join'): ['"ab" * n', 'n * f"{x}"'],
    ("sets and dicts", "update()"): ['d | {"k": 1}', "set(a) - set(b)", 'd |= {"k": 1}'],
    ("by content", "strings or numbers"): [
        "a == []",
        "(x, i) != b",
        "d == {}",
        "a == [k for k in b]",
        "sorted(a) == sorted(b)",
        "(x, i) < b",
        "(x, i) in a",
        "[x] not in a",
        "x in [(0, 1), (1, 0)]",
        "x in [[k] for k in a]",
        "{(k, k) for k in a}",
    ],
    ('"1" equals 1', "str() or int()"): ['"1" == 1', 'len(a) != ""', "str(x) == 0"],
    ("starred element", "extend(b)"): ["[*a, *b]", "(*a, 1)", "{*a}"],
    ("starred assignment", "slice"): ["x, *b = a", "for x, *b in a: pass"],
    ("`**` in a dict", "update(b)"): ["{**d}"],
    ("shorten a list", "pop(index)"): ["del a[0]", "del a[len(a) - 1]", "del a[1:]"],
    ("dict key", "string keys"): [
        '{1: "a"}',
        '{(0, 1): "a"}',
        "{k: 0 for k in range(n)}",
        "{(k, k): 0 for k in a}",
        "d[x, i]",
    ],
    ("format spec", "helper"): ['f"{n:02d}"', 'f"{x!r}"', 'f"{x=}"', '"{:>3}".format(n)'],
    ("% formatting", "f-string"): ['"%d" % n', '"%d %d" % (n, i)'],
    ("brace in an f-string", '"{" + text'): ['f"{{{x}}}"'],
    ('in place of ""', "b if a else a"): ['"" and x', 'text and f"({text})"'],
    ("runs twice", "a variable"): ["0 < f() < 2", "0 < f() + 1 < 2", "a[f()] //= 2"],
    ("brackets at `await`", "a variable"): [
        "async def g(): return (await f()).x",
        "async def g(): return (await f())[0]",
        "async def g(): return (await f())(1)",
        "async def g(): return await (a or b)",
        "def g(): print((yield 1).x)",
    ],
    ("past 2**53", "smaller"): ["9007199254740993", "2**64"],
    ("wrap at 2**31", "smaller"): ["1 << 31", "x << 32", "x >> 32", "x & 0xFFFFFFFF", "x ^= 2**31"],
    ("complex", "floats"): ["1j"],
    ("`:=`", "assignment"): ["if (k := f()): print(k)"],
    ("`match`", "elif"): ["match x:  # here\n case k: print(k)"],
    ("`assert`", "raise"): ["assert x"],
    ("`...`", "pass"): ["def g():\n ..."],
    ("type alias", "TYPE_CHECKING"): ["Point = tuple[int, int]", "T = list[dict[str, int]]"],
    ("know this statement", "plain"): [
        "async def g():\n async for k in a: pass",
        "async def g():\n async with a: pass",
        "try: f()  # here\nexcept* ValueError: pass",
    ],
    ("raised uncalled", "raise ValueError()"): ["raise ValueError"],
    ("bare `except:`", "class"): ["try: f()\nexcept: pass"],
    ("`try`'s `else`", "after the `try`"): ["try: f()\nexcept ValueError: pass\nelse: f()"],
    ("on every round", "variable"): ["for k in range(f()): pass", "[k for k in range(1, f())]"],
    ("counter or bound", "separate variable"): [
        "for k in range(len(a)):\n a.append(k)",
        "for k in range(n):\n n -= 1",
        "for k in range(x.size):\n x.size = 0",
        "for k in range(3):\n k += 1",
        "for _ in range(2):\n for _ in range(3): pass",
    ],
    ("hides what it loops over", "another name"): ["[x for x in x.parts]"],
    ("function's own `i`", "factory"): ["lambda e, i=i: i", "def g(*, i=i): pass"],
    ("read at the call", "factory"): ["for k in a:\n f(lambda j=k: j)"],
    ("before `/`", "ordinary"): ["def g(k, /): pass"],
    ("implicit result", "return None"): [
        "def g():  # here\n if x: return 1",
        "def g():\n if x: return 1\n return",
        "def g():  # here\n for k in a: return k",
        "def g():  # here\n while True:\n  if x: break\n  return 1",
        "def g():  # here\n try: return f()\n except ValueError: pass",
    ],
    ("options", "plain class"): [
        "from dataclasses import dataclass\n@dataclass(frozen=True)  # here\nclass A: k: int = 0"
    ],
    ("dataclasses.field", "plain class"): ["from dataclasses import field"],
    ("__post_init__", "plain class"): ["class A:\n def __post_init__(self): pass"],
    ("without a value", "plain class"): ["class A:\n k: int"],
    ("is ignored", "ordinary name"): [
        "class A:\n def __eq__(self, other): return True",
        "class A:\n def __getitem__(self, key): return 1",
    ],
    ("its own fields", "module constant"): ["class A:\n K = 1\n L = K + 1"],
    ("`length`", "another name"): ["class A:\n def __init__(self): self.length = 1"],
    ("never equals itself", "variable"): [
        "class A:\n def g(self): return x == self.g",
        'class A:\n def g(self): x.removeEventListener("click", self.g)',
    ],
    ("() is missing", "helper"): [
        "text.zfill(2)",
        "text.rjust(2)",
        "text.title()",
        "a.count(1)",
        '"abc".index(x)',
    ],
    ("strip() mishandles", "slice"): ['text.rstrip("px")', 'text.lstrip("0")', 'text.strip("-")'],
    ("sum() mishandles", "start + sum"): ["sum(a, 10)", "sum(a, start=10)"],
    ("zip() mishandles", "lengths"): ["zip(a, b, strict=True)"],
    ("int() mishandles", "digits"): ["int(text, 16)"],
    ("pow() mishandles", "loop"): ["pow(2, n, 7)"],
    ("round() mishandles", "round(value, places)"): ["round(x, ndigits=1)"],
    ("index() mishandles", "slice"): ["a.index(x, 1)"],
    ("split() mishandles", "split(separator, most)"): ['text.split(" ", maxsplit=1)'],
    ("a generator", "list comprehension"): [
        "max(k for k in a)",
        "sorted(k for k in a)",
        "a.extend(k for k in b)",
        "x in (k for k in a)",
    ],
    ("ordered as strings", "one number"): [
        "sorted(a, key=lambda k: (k.x, k.y))",
        "a.sort(key=lambda k: [k])",
        "max([(k, 1) for k in a])",
        "min((x, 1), (i, 2))",
    ],
    ("union", "tuple of classes"): ["isinstance(x, int | str)"],
    ("needs `new`", "construct(window.Blob"): ["window.Blob(a)"],
    ("is not defined", "a definition"): [
        "URLSearchParams(text)",
        "def g(): k = 1\ndef h(): return k",
        "[k for k in a]\nprint(k)",
        "class A:\n K = 1\n def g(self): return K",
    ],
    ("Transcrypt has no", "your own"): ["frozenset(a)", 'raise RuntimeError("no")'],
    ("browser.py only", "games.web.browser"): ["globalThis.alert(1)", "__new__(f())"],
    ("reserved in JavaScript", "another name"): [
        "var = 1",
        "def g(this): pass",
        "def delete(): pass",
        "[1 for public in a]",
    ],
    ("built-in `dict`", "variable"): ['def g(dict): return {"k": 1}'],
    ("a pragma", "typing header"): ["f()  # __:skip", '# __pragma__("skip")', "f()  # __:opov"],
    ("relative import", "full name"): ["from . import other", "from .other import PLAIN"],
    ("`import *`", "names that you use"): ["from games.other import *"],
    ("different in the browser", "typing header"): ["from typing import Any"],
    ("different in the browser", "games.chance"): ["import random"],
    ("different in the browser", "string constants"): ["from enum import Enum"],
    ("different in the browser", "games.web.storage"): ["import json"],
    ("different in the browser", "lists and dicts"): ["from collections import Counter"],
    ("different in the browser", "your own"): ["import functools", "import parlour"],
    ("math.gcd", "your own"): ["from math import gcd", "import math\nmath.gcd(4, 6)"],
    ("no module", "exists"): ["from games.gone import thing", "import games.gone"],
    ("has no `gone`", "defines"): [
        "from games.other import gone",
        "from games import gone",
        "from games import other\nother.gone",
        "import games.other\ngames.other.gone",
    ],
    ("doesn't export", "plain top-level"): [
        "from games.other import TYPED",
        "from games.other import NESTED",
        "from games.other import floor",
    ],
    ("syntax error", "Python 3.11"): ["def g(:", "break", "type T = int"],
}
OTHER = "from math import floor\nPLAIN = 1\nTYPED: int = 2\nif PLAIN:\n NESTED = 3\n"

ORDINARY = [
    "a == b; a != b; a + b; n * 2; n % 2; x is None; 1 << 30; x & 255; 2**53; 1e300",
    "del d[x]; del d['k']",
    "a[:-1]; a[::-1]; a[-2:]; a[len(a) - 1]; a.pop(-1)",
    'x in ("a", "b"); x not in [1, 2]; x in [k for k in a]; x in {"k": 1}',
    "0 <= i < len(a); 0 < len(a) <= 3; f() < n < f()",
    "f(*a); f(1, *a, **d)",
    "x, i = i, x",
    'f"{x} and {f(n)}"; "{}: {}".format(x, n); "{" + text + "}"; text + "px"',
    "{x: 1}; {str(k): k for k in range(n)}",
    "if x and len(a) and text: pass",
    'sum(k for k in a); any(k for k in a); ",".join(k for k in a); max([k for k in a])',
    "sorted(a, key=lambda k: -k.x, reverse=True); max([(1, 2)], key=lambda k: k[0]); zip(a, b)",
    'text.strip(); text.split(",", 1); a.index(x); round(x, 2); isinstance(x, (int, str))',
    "for k in range(len(a)):\n a[k] = [k for k in b]\n b.append(k)",
    "for k in a:\n if k: break\nelse: f()",
    "lambda e, k=n: k",
    "def g(k: tuple[int, ...] = n) -> dict[str, int] | None:\n j: list[int] = []\n return None",
    "def g():\n if x: return\n f()",
    "def g():\n if x: return None\n f()",
    "def g():\n if x: return 1\n else: raise ValueError()",
    "def g():\n while True:\n  for k in a: break\n  if x: return 1",
    "def g():\n try: return f()\n except ValueError: return None\n finally: f()",
    "def g():\n def h(): return 1\n f(h)",
    "def g():\n k = 0\n def h():\n  nonlocal k\n  k += 1",
    "try: f()\nexcept (KeyError, ValueError) as error: raise error",
    "def g(new, default, name, type, len): pass",
    "class A:\n K: int = 1\n def delete(self): pass\n def __len__(self): return self.K",
    "class A:\n @property\n def k(self): return self.k == 1\n @k.setter\n def k(self, v): pass",
    "class A:\n def count(self): return 1\nx.count()",
    "def sum(k, j): return k\nsum(1, 2)",
    "from dataclasses import dataclass\n@dataclass\nclass A:\n k: int = 0",
    "import math\nfrom math import sqrt\nmath.floor(sqrt(2))",
    "from games.other import PLAIN as P\nfrom games import other\nother.PLAIN + P",
    "window.Object(x); window.Date.now()",
]


def refusals(folder: Path, files: dict[str, str]) -> list[Refusal]:
    for name, text in {"games/__init__.py": "", "games/other.py": OTHER, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return check(*folder.iterdir())


@pytest.mark.parametrize(
    ("code", "reason", "instead"),
    [(code, *words) for words, samples in REFUSED.items() for code in samples],
)
def test_refused_with_line_reason_and_advice(tmp_path, code, reason, instead):
    [refusal] = refusals(tmp_path, {"games/sample.py": PRELUDE + code})
    assert refusal.path == tmp_path / "games" / "sample.py"
    assert refusal.line == 2 + code.split("# here")[0].count("\n")
    assert reason in refusal.reason
    assert instead in refusal.instead


@pytest.mark.parametrize("code", ORDINARY)
def test_ordinary_code_passes(tmp_path, code):
    assert refusals(tmp_path, {"games/sample.py": PRELUDE + code}) == []


def test_the_games_pass():
    assert [str(refusal) for refusal in check(GAMES)] == []


def test_all_refusals_are_listed_by_file_and_line(tmp_path):
    found = refusals(tmp_path, {"games/b.py": "assert 1\n[1][-1]", "games/a.py": "\n\nassert 1"})
    assert [(each.path.stem, each.line) for each in found] == [("a", 3), ("b", 1), ("b", 2)]
    assert str(found[0]) == (
        f"{tmp_path / 'games' / 'a.py'}:3: `assert` is skipped. Write instead: `if` and `raise`"
    )


def test_the_typing_header_serves_annotations(tmp_path):
    code = "def g(k: Point) -> Callable[[], int]: pass"
    assert refusals(tmp_path, {"games/sample.py": f'"""Doc."""\n\n{HEADER}{code}'}) == []


def test_the_typing_header_defines_nothing_that_runs(tmp_path):
    [refusal] = refusals(tmp_path, {"games/sample.py": HEADER + "print(Point)"})
    assert (refusal.line, refusal.reason) == (11, "`Point` is not defined")


def test_the_typing_header_holds_nothing_else(tmp_path):
    header = HEADER.replace("\n\nif", "\nimport math\nif")
    [refusal] = refusals(tmp_path, {"games/sample.py": header})
    assert refusal.line == 5
    assert "below the header" in refusal.instead


def test_web_catches_with_a_bare_except(tmp_path):
    code = "try: print()\nexcept: pass\ntry: print()\nexcept Exception: pass"
    [refusal] = refusals(tmp_path, {"games/web/storage.py": code})
    assert (refusal.line, refusal.instead) == (4, "a bare `except:`")


def test_only_the_browser_module_names_globals(tmp_path):
    code = "window = __new__(globalThis.Object())"
    found = refusals(tmp_path, {"games/web/browser.py": code, "games/web/dom.py": code})
    assert [refusal.path.name for refusal in found] == ["dom.py", "dom.py"]


def test_a_stub_declares_no_member_that_gets_renamed(tmp_path):
    stub = "class Element:\n js_name: str\n type: str\n def count(self) -> int: ..."
    [refusal] = refusals(tmp_path, {"games/web/browser.pyi": stub})
    assert (refusal.line, refusal.instead) == (3, "js_type")


def test_an_import_cycle_is_spelled_out(tmp_path):
    files = {
        "games/a.py": "A = 1\nfrom games.b import B",
        "games/b.py": "B = 1\nfrom games import c",
        "games/c.py": "import games.a",
        "games/outside.py": "from games.a import A",
    }
    found = refusals(tmp_path, files)
    assert [(each.path.stem, each.line) for each in found] == [("a", 2), ("b", 2), ("c", 1)]
    assert found[0].reason == "import cycle: games.a -> games.b -> games.c -> games.a"
    assert "third module" in found[0].instead


def test_a_package_passes_on_what_it_imports(tmp_path):
    files = {
        "games/ui/__init__.py": "from games.other import PLAIN",
        "games/sample.py": "from games.ui import PLAIN",
    }
    assert refusals(tmp_path, files) == []


def test_a_second_package_imports_from_the_first(tmp_path):
    code = "from games.other import (\n PLAIN,\n gone,\n)"
    [refusal] = refusals(tmp_path, {"drivers/memory.py": code})
    assert (refusal.path.name, refusal.line) == ("memory.py", 3)


def test_a_syntax_error_is_not_blamed_on_the_importer(tmp_path):
    [refusal] = refusals(tmp_path, {"games/a.py": "A = (", "games/b.py": "from games.a import A"})
    assert refusal.path.name == "a.py"


def test_a_file_that_is_not_utf8_is_refused(tmp_path):
    (tmp_path / "words.py").write_bytes('WORD = "žaba"'.encode("cp1250"))
    [refusal] = check(tmp_path)
    assert "UTF-8" in refusal.instead


def test_an_editors_hidden_files_are_left_out(tmp_path):
    assert refusals(tmp_path, {"games/.#rules.py": "not Python at all"}) == []
