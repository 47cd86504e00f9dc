"""Opening a deck file or a game file."""

from games.decks.file import Bundle, by_content, game_data, read_bundle, why_unread
from games.web.storage import parse


def read_deck_file(text: str, untitled: str) -> tuple[Bundle | None, str]:
    """The deck of a deck file or a game file, or else the key of the reason why not."""
    record = parse(text) or parse(str(parse(game_data(text))))
    bundle = read_bundle(record)
    if bundle is None:
        return None, "deck-damaged" if record is None else why_unread(record)
    bundle.deck.title = bundle.deck.title or untitled
    return by_content(bundle), ""
