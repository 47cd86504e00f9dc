"""Judging a typed answer as a good teacher would."""

from games.learn.pupil.forms import forms, is_note, listed
from games.learn.pupil.spelling import Normalize, bare, digits_of, is_slip, plain

RIGHT = "right"
ALMOST = "almost"  # The word comes again, but doesn't count as forgotten.
WRONG = "wrong"
ARTICLES = "the a an to der die das ein eine le la les un une el los las una il lo".split()
REFLEXIVES = "se si sich".split()


def judge(typed: str, answers: list[str], taken: set[str], normalize: Normalize) -> str:
    """Any of `answers` is right. `taken` holds the forms of all the answers in the deck."""
    typed = normalize("NFC", typed)
    allowed = [form for answer in answers for form in forms(normalize("NFC", answer))]
    whole = judge_one(typed, allowed, taken, normalize)
    parts = listed(typed.replace(";", ",").replace("/", ","))
    if whole != WRONG or len(parts) < 2:
        return whole
    # Several of the alternatives, in any order. A note must be one that the card has.
    notes = [plain(part) for answer in answers for part in listed(answer) if is_note(part)]
    words = [part for part in parts if plain(part) not in notes]
    verdicts = [judge_one(part, allowed, taken, normalize) for part in words]
    return (
        WRONG if WRONG in verdicts or len(words) == 0 else ALMOST if ALMOST in verdicts else RIGHT
    )


def judge_one(typed: str, allowed: list[str], taken: set[str], normalize: Normalize) -> str:
    text = plain(typed)
    if text in allowed:
        return RIGHT
    if text == "" or text in taken:  # Another card's answer is a mix-up, however close it is.
        return WRONG
    is_near = any([is_close(bare(text, normalize), bare(form, normalize)) for form in allowed])
    return ALMOST if is_near or f"l'{text}" in allowed else WRONG


def is_close(typed: str, meant: str) -> bool:
    """A number is right or it isn't. An article or a "se" may be missing, but not be another."""
    if digits_of(typed) != digits_of(meant) or not any([sign.isalpha() for sign in meant]):
        return False
    pairs = [(typed, meant), (meant, typed)]
    has_article = [f"{word} {one}" == other for word in ARTICLES for one, other in pairs]
    is_reflexive = [meant in (f"{word} {typed}", f"{typed} {word}") for word in REFLEXIVES]
    return any(has_article + is_reflexive) or is_slip(typed, meant)
