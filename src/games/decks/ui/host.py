"""What a page tells the decks about itself."""

from collections.abc import Awaitable, Callable

from games.decks.deck import Deck


class DeckPage:
    """`own_name` is the page's, and `other_name` that of the page to which each deck leads.

    `current` gives the whole deck that is in play, and `on_play` starts one. `on_change` is told
    the id of a deck that is new, edited or gone. `parameters` gives what a game file of a deck
    carries. `show_screen` is the frame's, and `restore` takes a backup and tells what came of it.
    A page that `keeps_given` saves a link's deck without being asked.
    """

    def __init__(
        self,
        own_name: str,
        other_name: str,
        current: Callable[[], Deck],
        on_play: Callable[[Deck], object],
        on_change: Callable[[str], object],
        parameters: Callable[[Deck], dict[str, str]],
        show_screen: Callable[[str], None],
        restore: Callable[[str], Awaitable[str]],
        keeps_given: bool = False,
    ) -> None:
        self.own_name = own_name
        self.other_name = other_name
        self.current = current
        self.on_play = on_play
        self.on_change = on_change
        self.parameters = parameters
        self.show_screen = show_screen
        self.restore = restore
        self.keeps_given = keeps_given


class DeckLink:
    """The parts of an address that name a deck."""

    def __init__(self, query: dict[str, str], fragment: dict[str, str]) -> None:
        self.query = query
        self.fragment = fragment
