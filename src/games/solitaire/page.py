"""The Solitaire page."""

from games.panels.frontend import FrontEnd
from games.panels.screens import on_watching, start_frame
from games.panels.share import Link
from games.panels.words import FRAME, PANELS
from games.play import Play
from games.results.result import Result
from games.solitaire.game import (
    count_hint,
    counts_of,
    day_of,
    given_deal,
    known_deal,
    solitaire,
    texts_of,
)
from games.solitaire.loss import Loss, loss_of
from games.solitaire.patience import Patience, tap_move
from games.solitaire.rules import DRAW, HOME, Klondike, card_of, copy_of, is_won, lifted, target_of
from games.solitaire.ui.advice import Advice
from games.solitaire.ui.board import Board, declare_lengths
from games.solitaire.ui.coach import Coach
from games.solitaire.ui.controls import describe, draw_controls
from games.solitaire.ui.dealing import Dealing, trouble_with
from games.solitaire.ui.finale import Finale
from games.solitaire.ui.keyboard import Keyboard
from games.solitaire.ui.motion import shake
from games.solitaire.ui.names import move_name, report
from games.solitaire.ui.pointer import Pointer
from games.solitaire.ui.statistics import Statistics
from games.solitaire.ui.stopwatch import Stopwatch
from games.solitaire.words import WORDS
from games.web.browser import Element, window
from games.web.dates import calendar_day
from games.web.dom import announce, find, on_click, set_text
from games.web.language import reveal, say, speak
from games.web.life import is_ready
from games.web.sound import play_sound
from games.words import COMMON, RECORDS


def start() -> None:
    speak(WORDS, COMMON, RECORDS, PANELS, FRAME)
    start_frame()
    declare_lengths()
    Page().open()


