"""How the player came to the page, and the address under which their game is kept."""

from collections.abc import Callable

from games.chance import Chance

# These parameters say how a game is opened, not which game it is.
LOOKS = ["lang", "view", "screen", "hints", "continue"]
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
        self.is_contest = False  # Its rule G5 has a seed start its game from the beginning.

    def game_address(self, parameters: list[str]) -> str:
        """It is "" unless a seed or one of these parameters names a game."""
        named = [self.query(key) + self.fragment(key) != "" for key in parameters]
        return tidy_address(self.address) if self.query("seed") != "" or any(named) else ""


def pieces_of(address: str) -> list[str]:
    return [piece for piece in address.split("#")[0][1:].split("&") if piece != ""]


def name_of(piece: str) -> str:
    return piece.split("=")[0]


def with_query(pieces: list[str], address: str) -> str:
    """In place of the address's own."""
    return ("?" + "&".join(pieces) if len(pieces) > 0 else "") + address[
        len(address.split("#")[0]) :
    ]


def tidy_address(address: str) -> str:
    """Alike for the same game, and short enough to save with every move.

    A long one loses its middle. A deck's link starts with its checksum, so no two become alike.
    """
    name = with_query(
        sorted([it for it in pieces_of(address) if name_of(it) not in LOOKS]), address
    )
    return name if len(name) <= 2 * END else name[:END] + name[len(name) - END :]


def moved_address(shown: str, address: str) -> str:
    """What the browser has `shown`, for a game at that address. Continue has done its work."""
    pieces = [it for it in pieces_of(shown) if name_of(it) != "continue"]
    if tidy_address(shown) == address:
        return with_query(pieces, shown)
    return with_query(pieces_of(address) + [it for it in pieces if name_of(it) in LOOKS], address)


def continuing(address: str, id: str) -> str:
    """What leads to a play. `id` is fit for an address. One that was cut can't be followed."""
    whole = address if len(address) < 2 * END else ""
    return with_query([*pieces_of(whole), f"continue={id}"], whole)


def seed_after(seed: str) -> str:
    """With `?seed=`, the later games are fixed too."""
    return str(Chance(f"{seed}/next").below(10**9))
