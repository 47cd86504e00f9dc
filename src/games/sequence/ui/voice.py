"""Spoken digits. A list goes by the voice's own events, so that none is cut or left out unseen."""

from games.web.browser import Action
from games.web.dom import find, set_text
from games.web.language import language, say
from games.web.sound import ask_for_sound
from games.web.speech import follow_speech, has_voice, on_voices
from games.web.timer import Timer

DIGIT_MS = 1000
PATIENCE_MS = 4000  # For one digit. A voice may be slow to wake.


class Recital:
    """A digit comes a second after the last one began, and never before that one has ended."""

    def __init__(self, digits: str, end: Action, fail: Action) -> None:
        self.digits = digits  # those still to come
        self.end = end
        self.fail = fail
        self.beat = Timer()
        self.patience = Timer()
        self.is_due = False
        self.is_said = False
        self.hush: Action = lambda: None

    def go_on(self) -> None:
        if self.digits == "":
            self.end()
            return
        digit = self.digits[0]
        self.digits = self.digits[1:]
        self.is_due = False
        self.is_said = False
        self.patience.start(PATIENCE_MS, self.fail)
        self.hush = follow_speech(digit, language(), self.on_start, self.on_end)

    def on_start(self) -> None:
        self.beat.start(DIGIT_MS, self.on_beat)

    def on_beat(self) -> None:
        self.is_due = True
        if self.is_said:
            self.go_on()

    def on_end(self, is_whole: bool) -> None:
        self.patience.cancel()
        self.is_said = is_whole
        if not is_whole:
            self.fail()
        elif self.is_due:
            self.go_on()

    def cancel(self) -> None:
        self.beat.cancel()
        self.patience.cancel()
        self.hush()


def is_spoken() -> bool:
    """Will the next run of digit span be?"""
    return find("#spoken").checked and has_voice(language())


def obstacle() -> str:
    """The key of what keeps digits from being spoken, or ""."""
    return "voiceless" if not has_voice(language()) else "" if ask_for_sound() else "muted"


def draw_voice(changed: Action) -> None:
    """Asking for the voices is slow, so it waits until they are wanted."""
    is_wanted = find("#spoken").checked
    if is_wanted:
        on_voices(changed)
    set_text(find("#voice-notice"), say("voiceless") if is_wanted and not is_spoken() else "")
