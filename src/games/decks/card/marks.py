"""Where a side's text comes apart: at its brackets, and at the marks between its items."""

from games.decks.card.endings import is_feminine, is_marked_ending
from games.decks.card.lexicon import Lexicon, entry_of
from games.decks.deck import BREAK
from games.text import is_digits, tidy

LINE = "\n"
SENSE = ";"
COMMA = ","
DASH = "-"
SLASH = "/"
ALL_MARKS = LINE + SENSE + COMMA + DASH + SLASH
SAME = [
    ("（[［【〔{", "("),
    ("）]］】〕}", ")"),
    ("；؛", "; "),
    ("、，،", ", "),
    ("／", " / "),
    ("＋", "+"),
]
USUAL = {sign: usual for signs, usual in SAME for sign in signs}
SPACED = {"-": DASH, "–": DASH, "—": DASH, "→": DASH, "->": DASH, "|": SENSE, "=": SENSE}
SIGNS = list(",;/|=–—→↵；؛、，،／・?②") + [" -"]
NUMBERINGS = [
    line.split()
    for line in ["1. 2. 3. 4. 5.", "1) 2) 3) 4) 5)", "(1) (2) (3) (4)", "a) b) c) d)", "① ② ③ ④"]
]


def has_marks(text: str) -> bool:
    """If not, it is one item for sure."""
    return any([sign in text for sign in SIGNS]) or text[:2] in ("1.", "1)", "(1", "a)")


def in_usual_signs(text: str) -> str:
    """With round brackets for all others and for a /transcription/, and ; for numbered senses."""
    usual = tidy("".join([USUAL.get(sign, sign) for sign in text]))
    before, _, rest = usual.partition(" /")
    sounds, closing, after = rest.partition("/")
    if closing != "" and sounds == sounds.strip() and after[:1] in ("", " ", ",", ";"):
        usual = f"{before} ({sounds}){after}"
    if "・" in usual and not any(["ァ" <= sign <= "ヶ" for sign in usual]):  # Or it parts a name.
        usual = usual.replace("・", " / ")
    usual = usual.replace("? ", "?; ") if usual[:1].islower() and usual[-1] == "?" else usual
    for numbers in NUMBERINGS:
        rest = usual[len(numbers[0]) :].strip()
        if usual.startswith(numbers[0]) and f" {numbers[1]}" in rest and rest[:1].isalpha():
            for number in numbers[1:]:
                rest = rest.replace(f" {number}", "; ")
            return tidy(rest.replace(",;", ";"))
    return usual


def bracketed(text: str) -> list[str]:
    """Outside and inside by turns, so an odd number of pieces. One left open runs to the end."""
    pieces = [""]
    depth = 0
    for sign in text:
        depth += 1 if sign == "(" else 0
        if depth == 1 and sign in "()":
            pieces.append("")
        else:
            pieces[-1] += sign
        depth -= 1 if sign == ")" and depth > 0 else 0
    return pieces if len(pieces) % 2 == 1 else pieces + [""]


def without_brackets(text: str) -> str:
    return tidy("".join(bracketed(text)[::2])) if "(" in text else text


def items_of(text: str, marks: str, lexicon: Lexicon) -> list[tuple[str, str]]:
    """Each item with the mark before it. Only these `marks` part it, and none inside brackets."""
    found = []
    mark = ""
    start = 0
    depth = 0
    for place, sign in enumerate(text):
        depth = max(depth + (1 if sign == "(" else -1 if sign == ")" else 0), 0)
        if depth > 0 or place < start or sign not in " ,;/":
            continue
        here, width = mark_at(text[start:place], text[place:], lexicon)
        if here != "" and here in marks:
            if text[start:place].strip() != "":
                found.append((mark, text[start:place].strip()))
            mark = here
            start = place + width
    if text[start:].strip() != "":
        found.append((mark, text[start:].strip()))
    return [("" if place == 0 else item[0], item[1]) for place, item in enumerate(found)]


def mark_at(before: str, rest: str, lexicon: Lexicon) -> tuple[str, int]:
    """The mark that `rest` starts with, or "", and its length."""
    if rest.startswith(BREAK):
        return LINE, len(BREAK)
    if rest[0] == " ":
        sign, space, after = rest[1:].partition(" ")
        is_mark = sign in SPACED and space != "" and before.strip() != "" and after[:1] not in "/;"
        return (SPACED[sign], len(sign) + 1) if is_mark else ("", 0)
    if rest[0] == SLASH:
        return SLASH if slash_parts(before, rest[1:], lexicon) else "", 1
    return "" if rest[0] == COMMA and is_digits(before[-1:] + rest[1:2].ljust(1)) else rest[0], 1


def slash_parts(before: str, after: str, lexicon: Lexicon) -> bool:
    """Does it stand between two items? Or else it offers a choice of words within one."""
    left = without_brackets(before).split()
    right = without_brackets(after).replace(",", ";").split(";")[0].replace("/", " / ").split()
    right = right[: right.index("/")] if "/" in right else right
    if len(left) == 0 or len(right) == 0:
        return before.strip() != ""
    last = left[-1].split("/")[-1]
    if is_marked_ending(left[0]):
        return not is_marked_ending(right[0])
    if is_one_word(left[-1].split("/")[0], right[0], lexicon):
        return False
    if last[-1:] in ("!", "?") or len(left) > 1 and len(right) > 1 and left[0] == right[0]:
        return True
    if any([kind in lexicon.kinds_of(right[0]) for kind in lexicon.kinds_of(last)]):
        is_lopsided = (len(left) > 1) != (len(right) > 1)
        if is_lopsided or len(left) > 1 and entry_of(last) in lexicon.stand_ins:
            return False
    has_article = len(left) > 1 and len(right) > 1 and entry_of(right[0]) in lexicon.articles
    is_spaced = before.endswith(" ") or after.startswith(" ")
    return is_spaced or has_article and entry_of(last) not in lexicon.articles


def is_one_word(left: str, right: str, lexicon: Lexicon) -> bool:
    """Around a slash: "Schüler/-in", "ein/kaufen", "km/h", "m/f" or "3/4"."""
    if is_marked_ending(right) or is_feminine(left, right, lexicon):
        return True
    return is_separable(left, right, lexicon) or is_ratio(left, right, lexicon)


def is_separable(prefix: str, verb: str, lexicon: Lexicon) -> bool:
    is_small = len(lexicon.kinds_of(verb)) > 0 and not lexicon.has("verbs", verb)
    is_verb = lexicon.ends_as_verb(verb) and not is_small and not verb.startswith(prefix)
    return lexicon.has("prefixes", prefix) and is_verb


def is_ratio(left: str, right: str, lexicon: Lexicon) -> bool:
    are_units = all([lexicon.has("units", word.rstrip("²³23")) for word in (left, right)])
    are_genders = entry_of(f"{left}/{right}") in lexicon.genders
    return are_units or are_genders or is_digits(left[-1:] + right[:1].ljust(1))
