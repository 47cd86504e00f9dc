"""Which two of a table's columns hold the cards."""

from games.decks.deck import LONGEST_SIDE
from games.decks.lists.headings import idea_of, is_among
from games.decks.lists.vocabulary import ASIDES, BACKS, GRAMMAR, LANGUAGES
from games.decks.lists.wordlist import LONGEST_WORD, filled
from games.text import is_digits

MOST_COLUMNS = 40
SAMPLE = 200
PHONETIC = "ˈˌːɒɡəɪʊʌʃʒŋɔɑɜɛ"


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def used_columns(rows: list[list[str]]) -> list[int]:
    width = min(max([len(cells) for cells in rows]), MOST_COLUMNS) if len(rows) > 0 else 0
    return [n for n in range(width) if any([cell_at(cells, n) != "" for cells in rows])]


def best_columns(rows: list[list[str]], headings: list[str]) -> list[int]:
    """The first two that look like cards, but a "Meaning" before its nameless neighbour."""
    used = used_columns(rows)
    if len(used) <= 2:
        return used if len(used) == 2 else [0, 1]
    step = len(rows) // SAMPLE + 1
    sample = [rows[index] for index in range(0, len(rows), step)]
    ideas = [idea_of(cell_at(headings, column)) for column in range(MOST_COLUMNS)]
    doubts = [doubt([cell_at(cells, n) for cells in sample], ideas[n]) for n in range(MOST_COLUMNS)]
    cards = [column for column in used if doubts[column] == 0]
    forms = [n for n in cards[1:] if ideas[n] == "" and are_forms(sample, cards[0], n)]
    for column in forms if len(forms) > 1 and forms[:2] == cards[1:3] else []:
        doubts[column] = 1  # A verb's, before its meaning.
    if any([are_examples(sample, cards[0], column) for column in cards[1:]]):
        # The examples' translations are no cards either.
        for column in cards[1:]:
            are_sentences = most([is_sentence(cell_at(row, column)) for row in sample])
            if ideas[column] == "" and (are_sentences or are_examples(sample, cards[0], column)):
                doubts[column] = 1
    ranked = sorted(used, key=lambda column: doubts[column] * MOST_COLUMNS + column)
    first = ranked[0]
    named = [
        column
        for column in ranked[1:]
        if doubts[column] == 0
        and ideas[column] != ideas[first]
        and (ideas[column] in LANGUAGES or is_among(ideas[column], BACKS))
    ]
    second = named[0] if len(named) > 0 else ranked[1]
    return [min(first, second), max(first, second)]


def note_column(rows: list[list[str]], headings: list[str], sides: list[int]) -> int:
    """It is headed so, or has sentences, or is the only other with words of its own. Or -1."""
    sample = rows[:: len(rows) // SAMPLE + 1]
    others = [column for column in used_columns(rows) if column not in sides]
    ideas = {column: idea_of(cell_at(headings, column)) for column in others}
    cells = {column: filled([cell_at(row, column) for row in sample]) for column in others}
    named = [n for idea in ("example", "note") for n in others if ideas[n] == idea]
    unnamed = [n for n in others if ideas[n] == "" and is_own_text(cells[n])]
    sentences = [n for n in unnamed if most([is_sentence(cell) for cell in cells[n]])]
    last = [n for n in unnamed if n > max(sides) and len(unnamed) == 1]
    return (named + sentences + last + [-1])[0]


def is_own_text(cells: list[str]) -> bool:
    """Not the rows' numbers, files or categories."""
    is_worded = most([any([sign.isalpha() for sign in cell]) for cell in cells])
    is_kept = most([is_address(cell) or is_class(cell) for cell in cells]) or counts_rows(cells)
    return is_worded and not is_kept and 2 * len(set(cells)) > len(cells)


def doubt(column: list[str], idea: str) -> int:
    """0 for a column of cards, and more the less it looks like one."""
    cells = filled(column)
    kinds = len(set(cells))
    if 4 * len(cells) < len(column) or kinds == 1:
        return 1 if idea in LANGUAGES and kinds > 0 else 4
    if most([is_address(cell) or len(cell) > LONGEST_SIDE for cell in cells]):
        return 3
    if most([len(cell) > LONGEST_WORD for cell in cells]) and not is_among(idea, BACKS):
        return 2 if is_among(idea, ASIDES) else 1
    if is_among(idea, ASIDES) or counts_rows(cells):
        return 2
    if idea != "":
        return 0
    is_sparse = 2 * len(cells) < len(column)  # Notes, or a translation that is half done.
    is_category = 2 * kinds <= len(cells) or most([is_class(cell) for cell in cells])
    return 1 if is_sparse or is_category or most([is_transcription(c) for c in cells]) else 0


def are_forms(rows: list[list[str]], words: int, column: int) -> bool:
    """Nearly all have a word that starts as their row's does, though perhaps after a "ge"."""
    starts = [cell_at(row, words).lower().split(" ")[-1][:1] for row in rows]
    texts = [f" {cell_at(row, column).lower()}" for row in rows]
    alike = [t for s, t in zip(starts, texts) if s.isalpha() and (f" {s}" in t or f" ge{s}" in t)]
    is_short = not most([text.count(" ") > 3 or text[-1] in ".!?" for text in texts])
    return is_short and len(rows) > 2 and 3 * len(alike) >= 2 * len(rows)


def are_examples(rows: list[list[str]], words: int, column: int) -> bool:
    """Sentences that use the rows' words. Many words change their form, so a third will do."""
    using = [cells for cells in rows if uses(cell_at(cells, column), cell_at(cells, words))]
    return 3 * len(using) > len(rows)


def uses(sentence: str, card: str) -> bool:
    is_brief = sentence.count(" ") == 2 and sentence[0].isupper()  # As in "I like tea".
    if card == "" or not (is_sentence(sentence) or is_brief) or len(sentence) <= len(card):
        return False
    words = card.lower().replace(",", " ").split(" ")
    longest = max(words[::-1], key=lambda word: len(word))  # Of equals, the one after the article.
    return longest[: max(3, len(longest) - 2)] in sentence.lower()


def is_sentence(cell: str) -> bool:
    return cell.count(" ") > 2 or " " in cell and cell[-1] in ".!?" or cell.endswith("。")


def is_class(cell: str) -> bool:
    """Of words, or the name of a language, as a translator's saved phrases have in each row."""
    return cell.lower() in GRAMMAR or len(cell) > 3 and idea_of(cell) in LANGUAGES


def most(answers: list[bool]) -> bool:
    return 2 * len([answer for answer in answers if answer]) > len(answers)


def is_address(cell: str) -> bool:
    return "://" in cell or cell[-4:].lower() in (".jpg", ".png", ".mp3", ".svg")


def is_transcription(cell: str) -> bool:
    return cell[:1] + cell[-1:] in ("[]", "//") or any(sign in PHONETIC for sign in cell)


def counts_rows(cells: list[str]) -> bool:
    """Running numbers such as 17, 17. or v017: the same but for digits, and ever larger."""
    stems = ["".join([sign for sign in cell if not is_digits(sign)]) for cell in cells]
    numbers = ["".join([sign for sign in cell if is_digits(sign)]) for cell in cells]
    if not most([stem == stems[0] for stem in stems]) or not most([n != "" for n in numbers]):
        return False
    values = [int("0" + number[-8:]) for number in numbers]
    is_sum = stems[0] != "" and any([sign in stems[0] for sign in "+×*x·:÷/²"])
    return not is_sum and most([values[n] > values[n - 1] for n in range(1, len(values))])
