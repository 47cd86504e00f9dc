"""The bullets and numbers in front of a list's rows."""

from games.typed import is_digits

BULLETS = "•◦▪▫‣●○■□►➢✓·\uf0b7\uf0a7"
LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
# These are signs and cards too, so they are bullets only if many rows start with the same one.
TYPED_BULLETS = ["- [ ] ", "- [x] ", "- ", "* ", "+ ", "– ", "> ", "-\t", "*\t", "–\t", "o\t"]


def without_labels(texts: list[str]) -> list[str]:
    trimmed = [unindented(text) for text in texts]
    for bullet in TYPED_BULLETS:
        count = len([text for text in trimmed if text.startswith(bullet)])
        if count > 1 and 4 * count > len(texts):
            trimmed = [text[len(bullet) :] if text.startswith(bullet) else text for text in trimmed]
    trimmed = [text[1:] if text != "" and text[0] in BULLETS else text for text in trimmed]
    labels = [label_of(text) for text in trimmed]
    if counts_up([rank_of(label) for label in labels if label != ""], len(texts)):
        trimmed = [text[len(labels[index]) :] for index, text in enumerate(trimmed)]
    # A row without a label keeps its indentation, which may be an empty first column.
    return [
        text if trimmed[index] == unindented(text) else unindented(trimmed[index])
        for index, text in enumerate(texts)
    ]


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
