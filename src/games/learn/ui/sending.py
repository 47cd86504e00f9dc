"""Share: what a link will ask, and the link."""

from games.days import NO_DAY
from games.decks.deck import Deck
from games.decks.ui.faces import face_name
from games.learn.lessons import choices_of, stamps_of
from games.learn.pupil.lesson import BOTH
from games.learn.ui.clock import day_name, now
from games.learn.ui.homework import Homework
from games.learn.versions import Versions
from games.panels.share import Link
from games.web.dom import element, find, set_text
from games.web.language import say
from games.web.unicode import normalize


class Sending:
    def __init__(self, homework: Homework) -> None:
        self.homework = homework

    def draw(self) -> None:
        deck, lesson = self.homework.current(), self.homework.lesson
        one, other = [face_name(face) for face in deck.pairs[0]]
        one, other = (other, one) if lesson.side == "2" else (one, other)
        lines = [say("asks-both" if lesson.side == BOTH else "asks-side", one, other)]
        lines.append(say(f"asks-{lesson.ask}"))
        if lesson.test == NO_DAY:
            lines.append(say("asks-undated"))
        else:
            is_past = lesson.test < now().day
            lines.append(say("asks-past" if is_past else "asks-by", day_name(lesson.test)))
        find("#link-asks").replaceChildren(*[element("li", line) for line in lines])

    def parameters_for(self, deck: Deck) -> dict[str, str]:
        """The deck is on its way to pupils."""
        lesson = self.homework.sent_with(deck)
        Versions(self.homework.store, deck, normalize).give_out()
        return {**choices_of(lesson), **stamps_of(lesson)}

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
