"""The keypad: its light, its telephone tones and what it types."""

from games.sequence.rules import SYMBOLS
from games.web.browser import Audio, Event, construct, window
from games.web.dom import announce, attribute, find
from games.web.language import say

# DTMF: a key sounds its row's frequency together with its column's.
ROW_HZ = [697, 770, 852, 941]
COLUMN_HZ = [1209, 1336, 1477]
TONE_SECONDS = 0.25


class Keypad:
    def __init__(self) -> None:
        self.audio: Audio | None = None  # Browsers allow sound only after a click or a key.

    def light(self, symbol: str) -> None:
        """Light one key, or with "" none."""
        for key in find("#keypad").children:
            key.classList.toggle("lit", attribute(key, "data-key") == symbol)
        announce(symbol_name(symbol))
        if symbol != "":
            self.sound(symbol)

    def sound(self, symbol: str) -> None:
        if not find("#tones").checked:
            return
        if self.audio is None:
            self.audio = construct(window.AudioContext)
        self.audio.resume()
        now = self.audio.currentTime
        # Fading in and out avoids a click.
        volume = self.audio.createGain()
        volume.gain.value = 0
        volume.gain.setTargetAtTime(0.12, now, 0.005)
        volume.gain.setTargetAtTime(0, now + TONE_SECONDS, 0.01)
        volume.connect(self.audio.destination)
        index = SYMBOLS.find(symbol)
        for hertz in [ROW_HZ[index // 3], COLUMN_HZ[index % 3]]:
            tone = self.audio.createOscillator()
            tone.frequency.value = hertz
            tone.connect(volume)
            tone.start()
            tone.stop(now + TONE_SECONDS + 0.1)


def symbol_name(symbol: str) -> str:
    return say(symbol) if symbol in ("*", "#") else symbol


def write_answer(text: str, click: Event) -> None:
    field = find("#answer")
    field.value = text
    field.scrollLeft = field.scrollWidth
    announce(" ".join([symbol_name(symbol) for symbol in text]))
    if click.detail > 0:  # A pointer, after which Enter should check, not press again.
        field.focus()