class Page:
    def __init__(self) -> None:
        self.game: Patience | None = None  # None while dealing, and if the deal is refused.
        self.board = Board()
        self.advice = Advice(self.board)
        self.coach = Coach(self.advice, self.keep_loss)
        self.finale = Finale(self.board)
        self.dealing = Dealing()
        self.stopwatch = Stopwatch()
        self.statistics = Statistics()
        self.pointer = Pointer(self.board, self.table, self.tap, self.drop)
        self.keyboard = Keyboard(self.board, self.tap, self.make)
        self.front = FrontEnd(
            solitaire(self.lay),
            describe=describe,
            complete_link=complete_link,
            on_preference=self.on_preference,
            on_progress=self.draw_statistics,
        )

    def open(self) -> None:
        on_click("#undo", self.undo)
        on_click("#redo", self.redo)
        on_click("#restart", lambda: self.go_back_to(0, say("restarted")))
        on_click("#hint", lambda: self.hint(self.is_fair()))
        on_click("#look-back", lambda: self.hint(False))
        on_click("#step", lambda: self.make(self.advice.move))
        on_click("#rescue", self.rescue)
        on_click("#again", self.front.new_game)
        on_watching(self.keep_time)
        window.addEventListener("pagehide", lambda event: self.keep_time())
        self.draw_looks()
        self.front.open()

    def draw_looks(self) -> None:
        self.board.node.classList.toggle("four", find("#four-colours").checked)
        self.board.node.classList.toggle("flipped", find("#other-side").checked)

    def on_preference(self) -> None:
        self.draw_looks()
        self.stopwatch.read(self.play)
        self.coach.after_move(self.game)
        self.front.draw_progress()

    def is_fair(self) -> bool:
        return self.front.settings.preferences["hints"] == "fair"

    def table(self) -> Klondike | None:
        """If there is a game to play."""
        return None if self.game is None or is_won(self.game.table) else self.game.table

    def lay(self, play: Play) -> bool:
        self.dealing.settle_day(play)
        deal = known_deal(play)
        game = Patience(deal, int(play.settings["draw"])) if len(deal) > 0 else None
        if len(play.moves) > 0 and (game is None or not game.replay(play.moves)):
            return False
        self.pointer.cancel()
        self.dealing.slices.cancel()
        self.finale.cancel()
        self.board.clear()
        self.play = play
        self.game = game
        self.coach.start_over(game, loss_of(play))
        self.stopwatch.read(play)
        set_text(find("#notice"), trouble_with(play))
        day = day_of(play)
        set_text(find("#day"), day and say("day", calendar_day(day, {"dateStyle": "medium"})))
        draw_controls(game)
        if game is not None:
            self.board.lay(game.table, is_ready() and len(play.moves) == 0)
            self.keyboard.restore(False)
        if game is None and given_deal(play) == "":
            self.dealing.find(play, self.take_deal)
        else:
            reveal()
        return True

    def take_deal(self) -> None:
        self.lay(self.play)
        self.front.save([])

    def save(self, moves: list[int]) -> None:
        self.play.moves = list(moves)
        self.stopwatch.read(self.play)
        self.front.save(moves)

    def keep_time(self) -> None:
        was_running = self.stopwatch.play is not None
        self.stopwatch.read(self.play)
        if was_running:
            self.front.save(self.play.moves)

    def keep_loss(self, loss: Loss) -> None:
        self.play.setup["lost"] = loss.record()
        self.front.save(self.play.moves)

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
        hinted = self.advice.move
        if not game.make(move):
            announce(say("illegal"))
            self.watch(game)
            return
        if move != DRAW:
            self.coach.undone = None
        self.coach.after_move(game)
        self.draw_cards()
        announce(report(before, move, game.table))
        shown = copy_of(game.table)
        finish = game.finish()
        self.save(game.moves)
        if is_won(game.table):
            self.front.finish(counts_of(self.play), texts_of(self.play))
            self.stopwatch.read(self.play)
            self.finale.start(shown, finish)
        elif move == DRAW and hinted >= 0 and card_of(hinted) in game.table.stock:
            _ = self.coach.hint(game, self.is_fair())  # The player is drawing towards the card.
        else:
            self.watch(game)
        is_home = move != DRAW and target_of(move) == HOME
        sound = "flip" if move == DRAW else "pair" if is_home else "put"
        play_sound("win" if is_won(game.table) else sound)
        draw_controls(game)

    def watch(self, game: Patience) -> None:
        """Whoever has been through the stock in vain, or has none left, is told of a loss."""
        if self.coach.loss is None and (len(game.table.stock) == 0 or game.is_going_round()):
            _ = self.coach.watch(game)

    def undo(self) -> None:
        if self.game is not None and len(self.game.moves) > 0:
            count = len(self.game.moves) - 1
            self.go_back_to(count, say("undone", move_name(self.game.moves[count])))

    def redo(self) -> None:
        if self.game is not None and len(self.game.undone) > 0:
            self.make(self.game.undone[0])

    def go_back_to(self, count: int, news: str) -> None:
        game = self.game
        if game is not None and not is_won(game.table):
            self.pointer.cancel()
            if count == 0 and len(game.moves) > 1:  # It still counts as played.
                self.play.setup["restarted"] = True
            game.go_back_to(count)
            self.play.setup.pop("lost", None)
            self.coach.start_over(game, None)
            self.save(game.moves)
            self.draw_cards()
            draw_controls(game)
            announce(news)

    def hint(self, is_fair: bool, preface: str = "") -> None:
        game = self.game
        if game is not None and not is_won(game.table):
            count_hint(self.play)
            self.save(game.moves)
            _ = self.coach.hint(game, is_fair, preface)

    def rescue(self) -> None:
        loss = self.coach.loss
        if loss is not None:
            self.go_back_to(loss.kept, say("rescued"))
            self.coach.undone = loss
            self.hint(self.is_fair(), say("rescued"))

    def draw_statistics(self, results: list[Result]) -> None:
        own = [result for result in results if result.person == self.front.midend.people.chosen]
        self.statistics.draw(own, self.play.settings["draw"])

    def draw_cards(self) -> None:
        if self.game is not None:
            had_focus = self.keyboard.has_focus()
            self.board.draw(self.game.table)
            self.keyboard.restore(had_focus)


async def complete_link(play: Play, link: Link) -> None:
    if day_of(play) != "":
        link.query = {"daily": day_of(play), "draw": play.settings["draw"]}
    elif given_deal(play) != "":
        link.query = {"deal": given_deal(play), "draw": play.settings["draw"]}
