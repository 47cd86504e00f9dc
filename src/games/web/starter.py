"""The builder starts every page through this, so that a page's words are at hand from the first."""

from collections.abc import Callable

from games.web.language import choose_language


async def start(start_page: Callable[[], object]) -> None:
    await choose_language()
    start_page()
