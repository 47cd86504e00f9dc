"""The name under which a pupil hands in."""

from games.learn.items import NOTHING, Item, change_items, load_items, own_key
from games.learn.ui.clock import now
from games.people import Household
from games.web.browser import document
from games.web.dom import find, set_text


def pupil_key(people: Household) -> str:
    return own_key("pupil", "name", people.chosen)


def draw_pupil(people: Household) -> None:
    typed = load_items(people.store, pupil_key(people)).get("name", NOTHING).text
    if find("#pupil") is not document.activeElement:
        find("#pupil").value = typed or people.current().name


def keep_pupil(people: Household) -> None:
    withdraw_code()
    change_items(people.store, pupil_key(people), {"name": Item(find("#pupil").value, now().time)})


def withdraw_code() -> None:
    """Its words or its name have changed."""
    find("#hand-in-code").value = ""
    find("#hand-in-code").hidden = True
    set_text(find("#hand-in-notice"), "")
