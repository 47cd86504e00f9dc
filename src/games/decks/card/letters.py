"""A text without what no teacher marks."""

from collections.abc import Callable

from games.text import is_digits, tidy

# Unicode's normalisation, given a form such as "NFKC" and a text. The platform has it.
Normalize = Callable[[str, str], str]

MACRON = "\u0304"
UMLAUT = "¨"  # In a plural's ending.
LOOK_ALIKES = [("’‘ʼ`´", "'"), ("‐‑–—−", "-"), ("×⋅∙", "*"), ("⁄∕", "/"), ("\xad\u200e\u200fـ", "")]
ALIKE = {sign: usual for signs, usual in LOOK_ALIKES for sign in signs}
POWERS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ"
FRACTIONS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
UMLAUT_SIGNS = ['"-', '-"', "-\u0308", "⸚", "¨-", "-¨"]
PUNCTUATION = '.,;:!?¿¡…"“”„«»‹›()[]{}。、，！？「」『』【】・~〜|_↵→،؟'
# Letters with a stroke, and ligatures, which Unicode doesn't take apart.
STAND_INS = {"ß": "ss", "ł": "l", "đ": "d", "ø": "o", "æ": "ae", "œ": "oe", "ı": "i"}
# Books that can't put a stress mark on a Cyrillic vowel print a Latin one.
CYRILLIC = {"a": "а", "e": "е", "o": "о", "y": "у"}


def folded(text: str, normalize: Normalize) -> str:
    """In the signs of a keyboard. Powers and fractions stay apart from the digits before them."""
    if text.isascii() and "`" not in text:
        return tidy(text)
    signs = []
    last = " "
    for sign in tidy(text):
        lead = "^" if sign in POWERS and last not in POWERS else " " if sign in FRACTIONS else ""
        signs.append(lead + ALIKE.get(sign, sign))
        last = sign
    pieces = [normalize("NFKC", piece) for piece in "".join(signs).split(UMLAUT)]
    return tidy("".join([ALIKE.get(sign, sign) for sign in UMLAUT.join(pieces)]))


def plain(text: str, marks: str, normalize: Normalize) -> str:
    """Words with a space between them: no letter case, punctuation, or accents among `marks`."""
    if text.isascii() and text.replace(" ", "").isalpha():
        return " ".join(text.lower().split())
    if marks == "" and text.replace(" ", "").isalpha() and max(text) < "\u0250" and "İ" not in text:
        return " ".join(normalize("NFKC", text).lower().split())  # Most words end here.
    lower = folded(text, normalize).lower().replace("ς", "σ")
    for sign in UMLAUT_SIGNS:
        lower = lower.replace(sign, UMLAUT)
    signs = list(lower if lower.isascii() else unmarked(lower, marks, normalize))
    words = "".join([kept(signs, place) for place in range(len(signs))]).split()
    return " ".join(words) if len(words) > 0 else "".join(signs)


def unmarked(text: str, marks: str, normalize: Normalize) -> str:
    """Without Russian stress, the vowel points of Hebrew and Arabic, and the dot of a Turkish İ."""
    found: list[str] = []
    for sign in normalize("NFD", text):
        last = found[-1] if len(found) > 0 else " "
        if sign == "\u0301" and last in CYRILLIC and any(["а" <= each <= "я" for each in text]):
            found[-1] = CYRILLIC[last]
        elif not (sign in marks or is_learners(sign, last)):
            found.append(sign)
    return normalize("NFC", "".join(found))


def is_learners(mark: str, letter: str) -> bool:
    if mark in "\u0300\u0301":
        return letter in "аеиоуыэюяіє"
    is_hebrew = "\u0591" <= mark <= "\u05c7" and mark != "\u05be"
    is_arabic = "\u064b" <= mark <= "\u0652" or mark == "\u0670"
    return is_hebrew or is_arabic or letter + mark in ("i\u0307", "е\u0308")


def kept(signs: list[str], place: int) -> str:
    """What is left of one sign."""
    sign = signs[place]
    if sign.isalpha():
        return sign
    before = signs[place - 1] if place > 0 else " "
    after = signs[place + 1] if place + 1 < len(signs) else " "
    if is_digits(before + after) and sign in ".,:/ ":
        group = "".join(signs[place + 1 : place + 5])
        is_three = len(group) >= 3 and is_digits(group[:3]) and not is_digits(group[3:])
        is_thousands = is_three and (sign == " " or sign in ".," and group[:3] == "000")
        return "" if is_thousands else "." if sign == "," else sign
    if sign == "-":  # A minus stays, and so does the ending in "das Fenster, -".
        is_ending = after in " ,)" and "".join(signs[:place]).rstrip()[-1:] in (",", "(")
        return " - " if is_ending else "-" if is_digits(after) and not before.isalpha() else " "
    if sign in "^*·" and (
        before.isalpha() or before == " " and after.isalpha()
    ):  # A keyboard has only "cm2".
        return ""
    if sign == "." and before.isalpha() and after.isalpha():  # As in "a.m."
        are_single = not any([each.isalpha() for each in signs[place + 2 : place + 3]])
        return "" if are_single else " "
    if "\u2600" <= sign <= "\u27bf" or "\U0001f300" <= sign <= "\U0001faff" or sign == "\ufe0f":
        return " "  # An emoji beside a word only adorns it.
    return " " if sign in PUNCTUATION or sign == "/" or sign == "+" and before in " (" else sign


def bare(text: str, normalize: Normalize) -> str:
    """A plain text without its accents and apostrophes, and with hiragana for katakana."""
    if text.isascii():
        return text.replace("'", "")
    signs = [sign for sign in normalize("NFD", text) if not "\u0300" <= sign <= "\u036f"]
    signs = [chr(ord(sign) - 96) if "ァ" <= sign <= "ヶ" else sign for sign in signs]
    return normalize("NFC", "".join([STAND_INS.get(sign, sign) for sign in signs if sign != "'"]))


def digits_of(text: str) -> str:
    return "".join([sign for sign in text if sign in "0123456789"])


def is_unspaced(text: str) -> bool:
    """Is it in a script that has no spaces between words, as Japanese and Chinese are?"""
    return any(["\u3040" <= sign <= "\u9fff" for sign in text])


def shared_start(one: str, other: str) -> int:
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count
