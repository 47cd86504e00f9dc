"""What a card is called."""

from games.decks.deck import PHOTO, WORD
from games.decks.ui.faces import face_name
from games.memory.dealt import DealtCards
from games.web.language import say


def card_name(dealt: DealtCards, place: int) -> str:
    """Someone who can't see a photo knows it by its caption, or else by its pair's number."""
    face = dealt.face_at(place)
    if face.kind != PHOTO:
        return face_name(face)
    card = dealt.cards[place]
    partner = dealt.deck.pairs[card // 2][1 - card % 2]
    return say("photo", f"“{partner.text}”" if partner.kind == WORD else dealt.picks[card // 2] + 1)
