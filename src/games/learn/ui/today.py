"""Today: all of a person's decks, each with its test and its share of the sitting."""

from games.learn.marks import piles
from games.learn.pupil.agenda import Agenda
from games.learn.pupil.course import Course
from games.learn.ui.clock import day_name, now
from games.pace import AS_NEEDED, minutes
from games.web.browser import Element, document
from games.web.dom import clone, find, find_in, set_text
from games.web.language import say


def draw_today(agenda: Agenda, in_play: list[Course]) -> None:
    day = agenda.today(now())
    steps = sum([len(round.sitting.steps) for round in day.rounds])
    told = say("today-takes", minutes(steps)) if steps > 0 else say("today-done")
    set_text(find("#today-takes"), told)
    find("#today-start").hidden = steps == 0
    find("#today-more").hidden = steps > 0 or len(day.rounds) == 0
    rows = [deck_row(it.course, len(it.sitting.steps), agenda.daily) for it in day.rounds]
    resting = [deck_row(course, -1, AS_NEEDED) for course in agenda.resting()]
    find("#today-decks").replaceChildren(*rows)
    find("#resting ul").replaceChildren(*resting)
    find("#resting").hidden = len(resting) == 0
    others = [it for it in agenda.courses if it.is_joined() and it not in in_play[:1]]
    document.body.classList.toggle("many-decks", len(others) > 0)


def deck_row(course: Course, steps: int, daily: int) -> Element:
    """One that is put away has -1 `steps`."""
    row, today, test = clone("#today-deck"), now().day, course.lesson.test
    unmet, on_way, known = piles(course.marks())
    told = [say("test-on", day_name(test))] if test >= today else []
    told.append(f"{known} {say('known-of', unmet + on_way + known)}")
    if daily != AS_NEEDED and test > today and unmet > daily * (test - today):
        told.append(say("too-slow"))
    find_in(row, "bdi").textContent = course.deck.title
    find_in(row, "small").textContent = " · ".join(told)
    time = say("minutes", minutes(steps)) if steps > 0 else "✓" if steps == 0 else ""
    find_in(row, ".time").textContent = time
    for part, count in zip(find_in(row, ".bar").children, [known, on_way, unmet]):
        part.style.setProperty("flex-grow", str(count))
    for button in row.children:
        button.value = course.deck.id
    label = say("put-away" if steps >= 0 else "put-back", course.deck.title)
    row.lastElementChild.setAttribute("aria-label", label)
    row.lastElementChild.setAttribute("title", label)
    return row
