"""Knowing a list's titles and column headings by their words."""

from games.decks.lists.vocabulary import ASIDES, BACKS, IDEAS, LANGUAGES, SECTIONS
from games.text import is_digits, tidy


def words_of(cell: str) -> list[str]:
    plain = cell.lower()
    for mark in "()[]:._-/*":
        plain = plain.replace(mark, " ")
    return tidy(plain).split(" ")


def idea_of(cell: str) -> str:
    """What a heading says of its column: a language's tag, "word", "meaning"... or ""."""
    words = words_of(cell if cell == "#" else cell.replace("#", ""))
    ideas = [IDEAS[word] for word in words if word in IDEAS]
    # Beside other words, "it", "de" and "no" are only words.
    if len(words) > 1 and not any([len(word) > 3 and word in IDEAS for word in words]):
        return ""
    if len(ideas) == 0 or len(words) > 3 or 3 * len(ideas) < len(words):
        return ""
    asides = [idea for idea in ideas if is_among(idea, ASIDES)]
    languages = [idea for idea in ideas if idea in LANGUAGES]
    return asides[0] if len(asides) > 0 else languages[0] if len(languages) > 0 else ideas[0]


def is_among(idea: str, group: list[str]) -> bool:
    return any([line.startswith(f"{idea} ") for line in group])


def language_of(cell: str) -> str:
    return idea_of(cell) if idea_of(cell) in LANGUAGES else ""


def are_headings(cells: list[str]) -> bool:
    """Of filled cells. "English; Czech" are headings, and "English; anglicky" is a pair."""
    ideas = [idea for idea in [idea_of(cell) for cell in cells] if idea != ""]
    return len(ideas) > 1 and 3 * len(ideas) > len(cells) and any([i != ideas[0] for i in ideas])


def may_be_headings(cells: list[str]) -> bool:
    """One cell is a name that hardly any list teaches, and we don't know the others."""
    known = [cell for cell in cells if idea_of(cell) != ""]
    if len(known) != 1 or len(known[0]) < 4 or len(words_of(known[0])) > 1:
        return False
    return idea_of(known[0]) in LANGUAGES or is_among(idea_of(known[0]), BACKS[:3])


def is_section(cells: list[str]) -> bool:
    """Such as "Unit 4: Animals". But "Lesson 1; Lekce 1" is a pair."""
    if not any([digit in cells[0] for digit in "0123456789"]):
        return False
    words = words_of(cells[0].replace(",", " "))[:3]
    numbers = [word for word in words if is_digits(word[:1])]
    if len(numbers) == 0 or len(words) < 2 or numbers[0] in " ".join(cells[1:]):
        return False
    # In Czech and Slovenian the number may come first: "4. lekce".
    is_ordinal = cells[0].startswith(f"{numbers[0]}.") and words[1] in SECTIONS
    return is_ordinal or words[0] in SECTIONS and words[1] == numbers[0]
