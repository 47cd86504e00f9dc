"""What the notice under a word list says."""

from games.decks.deck import LARGEST_DECK, LONGEST_NOTE, LONGEST_SIDE
from games.decks.lists.grid import LONGEST_LIST
from games.decks.lists.line import Line
from games.decks.lists.reading import Reading
from games.text import tidy
from games.web.language import say

MOST_IN_FULL = 4
MOST_RUNS = 20
QUOTED = 30


def notes_on(reading: Reading) -> list[str]:
    """A few lines are quoted. Of many, each cause gets one sentence with their numbers."""
    notes = [say(f"list-{remark}") for remark in reading.remarks]
    if len(reading.numbers) > 0:
        more = "…" if len(reading.numbers) > MOST_IN_FULL else ""
        notes.append(say("numbers-out", ", ".join(reading.numbers[:MOST_IN_FULL]) + more))
    if reading.refusal in ("too-many", "too-long"):
        return [
            say(reading.refusal, LARGEST_DECK if reading.refusal == "too-many" else LONGEST_LIST)
        ]
    named = reading.named()
    if len(named) <= MOST_IN_FULL:
        notes.extend([in_full(line) for line in named])
        return notes
    for cause in {line.cause: True for line in named}:
        lines = [line for line in named if line.cause == cause]
        notes.append(in_full(lines[0]) if len(lines) == 1 else in_brief(lines))
    return notes


def has_lost_lines(reading: Reading) -> bool:
    harmless = ["title", "heading", "twice", "odd", "unlike"]
    return any([line.cause not in harmless for line in reading.named()])


def cause_of(line: Line) -> str:
    if line.cause == "twice":
        return say("why-twice-of", line.twin)
    return why(line.cause)


def why(cause: str) -> str:
    return say(f"why-{cause}", LONGEST_NOTE if cause == "wordy" else LONGEST_SIDE)


def in_full(line: Line) -> str:
    text = tidy(line.text[:200])
    quote = text[:QUOTED] + ("…" if len(text) > QUOTED else "")
    return say("line-in" if line.is_in else "line-out", line.number, quote, cause_of(line))


def in_brief(lines: list[Line]) -> str:
    runs: list[list[int]] = []
    for line in lines:
        if len(runs) > 0 and line.number - runs[-1][1] <= 1:
            runs[-1][1] = line.number
        else:
            runs.append([line.number, line.number])
    numbers = ", ".join([span(first, last) for first, last in runs[:MOST_RUNS]])
    rest = sum([last - first + 1 for first, last in runs[MOST_RUNS:]])
    numbers = numbers if rest == 0 else say("and-more", numbers, rest)
    cause = why(lines[0].cause)
    return say("lines-in" if lines[0].is_in else "lines-out", numbers, cause)


def span(first: int, last: int) -> str:
    if last - first < 3:
        return ", ".join([str(number) for number in range(first, last + 1)])
    return f"{first}–{last}"
