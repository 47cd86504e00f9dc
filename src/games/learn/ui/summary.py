"""How the pupil stands with the deck: what is known, due and hard, and the code to hand in."""

from games.decks.deck import Deck
from games.decks.ui.faces import face_node
from games.learn.items import NOTHING, Item, change_items, load_items, own_key
from games.learn.pupil.course import Course
from games.learn.pupil.plan import hardest
from games.learn.teacher.code import LONGEST_NAME, write_code
from games.learn.ui.clock import date_of, now
from games.records import FIRST
from games.store.people import Household
from games.text import tidy
from games.web.browser import document
from games.web.dom import element, find, set_each, set_text
from games.web.language import say
from games.web.share import copy_field, offer_sheet

HARDEST = 10


def draw_known(course: Course) -> None:
    set_text(find("#known"), str(course.known))
    set_text(find("#known-of"), say("known-of", len(course.words.keys)))
    set_each(".known", f"{course.known} {say('known-of', len(course.words.keys))}")
    set_text(find("#not-saved"), "" if course.is_stored else say("progress-unsaved"))


def draw_summary(course: Course, photos: dict[str, str]) -> None:
    """It reads every word, so it is not drawn after each answer."""
    today = now().day
    due = course.due_by_day(today)
    standings = course.standings()
    sentences = [say("due-today", due[today])] if today in due else []
    if today not in due and len(due) > 0:
        sentences.append(say("due-later", min(due) - today))
    unmet = len([standing for standing in standings if standing.days == 0])
    if unmet > 0:
        sentences.append(say("unmet", unmet))
    if course.lesson.test > today:
        sentences.append(say("test-in", course.lesson.test - today))
    set_each(".due", " ".join(sentences))
    rows = [element("li", "") for _ in range(HARDEST)]
    places = hardest(standings, HARDEST)
    for row, place in zip(rows, places):
        row.replaceChildren(*[face_node(face, photos) for face in course.words.pairs[place]])
    find("#hardest").replaceChildren(*rows[: len(places)])
    find("#hard-words").hidden = len(places) == 0
    find("#backup-why").hidden = unmet == len(standings)


def note_due(course: Course, deck: Deck) -> None:
    """For the home page, which knows none of Learn's rules."""
    due = course.due_by_day(now().day)
    person = course.progress.person
    record: dict[str, object] = {"title": deck.title, "deck": deck.id, "person": person}
    record["days"] = {date_of(day): due[day] for day in due}
    record["changed"] = max([0] + [item.changed for item in course.progress.items.values()])
    if len(due) > 0:
        course.store.save(own_key("due", deck.id, person), FIRST, record)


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


async def hand_in(course: Course) -> None:
    name = tidy(find("#pupil").value)
    if not 0 < len(name) <= LONGEST_NAME:
        set_text(find("#hand-in-notice"), say("pupil-name", LONGEST_NAME))
        find("#pupil").focus()
        return
    before = course.last_name()
    whose = "" if before.lower() in ("", name.lower()) else say("code-of", before)
    code = write_code(course.report(name, now()))
    field = find("#hand-in-code")
    field.value = code
    field.hidden = False
    is_sent = await offer_sheet({"text": code})
    is_copied = not is_sent and await copy_field(code, field)
    told = say("code-copied" if is_copied else "code-ready")
    set_text(find("#hand-in-notice"), f"{whose} {told}".strip())
    for node in (find("#hand-in-notice"), field):
        node.scrollIntoView({"block": "nearest"})
