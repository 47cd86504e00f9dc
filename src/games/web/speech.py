"""The device's own voices. A remote one would send the words to a server, so none is ever used."""

from games.web.browser import construct, window


def local_voice(tag):
    """The voice for "en-GB" if there is one, else any for "en", else None."""
    if not window.speechSynthesis:
        return None
    voices = [voice for voice in window.speechSynthesis.getVoices() if voice.localService]
    exact = [voice for voice in voices if plain(voice.lang) == plain(tag)]
    exact.extend([voice for voice in voices if stem(voice.lang) == stem(tag)])
    return exact[0] if len(exact) > 0 else None


def plain(tag):
    return tag.lower().replace("_", "-")


def stem(tag):
    return plain(tag).split("-")[0]


def has_voice(tag):
    return local_voice(tag) is not None


def pronounce(text, tag):
    voice = local_voice(tag)
    if voice is not None:
        utterance = construct(window.SpeechSynthesisUtterance, text)
        utterance.voice = voice
        utterance.lang = voice.lang
        window.speechSynthesis.cancel()  # A quick player would otherwise hear old words.
        window.speechSynthesis.speak(utterance)


def on_voices(action):
    """Browsers find their voices only after the page has loaded."""
    if window.speechSynthesis:
        window.speechSynthesis.onvoiceschanged = lambda event: action()


def language_name(tag, spoken):
    try:
        return construct(window.Intl.DisplayNames, [spoken], {"type": "language"}).of(tag)
    except:
        return tag  # It is no valid tag.
