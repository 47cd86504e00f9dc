"""What a page has around its game or its lesson: people, backups, a link, and other tabs."""

from collections.abc import Awaitable, Callable

from games.backup.ui.buttons import Backups
from games.panels.people import PeoplePanel
from games.panels.share import Link, SharePanel
from games.panels.whose import draw_whose
from games.store.people import Household
from games.store.person import Person
from games.web.browser import Action, document
from games.web.storage import on_other_tab


class Frame:
    """It works the panels whose markup the page includes.

    `link` gives what Share sends. `on_people` is called after someone is chosen, added, renamed or
    removed. `on_stored` is given a key that another tab has written, or "" if any may have changed.
    """

    def __init__(
        self,
        people: Household,
        link: Callable[[], Awaitable[Link | None]],
        on_people: Action,
        on_stored: Callable[[str], object],
        on_restored: Callable[[], Awaitable[None]],
    ) -> None:
        self.people = people
        self.on_stored = on_stored
        self.backups = Backups(on_restored)
        self.share = SharePanel(link)
        has_panel = document.querySelector("#person") is not None
        self.panel = PeoplePanel(people, on_people) if has_panel else None

    def follow_other_tabs(self) -> None:
        """Once the page has something to show."""
        on_other_tab(self.on_stored)

    def draw_people(self, seated: list[Person | None]) -> None:
        draw_whose(self.people, seated)
        if self.panel is not None:
            self.panel.draw()
