"""A page that only tests build. Its button raises the error that its field names."""

from typing import TYPE_CHECKING

from games.planted.rules import CASES, total
from games.web.browser import document, window
from games.web.dom import find, on_click
from games.web.later import load_part

if TYPE_CHECKING:
    from games.planted import part


def run() -> object:
    case = find("#case").value
    return load_part(part.start) if case == "part" else CASES[case]()


def start() -> None:
    if window.location.search == "?broken=1":
        CASES["runtime"]()
    on_click("#run", run)
    find("#out").textContent = f"total {total([5, 6, 7])}"
    document.documentElement.setAttribute("data-ready", "")
