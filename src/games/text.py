"""Text as people type it, and as a language writes it."""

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


def first_language(wanted: list[str], spoken: list[str]) -> str:
    """The first of tags like "sl-SI" that is `spoken`, as it is or in another region. Or ""."""
    for tag in wanted:
        plain = without_ending(tidy(tag)).lower().replace("_", "-")
        kin = [each for each in spoken if each.split("-")[0] == plain.split("-")[0]]
        if len(kin) > 0:
            return ([each for each in kin if each.lower() == plain] + sorted(kin))[0]
    return ""


def phrase(text: str, values: list[object]) -> str:
    """Fill a text in. `{0}` is the first value, and `{0|pair|pairs}` the English that suits it."""
    pieces = text.split("{")
    result = pieces[0]
    for piece in pieces[1:]:
        slot, after = piece.split("}")
        forms = slot.split("|")
        value = str(values[int(forms[0])])
        if len(forms) > 1:
            value = forms[1 if value == "1" else 2]
        result += value + after
    return result


def plural_form(english: str, values: list[object], rule: str) -> int:
    """Which form of a translation suits the value that the English counts.

    The `rule` has a digit for each count below 200. Larger ones go as 100 to 199 do.
    """
    counted = [piece[0] for piece in english.split("{") if piece[1:2] == "|"]
    count = int(str(values[int(counted[0])])) if len(counted) > 0 else 1
    return int(rule[count if count < 100 else 100 + count % 100])


def half_up(value: float) -> int:
    """As at school: round() takes 362.5 to the even 362. The nudge absorbs a float's error."""
    return round((value + 0.5 + 1e-9) // 1)


def decimal(mark: str, value: float, places: int) -> str:
    """A number that is not negative, with one or more decimal places."""
    scale: int = 10**places
    return pointed(mark, half_up(value * scale), places)


def pointed(mark: str, whole: int, places: int) -> str:
    """With a decimal mark before its last digits: 350 with two places is 3.50."""
    digits = str(whole).zfill(places + 1)
    return digits[:-places] + mark + digits[-places:]
