"""Saying a card aloud as it turns up."""

from games.memory.deck import PICTURE, WORD, Deck, Face
from games.memory.ui.faces import face_name
from games.web.dom import find, set_text
from games.web.language import language, say
from games.web.speech import has_voice, language_name, pronounce


def tongue(deck: Deck, face: Face) -> str:
    """The language to say a face in, or "" for silence. Beside words, pictures keep silent."""
    if face.kind == WORD:
        return face.language or language()
    return language() if face.kind == PICTURE and not deck.has(WORD) else ""


def say_aloud(deck: Deck, face: Face) -> None:
    if find("#speech").checked and tongue(deck, face) != "":
        pronounce(face_name(face), tongue(deck, face))


def draw_missing_voices(deck: Deck) -> None:
    missing: list[str] = []
    for face in deck.faces() if find("#speech").checked else []:
        tag = tongue(deck, face)
        if tag != "" and tag not in missing and not has_voice(tag):
            missing.append(tag)
    names = ", ".join([language_name(tag, language()) for tag in missing])
    set_text(find("#voice-notice"), say("no-voice", names) if names != "" else "")
