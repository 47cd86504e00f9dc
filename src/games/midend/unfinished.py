"""The unfinished games in a store, as a page sees them that knows none of their rules."""

from games.fields import field, has_list, list_in, text_in, texts_under
from games.midend.visit import END
from games.records import Store
from games.store.keys import GAME, LINK, RESULT, Key, every_key, key_of


class Unfinished:
    """`address` follows the page's name, and resumes the game. `person` is an id."""

    def __init__(self, game: str, address: str, person: str) -> None:
        self.game = game
        self.address = address
        self.person = person


def unfinished(store: Store) -> list[Unfinished]:
    """Those on a board. A link too long to have been saved whole can't be followed."""
    found = []
    for key in [key for key in every_key(store) if is_slot(key) and key.name() == ""]:
        record = store.raw(key.text)
        link = text_in(record, "link")
        if is_unfinished(store, key, record) and len(link) < 2 * END:
            people = texts_under(record, "people") or [""]
            found.append(Unfinished(key.area, resuming(link), people[0]))
    return found


def is_slot(key: Key) -> bool:
    return key.kind in (GAME, LINK) and key.name() in ("", "before") and not key.is_copy


def is_unfinished(store: Store, key: Key, play: object) -> bool:
    """Format 1 has no `moves` and no `id`, and is removed when it ends."""
    result = store.raw(key_of(key.area, RESULT, text_in(play, "id")))
    has_ended = field(play, "over") is True or (
        result is not None and not field(result, "given-up")
    )
    has_moves = len(list_in(play, "moves")) > 0 or not has_list(play, "moves")
    is_played = has_moves and field(play, "played") is not False
    return text_in(play, "seed") != "" and is_played and not has_ended


def resuming(link: str) -> str:
    query = link.split("#")[0]
    return link and (f"{query}&" if query != "" else "?") + "continue=1" + link[len(query) :]
