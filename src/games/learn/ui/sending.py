"""Share: what a link will ask, and the link."""

from games.days import NO_DAY
from games.decks.deck import Deck
from games.decks.ui.faces import face_name
from games.learn.lessons import choices_of, stamps_of, with_values
from games.learn.pupil.lesson import BOTH, Lesson
from games.learn.teacher.intake import Intake
from games.learn.teacher.sheet import MOST_HOMEWORK, Sheet, sheet_keys
from games.learn.ui.clock import day_name, now
from games.learn.ui.homework import Homework
from games.learn.ui.teacher.classes import Classes
from games.learn.ui.teacher.screen import shelf_of
from games.learn.versions import Versions
from games.panels.screens import current_screen
from games.panels.share import Link
from games.web.browser import Action
from games.web.dom import element, find, option, set_text
from games.web.language import say
from games.web.unicode import normalize


class Sending:
    """`on_set` is called once a deck is set for a class."""

    def __init__(self, homework: Homework, classes: Classes, on_set: Action) -> None:
        self.homework = homework
        self.classes = classes
        self.on_set = on_set
        self.store = homework.store

    def follow_class(self) -> None:
        """The controls show the chosen class's homework, unless they were last set for it."""
        homework, class_id = self.homework, self.classes.chosen
        sheet = Sheet(self.store, class_id, homework.current().id)
        if class_id not in ("", homework.lesson.class_id) and sheet.lesson().version > 0:
            homework.choose(sheet.lesson())
            homework.keep(with_values(homework.lesson, {"class": class_id}))

    def draw(self) -> None:
        deck, lesson = self.homework.current(), self.homework.lesson
        one, other = [face_name(face) for face in deck.pairs[0]]
        one, other = (other, one) if lesson.side == "2" else (one, other)
        lines = [say("asks-both" if lesson.side == BOTH else "asks-side", one, other)]
        lines.append(say(f"asks-{lesson.ask}", min(lesson.count, deck.size())))
        if lesson.test == NO_DAY:
            lines.append(say("asks-undated"))
        else:
            is_past = lesson.test < now().day
            lines.append(say("asks-past" if is_past else "asks-by", day_name(lesson.test)))
        if self.classes.chosen != "":
            lines.append(say("asks-class", self.classes.roster().name))
        set_text(find("#set-notice"), "")
        self.draw_decks()
        find("#link-asks").replaceChildren(*[element("li", line) for line in lines])

    def draw_decks(self) -> None:
        """With classes she sets one deck after another, so the menu is here too."""
        menu = find("#deck-to-set")
        if current_screen() == "share":
            options = find("#deck").querySelectorAll("option")
            menu.replaceChildren(*[option(it.value, it.textContent) for it in options])
        menu.value = self.homework.current().id

    def parameters_for(self, deck: Deck) -> dict[str, str]:
        """The deck is on its way to pupils."""
        lesson = with_values(self.homework.sent_with(deck), {"class": ""})
        if self.classes.chosen != "" and deck.id == self.homework.current().id:
            lesson = self.set_for_class(deck, lesson)
        Versions(self.homework.store, deck, normalize).give_out()
        return {**choices_of(lesson), **stamps_of(lesson)}

    def set_for_class(self, deck: Deck, lesson: Lesson) -> Lesson:
        roster = self.classes.roster()
        sheet = Sheet(self.store, roster.id, deck.id)
        if not sheet.is_set() and len(sheet_keys(self.store, roster.id)) >= MOST_HOMEWORK:
            told = say("homework-surplus", deck.title, roster.name, MOST_HOMEWORK)
        else:
            self.homework.keep(with_values(self.homework.lesson, {"class": roster.id}))
            lesson = sheet.set_as(lesson, now().time)
            told = say(
                "homework-set" if sheet.save() else "homework-unsaved", deck.title, roster.name
            )
            Intake(shelf_of(self.homework)).adopt(roster.id, deck.id)
            self.on_set()
        set_text(find("#set-notice"), told)
        return lesson

    async def link(self) -> Link | None:
        deck = self.homework.current()
        parts = await self.homework.decks.link(deck)
        if parts is None:
            set_text(find("#share-notice"), say("no-link"))
            return None
        values = self.parameters_for(deck)
        choices = choices_of(self.homework.lesson)
        link = Link({**parts.query, **choices})
        stamps = {key: values[key] for key in values if key not in choices}
        # The cards come last, so that the check notices a link that is cut anywhere.
        link.fragment = {key: parts.fragment[key] for key in parts.fragment if key != "deck"}
        link.fragment = {**link.fragment, **stamps, **parts.fragment}
        return link
