"""Choices that no link has taken along yet. They may be meant for a deck still to be saved."""

from games.decks.deck import FROM_LINK, Deck
from games.decks.ready import PREFIX
from games.decks.ui.decks import Decks
from games.learn.lessons import CHOICES, changed_to, has_lesson, keep_lesson, stored_lesson
from games.learn.pupil.lesson import Lesson
from games.learn.ui.notes import note_values, noted_values
from games.web.browser import window

NOTE = "learn.unsent"


class Unsent:
    def __init__(self, decks: Decks) -> None:
        self.decks = decks
        self.store = decks.library.store
        noted = noted_values(NOTE)
        self.choices = {key: noted[key] for key in CHOICES if key in noted}
        self.deck = noted.get("deck", "")  # that was in play when they were made
        self.time = int(noted.get("time", "0"))
        self.before: Lesson | None = None  # That deck's, if a new list was being typed by then.

    def add(self, key: str, value: str, deck: Deck | None) -> None:
        self.deck = "" if deck is None else deck.id
        drafts = self.decks.library.drafts.every()
        if any([it.key == self.decks.listing.open_draft and it.editing == "" for it in drafts]):
            self.before = self.before or stored_lesson(self.store, self.deck)
        self.choices[key] = value
        self.time = window.Date.now()
        note_values(NOTE, {**self.choices, "deck": self.deck, "time": str(self.time)})

    def pass_to(self, deck: Deck) -> dict[str, str]:
        """They are for a deck that has been made since, or for any if none was in play."""
        if deck.id == self.deck or len(self.choices) == 0:
            return {}
        label = self.decks.library.label(deck.id)
        is_made = not deck.id.startswith(PREFIX) if label is None else label.added >= self.time
        is_theirs = (is_made or self.deck == "") and not deck.id.startswith(FROM_LINK)
        choices = self.choices if is_theirs and not has_lesson(self.store, deck.id) else {}
        before, now = self.before, window.Date.now()
        if len(choices) > 0 and before is not None and self.deck != "":
            lesson = changed_to(stored_lesson(self.store, self.deck), before, now)
            keep_lesson(self.store, self.deck, lesson, now)
        self.forget()
        return choices

    def forget(self) -> None:
        self.choices = {}
        self.before = None
        note_values(NOTE, {})
