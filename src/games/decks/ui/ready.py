"""The ready-made decks that a page offers."""

from games.decks.deck import Deck, word
from games.decks.pictures import OUR_PICTURES
from games.decks.ready import PREFIX, READY, names_in, ready_deck, with_pictures
from games.web.catalogue import ENGLISH
from games.web.language import is_translated, language, say
from games.web.locales import language_name


def ready_decks() -> dict[str, Deck]:
    """By their ids. A language that has none gets two, if its catalogue names every picture."""
    decks = [ready_deck(named, say(f"ready-{named}")) for named in READY]
    tag = language()
    keys = [f"picture-{name}" for name in OUR_PICTURES]
    if f"pictures-{tag}" not in READY and all([is_translated(key) for key in keys]):
        names = [word(say(key), tag) for key in keys]
        own = language_name(tag, tag)
        title = f"{say('our-pictures')} – {own}"
        decks.append(Deck(f"{PREFIX}pictures-{tag}", title, with_pictures(names)))
        title = f"{language_name(ENGLISH, tag)} – {own}"
        decks.append(Deck(f"{PREFIX}{ENGLISH}-{tag}", title, list(zip(names_in(ENGLISH), names))))
    return {deck.id: deck for deck in decks}


def usual_name() -> str:
    """Of the deck that names our pictures in the page's language, or else in English."""
    own = f"pictures-{language()}"
    return own if PREFIX + own in ready_decks() else f"pictures-{ENGLISH}"
