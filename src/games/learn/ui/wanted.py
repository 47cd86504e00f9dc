"""What an answer must hold besides the word, in words for a question on the screen or on paper."""

from games.decks.card.parts import Side
from games.decks.deck import ARTICLES, PLURALS
from games.web.language import say


def wanted(answer: Side) -> str:
    """Such as "all three forms", or "" if the word will do."""
    count = answer.forms_wanted()
    demands = answer.face.choices
    parts = []
    if count > 1:
        parts.append(say({2: "wants-two", 3: "wants-three"}.get(count, "wants-forms"), count))
    if ARTICLES in demands and answer.gender() != "" and answer.lexicon.has_genders():
        parts.append(say("wants-article"))
    if PLURALS in demands and answer.has_plural():
        parts.append(say("wants-plural"))
    return ", ".join(parts)
