"""What the editor's form holds until it is saved. Each tab writes a record of its own."""

from games.decks.deck import PHOTO, WORD, Deck, Face, in_pairs, note_of, read_face, word
from games.decks.lists.reading import Corrections
from games.decks.lists.writing import write_list
from games.decks.marking import Marking, marking_of, read_marking
from games.fields import as_count, count_in, field, list_in, text_in, texts_in
from games.records import FIRST, Store
from games.store.keys import DECKS, DRAFT, DRAFT_CHOICES, key_of, keys_of

OLD_DRAFT = key_of(DECKS, DRAFT)  # Format 2 has only this one.
OLD_CHOICES = key_of(DECKS, DRAFT_CHOICES)


def draft_key(id: str) -> str:
    return key_of(DECKS, DRAFT, id)


class Draft:
    def __init__(self, key: str) -> None:
        self.key = key
        self.time = 0
        self.title = ""
        self.editing = ""  # The id of the deck that it was made from.
        self.text = ""
        self.choices = Corrections()
        self.marking = Marking()
        self.languages: list[str] = []  # Of the list's two sides, once they are chosen.
        self.rows: list[list[Face]] = []  # The pairs with pictures. An empty slot is an empty word.
        self.file_names: dict[str, str] = {}  # By the photos' keys, and without their endings.

    def is_empty(self) -> bool:
        return self.text.strip() == "" and len(self.rows) == 0

    def has_replaced(self, text: str) -> bool:
        """Are most of that list's lines gone?"""
        lines, kept = text.strip().split("\n"), set(self.text.split("\n"))
        return text != "" and 2 * len([line for line in lines if line in kept]) < len(lines)

    def pictured(self) -> Deck:
        return Deck("", "", [(row[0], row[1]) for row in self.rows])

    def name(self) -> str:
        """Its title, or else how it starts."""
        captions = [face.text for face in self.pictured().faces() if face.kind != PHOTO]
        return self.title or (self.text.strip()[:30].split("\n")[0] or "".join(captions[:1]))

    def content(self) -> dict[str, object]:
        taken = self.choices.taken
        return {
            "title": self.title,
            "text": self.text,
            "mark": self.choices.mark,
            "columns": list(self.choices.columns),
            "note": self.choices.note + 2,  # so that none stored is FOUND
            "marking": self.marking.record(),
            "numbers": self.choices.keeps_numbers,
            "in": [key for key in taken if taken[key]],
            "out": [key for key in taken if not taken[key]],
            "languages": list(self.languages),
            "faces": [face.record() for face in self.pictured().faces()],
        }

    def record(self) -> dict[str, object]:
        rest = {"time": self.time, "editing": self.editing, "files": self.file_names}
        return {**self.content(), **rest}


def read_draft(key: str, record: object, choices: object) -> Draft | None:
    """The second release kept the `choices` in a record apart."""
    draft = Draft(key)
    draft.time = max(count_in(record, "time"), 0)
    draft.title = text_in(record, "title")
    draft.text = text_in(record, "text")
    draft.file_names = texts_in(field(record, "files"))
    faces = [read_face(entry) or word("", "") for entry in list_in(record, "faces")]
    draft.rows = [[first, second] for first, second in in_pairs(faces)]
    draft.editing = text_in(choices, "editing")
    draft.languages = [tag for tag in list_in(choices, "languages") if isinstance(tag, str)]
    draft.choices.mark = text_in(choices, "mark")
    draft.choices.columns = [max(as_count(column), 0) for column in list_in(choices, "columns")]
    draft.choices.note = max(count_in(choices, "note"), 0) - 2
    draft.marking = read_marking(field(choices, "marking"))
    draft.choices.keeps_numbers = field(choices, "numbers") is True
    for side in ("in", "out"):
        for line in list_in(choices, side):
            draft.choices.taken[str(line)] = side == "in"
    return None if draft.is_empty() else draft


def draft_of(deck: Deck) -> Draft:
    """The pairs of words that it starts with become the list, and the rest become rows."""
    draft = Draft("")
    draft.title = deck.title
    draft.editing = deck.id
    are_words = [first.kind == WORD and second.kind == WORD for first, second in deck.pairs]
    count = are_words.index(False) if False in are_words else deck.size()
    draft.marking = marking_of(deck.pairs, count)
    if count > 0:
        rows = [[pair[0].written, pair[1].written, note_of(pair)] for pair in deck.pairs[:count]]
        width = 3 if any([row[2] != "" for row in rows]) else 2
        draft.text, draft.choices = write_list([row[:width] for row in rows])
        draft.languages = [face.language for face in deck.pairs[0]]
    for first, second in deck.pairs[count:]:
        is_twin = first.kind != WORD and first.look() == second.look()
        alone = [first.with_note(note_of((first, second))), word("", "")]
        draft.rows.append(alone if is_twin else [first, second])
    return draft


class Drafts:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.refused: dict[str, Draft] = {}  # By storage. They last while the page is open.

    def every(self) -> list[Draft]:
        """The newest first."""
        keys = [
            key.text for key in keys_of(self.store, DECKS, DRAFT) if key.text not in self.refused
        ]
        found = [self.get(key) for key in keys + list(self.refused)]
        return sorted([draft for draft in found if draft is not None], key=lambda d: -d.time)

    def get(self, key: str) -> Draft | None:
        if key in self.refused:
            return self.refused[key]
        old = (
            self.store.load(OLD_CHOICES, FIRST, lambda record: record) if key == OLD_DRAFT else None
        )
        return self.store.load(key, FIRST, lambda record: read_draft(key, record, old or record))

    def keep(self, draft: Draft, key: str) -> bool:
        """Under this key from now on."""

        def move() -> bool:
            if key != draft.key:
                self.erase(draft.key)
            return self.store.save(key, FIRST, draft.record())

        self.refused.pop(draft.key, draft)
        if self.store.whole(move):
            draft.key = key
            return True
        draft.key = draft.key or key
        self.refused[draft.key] = draft
        return False

    def drop(self, key: str) -> None:
        self.refused.pop(key, None)
        self.erase(key)

    def erase(self, key: str) -> None:
        self.store.purge(key, FIRST)
        if key == OLD_DRAFT:
            self.store.purge(OLD_CHOICES, FIRST)
