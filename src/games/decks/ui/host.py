"""What a page tells the decks about itself."""

from collections.abc import Awaitable, Callable

from games.decks.deck import Deck


class DeckPage:
    """`name` is the page's, and `other` that of the page to which each deck leads.

    `current` gives the whole deck that is in play, and `play` starts one. `changed` is told the id
    of a deck that is new, edited or gone. `parameters` gives what a game file of a deck carries.
    `show_screen` is the frame's, and `restore` takes a backup and tells what came of it.
    A page that `keeps_given` saves a link's deck without being asked.
    """

    def __init__(
        self,
        name: str,
        other: str,
        current: Callable[[], Deck],
        play: Callable[[Deck], object],
        changed: Callable[[str], object],
        parameters: Callable[[Deck], dict[str, str]],
        show_screen: Callable[[str], None],
        restore: Callable[[str], Awaitable[str]],
        keeps_given: bool = False,
    ) -> None:
        self.name = name
        self.other = other
        self.current = current
        self.play = play
        self.changed = changed
        self.parameters = parameters
        self.show_screen = show_screen
        self.restore = restore
        self.keeps_given = keeps_given


class DeckLink:
    """The parts of an address that name a deck."""

    def __init__(self, query: dict[str, str], fragment: dict[str, str]) -> None:
        self.query = query
        self.fragment = fragment
