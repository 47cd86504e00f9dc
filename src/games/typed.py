"""Text as people type it, read alike by CPython and the browser.

The built-in strip, isdigit, len and ord disagree between the two outside ASCII.
"""

SPACES = (
    " \t\n\r\v\f\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u200b\u2028\u2029\u202f\u205f\u3000\ufeff"
)


def tidy(text: str) -> str:
    """Without spaces at the ends, and with one plain space for each run of them inside."""
    plain = "".join([" " if character in SPACES else character for character in text])
    return " ".join([word for word in plain.split(" ") if word != ""])


def is_digits(text: str) -> bool:
    return text != "" and all([character in "0123456789" for character in text])


def length(text: str) -> int:
    """In characters. JavaScript's own length counts an emoji as two."""
    return len(list(text))


def code_point(character: str) -> int:
    if len(character) == 2:  # pragma: no cover - only JavaScript splits a character in two
        return 0x10000 + (ord(character[0]) - 0xD800) * 0x400 + ord(character[1]) - 0xDC00
    return ord(character)


def one_of(text: str, options: list[str], fallback: str) -> str:
    wanted = tidy(text).lower()
    return wanted if wanted in options else fallback
