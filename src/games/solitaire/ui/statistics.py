"""The share of games won at each level, and the calendar of daily deals."""

from games.midend.plays import Plays
from games.results.result import Result
from games.solitaire.daily import days_in, write_day
from games.solitaire.game import DEALS, DRAWS
from games.solitaire.record import Record, days_begun, days_won, record_of
from games.text import half_up
from games.web.arrows import steer
from games.web.browser import Element, window
from games.web.dates import calendar_day, sortable
from games.web.dom import element, find, on_click, set_text
from games.web.language import say, with_language
from games.web.share import encode

DAY_MS = 86400000
A_MONDAY = 4 * DAY_MS


class Statistics:
    def __init__(self) -> None:
        self.month = month_of(sortable(window.Date.now()))
        self.won: set[str] = set()
        self.begun: dict[str, str] = {}
        for key in ["earlier-month", "later-month"]:
            find(f"#{key}").setAttribute("aria-label", say(key))
        on_click("#earlier-month", lambda: self.turn(-1))
        on_click("#later-month", lambda: self.turn(1))
        steer(find("#calendar"))
        self.home = find("#days").parentElement

    def celebrate(self, day: str) -> None:
        """Lay the calendar on the table, at that day's month. With "" it goes back to Progress."""
        place = self.home if day == "" else find("#won-days")
        if find("#days").parentElement is not place:
            place.appendChild(find("#days"))
            self.turn(0 if day == "" else month_of(day) - self.month)

    def draw(self, results: list[Result], person: str, plays: Plays) -> None:
        records = {
            (deals, draw): record_of(results, person, deals, draw)
            for deals in DEALS
            for draw in DRAWS
        }
        rows = [row("th", [say("column-deals"), *[say(f"draw-{draw}") for draw in DRAWS]])]
        for deals in DEALS:
            rows.append(
                row("td", [say(deals), *[in_words(records[deals, draw]) for draw in DRAWS]])
            )
        find("#levels").replaceChildren(*rows)
        earlier = sum([each.earlier for each in records.values()])
        set_text(find("#earlier-wins"), say("earlier-wins", earlier) if earlier > 0 else "")
        self.won = days_won(results, person)
        self.begun = days_begun(plays, person)
        self.turn(0)

    def turn(self, months: int) -> None:
        self.month += months
        year, month = self.month // 12, self.month % 12 + 1
        first = window.Date.UTC(year, month - 1, 1)
        set_text(find("#month"), calendar_day(first, {"month": "long", "year": "numeric"}))
        names = [calendar_day(A_MONDAY + day * DAY_MS, {"weekday": "narrow"}) for day in range(7)]
        blanks = [""] * ((first - A_MONDAY) // DAY_MS % 7)
        cells = [element("b", text) for text in names + blanks]
        for cell in cells:
            cell.setAttribute("aria-hidden", "true")
        today = sortable(window.Date.now())[:10]
        for day in range(days_in(year, month)):
            date = write_day(year, month, day + 1)
            cells.append(self.day_cell(date, first + day * DAY_MS, today))
        find("#calendar").replaceChildren(*cells)
        for latest in find("#calendar").querySelectorAll("a:last-of-type"):
            latest.tabIndex = 0

    def day_cell(self, day: str, time: int, today: str) -> Element:
        if day > today and day not in self.won and day not in self.begun:
            return element("span", str(int(day[8:])))
        link = element("a", str(int(day[8:])))
        is_begun = day in self.begun and day not in self.won
        query = {"daily": day, **({"continue": self.begun[day]} if is_begun else {})}
        link.setAttribute("href", with_language(f"solitaire.html?{encode(query)}"))
        link.classList.toggle("begun", is_begun)
        link.tabIndex = -1
        link.classList.toggle("won", day in self.won)
        date = calendar_day(time, {"dateStyle": "long"})
        label = say("day-begun", date) if is_begun else date
        link.setAttribute("aria-label", say("day-won", date) if day in self.won else label)
        if day == today:
            link.setAttribute("aria-current", "date")
        return link


def month_of(day: str) -> int:
    """Counted from the year 0."""
    return 12 * int(day[:4]) + int(day[5:7]) - 1


def in_words(record: Record) -> str:
    if record.played == 0:
        return "–"
    return say("won-of", record.won, record.played, half_up(100 * record.won / record.played))


def row(tag: str, texts: list[str]) -> Element:
    node = element("tr", "")
    node.replaceChildren(element("th", texts[0]), *[element(tag, text) for text in texts[1:]])
    return node
