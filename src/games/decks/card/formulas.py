"""Numbers, sums and formulas, in which a bracket or a comma is never a mere note."""

from games.decks.card.letters import digits_of, folded
from games.decks.card.lexicon import Lexicon
from games.text import is_digits

OPERATORS = "+=*·^√<>≤≥÷π"
SPELT = [("sqrt", "√"), ("pi", "π"), ("<=", "≤"), (">=", "≥"), ("**", "^"), ("·", "*")]
# How the marks inside "1,500" or "100 200" are taken.
DECIMAL = "decimal"
THOUSANDS = "thousands"
LIST = "list"


def is_formula(text: str, lexicon: Lexicon) -> bool:
    """It has a digit or an operator, and no word."""
    if text.replace(" ", "").isalpha():
        return False
    signs = folded(text, lexicon.normalize)
    runs = "".join([sign if sign.isalpha() else " " for sign in signs]).split()
    is_algebra = " - " in signs and all([len(run) == 1 for run in runs]) or "(x)" in signs
    if digits_of(signs) == "" and not is_algebra and not any([s in signs for s in OPERATORS]):
        return False
    words = [run for run in runs if len(run) > 2 and run[1:].islower() or max(run) >= "\u0400"]
    is_preposition = " +" in signs and len(runs) > 0 and len(runs[0]) > 1
    if is_preposition and lexicon.has("prepositions", signs.split(" ")[0]):  # "na + 4"
        return False
    return all([lexicon.has("functions", word) or lexicon.has("units", word) for word in words])


def terms(text: str, marks: str, lexicon: Lexicon) -> list[str]:
    """Its numbers, each in one spelling, and its other signs one by one."""
    signs = folded(text, lexicon.normalize).lower()
    for spelt, sign in SPELT:
        signs = signs.replace(spelt, sign)
    found: list[str] = []
    number = ""
    for place, sign in enumerate(signs + " "):
        is_inner = is_digits(signs[place + 1 : place + 2]) and sign in ".," + (number and " ")
        if is_digits(sign) or is_inner and (number != "" or place == 0):
            number += sign
            continue
        found.extend(numbers_in(number, marks) if number != "" else [])
        found.extend([] if sign in " ,;." else ["/" if sign in ":÷" else sign])
        number = ""
    kept = []
    for place, term in enumerate(found):
        before, after = "".join(found[:place][-1:]), "".join(found[place + 1 : place + 2])
        is_product = term in ("x", "*") and is_digits(before[:1]) and is_digits(after[:1])
        is_idle = term == "*" or term == "^" and before.isalpha() or term == "+" and place == 0
        kept.extend(["*"] if is_product else [] if is_idle else [term])
    return kept


def numbers_in(run: str, marks: str) -> list[str]:
    """Of digits with spaces, commas and full stops between them."""
    groups = run.replace(",", " ").replace(".", " ").split(" ")
    is_grouped = 0 < len(groups[0]) <= 3 and all([len(group) == 3 for group in groups[1:]])
    is_round = marks == THOUSANDS or "000" in groups or len(groups) > 2
    if marks != LIST and is_grouped and is_round and groups[0] != "0":
        return ["".join(groups).lstrip("0") or "0"]
    found: list[str] = []
    for piece in (" ".join(groups) if marks == LIST else run).split():
        parts = piece.replace(",", ".").split(".")
        if marks != LIST and len(found) > 0 and len(parts[0]) == 3 and is_digits(found[-1]):
            parts[0] = found.pop() + parts[0]
        if len(parts) == 2:
            found.append(f"{parts[0].lstrip('0') or '0'}.{parts[1].rstrip('0')}".rstrip("."))
        else:
            found.extend([part.lstrip("0") or "0" for part in parts])
    return found


def key_of(signs: list[str]) -> str:
    """The same for a sum of terms with letters in any order."""
    text = " ".join(signs)
    if not any([sign.isalpha() for sign in signs]) or any([sign in text for sign in "(=<>≤≥^"]):
        return text
    added = f" {text}".replace(" - ", " + - ").split(" + ")
    return " + ".join(sorted([term.strip() for term in added if term.strip() != ""]))
