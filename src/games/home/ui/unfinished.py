"""The unfinished games, each with whose it is, a way on, and a way to discard it."""

from collections.abc import Awaitable, Callable

from games.days import NO_DAY, date_of, day_of
from games.fields import text_in
from games.home.ui.rows import row
from games.midend.plays import Plays
from games.midend.slots import empty_slots
from games.midend.visit import continuing
from games.panels.whose import called
from games.play import Play
from games.records import Store
from games.store.people import Household
from games.web.browser import Element, Event, window
from games.web.catalogue import game_titles
from games.web.dates import calendar_day, moment
from games.web.dom import announce, attribute, clone, element, find, find_in, on_click, set_text
from games.web.language import say
from games.web.life import in_slices

FIRST_ROWS = 8
UNDATED = 1000  # Formats 1 to 3 keep no time, so their plays are only numbered.


class Unfinished:
    """`redraw` must put the `rows` into #waiting anew."""

    def __init__(self, store: Store, redraw: Callable[[], Awaitable[None]]) -> None:
        self.store = store
        self.redraw = redraw
        self.people = Household(store)
        self.games = [Plays(store, key.removeprefix("game-")) for key in game_titles()]
        self.most = FIRST_ROWS
        find("#waiting").addEventListener("click", self.on_discard)
        on_click("#more-waiting", self.show_more)

    async def rows(self) -> list[Element]:
        """The latest first."""
        for plays in self.games:
            empty_slots(self.store, plays.game)
            await in_slices(plays.ids(), plays.outline)
        found = [(plays.game, play) for plays in self.games for play in plays.unfinished()]
        found = [each for each in found if not each[1].is_given_up]
        found.sort(key=lambda each: -each[1].time)
        find("#more-waiting").hidden = len(found) <= self.most
        set_text(find("#more-waiting"), say("more-waiting", max(0, len(found) - self.most)))
        return [self.row(game, play) for game, play in found[: self.most]]

    def row(self, game: str, play: Play) -> Element:
        seated = [self.people.get(id) for id in play.people]
        is_alone = len(self.people.everyone()) == 1 and self.people.current().name == ""
        who = "" if is_alone else ", ".join([called(each) for each in seated if each is not None])
        rest = continuing(play.address, window.encodeURIComponent(play.id))
        node = row(game, rest, say("continue"), say(f"game-{game}"), who)
        find_in(node, "a").appendChild(element("small", detail(play)))
        button = clone("#discard")
        button.value = play.id
        button.setAttribute("data-game", game)
        button.setAttribute("aria-label", f"{say('discard')}: {in_words(node)}")
        node.appendChild(button)
        return node

    async def show_more(self) -> None:
        """The button may go, so the focus moves to the first of the new rows."""
        first = len(find("#waiting").children)
        self.most *= 4
        await self.redraw()
        find_in(find("#waiting").children[first], "a").focus()

    async def on_discard(self, event: Event) -> None:
        button = event.target
        if button.matches(".discard"):
            if window.confirm(say("discard-sure", in_words(button.parentElement))):
                Plays(self.store, attribute(button, "data-game")).discard(button.value)
                await self.redraw()
                announce(say("discarded"))
                find("#waiting a, #games a").focus()


def in_words(node: Element) -> str:
    """Which game a row stands for."""
    texts = [find_in(node, tag).textContent for tag in ["span", "small"]]
    return " · ".join([text for text in texts if text != ""])


def detail(play: Play) -> str:
    """What tells it from others: a daily deal's day, or when it was left."""
    day = day_of(text_in(play.setup, "daily"))
    if day != NO_DAY:
        return say("deal-of", calendar_day(date_of(day), {"month": "short", "day": "numeric"}))
    return moment(play.time) if play.time > UNDATED else ""
