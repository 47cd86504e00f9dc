"""A deck in the fragment of a link: packed by us, or as a plain list by anyone."""

from games.chance import Chance
from games.decks.deck import FEWEST_PAIRS, LONGEST_SIDE, PHOTO, Deck, in_pairs, read_deck, word
from games.decks.file import is_sound
from games.decks.lists.grid import Grid
from games.decks.lists.reading import Corrections, Reading
from games.decks.lists.wordlist import LONGEST_TEXT, WordList, excerpt
from games.decks.packing import is_packed, pack, unpack
from games.text import without_ending

PLAIN_WORD = "word::"


class Linked:
    """Without a `deck`, `trouble` is "bad-link" or "vast-link"."""

    def __init__(self, deck: Deck | None, trouble: str, left_out: list[int]) -> None:
        self.deck = deck
        self.trouble = trouble
        self.left_out = left_out  # The numbers of the lines that gave no pair.


def checksum(text: str) -> str:
    return str(Chance(text).below(1000000))


def write_link(deck: Deck) -> dict[str, str]:
    """Empty if it can't travel. The check comes first, so that a link cut short still has it."""
    packed = "" if deck.has(PHOTO) else pack(lines_of(deck))
    if packed == "" or len(packed) > LONGEST_TEXT:
        return {}
    return {"check": checksum(packed), "deck": packed}


def read_link(text: str, check: str, title: str) -> Linked:
    if len(text) > LONGEST_TEXT:
        return Linked(None, "vast-link", [])
    if check != "" and check != checksum(text) or is_packed(without_ending(text)):
        text = without_ending(text)
    if check != "" and check != checksum(text):
        return Linked(None, "bad-link", [])
    if is_packed(text):
        deck = deck_of(unpack(text))
        return Linked(deck, "bad-link" if deck is None else "", [])
    # Word for word first, and with no guess at headings or bullets: so links have always dealt.
    words = WordList(text, False)
    left_out = []
    faces = [word(side, "") for side in words.words]
    if len(words.problems) > 0:
        reading = Reading(Grid(text, ""), Corrections())
        if reading.refusal == "" and len(reading.remarks) == 0:
            faces = [face for line in reading.lines if line.is_in for face in line.faces(["", ""])]
            left_out = [line.number for line in reading.named() if not line.is_in]
        elif not is_all_pairs(words):
            return Linked(None, "bad-link", [])
    return Linked(Deck("", excerpt(title[:1000]), in_pairs(faces)), "", left_out)


def is_all_pairs(words: WordList) -> bool:
    """Though some cards are the same, or are too long for Memory."""
    are_pairs = all([problem.code in ("long", "twin") for problem in words.problems])
    fit = all([len(text) <= LONGEST_SIDE for text in words.words])
    return are_pairs and fit and len(words.words) >= 2 * FEWEST_PAIRS


def lines_of(deck: Deck) -> str:
    """The title, then a face a line. Only one that differs in kind, choices or language from the
    last on its side is written in full, after a tab."""
    lines = [deck.title]
    starts = [PLAIN_WORD, PLAIN_WORD]
    for index, face in enumerate(deck.faces()):
        record = face.record()
        start = start_of(record)
        lines.append(record[len(start) :] if start == starts[index % 2] else f"\t{record}")
        starts[index % 2] = start
    return "\n".join(lines)


def start_of(record: str) -> str:
    """Of a face: all that stands before its text."""
    return ":".join(record.split(":")[:2]) + ":"


def deck_of(text: str) -> Deck | None:
    lines = text.split("\n")
    records = []
    starts = [PLAIN_WORD, PLAIN_WORD]
    for index, line in enumerate(lines[1:]):
        if line.startswith("\t"):
            starts[index % 2] = start_of(line[1:])
        records.append(line[1:] if line.startswith("\t") else starts[index % 2] + line)
    deck = read_deck({"title": lines[0], "faces": records})
    return deck if deck is not None and is_sound(deck) and not deck.has(PHOTO) else None
