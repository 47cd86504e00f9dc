"""The board is one stop for Tab. The arrow keys move within it."""

from collections.abc import Callable

from games.panels.screens import PLAY, current_screen
from games.solitaire.rules import DRAW, HOME, move_of
from games.solitaire.ui.board import FIRST_PILE, STOCK_PLACE, WASTE_PLACE, Board
from games.web.browser import Element, Event, document
from games.web.dom import find
from games.web.keys import digit_of, letter_of

# The places above the piles, from the left, with the stock on either side.
ABOVE_PILE = [0, 1, 1, 2, 3, 4, 5]
FLIPPED = [2, 3, 4, 5, 1, 1, 0]
BUTTON_KEYS = {"h": "#hint", "s": "#step", "u": "#undo", "r": "#redo"}


class Keyboard:
    def __init__(
        self, board: Board, tap: Callable[[Element], None], make: Callable[[int], None]
    ) -> None:
        self.board = board
        self.tap = tap
        self.make = make
        self.stop = board.spot(STOCK_PLACE)
        self.place = STOCK_PLACE
        find("body").addEventListener("keydown", self.on_key)
        board.node.addEventListener("focusin", lambda event: self.stop_at(event.target))
        document.addEventListener("keydown", on_shortcut)

    def has_focus(self) -> bool:
        return self.board.node.contains(document.activeElement)

    def restore(self, had_focus: bool) -> None:
        """After drawing. The focus goes with its card, or else stays at its place."""
        is_there = self.stop.isConnected and self.stop.hasAttribute("tabindex")
        stops = [self.stop] if is_there else self.stops(self.place)
        if len(stops) > 0:
            self.stop_at(stops[-1])
            if had_focus:
                self.stop.focus({"preventScroll": True})

    def stops(self, place: int) -> list[Element]:
        return list(self.board.places[place].querySelectorAll("[tabindex]"))

    def stop_at(self, node: Element) -> None:
        if self.stop.hasAttribute("tabindex"):
            self.stop.tabIndex = -1
        self.stop = node
        self.place = self.board.places.index(node.parentElement)
        node.tabIndex = 0

    def go_to(self, place: int) -> None:
        for node in self.stops(place)[-1:]:
            node.focus()

    def on_key(self, event: Event) -> None:
        if event.ctrlKey or event.metaKey or event.altKey or current_screen() != PLAY:
            return
        letter = letter_of(event)
        if letter == "d":
            self.make(DRAW)
            self.go_to(WASTE_PLACE)
        elif letter in BUTTON_KEYS:
            find(BUTTON_KEYS[letter]).click()
        elif not (self.has_focus() and self.card_key(event)):
            return
        event.preventDefault()

    def card_key(self, event: Event) -> bool:
        """Is it one of the keys that act on the card in focus?"""
        card = self.board.card_at(self.stop)
        digit = digit_of(event) or event.key
        if event.key.startswith("Arrow"):
            self.steer(event.key[5:].lower())
        elif event.key in ("Enter", " "):
            if not event.repeat:
                self.tap(self.stop)
        elif card >= 0 and letter_of(event) == "f":
            self.make(move_of(card, HOME))
        elif card >= 0 and digit in list("1234567"):
            self.make(move_of(card, int(digit) - 1))
        else:
            return False
        return True

    def steer(self, direction: str) -> None:
        above = FLIPPED if self.board.node.classList.contains("flipped") else ABOVE_PILE
        order = [*{place: True for place in above}, *range(FIRST_PILE, len(self.board.places))]
        stops = self.stops(self.place)
        depth = stops.index(self.stop) + (1 if direction == "down" else -1)
        if direction in ("left", "right"):
            step = 1 if direction == "right" else -1
            self.go_to(order[(order.index(self.place) + step) % len(order)])
        elif 0 <= depth < len(stops):
            stops[depth].focus()
        elif direction == "up" and self.place >= FIRST_PILE:
            self.go_to(above[self.place - FIRST_PILE])
        elif direction == "down" and self.place < FIRST_PILE:
            self.go_to(FIRST_PILE + above.index(self.place))


def on_shortcut(event: Event) -> None:
    key = letter_of(event) if event.ctrlKey or event.metaKey else ""
    if key in ("z", "y") and not event.target.matches('input[type="text"]'):
        event.preventDefault()
        find("#redo" if key == "y" or event.shiftKey else "#undo").click()
