"""Drag and tap, with a mouse, a finger or a pen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from games.web.browser import Rect

from games.solitaire.rules import HOME, Klondike, is_legal, lifted, move_of, target_of
from games.solitaire.ui.board import FIRST_HOME, FIRST_PILE, Board, place_for
from games.solitaire.ui.motion import land
from games.web.browser import Element, Event, document
from games.web.taps import apart, by_pointer, guard_taps, is_slip, slack

SLACK_PX = 6  # A press that moves less than this is a tap.


class Press:
    def __init__(self, event: Event, node: Element, cards: list[int]) -> None:
        self.start = event
        self.pointer = event.pointerId
        self.node = node
        self.cards = cards
        self.is_drag = False


class Pointer:
    """`tap` is given the node that was tapped, and `drop` a move, or -1 to put the cards back."""

    def __init__(
        self,
        board: Board,
        table: Callable[[], Klondike | None],
        tap: Callable[[Element], None],
        drop: Callable[[int], None],
    ) -> None:
        self.board = board
        self.table = table
        self.tap = tap
        self.drop = drop
        self.press: Press | None = None
        self.released: Press | None = None  # Its click is yet to come.
        board.node.setAttribute("data-taps", "once")  # A second tap would play the next card.
        board.places[0].setAttribute("data-taps", "many")
        guard_taps()
        board.node.addEventListener("pointerdown", self.on_down)
        board.node.addEventListener("click", self.on_click)
        board.node.addEventListener("touchmove", self.on_touch_move)
        document.addEventListener("pointermove", self.on_move)
        document.addEventListener("pointerup", self.on_up)
        document.addEventListener("pointercancel", self.on_up)

    def on_down(self, event: Event) -> None:
        table = self.table()
        if table is None or event.button != 0 or not event.isPrimary:
            return
        self.cancel()
        node = event.target
        if land(self.board.node):  # The press may be meant for a card that was about to arrive.
            node = document.elementFromPoint(event.clientX, event.clientY) or node
        card = self.board.card_at(node)
        self.press = Press(event, node, lifted(table, card) if card >= 0 else [])

    def on_move(self, event: Event) -> None:
        press = self.press
        if press is None or event.pointerId != press.pointer or len(press.cards) == 0:
            return
        across = event.clientX - press.start.clientX
        down = event.clientY - press.start.clientY
        if not press.is_drag and apart(press.start, event) > SLACK_PX:
            press.is_drag = True
            self.board.node.setPointerCapture(press.pointer)
            self.board.mark("held", [self.board.cards[card] for card in press.cards])
        if press.is_drag:
            for card in press.cards:
                self.board.cards[card].style.transform = f"translate({across}px, {down}px)"
            move = self.aim(press.cards[0])
            aimed = [place_for(press.cards[0], target_of(move))] if move >= 0 else []
            self.board.mark("aimed", [self.board.places[place] for place in aimed])

    def on_touch_move(self, event: Event) -> None:
        """Or Chromium takes a flick for a fling, and spends the next tap on stopping it."""
        if self.press is not None and self.press.is_drag and event.cancelable:
            event.preventDefault()

    def on_up(self, event: Event) -> None:
        press = self.press
        if press is None or event.pointerId != press.pointer:
            return
        self.press = None
        self.released = press
        if press.is_drag:
            self.board.mark("aimed", [])
            move = self.aim(press.cards[0]) if event.js_type == "pointerup" else -1
            # A hasty tap slides a little, and is still meant as a tap.
            if (
                event.js_type == "pointerup"
                and apart(press.start, event) < slack()
                and not is_slip()
            ):
                self.tap(press.node)
            else:
                self.drop(move)

    def on_click(self, event: Event) -> None:
        """A screen reader's click comes with no press."""
        press = self.released if by_pointer(event) else None
        self.released = None
        node = event.target if press is None else press.node
        if press is None or not press.is_drag:
            self.tap(node)

    def cancel(self) -> None:
        """The table is about to change under the drag."""
        press = self.press
        self.press = None
        if press is not None and press.is_drag:
            self.released = press
            self.board.mark("aimed", [])
            self.drop(-1)

    def aim(self, card: int) -> int:
        """The legal move to the place that the card covers most, or -1. Any foundation will do."""
        table = self.table()
        held = self.board.cards[card].getBoundingClientRect()
        best = -1
        most = 0.0
        for n, place in enumerate(self.board.places):
            move = move_of(card, n - FIRST_PILE if n >= FIRST_PILE else HOME)
            if n >= FIRST_HOME and table is not None and is_legal(table, move):
                covered = overlap(held, place.getBoundingClientRect())
                if covered > most:
                    best = move
                    most = covered
        return best


def overlap(one: Rect, other: Rect) -> float:
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return max(0, across) * max(0, down)
