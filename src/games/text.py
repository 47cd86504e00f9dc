"""Text as people type it, and as a language writes it."""

LANGUAGES = ["en", "sl", "cs"]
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


def without_ending(text: str) -> str:
    """A link that is copied out of a sentence may take its full stop or bracket along."""
    return text.rstrip(".,;:!?…)]}>\"'»«“”’ ")


def one_of(text: str, options: list[str], fallback: str) -> str:
    wanted = without_ending(tidy(text)).lower()
    return wanted if wanted in options else fallback


def first_language(tags: list[str]) -> str:
    """The first of tags like "sl-SI" that we speak, or ""."""
    for tag in tags:
        language = one_of(tag.replace("_", "-").split("-")[0], LANGUAGES, "")
        if language != "":
            return language
    return ""


def plural_form(language: str, count: int) -> int:
    """Which form of a noun follows `count`. English has two, Czech three, Slovenian four."""
    if language == "sl":
        rest = count % 100
        return [3, 0, 1, 2, 2][rest] if rest < 5 else 3
    if language == "cs":
        return [2, 0, 1, 1, 1][count] if count < 5 else 2
    return 0 if count == 1 else 1


def phrase(language: str, translations: list[str], values: list[object]) -> str:
    """Fill in a phrase. `{0}` is the first value, and `{0|pair|pairs}` the noun that suits it."""
    text = translations[LANGUAGES.index(language)]
    if "{" not in text:  # Most are like this, and a page says hundreds before it can be played.
        return text
    pieces = text.split("{")
    result = pieces[0]
    for piece in pieces[1:]:
        slot, after = piece.split("}")
        forms = slot.split("|")
        value = str(values[int(forms[0])])
        if len(forms) > 1:
            value = forms[1 + plural_form(language, int(value))]
        result += value + after
    return result


def half_up(value: float) -> int:
    """As at school: round() takes 362.5 to the even 362. The nudge absorbs a float's error."""
    return round((value + 0.5 + 1e-9) // 1)


def decimal(language: str, value: float, places: int) -> str:
    """A number that is not negative, with one or more decimal places."""
    scale: int = 10**places
    return pointed(language, half_up(value * scale), places)


def pointed(language: str, whole: int, places: int) -> str:
    """With a decimal mark before its last digits: 350 with two places is 3.50."""
    digits = str(whole).zfill(places + 1)
    return digits[:-places] + ("." if language == "en" else ",") + digits[-places:]
