# mypy: no-warn-return-any
"""Strings by character. JavaScript counts an emoji as two, and Python as one."""

from parlour.compile.runtime.js import Array, Items, Num, RegExp, String, Text

HALF = RegExp("[\\ud800-\\udbff]")
# A loop over a long text asks about it on every round.
LAST_TEXT = ["", ""]


def letters(text: Text) -> Items:
    """What can be indexed by character: the text itself, unless it has such a pair."""
    if text.length < 2:
        return text
    if text is not LAST_TEXT[0]:
        LAST_TEXT[1] = Array.js_from(text) if HALF.test(text) else text
    LAST_TEXT[0] = text
    return LAST_TEXT[1]


def py_ord(letter: Text) -> int:
    count = letters(letter).length
    if count != 1:
        raise TypeError(f"ord() expected a character, but string of length {count} found")
    return letter.codePointAt(0)


def py_chr(code: Num) -> Text:
    if code < 0 or code > 0x10FFFF:
        raise ValueError("chr() arg not in range(0x110000)")
    return String.fromCodePoint(code)


def str_lower(text: Text) -> Text:
    return text.toLowerCase()


def str_upper(text: Text) -> Text:
    return text.toUpperCase()


def str_casefold(text: Text) -> Text:
    def fold(letter: Text) -> Text:
        return letter if letter == "ı" else letter.toLowerCase().toUpperCase().toLowerCase()

    return Array.js_from(text, fold).join("")


def str_capitalize(text: Text) -> Text:
    first = String(Array.js_from(text)[0] or "")
    capital = Array.js_from(first.toUpperCase())  # "ß" gives two.
    rest = text.toLowerCase().slice(first.toLowerCase().length)
    return (capital.shift() or "") + capital.join("").toLowerCase() + rest


def str_title(text: Text) -> Text:
    return text.replace(RegExp("\\p{Cased}+", "gu"), str_capitalize)


def str_swapcase(text: Text) -> Text:
    def swap(run: Text) -> Text:
        return run.toLowerCase() if str_isupper(run) else run.toUpperCase()

    return text.replace(RegExp("\\p{Uppercase}+|\\p{Lowercase}+", "gu"), swap)


def has(text: Text, pattern: Text) -> bool:
    return RegExp(pattern, "u").test(text)


SPACE = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000"


def str_isspace(text: Text) -> bool:
    return has(text, f"^[{SPACE}]+$")


def str_isalpha(text: Text) -> bool:
    return has(text, "^\\p{L}+$")


def str_isalnum(text: Text) -> bool:
    return has(text, "^[\\p{L}\\p{N}]+$")


def str_isdecimal(text: Text) -> bool:
    return has(text, "^\\p{Nd}+$")


def str_isdigit(text: Text) -> bool:
    return has(text, "^[\\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨⑴-⑼⒈-⒐⓪⓵-⓽⓿❶-❾➀-➈➊-➒]+$")


def str_isnumeric(text: Text) -> bool:
    return has(text, "^[\\p{N}零一二三四五六七八九十百千万萬億]+$")


def str_isascii(text: Text) -> bool:
    return not has(text, "[^\\0-\\x7f]")


def str_isprintable(text: Text) -> bool:
    return not has(text, "(?! )[\\p{C}\\p{Z}]")


def str_isidentifier(text: Text) -> bool:
    return has(text, "^[_\\p{XID_Start}]\\p{XID_Continue}*$")


def str_islower(text: Text) -> bool:
    return has(text, "\\p{Lowercase}") and not has(text, "[\\p{Uppercase}\\p{Lt}]")


def str_isupper(text: Text) -> bool:
    return has(text, "\\p{Uppercase}") and not has(text, "[\\p{Lowercase}\\p{Lt}]")


def str_istitle(text: Text) -> bool:
    misplaced = "\\p{Cased}[\\p{Uppercase}\\p{Lt}]|(^|\\P{Cased})\\p{Lowercase}"
    return has(text, "\\p{Cased}") and not has(text, misplaced)
