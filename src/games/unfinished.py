"""The unfinished games in a store, as a page sees them that knows none of their rules."""

from games.fields import field, has_list, list_in, text_in, texts_under
from games.records import Store
from games.visit import END

SLOTS = ["game", "game.before", "link", "link.before"]


class Unfinished:
    """`address` follows the page's name, and resumes the game. `person` is an id."""

    def __init__(self, game: str, address: str, person: str) -> None:
        self.game = game
        self.address = address
        self.person = person


def unfinished(store: Store) -> list[Unfinished]:
    """Those on a board. A link too long to have been saved whole can't be followed."""
    found = []
    for key in sorted([key for key in store.disk.listing() if slot_of(key) in ("game", "link")]):
        record = store.disk.parse(store.disk.read(key))
        link = text_in(record, "link")
        if is_unfinished(store, key, record) and len(link) < 2 * END:
            people = texts_under(record, "people") or [""]
            found.append(Unfinished(game_of(key), resuming(link), people[0]))
    return found


def game_of(key: str) -> str:
    return key.split(".")[0]


def slot_of(key: str) -> str:
    return key[len(game_of(key)) + 1 :]


def is_unfinished(store: Store, key: str, play: object) -> bool:
    """Format 1 has no `moves` and no `id`, and is removed when it ends."""
    result = store.disk.parse(store.disk.read(f"{game_of(key)}.result.{text_in(play, 'id')}"))
    has_ended = field(play, "over") is True or (
        result is not None and not field(result, "given-up")
    )
    has_moves = len(list_in(play, "moves")) > 0 or not has_list(play, "moves")
    is_played = has_moves and field(play, "played") is not False
    return text_in(play, "seed") != "" and is_played and not has_ended


def resuming(link: str) -> str:
    query = link.split("#")[0]
    return link and (f"{query}&" if query != "" else "?") + "continue=1" + link[len(query) :]
