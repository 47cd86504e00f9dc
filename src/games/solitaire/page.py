"""The Solitaire page."""

from games.panels.frontend import FrontEnd
from games.panels.screens import PLAY, current_screen, on_screen, on_watching, start_frame
from games.panels.share import Link
from games.panels.words import FRAME, PANELS
from games.play import Play
from games.results.result import Result
from games.solitaire.daily import DAILY_LEVEL
from games.solitaire.game import counts_of, is_named, solitaire, texts_of
from games.solitaire.loss import Loss
from games.solitaire.patience import Patience, tap_move
from games.solitaire.record import days_won
from games.solitaire.rules import DRAW, HOME, Klondike, card_of, copy_of, is_won, lifted, target_of
from games.solitaire.setup import Setup
from games.solitaire.ui.advice import Advice
from games.solitaire.ui.board import Board, declare_lengths
from games.solitaire.ui.coach import Coach
from games.solitaire.ui.controls import describe, draw_controls
from games.solitaire.ui.dealing import find_cards, trouble_with
from games.solitaire.ui.finale import Finale
from games.solitaire.ui.keyboard import Keyboard
from games.solitaire.ui.motion import shake
from games.solitaire.ui.names import move_name, report
from games.solitaire.ui.pointer import Pointer
from games.solitaire.ui.slices import Slices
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
        self.dealing = Slices()
        self.stopwatch = Stopwatch()
        self.statistics = Statistics()
        self.pointer = Pointer(self.board, self.table, self.tap, self.drop)
        self.keyboard = Keyboard(self.board, self.tap, self.make)
        self.front = FrontEnd(
            solitaire(self.lay, self.has_won),
            describe=describe,
            complete_link=complete_link,
            on_preference=self.on_preference,
            on_progress=self.draw_statistics,
        )

    def open(self) -> None:
        on_click("#undo", self.undo)
        on_click("#redo", self.redo)
        on_click("#restart", self.restart)
        on_click("#hint", lambda: self.hint(self.is_fair()))
        on_click("#look-back", lambda: self.hint(False))
        on_click("#step", lambda: self.make(self.advice.move))
        on_click("#rescue", self.rescue)
        on_click("#again", self.front.new_game)
        on_watching(self.keep_time)
        on_screen(self.place_calendar)
        window.addEventListener("pagehide", lambda event: self.keep_time())
        self.draw_looks()
        self.front.open()

    def draw_looks(self) -> None:
        self.board.node.classList.toggle("four", find("#four-colours").checked)
        self.board.node.classList.toggle("flipped", find("#other-side").checked)

    def on_preference(self) -> None:
        self.draw_looks()
        self.stopwatch.read(self.play, self.setup)
        self.coach.after_move(self.game)
        self.front.draw_progress()

    def is_fair(self) -> bool:
        return self.front.settings.preferences["hints"] == "fair"

    def table(self) -> Klondike | None:
        """If there is a game to play."""
        return None if self.game is None or is_won(self.game.table) else self.game.table

    def lay(self, play: Play) -> bool:
        setup = Setup(play)
        if setup.day != "":
            play.settings["deals"] = DAILY_LEVEL
        deal = setup.cards(play)
        game = Patience(deal, int(play.settings["draw"])) if len(deal) > 0 else None
        if len(play.moves) > 0 and (game is None or not game.replay(play.moves)):
            return False
        self.pointer.cancel()
        self.dealing.cancel()
        self.finale.cancel()
        self.board.clear()
        self.play = play
        self.setup = setup
        self.game = game
        self.coach.start_over(game, setup)
        self.stopwatch.read(play, setup)
        set_text(find("#notice"), trouble_with(setup))
        draw_controls(game, is_named(self.play))
        if game is not None:
            self.board.lay(game.table, is_ready() and len(play.moves) == 0)
            self.keyboard.restore(False)
        if game is None and setup.given == "":
            find_cards(play, setup, self.dealing, self.take_deal)
        else:
            reveal()
        return True

    def take_deal(self) -> None:
        self.lay(self.play)
        self.front.save([])

    def save(self, moves: list[int]) -> None:
        self.play.moves = list(moves)
        self.stopwatch.read(self.play, self.setup)
        self.play.setup = self.setup.record()
        self.front.save(moves)

    def keep_time(self) -> None:
        if self.stopwatch.timed is None:
            self.stopwatch.read(self.play, self.setup)
        else:
            self.save(self.play.moves)

    def keep_loss(self, loss: Loss) -> None:
        self.setup.loss = loss
        self.save(self.play.moves)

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
            self.stopwatch.read(self.play, self.setup)
            self.finale.start(shown, finish)
        elif move == DRAW and hinted >= 0 and card_of(hinted) in game.table.stock:
            _ = self.coach.hint(game, self.is_fair())  # The player is drawing towards the card.
        else:
            self.watch(game)
        is_home = move != DRAW and target_of(move) == HOME
        sound = "flip" if move == DRAW else "pair" if is_home else "put"
        play_sound("win" if is_won(game.table) else sound)
        draw_controls(game, is_named(self.play))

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

    def restart(self) -> None:
        """A deal that an address names can be played again after a win, as a game of its own."""
        if self.play.is_over and is_named(self.play):
            self.front.change("draw", self.play.settings["draw"])
        else:
            self.go_back_to(0, say("restarted"))

    def go_back_to(self, count: int, news: str) -> None:
        game = self.game
        if game is not None and not is_won(game.table):
            self.pointer.cancel()
            self.setup.lessons.note_seen(game)
            game.go_back_to(count)
            self.setup.loss = None
            self.coach.start_over(game, self.setup)
            self.save(game.moves)
            self.draw_cards()
            draw_controls(game, is_named(self.play))
            announce(news)

    def hint(self, is_fair: bool, preface: str = "") -> None:
        game = self.game
        if game is not None and not is_won(game.table):
            self.setup.hints += 1
            self.save(game.moves)
            _ = self.coach.hint(game, is_fair, preface)

    def rescue(self) -> None:
        loss = self.coach.loss
        if loss is not None:
            self.go_back_to(loss.kept, say("rescued"))
            self.coach.undone = loss
            self.hint(self.is_fair(), say("rescued"))

    def has_won(self, day: str) -> bool:
        midend = self.front.midend
        return day in days_won(midend.ledger.results(), midend.people.current().id)

    def draw_statistics(self, results: list[Result]) -> None:
        midend, day = self.front.midend, self.setup.day
        was_won = day in days_won(results, (midend.owner() or midend.people.current()).id)
        date = day and calendar_day(day, {"dateStyle": "medium"})
        set_text(find("#day"), day and say("day-was-won" if was_won else "day", date))
        self.statistics.draw(results, self.front.viewed().id, midend.saves)
        self.place_calendar()

    def place_calendar(self) -> None:
        is_shown = self.play.is_over and current_screen() == PLAY
        self.statistics.celebrate(self.setup.day if is_shown else "")

    def draw_cards(self) -> None:
        if self.game is not None:
            had_focus = self.keyboard.has_focus()
            self.board.draw(self.game.table)
            self.keyboard.restore(had_focus)


async def complete_link(play: Play, link: Link) -> None:
    setup = Setup(play)
    if setup.day != "":
        link.query = {"daily": setup.day, "draw": play.settings["draw"]}
    elif setup.given != "":
        link.query = {"deal": setup.given, "draw": play.settings["draw"]}
