"""How the player came to the page, and so which saved game is theirs."""

from collections.abc import Callable

from games.chance import Chance
from games.store.keys import GAME, LINK

# These parameters say how a game is opened, not which game it is.
LOOKS = ["lang", "view", "continue"]
END = 1000


class Visit:
    """`query` and `fragment` look a parameter up. `address` is all from the `?` or `#` on."""

    def __init__(
        self,
        query: Callable[[str], str],
        fragment: Callable[[str], str],
        address: str,
        is_return: bool,
    ) -> None:
        self.query = query
        self.fragment = fragment
        self.address = address
        self.is_return = is_return  # by a reload, Back or Forward


class Place:
    """Where a game is kept. A link has a place of its own, so it never costs players their game."""

    def __init__(self, game: str, parameters: list[str], visit: Visit) -> None:
        named = [visit.query(key) + visit.fragment(key) != "" for key in parameters]
        self.is_link = visit.query("seed") != "" or any(named)
        self.link = link_name(visit.address) if self.is_link else ""
        self.game = game
        self.kind = LINK if self.is_link else GAME
        # Following a link starts its game. Only coming back, or Continue, resumes it.
        self.resumes = visit.is_return or not self.is_link or visit.query("continue") != ""

    def holds(self, link: str) -> bool:
        """Was a game that was saved with this link played at this address?"""
        return link_name(link) == self.link


def link_name(address: str) -> str:
    """Short enough to save with every move. A deck's link starts with its checksum."""
    query = address.split("#")[0]
    pieces = [piece for piece in query[1:].split("&") if piece.split("=")[0] not in LOOKS]
    name = ("?" + "&".join(pieces) if "".join(pieces) != "" else "") + address[len(query) :]
    return name if len(name) <= 2 * END else name[:END] + name[len(name) - END :]


def seed_after(seed: str) -> str:
    """With `?seed=`, the later games are fixed too."""
    return str(Chance(f"{seed}/next").below(10**9))
