"""A page that only tests build. Each button does one thing that the builder has a hand in."""

import math
from typing import TYPE_CHECKING

from games.lab.tally import bump
from games.web.browser import document
from games.web.dom import find, on_click
from games.web.later import load_part
from games.web.standalone import asset, copy_of_page, embedded

if TYPE_CHECKING:
    import games.lab.second
    from games.lab.first import start as start_first


def show(value: object) -> None:
    find("#out").textContent = str(value)


async def first() -> None:
    show(await load_part(start_first))


async def second() -> None:
    show(await load_part(games.lab.second.start))


async def copy() -> None:
    show(await copy_of_page("lab", find("#data").value))


def start() -> None:
    on_click("#first", first)
    on_click("#second", second)
    on_click("#copy", copy)
    find("#picture").src = asset("pictures/dot.svg")
    find("#embedded-text").textContent = embedded()
    show(f"edition one, {sorted([3, math.floor(2.5)])[0]}, {bump()}")
    document.documentElement.setAttribute("data-ready", "")
