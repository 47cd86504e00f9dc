"""The share of games won at each level, and the calendar of daily deals."""

from games.results.result import Result
from games.solitaire.daily import days_in, write_day
from games.solitaire.game import DEALS
from games.solitaire.record import days_won, standing
from games.text import half_up
from games.web.arrows import steer
from games.web.browser import Element, window
from games.web.dates import calendar_day, sortable
from games.web.dom import element, find, on_click, set_text
from games.web.language import say, with_language

DAY_MS = 86400000
A_MONDAY = 4 * DAY_MS


class Statistics:
    def __init__(self) -> None:
        today = sortable(window.Date.now())
        self.month = 12 * int(today[:4]) + int(today[5:7]) - 1  # Counted from the year 0.
        self.won: set[str] = set()
        for key in ["earlier-month", "later-month"]:
            find(f"#{key}").setAttribute("aria-label", say(key))
        on_click("#earlier-month", lambda: self.turn(-1))
        on_click("#later-month", lambda: self.turn(1))
        steer(find("#calendar"))

    def draw(self, results: list[Result], draw: str) -> None:
        """Of one person."""
        standings = {deals: standing(results, deals, draw) for deals in DEALS}
        rows = [row("th", [say(f"draw-{draw}"), say("played"), say("games-won"), say("win-share")])]
        for deals, each in standings.items():
            share = "–" if each.played == 0 else f"{half_up(100 * each.won / each.played)} %"
            rows.append(row("td", [say(deals), str(each.played), str(each.won), share]))
        find("#levels").replaceChildren(*rows)
        earlier = sum([each.earlier for each in standings.values()])
        set_text(find("#earlier-wins"), say("earlier-wins", earlier) if earlier > 0 else "")
        self.won = days_won(results)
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
        if day > today and day not in self.won:
            return element("span", str(int(day[8:])))
        link = element("a", str(int(day[8:])))
        link.setAttribute("href", with_language(f"solitaire.html?daily={day}"))
        link.tabIndex = -1
        link.classList.toggle("won", day in self.won)
        date = calendar_day(time, {"dateStyle": "long"})
        link.setAttribute("aria-label", say("day-won", date) if day in self.won else date)
        if day == today:
            link.setAttribute("aria-current", "date")
        return link


def row(tag: str, texts: list[str]) -> Element:
    node = element("tr", "")
    node.replaceChildren(element("th", texts[0]), *[element(tag, text) for text in texts[1:]])
    return node
