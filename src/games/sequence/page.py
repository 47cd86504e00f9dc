"""The Sequence page: watch, answer, and hear the verdict."""

from games.fields import text_in
from games.panels.frontend import FrontEnd
from games.panels.screens import PLAY, is_watched, on_watching, show_screen, start_frame
from games.panels.share import Link
from games.panels.whose import called, draw_whose
from games.panels.words import FRAME, PANELS
from games.play import Play
from games.sequence.digits import DIGIT_MODES
from games.sequence.game import counts_of, new_run, sequence, texts_of
from games.sequence.moves import (
    after_answer,
    after_deal,
    is_given_anew,
    read_skips,
    replay,
    skip_ahead,
    write_skips,
)
from games.sequence.rules import LONGEST_ANSWER, foreign_character
from games.sequence.ui.controls import draw_mode, draw_run, refuse
from games.sequence.ui.digit_span import DigitSpan, given, is_spoken
from games.sequence.ui.keypad import Keypad
from games.sequence.ui.playback import Playback, show_digit
from games.sequence.ui.verdict import close_on_enter, show_verdict
from games.sequence.words import WORDS
from games.web.browser import Event, document
from games.web.desktop import is_hidden
from games.web.dom import announce, find, on_click, set_text
from games.web.language import reveal, say, speak
from games.web.sound import play_sound
from games.web.timer import Timer
from games.words import COMMON, RECORDS

PAUSE_MS = 700  # To find the keypad again, after a box or another tab.
FLOW_MS = 1600  # To read the verdict or draw breath, when there is no box.


def start() -> None:
    speak(WORDS, COMMON, RECORDS, PANELS, FRAME)
    start_frame()
    Page().open()
    reveal()


