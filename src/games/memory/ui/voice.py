"""Saying a card aloud as it turns up."""

from games.decks.card.sides import read_side
from games.decks.deck import PICTURE, WORD, Deck, Face
from games.decks.ui.faces import face_name
from games.web.dom import find, set_text
from games.web.language import language, say
from games.web.locales import language_name
from games.web.speech import has_voice, on_voices, pronounce, voice_name
from games.web.unicode import normalize


class Voice:
    def __init__(self) -> None:
        self.deck = Deck("", "", [])

    def take_up(self, deck: Deck) -> None:
        """Name the deck's languages that have no voice here."""
        self.deck = deck
        if find("#speech").checked:  # Asking for the voices is slow.
            on_voices(lambda: self.take_up(self.deck))
        missing: list[str] = []
        for face in deck.faces():
            tag = self.tongue(face)
            if tag != "" and tag not in missing and not has_voice(tag):
                missing.append(tag)
        names = ", ".join([language_name(tag, language()) for tag in missing])
        set_text(find("#voice-notice"), names and say("no-voice", names))
        is_unsure = any([face.kind == WORD and face.language == "" for face in deck.faces()])
        reader = voice_name(language()) if is_unsure and find("#speech").checked else ""
        set_text(find("#voice-name"), reader and say("own-voice", reader))

    def tongue(self, face: Face) -> str:
        """The language to say a face in, or "" for silence. Beside words, pictures keep silent."""
        if not find("#speech").checked:
            return ""
        if face.kind == WORD:
            return face.language or language()
        return language() if face.kind == PICTURE and not self.deck.has(WORD) else ""

    def say_aloud(self, face: Face) -> None:
        if self.tongue(face) != "":
            text = read_side(face, normalize).spoken() if face.kind == WORD else face_name(face)
            pronounce(text, self.tongue(face))
