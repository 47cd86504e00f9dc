"""How two spellings differ."""

from games.decks.card.letters import PUNCTUATION, bare, digits_of, shared_start
from games.decks.card.lexicon import Lexicon

UMLAUTS = [("ä", "ae"), ("ö", "oe"), ("ü", "ue")]


def lacks_accents(typed: str, meant: str, lexicon: Lexicon) -> bool:
    """Of plain texts: do only their accents differ? Without the key, "fünf" is typed "fuenf"."""
    spelt = meant
    for letter, letters in UMLAUTS:
        spelt = spelt.replace(letter, letters)
    return bare(typed, lexicon.normalize) in [bare(t, lexicon.normalize) for t in (meant, spelt)]


def in_full(text: str, lexicon: Lexicon) -> str:
    """A plain text with "I am" for "I'm", and one spelling for "grey" and "gray"."""
    for line in lexicon.lines("same"):
        short, _, long = line.partition("=")
        text = f"{text} ".replace(f"{short} ", f"{long} ").strip()
    words = text.split()
    for british, other in lexicon.pairs("spellings", ":"):
        end = british[1:] if british[0] == "-" and lexicon.is_english else " "
        words = [w[: -len(end)] + other[1:] if len(w) > 5 and w.endswith(end) else w for w in words]
        words = [other if word == british else word for word in words]
    return " ".join(words)


def is_slip(typed: str, meant: str) -> bool:
    """Of bare texts: a space astray, or a slip of the finger in one word, or two in a sentence."""
    if digits_of(typed) != digits_of(meant) or not any([sign.isalpha() for sign in meant]):
        return False
    if typed.replace(" ", "") == meant.replace(" ", ""):
        return True
    got, wanted = typed.split(), meant.split()
    if len(got) != len(wanted):
        return False
    astray = [(one, other) for one, other in zip(got, wanted) if one != other]
    is_slight = all([is_typo(one, other) for one, other in astray])
    return is_slight and len(astray) <= (1 if len(wanted) < 4 else 2)


def is_typo(typed: str, meant: str) -> bool:
    """One letter more, less, other or swapped. In a short word that makes another word."""
    start = shared_start(typed, meant)
    got, wanted = typed[start:], meant[start:]
    is_swap = got[:2] == wanted[:2][::-1] and got[2:] == wanted[2:]
    is_other = got[1:] == wanted[1:] or got[1:] == wanted or got == wanted[1:]
    return is_swap and len(meant) >= 4 or is_other and len(meant) >= 5


def resembles(typed: str, meant: str) -> bool:
    """If not, it is another word, and the letters that the two share are mere chance."""
    letters = typed.replace(" ", "")
    shared = sum([len(run) for run, differs in differences(letters, meant) if not differs])
    return 3 * shared >= 2 * len(letters) > 0


def differences(text: str, other: str, by_case: bool = False) -> list[tuple[str, bool]]:
    """The text in runs, each with whether `other` lacks it."""
    ours = [sign if by_case else sign.lower() for sign in text]
    theirs = [sign if by_case else sign.lower() for sign in other]
    shared = [[0] * (len(theirs) + 1) for _ in range(len(ours) + 1)]  # by where both ends start
    for row in range(len(ours) - 1, -1, -1):
        for column in range(len(theirs) - 1, -1, -1):
            both = shared[row + 1][column + 1] + int(ours[row] == theirs[column])
            shared[row][column] = max(both, shared[row + 1][column], shared[row][column + 1])
    runs: list[tuple[str, bool]] = []
    column = 0
    for row, sign in enumerate(text):
        while shared[row][column] > shared[row + 1][column] and ours[row] != theirs[column]:
            column += 1
        is_shared = column < len(theirs) and ours[row] == theirs[column]
        column += int(is_shared)
        is_mark = sign in PUNCTUATION or sign == " " and text[row - 1] in PUNCTUATION
        differs = not is_shared and not is_mark
        start = runs.pop()[0] if len(runs) > 0 and runs[-1][1] == differs else ""
        runs.append((start + sign, differs))
    return runs