class Page:
    def __init__(self) -> None:
        self.timer = Timer()
        self.playback = Playback()
        self.keypad = Keypad()
        self.is_held = False  # The next trial waits until the board is in view.
        self.front = FrontEnd(
            sequence(self.lay, is_spoken),
            caption=self.caption,
            complete_link=self.complete_link,
            on_preference=lambda: self.digits.on_voices(),
            on_people=self.draw_start,
            on_progress=lambda results: self.digits.draw_report(results),
        )
        self.digits: DigitSpan = DigitSpan(self.front)

    def open(self) -> None:
        self.front.open()
        self.digits.draw_voice()
        on_click("#start", self.begin)
        on_click("#restart", self.restart)
        on_click("#to-report", self.to_note)
        find("#reply").addEventListener("submit", self.on_answer)
        find("#verdict").addEventListener("close", lambda event: self.carry_on())
        find("#verdict").addEventListener("keydown", close_on_enter)
        on_watching(self.on_watching)

    def lay(self, play: Play) -> bool:
        run = new_run(play.seed, play.settings["mode"], play.settings["speed"])
        if not replay(run, play.moves):
            return False
        self.play = play
        self.run = run
        self.is_digits = run.mode in DIGIT_MODES
        self.stop()
        find("#answer").value = ""
        find("#start").disabled = False
        draw_mode(run.mode)
        self.draw_start()
        return True

    def begin(self) -> None:
        if self.play.is_over:
            self.front.new_game()
        self.show_sequence("")

    def restart(self) -> None:
        self.front.new_game()
        show_screen(PLAY)
        self.show_sequence("")

    def show_sequence(self, hint: str) -> None:
        obstacle = self.digits.obstacle(self.play) if self.is_digits else ""
        if obstacle != "":
            self.run.interrupt()
            self.draw(say(obstacle), True)
            announce(say(obstacle))
            return
        skip_ahead(self.run, skips_of(self.play))
        if self.run.deal():
            self.front.save(after_deal(self.run, self.play.moves))
            find("#answer").value = ""
            self.keypad.take_focus()  # The other controls are about to be disabled.
            self.draw(hint or self.watch_hint(), False)
            give = self.digits.giver(self.play) if self.is_digits else self.keypad.light
            if is_watched():
                self.playback.start(self.run.playback(), give, self.ask)

    def watch_hint(self) -> str:
        return say(f"watch-{given(self.play)}" if self.is_digits else "watch")

    def stop(self) -> None:
        self.is_held = False
        self.timer.cancel()
        self.playback.cancel()
        self.keypad.light("")
        show_digit("")

    def ask(self) -> None:
        self.stop()
        self.run.end_playback()
        self.digits.start_clock()
        key = "go-backward" if self.run.is_backward else "go"
        self.draw(say(f"{key}-digits" if self.is_digits else key), False)
        announce(find("#hint").textContent)
        find("#answer").focus()

    def on_watching(self) -> None:
        """A trial of digit span also ends with a tab that is hidden before its answer."""
        if self.is_held and is_watched():
            self.timer.start(PAUSE_MS, self.after_pause)
        if self.is_digits and self.run.phase == "answering" and is_hidden():
            self.run.phase = "playing"
            self.draw("", False)
        if self.run.phase == "playing":
            self.stop()
            if is_watched():
                self.timer.start(PAUSE_MS, lambda: self.show_sequence(say("again")))

    def on_answer(self, event: Event) -> None:
        event.preventDefault()
        run = self.run
        text = find("#answer").value
        if len(text) > LONGEST_ANSWER:
            refuse(say("long-answer", LONGEST_ANSWER))
            return
        trials = len(run.hits)
        is_anew = is_given_anew(run, skips_of(self.play))
        outcome = run.answer(text)
        if outcome in ("empty", "foreign"):
            key = "foreign-digit" if self.is_digits and outcome == "foreign" else outcome
            refuse(say(key, foreign_character(text, run.symbols)))
        elif outcome != "early":
            is_trial = self.is_digits and len(run.hits) > trials
            if is_trial:
                self.digits.note_trial(self.play, run, is_anew)
            self.front.save(after_answer(run, self.play.moves))
            self.judge(outcome, is_trial)

    def has_feedback(self) -> bool:
        return not self.is_digits or find("#feedback").checked

    def judge(self, outcome: str, is_trial: bool) -> None:
        run = self.run
        is_told = not is_trial or self.has_feedback()
        if is_told:
            play_sound("pair" if outcome == "right" else "miss")
        if run.phase == "over":
            self.front.finish(counts_of(run), texts_of(self.play))
        elif is_trial or run.mode == "span" and find("#flow").checked:
            verdict = say("right") if outcome == "right" else say("flow-wrong", run.expected())
            announce(verdict if is_told else "")
            self.pause(FLOW_MS, verdict if is_told else "")
            return
        show_verdict(run, outcome if is_told else "finished")
        self.draw(say("ready") if run.phase == "over" else "", run.phase == "over")

    def carry_on(self) -> None:
        if self.run.phase == "over" and is_watched():
            find("#start").focus()
        elif self.run.phase == "ready" and find("#start").disabled:
            self.pause(PAUSE_MS, self.watch_hint())

    def pause(self, milliseconds: int, hint: str) -> None:
        self.keypad.take_focus()
        find("#answer").value = ""
        self.draw(hint, False)
        self.timer.start(milliseconds, self.after_pause)

    def after_pause(self) -> None:
        """A trial of which nothing was shown must not be marked as interrupted."""
        self.is_held = self.is_digits and not is_watched()
        if not self.is_held:
            self.show_sequence("")

    def to_note(self) -> None:
        find("#verdict").close()
        owner = self.front.midend.owner()
        if owner is not None:
            self.front.midend.people.choose(owner.id)
        self.front.draw_people()
        show_screen("progress")
        for field in document.querySelectorAll("#runs > :first-child input"):
            field.focus()

    async def complete_link(self, play: Play, link: Link) -> None:
        will_deal_again = play is self.play and self.run.phase == "ready"
        skips = write_skips(play.moves, skips_of(play), will_deal_again)
        if skips != "":
            link.query["skip"] = skips

    def caption(self) -> str:
        way = say("given-spoken" if is_spoken() else "given-shown")
        return f"{say(self.run.mode)} · {way}" if self.is_digits else self.front.settings.caption()

    def draw_start(self) -> None:
        """While the game waits for Start, the page says whose it is."""
        if find("#start").disabled:
            return
        owner = self.front.midend.owner()
        name = "" if owner is None else owner.name
        people = self.front.midend.people
        chosen = called(people.current())
        if self.play.is_over and not find("#verdict").open:
            draw_whose(people, [people.current()])
        if self.play.is_under_way():
            self.draw(say("resumed-by", name) if name != "" else say("resumed"), True)
        else:
            self.draw(say("ready-digits", chosen) if self.is_digits else say("ready"), True)

    def draw(self, hint: str, can_start: bool) -> None:
        find("#start").disabled = not can_start
        label = say("start")
        if can_start and self.play.is_under_way():
            label = say("continue")
        elif can_start and self.is_digits:
            label = say("start-for", called(self.front.midend.people.current()))
        set_text(find("#start"), label)
        draw_run(self.run, hint, self.play.is_under_way(), self.has_feedback())


def skips_of(play: Play) -> list[int]:
    return read_skips(text_in(play.setup, "skip"))
