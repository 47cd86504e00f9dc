"""The Solitaire page."""

from games.panels.frontend import Frontend
from games.panels.screens import start_frame
from games.panels.share import Link
from games.panels.words import FRAME, PANELS
from games.play import Play
from games.solitaire.dealer import Dealer
from games.solitaire.game import (
    count_hint,
    given_deal,
    hints_of,
    keep_found_deal,
    known_deal,
    solitaire,
)
from games.solitaire.notation import read_deal
from games.solitaire.patience import Patience, tap_move
from games.solitaire.rules import DRAW, Table, card_of, copy_of, is_won, lifted
from games.solitaire.ui.board import Board
from games.solitaire.ui.coach import Coach
from games.solitaire.ui.controls import draw_controls
from games.solitaire.ui.finale import Finale
from games.solitaire.ui.keyboard import Keyboard
from games.solitaire.ui.motion import shake
from games.solitaire.ui.names import move_name, report
from games.solitaire.ui.pointer import Pointer
from games.solitaire.ui.slices import Slices
from games.solitaire.words import WORDS
from games.web.browser import Element
from games.web.dom import announce, find, on_click, set_text
from games.web.language import is_revealed, reveal, say, speak
from games.words import COMMON, RECORDS

HEAD_START = 600  # Most first deals are proved within this many moves, and so in the first frame.


def start() -> None:
    speak(WORDS, COMMON, RECORDS, PANELS, FRAME)
    start_frame()
    Page().open()


class Page:
    def __init__(self) -> None:
        self.game: Patience | None = None  # None while dealing, and if the deal is refused.
        self.board = Board()
        self.coach = Coach(self.board)
        self.finale = Finale(self.board)
        self.dealing = Slices()
        self.pointer = Pointer(self.board, self.table, self.tap, self.drop)
        self.keyboard = Keyboard(self.board, self.tap, self.make)
        self.front = Frontend(solitaire(self.lay))

    def open(self) -> None:
        self.front.share.complete = complete_link
        self.front.settings.on_preference = self.colour
        on_click("#undo", self.undo)
        on_click("#redo", self.redo)
        on_click("#restart", lambda: self.go_back_to(0, say("restarted")))
        on_click("#hint", self.hint)
        on_click("#step", lambda: self.make(self.coach.move))
        on_click("#rescue", self.rescue)
        on_click("#again", self.front.new_game)
        self.colour()
        self.front.open()

    def colour(self) -> None:
        self.board.node.classList.toggle(
            "four", self.front.settings.preferences["four-colours"] == "on"
        )

    def table(self) -> Table | None:
        """If there is a game to play."""
        return None if self.game is None or is_won(self.game.table) else self.game.table

    def lay(self, play: Play) -> bool:
        deal = known_deal(play)
        draw = int(play.settings["draw"])
        game = Patience(deal, draw) if len(deal) > 0 else None
        if len(play.moves) > 0 and (game is None or not game.replay(play.moves)):
            return False
        self.pointer.cancel()
        self.dealing.cancel()
        self.finale.cancel()
        self.coach.clear()
        self.board.clear()
        self.play = play
        self.game = game
        set_text(find("#notice"), "")
        if game is not None:
            self.board.lay(game.table, is_revealed() and len(play.moves) == 0)
            self.keyboard.restore(False)
            reveal()
        elif given_deal(play) != "":
            _, problem, part = read_deal(given_deal(play))
            set_text(find("#notice"), say(problem, part))
            reveal()
        else:
            self.find_deal(Dealer(play.seed, draw))
        draw_controls(self.game)
        return True

    def find_deal(self, dealer: Dealer) -> None:
        if not is_revealed() and any(dealer.advance() for _ in range(HEAD_START)):
            self.take_deal(dealer.deal)
        else:
            self.dealing.start(dealer.advance, lambda: self.take_deal(dealer.deal))

    def take_deal(self, deal: list[int]) -> None:
        keep_found_deal(self.play, deal)
        self.lay(self.play)
        self.front.save([])

    def tap(self, node: Element) -> None:
        table = self.table()
        card = self.board.card_at(node)
        if node.closest("#stock") is not None:
            self.make(DRAW)
        elif table is not None and card >= 0 and len(lifted(table, card)) > 0:
            move = tap_move(table, card)
            self.drop(move)
            if move < 0:
                for each in lifted(table, card):
                    shake(self.board.cards[each])
                announce(say("no-move"))

    def drop(self, move: int) -> None:
        if move >= 0:
            self.make(move)
        else:
            self.draw_cards()

    def make(self, move: int) -> None:
        game = self.game
        if game is None or is_won(game.table):
            return
        self.pointer.cancel()
        before = copy_of(game.table)
        hinted = self.coach.move
        if not game.make(move):
            announce(say("illegal"))
            return
        self.coach.clear()
        self.draw_cards()
        announce(report(before, move, game.table))
        shown = copy_of(game.table)
        finish = game.finish()
        self.front.save(game.moves)
        if is_won(game.table):
            self.front.finish({"moves": len(game.moves), "hints": hints_of(self.play)})
            self.finale.start(shown, finish)
        elif move == DRAW and hinted >= 0 and card_of(hinted) in game.table.stock:
            _ = self.coach.ask(game)  # The player is drawing towards the hinted card.
        elif game.is_going_round():
            _ = self.coach.ask(game, True)
        draw_controls(self.game)

    def undo(self) -> None:
        if self.game is not None and len(self.game.moves) > 0:
            count = len(self.game.moves) - 1
            self.go_back_to(count, say("undone", move_name(self.game.moves[count])))

    def redo(self) -> None:
        if self.game is not None and len(self.game.undone) > 0:
            self.make(self.game.undone[0])

    def go_back_to(self, count: int, news: str) -> None:
        if self.game is not None and not is_won(self.game.table):
            self.pointer.cancel()
            self.coach.clear()
            self.game.go_back_to(count)
            self.front.save(self.game.moves)
            self.draw_cards()
            draw_controls(self.game)
            announce(news)

    def hint(self, preface: str = "") -> None:
        if self.game is not None and not is_won(self.game.table):
            count_hint(self.play)
            self.front.save(self.game.moves)
            _ = self.coach.ask(self.game, False, preface)

    def rescue(self) -> None:
        self.go_back_to(self.coach.kept, say("rescued"))
        self.hint(say("rescued"))

    def draw_cards(self) -> None:
        if self.game is not None:
            had_focus = self.keyboard.has_focus()
            self.board.draw(self.game.table)
            self.keyboard.restore(had_focus)


async def complete_link(play: Play, link: Link) -> None:
    if given_deal(play) != "":
        link.query = {"deal": given_deal(play), "draw": play.settings["draw"]}
