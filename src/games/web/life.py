"""A page's life: hidden while it starts, then ready, and soon painted."""

from collections.abc import Callable

from games.web.browser import Action, Handler, construct, document, window
from games.web.comfort import start_comfort
from games.web.desktop import join_desktop

READY = "parlour-ready"
FEW = 100
SLICE = 500


def show_page() -> None:
    """The style sheets hide it until then."""
    start_comfort()
    join_desktop()
    document.documentElement.setAttribute("data-ready", "")
    document.dispatchEvent(construct(window.Event, READY))


def is_ready() -> bool:
    return document.documentElement.hasAttribute("data-ready")


def when_ready(action: Action) -> None:
    """For work that would otherwise hold up the first game."""
    if is_ready():
        action()
    else:
        document.addEventListener(READY, lambda event: action())


async def first_paint() -> None:
    """The second frame starts once the first is painted."""

    def listen(resolve: Handler, reject: Handler) -> None:
        window.requestAnimationFrame(lambda time: window.requestAnimationFrame(resolve))

    await construct(window.Promise, listen)


async def in_slices(keys: list[str], read: Callable[[str], object]) -> None:
    """A few at once. Many are read between paints, so that they hold up no game."""
    for count, key in enumerate(keys):
        if count % SLICE == 0 and len(keys) > FEW:
            await first_paint()
        read(key)
