"""The voices that the browser calls local. A remote one would send the words to a server.

That is all a page can know: Chromium on Android calls every voice local, wherever it runs.
"""

from games.web.browser import Action, Voice, construct, window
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


def on_voices(action: Action) -> None:
    """Browsers find their voices only after the page has loaded."""
    if window.speechSynthesis is not None:
        window.speechSynthesis.onvoiceschanged = lambda event: action()
