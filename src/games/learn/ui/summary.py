"""How the pupil stands with the deck: what is known, due and hard."""

from games.days import date_of
from games.decks.deck import Deck
from games.decks.ui.faces import face_node
from games.learn.items import own_key
from games.learn.pupil.course import Course
from games.learn.pupil.plan import hardest
from games.learn.pupil.study import Study
from games.learn.ui.clock import now
from games.records import FIRST
from games.web.dom import element, find, set_each, set_text
from games.web.language import say

HARDEST = 10


def draw_known(study: Study) -> None:
    _, on_way, known = study.piles
    whole = say("known-of", sum(study.piles))
    set_text(find("#known"), str(known))
    set_text(find("#known-of"), whole)
    set_each(".known", f"{known} {whole}")
    set_each(".on-way", say("on-way", on_way) if on_way > 0 else "")
    is_stored = study.course.progress.is_stored
    set_text(find("#not-saved"), "" if is_stored else say("progress-unsaved"))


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
    places = hardest(course.marks(), HARDEST)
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
