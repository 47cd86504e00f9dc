"""What digit span adds to the page: how the digits are given, each trial's record, the report."""

from collections.abc import Callable

from games.fields import text_in
from games.panels.frontend import FrontEnd
from games.play import Play
from games.results.result import Result
from games.sequence.digits import DIGIT_MODES
from games.sequence.rules import Run
from games.sequence.trials import Trial, with_trial
from games.sequence.ui.playback import show_digit, speak_digit
from games.sequence.ui.report import Report
from games.web.browser import window
from games.web.dom import find, set_text
from games.web.language import language, say
from games.web.sound import ask_for_sound
from games.web.speech import has_voice, on_voices


class DigitSpan:
    def __init__(self, front: FrontEnd) -> None:
        self.front = front
        self.report = Report(front.midend)
        self.asked_at = 0.0

    def draw_voice(self) -> None:
        """Asking for the voices is slow, so it waits until they are wanted."""
        is_wanted = find("#spoken").checked
        if is_wanted:
            on_voices(self.on_voices)
        set_text(find("#voice-notice"), say("voiceless") if is_wanted and not is_spoken() else "")

    def on_voices(self) -> None:
        self.draw_voice()
        self.front.draw_progress()

    def obstacle(self, play: Play) -> str:
        """The key of what keeps the run from going on, or "". It is given one way throughout."""
        if len(play.moves) == 0:
            play.setup["given"] = "spoken" if is_spoken() else "shown"
        if given(play) == "shown":
            return ""
        return "voiceless" if not has_voice(language()) else "" if ask_for_sound() else "muted"

    def giver(self, play: Play) -> Callable[[str], None]:
        return speak_digit if given(play) == "spoken" else show_digit

    def start_clock(self) -> None:
        self.asked_at = window.performance.now()

    def note_trial(self, play: Play, run: Run, is_anew: bool) -> None:
        taken = round(window.performance.now() - self.asked_at)
        trial = Trial(run.sequence, run.given, taken, is_anew)
        play.setup["trials"] = with_trial(text_in(play.setup, "trials"), trial)

    def draw_report(self, results: list[Result]) -> None:
        self.report.draw([result for result in results if result.texts["mode"] in DIGIT_MODES])


def is_spoken() -> bool:
    """Will the next run be?"""
    return find("#spoken").checked and has_voice(language())


def given(play: Play) -> str:
    return "spoken" if text_in(play.setup, "given") == "spoken" else "shown"
