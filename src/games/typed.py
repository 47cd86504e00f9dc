"""Text as people type it."""

SPACES = (
    " \t\n\r\v\f\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u200b\u2028\u2029\u202f\u205f\u3000\ufeff"
)


def tidy(text: str) -> str:
    """Without spaces at the ends, and with one plain space for each run of them inside."""
    plain = "".join([" " if character in SPACES else character for character in text])
    return " ".join([word for word in plain.split(" ") if word != ""])


def is_digits(text: str) -> bool:
    """Only 0 to 9: `str.isdigit` also takes "²", which `int` refuses."""
    return text != "" and all(character in "0123456789" for character in text)


def units(text: str) -> int:
    """The length as a text field counts it, where an emoji is two."""
    return sum(2 if ord(character) > 0xFFFF else 1 for character in text)


def length(text: str) -> int:
    return len(text)


def code_point(character: str) -> int:
    return ord(character)


def without_ending(text: str) -> str:
    """A link that is copied out of a sentence may take its full stop or bracket along."""
    return text.rstrip(".,;:!?…)]}>\"'»«“”’ ")


def one_of(text: str, options: list[str], fallback: str) -> str:
    wanted = without_ending(tidy(text)).lower()
    return wanted if wanted in options else fallback
