"""A run on the page, round by round: show, ask, judge, and give anew what was interrupted."""

from games.panels.frontend import FrontEnd
from games.panels.screens import is_watched, on_watching
from games.play import Play
from games.sequence.digits import DigitRun
from games.sequence.game import counts_of, texts_of
from games.sequence.measured import MeasuredRun
from games.sequence.moves import after_answer, after_deal, is_given_anew, skip_ahead
from games.sequence.rules import Run
from games.sequence.setup import SHOWN, SPOKEN, Setup
from games.sequence.trials import Trial, with_trial
from games.sequence.ui.board import BOX, PAUSE_MS
from games.sequence.ui.boards import Boards
from games.sequence.ui.controls import ask_hint, draw_running, draw_waiting, watch_hint
from games.sequence.ui.playback import Playback
from games.sequence.ui.voice import is_spoken, obstacle
from games.web.browser import window
from games.web.desktop import is_hidden
from games.web.dom import announce, find, on_click
from games.web.language import say
from games.web.timer import Timer

MOST_BREAKS = 3  # Lists in a row that the voice broke off. Then the run waits for the tester.


class Rounds:
    def __init__(self, front: FrontEnd) -> None:
        self.front = front
        self.timer = Timer()
        self.playback = Playback()
        self.boards = Boards(lambda: self.run, self.on_answer)
        self.is_running = False  # Or else it waits for Start.
        self.is_held = False  # The next round waits until the board is in view.
        self.breaks = 0
        # Of the round on show.
        self.is_practice = False
        self.is_anew = False
        self.asked_at = 0.0
        on_click("#pause", self.on_pause)
        find("#verdict").addEventListener("close", lambda event: self.carry_on())
        on_watching(self.on_watching)

    def lay(self, play: Play, setup: Setup, run: Run) -> None:
        self.play = play
        self.setup = setup
        self.run: Run = run
        self.board = self.boards.take_up(run)
        self.stop()
        self.wait()

    def wait(self, hint: str = "") -> None:
        self.is_running = False
        self.board.draw(False)
        draw_waiting(self.run, self.front.midend, hint)

    def draw(self, hint: str) -> None:
        self.is_running = True
        self.board.draw(True)
        draw_running(self.run, hint)

    def save(self, moves: list[int]) -> None:
        self.play.setup = self.setup.record()
        self.front.save(moves)

    def begin(self) -> None:
        if len(self.play.moves) == 0:
            self.setup.given = SPOKEN if isinstance(self.run, DigitRun) and is_spoken() else SHOWN
        self.breaks = 0
        if self.board.lead_ms > 0:
            self.pause(self.board.lead_ms, watch_hint(self.run, self.setup))
        else:
            self.show("")

    def show(self, hint: str) -> None:
        if self.setup.given == SPOKEN and obstacle() != "":
            self.halt(say(obstacle()))
            return
        run = self.run
        skip_ahead(run, self.setup.skips)
        if not run.deal():
            return
        self.is_practice = isinstance(run, MeasuredRun) and run.is_practice()
        self.is_anew = is_given_anew(run, self.setup.skips)
        self.save(after_deal(run, self.play.moves))
        self.board.clear()  # The other controls are about to be disabled.
        self.draw(hint or watch_hint(run, self.setup))
        if is_watched() and self.setup.given == SPOKEN:
            self.playback.recite(run.sequence, self.ask, self.on_break)
        elif is_watched():
            self.playback.start(run.playback(), self.board.light, self.ask)

    def stop(self) -> None:
        self.is_held = False
        self.timer.cancel()
        self.playback.cancel()
        self.board.light("")

    def halt(self, why: str) -> None:
        """Give the page back. Start then gives the round anew."""
        self.stop()
        self.run.interrupt()
        self.wait(why)
        announce(find("#hint").textContent)
        find("#start").focus()

    def on_pause(self) -> None:
        self.halt("")

    def on_break(self) -> None:
        """The voice left a digit unsaid, which is no fault of the person's."""
        self.stop()
        self.breaks += 1
        if self.breaks == MOST_BREAKS:
            self.halt(say("voice-failed"))
        else:
            self.timer.start(PAUSE_MS, lambda: self.show(say("voice-broke")))

    def on_watching(self) -> None:
        """A measured trial also ends with a tab that is hidden before its answer."""
        if self.is_held and is_watched():
            self.timer.start(PAUSE_MS, self.after_pause)
        run = self.run
        if isinstance(run, MeasuredRun) and run.phase == "answering" and is_hidden():
            run.phase = "playing"
            self.draw("")
        if run.phase == "playing":
            self.stop()
            if is_watched():
                self.timer.start(PAUSE_MS, lambda: self.show(say("again")))

    def ask(self) -> None:
        self.stop()
        self.run.end_playback()
        self.breaks = 0
        self.asked_at = window.performance.now()
        self.draw(ask_hint(self.run))
        announce(find("#hint").textContent)
        self.board.ask()

    def on_answer(self) -> None:
        """The run has judged it."""
        run = self.run
        is_told = self.note_trial(run) if isinstance(run, MeasuredRun) else True
        self.save(after_answer(run, self.play.moves))
        if run.phase == "over":
            self.front.finish(counts_of(run), texts_of(run, self.setup))
            self.wait()
        milliseconds, hint = self.board.tell(is_told, self.is_practice)
        if run.phase != "over" and milliseconds == BOX:
            self.draw("")
        elif run.phase != "over":
            self.pause(milliseconds, hint)

    def note_trial(self, run: MeasuredRun) -> bool:
        """May the person learn whether it was right?"""
        setup = self.setup
        setup.repeats = run.repeats
        if self.is_practice:
            return True
        taken = round(window.performance.now() - self.asked_at)
        setup.trials = with_trial(setup.trials, Trial(run.sequence, run.given, taken, self.is_anew))
        is_told = isinstance(run, DigitRun) and find("#feedback").checked
        setup.had_feedback = setup.had_feedback or is_told
        return is_told

    def carry_on(self) -> None:
        if self.run.phase == "over" and is_watched():
            find("#start").focus()
        elif self.run.phase == "ready" and self.is_running:
            self.pause(PAUSE_MS, watch_hint(self.run, self.setup))

    def pause(self, milliseconds: int, hint: str) -> None:
        self.board.clear()
        self.draw(hint)
        self.timer.start(milliseconds, self.after_pause)

    def after_pause(self) -> None:
        """A trial of which nothing was shown must not be marked as interrupted."""
        self.is_held = isinstance(self.run, MeasuredRun) and not is_watched()
        if not self.is_held:
            self.show("")
