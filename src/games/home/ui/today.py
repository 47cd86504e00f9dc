"""What Learn has for each person today: how long it will take, and each deck's test."""

from games.home.due import Today, todays
from games.home.ui.rows import row
from games.pace import minutes
from games.store.people import Household
from games.web.browser import Element, window
from games.web.dates import near_day, waking_day
from games.web.dom import element, find_in
from games.web.language import say
from games.web.share import encode

GAME = "learn"


def today_rows(people: Household) -> list[Element]:
    day = waking_day(window.Date.now())
    names = {person.id: person.name for person in people.everyone()}
    found = [today for today in todays(people.store, day) if today.person in names]
    return [today_row(today, day, names[today.person]) for today in found]


def today_row(today: Today, day: int, name: str) -> Element:
    address = "?" + encode({"today": "1", "person": f"@{today.person}"})
    action = say("today", minutes(today.steps)) if today.steps > 0 else say("today-done")
    node = row(GAME, address, action, say(f"game-{GAME}"), name)
    node.className = "today"
    dated = [due for due in today.decks if due.load.test >= day]
    lines = [say("deck-test", due.title, near_day(due.load.test, day)) for due in dated]
    lines.append(", ".join([due.title for due in today.decks if due.load.test < day]))
    for line in [line for line in lines if line != ""]:
        find_in(node, "a").appendChild(element("small", f" {line}"))
    return node
