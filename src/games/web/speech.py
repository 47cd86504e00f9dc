"""The voices that the browser calls local. A remote one would send the words to a server.

That is all a page can know: Chromium on Android calls every voice local, wherever it runs.
"""

from collections.abc import Callable

from games.web.browser import Action, Event, Voice, construct, window
from games.web.sound import ask_for_sound

# Apple's novelty and robot voices, which sing, whisper or croak, and come first by name.
JOKES = (
    "Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Eddy, Flo, Fred, Good News, "
    "Grandma, Grandpa, Hysterical, Jester, Junior, Kathy, Organ, Pipe Organ, Princess, Ralph, "
    "Reed, Rocko, Sandy, Shelley, Superstar, Trinoids, Whisper, Wobble, Zarvox"
)


def local_voice(tag: str) -> Voice | None:
    """The best voice of the tag's language."""
    found = [] if window.speechSynthesis is None else list(window.speechSynthesis.getVoices())
    voices = [voice for voice in found if voice.localService and stem(voice.lang) == stem(tag)]
    return max(voices, key=lambda voice: rank(voice, tag)) if len(voices) > 0 else None


def rank(voice: Voice, tag: str) -> tuple[bool, bool, bool]:
    """No joke, then of the region if the tag names one, as "en-GB" does, then the default."""
    is_joke = (voice.js_name or "").split(" (")[0] in JOKES.split(", ")
    is_local = plain(tag) != stem(tag) and plain(voice.lang) == plain(tag)
    return not is_joke, is_local, bool(voice.js_default)


def plain(tag: str) -> str:
    """Its language and region. Android writes "en_US", and Firefox there "eng-USA-f000"."""
    rest = [part[:2] for part in tag.lower().replace("_", "-").split("-")[1:2] if len(part) < 4]
    return "-".join([stem(tag), *rest])


def stem(tag: str) -> str:
    code = tag.lower().replace("_", "-").split("-")[0]
    is_long = len(code) == 3 and code.isascii() and code.isalpha()
    return construct(window.Intl.Locale, code).language if is_long else code


def has_voice(tag: str) -> bool:
    return local_voice(tag) is not None


def voice_name(tag: str) -> str:
    voice = local_voice(tag)
    return "" if voice is None else voice.js_name


def pronounce(text: str, tag: str, is_queued: bool = False) -> None:
    voice = local_voice(tag)
    if voice is not None and window.speechSynthesis is not None and ask_for_sound():
        utterance = construct(window.SpeechSynthesisUtterance, text)
        utterance.voice = voice
        utterance.lang = voice.lang
        if not is_queued:
            window.speechSynthesis.cancel()  # A quick player would otherwise hear old words.
        window.speechSynthesis.speak(utterance)


def follow_speech(text: str, tag: str, started: Action, ended: Callable[[bool], None]) -> Action:
    """Say it without cutting anything short. `ended` learns whether all of it was said, unless
    the voice falls silent without a word. Keep what this returns: calling it takes the text back,
    and it holds the utterance, whose events a browser would otherwise drop.
    """
    voice, speech = local_voice(tag), window.speechSynthesis
    if voice is None or speech is None or not ask_for_sound():
        ended(False)
        return lambda: None
    utterance = construct(window.SpeechSynthesisUtterance, text)
    stage = "waiting"

    def on_start(event: Event) -> None:
        nonlocal stage
        if stage == "waiting":
            stage = "speaking"
            started()

    def finish(is_whole: bool) -> None:
        nonlocal stage
        if stage != "over":
            stage = "over"
            ended(is_whole)

    def take_back() -> None:
        nonlocal stage
        is_live = stage != "over"
        stage = "over"
        utterance.onstart = None
        if is_live:
            speech.cancel()

    utterance.voice = voice
    utterance.lang = voice.lang
    utterance.onstart = on_start
    # Muting cuts the voice short, which some browsers report as an end like any other.
    utterance.onend = lambda event: finish(stage == "speaking" and ask_for_sound())
    utterance.onerror = lambda event: finish(False)
    speech.speak(utterance)
    return take_back


def on_voices(action: Action) -> None:
    """Browsers find their voices only after the page has loaded."""
    if window.speechSynthesis is not None:
        window.speechSynthesis.onvoiceschanged = lambda event: action()
