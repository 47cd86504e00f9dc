"""What a face is called, and where its picture is."""

from games.memory.deck import PHOTO, PICTURE, WORD, Face
from games.memory.hand import Hand
from games.memory.pictures import picture_name
from games.web.language import language, say
from games.web.standalone import asset


def face_name(face: Face) -> str:
    if face.kind == PICTURE:
        return picture_name(face.text, language())
    return say("a-photo") if face.kind == PHOTO else face.text


def card_name(hand: Hand, place: int) -> str:
    """Someone who can't see a photo knows it by its caption, or else by its pair's number."""
    face = hand.face_at(place)
    if face.kind != PHOTO:
        return face_name(face)
    card = hand.cards[place]
    partner = hand.deck.pairs[card // 2][1 - card % 2]
    return say("photo", f"“{partner.text}”" if partner.kind == WORD else hand.picks[card // 2] + 1)


def picture_address(picture: str) -> str:
    return asset(f"pictures/{picture}.svg")
