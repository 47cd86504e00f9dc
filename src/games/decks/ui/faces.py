"""What a face is called, and where its picture is."""

from games.decks.deck import PHOTO, PICTURE, Face
from games.decks.pictures import picture_name
from games.web.language import language, say
from games.web.standalone import asset


def face_name(face: Face) -> str:
    if face.kind == PICTURE:
        return picture_name(face.text, language())
    return say("a-photo") if face.kind == PHOTO else face.text


def picture_address(picture: str) -> str:
    return asset(f"pictures/{picture}.svg")
