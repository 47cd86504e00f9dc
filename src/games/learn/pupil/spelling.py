"""How two spellings differ."""

from collections.abc import Callable

from games.text import is_digits, tidy

# Unicode's normalisation, given "NFC" or "NFD" and a text. The platform has it.
Normalize = Callable[[str, str], str]

LOOK_ALIKES = [("’‘ʼ`´", "'"), ("‐‑–—−", "-"), ("×·⋅*", "x"), ("ς", "σ"), ("\xad\u200e\u200f", "")]
POWERS = [("²", "^2"), ("³", "^3")]
INDICES = [(sign, str(digit)) for digit, sign in enumerate("₀₁₂₃₄₅₆₇₈₉")]
ALIKE = {sign: usual for signs, usual in LOOK_ALIKES + POWERS + INDICES for sign in signs}
PUNCTUATION = '.,;:!?¿¡…"“”„«»‹›()[]。、，！？'
# Letters with a stroke, and ligatures, which Unicode doesn't take apart.
STAND_INS = {"ß": "ss", "ł": "l", "đ": "d", "ø": "o", "æ": "ae", "œ": "oe", "ı": "i"}


def plain(text: str) -> str:
    """Without what no teacher marks: letter case, spacing, and a sentence's punctuation."""
    signs = [ALIKE.get(sign, sign) for sign in tidy(text).lower()]
    kept = []
    for place, sign in enumerate(signs):
        if sign in ".,: " and is_in_number(signs, place):
            kept.append("" if parts_thousands(signs, place) else "." if sign == "," else sign)
        elif sign == "." and is_in_date(signs, place):
            kept.append(sign)
        elif sign == " " and is_in_date(signs, place - 1):
            kept.append("")
        elif sign == "-" and 0 < place < len(signs) - 1 and signs[place + 1].isalpha():
            kept.append(" " if signs[place - 1].isalpha() else sign)
        elif sign.startswith("^") and place > 0 and signs[place - 1].isalpha():
            kept.append(sign[1:])  # A keyboard has only "cm2".
        else:
            kept.append(" " if sign in PUNCTUATION or is_dash(signs, place) else sign)
    words = "".join(kept).split()
    if is_arithmetic("".join(words)):
        return "".join(words)
    return " ".join(words) if len(words) > 0 else "".join(signs)


def is_dash(signs: list[str], place: int) -> bool:
    """Between words, as in "go - went - gone", and no minus."""
    before, _, after = "".join(signs[max(place - 3, 0) : place + 4]).partition(" - ")
    return signs[place] == "-" and len(before + after) == 4 and (before + after).isalpha()


def is_in_number(signs: list[str], place: int) -> bool:
    return 0 < place < len(signs) - 1 and is_digits(signs[place - 1] + signs[place + 1])


def parts_thousands(signs: list[str], place: int) -> bool:
    """A space does, before any three digits. "1,500" may as well be one and a half."""
    group = "".join(signs[place + 1 : place + 5])
    is_three = len(group) >= 3 and is_digits(group[:3]) and not is_digits(group[3:])
    return group[:3] == "000" or signs[place] == " " and is_three


def is_in_date(signs: list[str], place: int) -> bool:
    """Is it the full stop in "1. 9"?"""
    near = "".join(signs[max(place - 1, 0) : place + 3])
    return len(near) == 4 and near[1:3] == ". " and is_digits(near[0] + near[3])


def is_arithmetic(text: str) -> bool:
    return text.strip("0123456789.x+-/=%") == "" and digits_of(text) not in ("", text)


def digits_of(text: str) -> str:
    return "".join([sign for sign in text if sign in "0123456789"])


def bare(text: str, normalize: Normalize) -> str:
    """A plain text without its accents and apostrophes."""
    signs = [sign for sign in normalize("NFD", text) if not "\u0300" <= sign <= "\u036f"]
    return normalize("NFC", "".join([STAND_INS.get(sign, sign) for sign in signs if sign != "'"]))


def is_slip(typed: str, meant: str) -> bool:
    """Of bare texts: a space astray, or a slip of the finger in one word, or two in a sentence."""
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


def shared_start(one: str, other: str) -> int:
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count


def differences(text: str, other: str) -> list[tuple[str, bool]]:
    """The text in runs, each with whether `other` lacks it. Letter case is no difference."""
    ours = [sign.lower() for sign in text]
    theirs = [sign.lower() for sign in other]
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
        differs = not is_shared and sign not in PUNCTUATION
        start = runs.pop()[0] if len(runs) > 0 and runs[-1][1] == differs else ""
        runs.append((start + sign, differs))
    return runs
