"""The Sequence page: watch, answer, and hear the verdict."""

from games.fields import text_in
from games.panels.frontend import Frontend
from games.panels.share import Link
from games.panels.words import PANELS
from games.play import Play
from games.sequence.game import counts_of, sequence
from games.sequence.moves import (
    after_answer,
    after_deal,
    read_skips,
    replay,
    skip_ahead,
    write_skips,
)
from games.sequence.rules import LONGEST_ANSWER, SPAN_TRIALS, Run, foreign_character
from games.sequence.ui.keypad import Keypad
from games.sequence.ui.verdict import show_verdict
from games.sequence.words import WORDS
from games.web.browser import Event, document
from games.web.dom import announce, find, on_click, set_text
from games.web.framed import is_hidden
from games.web.language import reveal, say, speak
from games.web.sound import start_sound
from games.web.taps import guard_taps
from games.web.timer import Timer
from games.words import COMMON, RECORDS

PAUSE_MS = 700  # To find the keypad again, after a box or another tab.
FLOW_MS = 1600  # To read the verdict, when there is no box.


def start() -> None:
    speak(WORDS, COMMON, RECORDS, PANELS)
    Page().listen()
    reveal()


class Page:
    def __init__(self) -> None:
        self.timer = Timer()
        self.keypad = Keypad()
        self.front = Frontend(sequence(self.lay))
        self.front.share.complete = self.complete_link
        self.front.open()

    def listen(self) -> None:
        guard_taps()
        start_sound()
        on_click("#start", self.begin)
        on_click("#restart", self.restart)
        find("#reply").addEventListener("submit", self.on_answer)
        find("#verdict").addEventListener("close", lambda event: self.carry_on())
        document.addEventListener("visibilitychange", lambda event: self.on_visibility())

    def lay(self, play: Play) -> bool:
        run = Run(play.seed, play.settings["mode"], play.settings["speed"])
        if not replay(run, play.moves):
            return False
        self.play = play
        self.run = run
        self.timer.cancel()
        self.keypad.light("")
        find("#answer").value = ""
        find("#flow-row").hidden = run.mode != "span"
        set_text(find("#about"), say(f"about-{run.mode}"))
        set_text(find("#how-answer"), say(f"help-{run.mode}"))
        self.draw(say("resumed" if play.is_under_way() else "ready"), True)
        return True

    def begin(self) -> None:
        if self.run.phase == "over":
            self.front.new_game()
        self.show_sequence("watch")

    def restart(self) -> None:
        self.front.new_game()
        self.show_sequence("watch")

    def show_sequence(self, hint: str) -> None:
        skip_ahead(self.run, skips_of(self.play))
        if self.run.deal():
            self.front.save(after_deal(self.run, self.play.moves))
            find("#answer").value = ""
            self.keypad.take_focus()  # The other controls are about to be disabled.
            self.draw(say(hint), False)
            self.step(self.run.playback(), 0)

    def step(self, steps: list[tuple[str, int]], index: int) -> None:
        if is_hidden():
            self.on_visibility()
        elif index < len(steps):
            self.keypad.light(steps[index][0])
            self.timer.start(steps[index][1], lambda: self.step(steps, index + 1))
        else:
            self.keypad.light("")
            self.run.end_playback()
            self.draw(say("go-backward" if self.run.mode == "backward" else "go"), False)
            announce(find("#hint").textContent)
            find("#answer").focus()

    def on_visibility(self) -> None:
        if self.run.phase != "playing":
            return
        if is_hidden():
            self.timer.cancel()
            self.keypad.light("")
        else:
            self.timer.start(PAUSE_MS, lambda: self.show_sequence("again"))

    def on_answer(self, event: Event) -> None:
        event.preventDefault()
        text = find("#answer").value
        if len(text) > LONGEST_ANSWER:
            refuse(say("long-answer", LONGEST_ANSWER))
            return
        outcome = self.run.answer(text)
        if outcome in ("empty", "foreign"):
            refuse(say(outcome, foreign_character(text)))
        elif outcome != "early":
            self.front.save(after_answer(self.run, self.play.moves))
            self.judge(outcome)

    def judge(self, outcome: str) -> None:
        run = self.run
        if run.phase == "over":
            self.front.finish(counts_of(run))
        elif run.mode == "span" and self.front.settings.preferences["flow"] == "on":
            verdict = say("right") if outcome == "right" else say("flow-wrong", run.expected())
            announce(verdict)
            self.pause(FLOW_MS, verdict)
            return
        show_verdict(run, outcome)
        self.draw(say("ready") if run.phase == "over" else "", run.phase == "over")

    def carry_on(self) -> None:
        if self.run.phase == "over":
            find("#start").focus()
        elif self.run.phase == "ready":
            self.pause(PAUSE_MS, say("watch"))

    def pause(self, milliseconds: int, hint: str) -> None:
        self.keypad.take_focus()
        self.draw(hint, False)
        self.timer.start(milliseconds, lambda: self.show_sequence("watch"))

    async def complete_link(self, play: Play, link: Link) -> None:
        will_deal_again = play is self.play and self.run.phase == "ready"
        skips = write_skips(play.moves, skips_of(play), will_deal_again)
        if skips != "":
            link.query["skip"] = skips

    def draw(self, hint: str, can_start: bool) -> None:
        run = self.run
        set_text(find("#score"), str(run.score))
        set_text(find("#length"), str(run.size))
        for control in ["#answer", "#erase", "#check"]:
            find(control).disabled = run.phase != "answering"
        find("#start").disabled = not can_start
        resumes = can_start and self.play.is_under_way()
        set_text(find("#start"), say("continue" if resumes else "start"))
        if run.mode == "span" and self.play.is_under_way():
            hint = say("trial", len(run.hits) + 1, SPAN_TRIALS) + " " + hint
        find("#hint").textContent = hint


def skips_of(play: Play) -> list[int]:
    return read_skips(text_in(play.setup, "skip"))


def refuse(hint: str) -> None:
    """The answer costs nothing, and can be mended."""
    find("#hint").textContent = hint
    announce(hint)
    find("#answer").focus()
