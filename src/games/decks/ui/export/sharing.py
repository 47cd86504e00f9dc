"""The part that loads when someone shares a deck of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from games.decks.deck import Deck

from games.decks.link import write_link


def start() -> Callable[[Deck], dict[str, str]]:
    return write_link
