"""How the pupil stands: the three piles, a deck's words, and the end of a sitting."""

from games.learn.marks import ALMOST, MISSED, TYPED, piles, stage
from games.learn.pupil.agenda import Agenda
from games.learn.pupil.course import Course
from games.learn.pupil.judge import RIGHT, WRONG
from games.learn.pupil.plan import hardest
from games.learn.pupil.study import Study
from games.learn.pupil.trial import Trial
from games.learn.ui.clock import day_name, now, weekday
from games.learn.ui.marks import mark_name, score_text, word_row
from games.web.browser import Element, Event, document
from games.web.dom import clone, element, find, on_each, set_each, set_text
from games.web.language import say

DAYS_SHOWN = 14
DEPTHS = [1, 4, 12]  # So many words make a pile look one card deeper.


def draw_known(study: Study) -> None:
    _, on_way, known = study.piles
    whole = say("known-of", sum(study.piles))
    set_text(find("#known"), str(known))
    set_text(find("#known-of"), whole)
    set_text(find("#finish .known"), f"{known} {whole}")
    set_text(find("#finish .on-way"), say("on-way", on_way) if on_way > 0 else "")
    for pile, count in zip(document.querySelectorAll(".pile"), study.piles):
        if pile.firstElementChild.textContent != str(count):
            pile.firstElementChild.replaceChildren(element("b", str(count)))
        pile.setAttribute("data-depth", str(len([it for it in DEPTHS if count >= it])))
    is_stored = study.course.progress.is_stored
    set_text(find("#not-saved"), "" if is_stored else say("progress-unsaved"))


def draw_finish(study: Study, agenda: Agenda, photos: dict[str, str]) -> None:
    today = now().day
    met, known = study.day.gains(today)
    set_text(find("#gain-met"), str(met))
    set_text(find("#gain-known"), str(known))
    days = agenda.days()
    set_text(find("#days-practised"), say("days-practised", len(days)))
    marks = [element("li", weekday(day)) for day in range(today - DAYS_SHOWN + 1, today + 1)]
    for back, mark in enumerate(marks[::-1]):
        mark.classList.toggle("practised", today - back in days)
    find("#days").replaceChildren(*marks)
    dues = [day for it in study.day.rounds for day in it.course.due_by_day(today, it.places)]
    wait = min(dues or [today]) - today
    is_more = study.piles[0] > 0 and study.day.daily != 0 or wait <= 1
    set_text(find("#come-back"), say("come-tomorrow") if is_more else say("due-later", wait))
    set_text(find("#finish-title"), say("test-done" if isinstance(study, Trial) else "task-done"))
    set_text(find("#more"), say("test-again" if isinstance(study, Trial) else "more"))
    if isinstance(study, Trial):
        draw_result(study, photos)


def draw_result(trial: Trial, photos: dict[str, str]) -> None:
    set_text(find("#score"), str(trial.score()))
    set_text(find("#score-of"), say("score-of", len(trial.tries)))
    first = trial.first_score()
    told = say("score-first", score_text(first)) if first != "" else ""
    set_text(find("#score-note"), told if trial.attempt > 1 else told and say("score-sent"))
    rows = []
    for each in trial.tries:
        faces = [trial.face(each.step.word, side) for side in (each.step.side, 1 - each.step.side)]
        at_stage = {RIGHT: TYPED, WRONG: MISSED}.get(each.verdict, ALMOST)
        rows.append(word_row(faces, photos, say(f"was-{each.verdict}"), at_stage))
        if each.verdict != RIGHT and each.typed != "":
            rows[-1].children[1].appendChild(element("s", each.typed))
    find("#answers").replaceChildren(*rows)


class WordList:
    """The words of the deck in play. Seeing an answer early would spoil that day's proof."""

    def __init__(self) -> None:
        self.course: Course  # It is given one by `draw` before it can be seen.
        self.photos: dict[str, str] = {}
        on_each("#all-words", "toggle", lambda event: self.draw_rows())
        on_each("#word-list", "click", self.on_peek)

    def draw(self, course: Course, photos: dict[str, str]) -> None:
        """It reads every word, so it is not drawn after each answer."""
        self.course, self.photos = course, photos
        today = now().day
        unmet, on_way, known = piles(course.marks())
        due = course.due_by_day(today, list(range(unmet + on_way + known)))
        set_text(find("#standing-title"), course.deck.title)
        set_text(find("#standing .known"), f"{known} {say('known-of', unmet + on_way + known)}")
        set_text(find("#standing .on-way"), say("on-way", on_way) if on_way > 0 else "")
        sentences = [say("due-today", due[today])] if today in due else []
        if today not in due and len(due) > 0:
            sentences.append(say("due-later", min(due) - today))
        sentences.extend([say("unmet", unmet)] if unmet > 0 else [])
        if course.lesson.test >= today:
            sentences.append(say("test-on", day_name(course.lesson.test)))
        set_each(".due", " ".join(sentences))
        find("#backup-why").hidden = on_way + known == 0
        self.draw_rows()

    def draw_rows(self) -> None:
        """The hardest come first."""
        marks = self.course.marks() if find("#all-words").open else []
        order = {place: True for place in hardest(marks, len(marks)) + list(range(len(marks)))}
        find("#word-list").replaceChildren(*[self.row(place) for place in order])

    def row(self, place: int) -> Element:
        course = self.course
        shown, mark = course.lesson.shown(0), course.mark(place)
        faces = [course.words.pairs[place][side] for side in (shown, 1 - shown)]
        is_hidden = course.is_at_stake(place, now().day)
        row = word_row(faces[: 2 - int(is_hidden)], self.photos, mark_name(mark), stage(mark))
        if is_hidden:
            row.children[1].appendChild(clone("#peek"))
            row.children[1].firstElementChild.value = str(place)
        return row

    def on_peek(self, event: Event) -> None:
        if event.target.matches("button"):
            place = int(event.target.value)
            self.course.peek(place, now())
            old, new = event.target.parentElement.parentElement, self.row(place)
            find("#word-list").insertBefore(new, old)
            old.remove()
            new.tabIndex = -1
            new.focus()
