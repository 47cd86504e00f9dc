"""Parlour's sounds, made with Web Audio, and the one switch that mutes them all."""

from games.fields import text_in
from games.web.browser import Audio, Event, construct, document, window
from games.web.dom import is_classic, on_each
from games.web.storage import load, save
from games.web.taps import is_double

# Each note is its start in seconds, its pitch in hertz, its loudness, and the seconds it rings.
# The tunes keep to the C major pentatonic scale, so any that overlap are in harmony.
SOUNDS: dict[str, list[tuple[float, float, float, float]]] = {
    "flip": [(0, 440, 0.07, 0.07), (0.03, 587, 0.06, 0.09)],
    "put": [(0, 196, 0.16, 0.1), (0, 330, 0.07, 0.06)],
    "pair": [(0, 523, 0.11, 0.4), (0.1, 784, 0.1, 0.7)],
    "miss": [(0, 330, 0.08, 0.25), (0.13, 262, 0.08, 0.4)],
    "croak": [(0, 196, 0.14, 0.08), (0.05, 220, 0.12, 0.08), (0.16, 262, 0.14, 0.16)],
    "wonder": [(0, 392, 0.07, 0.25), (0.18, 330, 0.06, 0.2), (0.36, 440, 0.07, 0.5)],
    "win": [
        (0, 523, 0.1, 0.5),
        (0.13, 659, 0.1, 0.5),
        (0.26, 784, 0.1, 0.5),
        (0.39, 880, 0.09, 0.5),
        (0.58, 1047, 0.09, 1.6),
        (0.58, 659, 0.05, 1.6),
        (0.58, 262, 0.08, 1.6),
    ],
}
WOBBLE = 0.06  # A tap's pitch varies by this share, as wood's does, so that it never nags.


class Speaker:
    def __init__(self) -> None:
        self.audio: Audio | None = None
        self.chosen = ""  # "on", "off", or no choice yet
        self.is_asked_for = False

    def is_on(self) -> bool:
        if self.chosen in ("on", "off"):
            return self.chosen == "on"
        return self.is_asked_for or not is_classic()

    def toggle(self) -> None:
        self.chosen = "off" if self.is_on() else "on"
        save("sound", {"sound": self.chosen})
        self.draw()
        play_sound("flip")
        if not self.is_on() and window.speechSynthesis is not None:
            window.speechSynthesis.cancel()

    def recall(self) -> None:
        self.chosen = text_in(load("sound"), "sound") or self.chosen
        self.draw()

    def draw(self) -> None:
        for button in document.querySelectorAll("#sound"):
            button.setAttribute("aria-pressed", "true" if self.is_on() else "false")

    def wake(self) -> Audio:
        audio = self.audio or construct(window.AudioContext)
        self.audio = audio
        audio.resume()
        return audio


made: Speaker | None = None


def speaker() -> Speaker:
    """The page's only one, made when it is first needed."""
    global made
    made = made or Speaker()
    return made


def start_sound() -> None:
    speaker().recall()
    on_each("#sound", "click", lambda event: None if is_double(event) else speaker().toggle())
    # Another tab may choose, and so may a page that Back leaves. A new view sends "resize".
    for kind in ["storage", "pageshow", "resize"]:
        window.addEventListener(kind, lambda event: speaker().recall())
    for kind in ["click", "keydown"]:
        window.addEventListener(kind, unlock)


def unlock(event: Event) -> None:
    """Safari starts sound only within a click or a key, and a timer may want it first."""
    if speaker().is_on() and event.isTrusted:
        speaker().wake()


def ask_for_sound() -> bool:
    """For what the player has switched on, such as speech. Only their muting silences that."""
    speaker().is_asked_for = True
    speaker().draw()
    return speaker().is_on()


def play_sound(name: str, delay: float = 0) -> None:
    if not speaker().is_on():
        return
    tuning = 1 + WOBBLE * (window.Math.random() - 0.5) if name in ("flip", "put") else 1
    for start, hertz, loudness, seconds in SOUNDS[name]:
        strike(hertz * tuning, delay + start, loudness, seconds)


def play_note(hertz: float, delay: float) -> None:
    """One that rings on, for a tune that a game makes up."""
    if speaker().is_on():
        strike(hertz, delay, 0.14, 0.8)


def strike(hertz: float, delay: float, loudness: float, seconds: float) -> None:
    """A marimba's bar: the note, and a faint one two octaves up that dies at once."""
    tone(hertz, delay, loudness, 0.012, seconds)
    tone(hertz * 4, delay, loudness / 7, 0.012, seconds / 5)


def play_chord(pitches: list[int], seconds: float) -> None:
    """Steady tones, as a telephone's."""
    if speaker().is_on():
        for hertz in pitches:
            tone(hertz, 0, 0.1, seconds, 0.05)


def tone(hertz: float, delay: float, loudness: float, held: float, fading: float) -> None:
    """Fading in and out avoids a click."""
    audio = speaker().wake()
    start = audio.currentTime + delay
    volume = audio.createGain()
    volume.gain.value = 0
    volume.gain.setTargetAtTime(loudness, start, 0.004)
    volume.gain.setTargetAtTime(0, start + held, fading / 4)
    volume.connect(audio.destination)
    wave = audio.createOscillator()
    wave.frequency.value = hertz
    wave.connect(volume)
    wave.start(start)
    wave.stop(start + held + 2 * fading)
