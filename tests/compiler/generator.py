"""Seeded programs that pass `mypy --strict`, in which checked values change behind mypy's back."""

from random import Random

HEAD = """\
from collections.abc import Iterator

total: int | str = 1

class Box:
    def __init__(self) -> None:
        self.value: int | str = 1
        self.items: list[int] | None = None
        self.cells: list[int | str] = [1]
    def swap(self) -> None:
        global total
        total = "7" if total == 1 else 1
        self.value = "7" if self.value == 1 else 1
        self.cells[0] = "7" if self.cells[0] == 1 else 1
        self.items = None if self.items else [1]
    @property
    def swapped(self) -> int:
        self.swap()
        return 0
    def __add__(self, other: int) -> int:
        return self.swapped
    def laps(self) -> Iterator[int]:
        yield self.swapped

def triple(number: int) -> object:
    return number * 3

def length(items: list[int]) -> object:
    return len(items) if items else "empty"

def probe() -> list[object]:
    global total
    out: list[object] = []
    box = Box()
    alias, cells, laps = box, box.cells, box.laps()
    near: int | str = 1
    def turn() -> None:
        nonlocal near
        near = "7"
"""
PLACES = ["box.value", "box.cells[0]", "total", "near"]
CHANGES = [
    *["box.swap()", "turn()", "alias.value = '7'", "cells[0] = '7'", "size = box.swapped"],
    *["size = box + 1", "for size in laps: pass", "size = len(cells)", "pass", "pass"],
]
USES = ["{0} * 3", "triple({0})", "[{0}][0] * 2", "{0} + {0}", "f'{{{0}!r}}'", "{0} == 7"]
NUMBERS = ["7", "-3", "2**60", "True", "len(cells)"]
SIGNS = ["+", "-", "*", "//", "%", "&", "<", "=="]
TEXTS = ["'ab'", "'č🐎'", "[1, 2]", "(1, 'a')"]
FORMS = ["{0} * 2", "{0}[::-1]", "{0} + {0}", "{0}[-1]", "{0} == {0}", "not {0}", "len({0})"]


def checked(random):
    """A check or an assignment, what may undo it, and a use."""
    place = random.choice([*PLACES, "box.items"])
    change, use = random.choice(CHANGES), random.choice(USES).format(place)
    start, test = f"{place} = 1", f"isinstance({place}, int)"
    if place == "box.items":
        start, test, use = "box.items = [1]", "box.items is not None", "length(box.items)"
    use = f"out.append({use})"
    shapes = [
        [f"if {test}:", f"    {change}", f"    {use}"],
        [f"if {test}:", "    for _ in range(2):", f"        {use}", f"        {change}"],
        [f"if {test}:", f"    {use}", change],
    ]
    return random.choice(shapes if "[0]" in place else [*shapes, [start, change, use]])


def plain(random):
    if random.random() < 0.5:
        value = f"{random.choice(NUMBERS)} {random.choice(SIGNS)} ({random.choice(NUMBERS)})"
    else:
        value = random.choice(FORMS).format(random.choice(TEXTS))
    return [f"out.append({value})"]


def program(seed):
    random = Random(seed)
    lines = [*checked(random), *(line for _ in range(4) for line in plain(random)), "return out"]
    return HEAD + "".join(f"    {line}\n" for line in lines)
