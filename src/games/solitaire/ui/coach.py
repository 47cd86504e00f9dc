"""Ask the solver, and show what it says: a hint, or the way back from a lost game."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.solitaire.solver.advice import Hindsight, Judgement, Solver

from games.solitaire.patience import Patience
from games.solitaire.rules import card_of, draws_to, lifted, target_of
from games.solitaire.ui.board import STOCK_PLACE, Board, place_for
from games.solitaire.ui.names import move_name, next_move
from games.solitaire.ui.slices import Slices
from games.web.browser import document
from games.web.dom import announce, find
from games.web.language import say
from games.web.later import load_later


class Coach:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.slices = Slices()
        self.question = 0  # Counts up, so that an answer to an old one is dropped.
        self.move = -1  # For #step.
        self.kept = -1  # For #rescue: how many moves can stay.

    def clear(self) -> None:
        self.question += 1
        self.slices.cancel()
        self.move = -1
        self.kept = -1
        self.board.mark("hinted", [])
        self.board.mark("hinted-place", [])
        if document.activeElement.matches("#step, #rescue"):
            find("#hint").focus()
        find("#step").hidden = True
        find("#rescue").hidden = True
        write("", "")

    async def ask(self, game: Patience, only_if_lost: bool = False, preface: str = "") -> None:
        self.clear()
        question = self.question
        if not only_if_lost:
            write("", say("thinking"))
        solver: Solver | None = await load_later("games.solitaire.ui.thinking")
        if question != self.question:
            return
        if solver is None:
            if not only_if_lost:
                tell("unknown", say("no-solver"))
            return
        found = solver.judge(game.table)

        def answer() -> None:
            if found.verdict == "lost":
                tell("lost", say("lost"))
                back = solver.look_back(game.table_after(0), game.moves)
                self.slices.start(back.advance, lambda: self.offer_rescue(back))
            elif found.verdict == "win" and not only_if_lost:
                self.point_out(found, preface or say("can-win"))
            elif not only_if_lost:
                tell("unknown", say("unknown"))

        self.slices.start(found.advance, answer)

    def point_out(self, found: Judgement, preface: str) -> None:
        self.move = found.line[0]
        card = card_of(self.move)
        if card in found.table.stock and draws_to(found.table, card) > 0:
            self.board.mark("hinted", [self.board.places[STOCK_PLACE].lastElementChild])
        else:
            self.board.mark(
                "hinted", [self.board.cards[each] for each in lifted(found.table, card)]
            )
            self.board.mark(
                "hinted-place", [self.board.places[place_for(card, target_of(self.move))]]
            )
        find("#step").hidden = False
        tell("win", f"{preface} {next_move(found.table, self.move)}")

    def offer_rescue(self, back: Hindsight) -> None:
        if back.kept < 0:
            if back.is_proved:
                tell("lost", say("lost-from-start"))
            return
        self.kept = back.kept
        count = len(back.moves) - back.kept
        culprit = move_name(back.moves[back.kept])
        find("#rescue").hidden = False
        tell("lost", say("lost-by", count, culprit) if back.is_proved else say("lost-since", count))


def write(verdict: str, text: str) -> None:
    find("#advice").setAttribute("data-verdict", verdict)
    find("#advice").textContent = text
    find("#coach").hidden = text == ""


def tell(verdict: str, text: str) -> None:
    write(verdict, text)
    announce(text)
