"""The bullets and numbers in front of a list's rows."""

from games.decks.lists.vocabulary import SUFFIXES
from games.text import is_digits

BULLETS = "•◦▪▫‣●○■□►➢✓·\uf0b7\uf0a7"
LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
# These are signs and cards too, so they are bullets only if many rows start with the same one.
TYPED_BULLETS = ["- [ ] ", "- [x] ", "- ", "* ", "+ ", "– ", "> ", "-\t", "*\t", "–\t", "o\t"]


def without_labels(texts: list[str], keeps_numbers: bool = False) -> list[str]:
    """`keeps_numbers` spares those with no full stop or bracket, which may belong to a card."""
    trimmed = [unindented(text) for text in texts]
    for bullet in TYPED_BULLETS:
        count = len([text for text in trimmed if text.startswith(bullet)])
        if count > 1 and 4 * count > len(texts):
            trimmed = [text[len(bullet) :] if text.startswith(bullet) else text for text in trimmed]
    trimmed = without_tight_bullets(trimmed)
    trimmed = [text[1:] if text != "" and text[0] in BULLETS else text for text in trimmed]
    labels = [label_of(text) for text in trimmed]
    plain = [label for label in labels if is_plain_number(label)]
    # Markdown may number every row "1.", but "1 hour" above "1 week" is no numbering.
    repeats = [n for n in range(1, len(plain)) if plain[n] == plain[n - 1]]
    if keeps_numbers or 4 * len(repeats) > len(plain):
        labels = ["" if is_plain_number(label) else label for label in labels]
    if counts_up([rank_of(label) for label in labels if label != ""], len(texts)):
        fill_gaps(labels, trimmed)
        trimmed = [text[len(labels[index]) :] for index, text in enumerate(trimmed)]
    # A row without a label keeps its indentation, which may be an empty first column.
    return [
        text if trimmed[index] == unindented(text) else unindented(trimmed[index])
        for index, text in enumerate(texts)
    ]


def without_tight_bullets(texts: list[str]) -> list[str]:
    """As in "-apple", on most rows. Not the hyphen of "-ing", nor the minus of "-x"."""
    for sign in "-–*+>":
        marked = [text[:1] == sign and text[1:3].isalpha() for text in texts]
        rests = [text[1:] for text, is_marked in zip(texts, marked) if is_marked]
        words = ["".join([s if s.isalpha() else " " for s in rest]).split()[0] for rest in rests]
        are_endings = 3 * len([word for word in words if word in SUFFIXES]) >= len(words)
        is_emphasis = sign == "*" and any([sign in rest for rest in rests])
        if len(rests) > 1 and 2 * len(rests) > len(texts) and not (are_endings or is_emphasis):
            return [text[1:] if text[:1] == sign else text for text in texts]
    return texts


def fill_gaps(labels: list[str], texts: list[str]) -> None:
    """Alone, "3 T-shirt" or "3 a day" shows no label. Between rows 2 and 4 it does."""
    for places, step in [(range(1, len(texts)), 1), (range(len(texts) - 2, -1, -1), -1)]:
        for index in places:
            neighbour = labels[index - step]
            if labels[index] == "" and neighbour.endswith(" ") and is_digits(neighbour[:-1]):
                expected = f"{rank_of(neighbour) + step} "
                labels[index] = expected if texts[index].startswith(expected) else ""


def unindented(text: str) -> str:
    start = 0
    while start < len(text) and text[start] in " \t\xa0\ufeff":
        start += 1
    return text[start:]


def label_of(text: str) -> str:
    """The "12.", "12)", "(12)", "b)", "B.", "12 " or "3.12 " that starts it, or ""."""
    first, _, rest = text.partition(" ")
    if is_bare_number(first, rest):
        return f"{first} "
    start = 1 if text.startswith("(") else 0
    end = start
    while end < start + 5 and is_digits(text[end : end + 1]):
        end += 1
    if end == start:
        is_letter = len(text) > start and text[start] in LETTERS
        is_ended = text[start + 1 :].startswith((")", ". ", ".\t"))
        return text[: start + 2] if is_letter and is_ended else ""
    is_label = text[end : end + 1] in (".", ")", "\t") and not is_digits(text[end + 1 : end + 2])
    return text[: end + 1] if is_label else ""


def is_plain_number(label: str) -> bool:
    return label.endswith((" ", "\t"))


def is_bare_number(first: str, rest: str) -> bool:
    """Before a word, and alone in its row: not the start of "1 km = 1000 m" or "2 x 7"."""
    if len(first) > 5 or not all(is_digits(part) for part in first.split(".")):
        return False
    return len(rest) > 1 and rest[:2].isalpha() and not any(is_digits(sign) for sign in rest)


def rank_of(label: str) -> int:
    inner = label[:-1].replace("(", "").split(".")[-1]
    return int(inner) if is_digits(inner) else LETTERS.index(inner.lower()) + 1


def counts_up(numbers: list[int], rows: int) -> bool:
    """Dates such as "8. května" don't. Markdown may number every row 1."""
    steps = [
        index
        for index in range(1, len(numbers))
        if numbers[index] == numbers[index - 1] + 1 or numbers[index] == 1
    ]
    return 4 * len(numbers) > rows and len(steps) > 0 and 2 * len(steps) >= len(numbers) - 1
