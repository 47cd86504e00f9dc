"""The answers that a card's text allows, as in "big, large", "(to) run" or "das Kind, -er"."""

from games.learn.spelling import is_in_number, plain

GRAMMAR = "m f n ž s pl sg mn der die das".split()  # After a comma, these only tell of the word.
ENDINGS = "ica ová ess ice ère ora nen".split()  # The longer ones, as in "učitelj/ica".
MOST_BRACKETS = 3
LONGEST_ALTERNATIVE = 3  # words. A longer part is a clause of a sentence.
MOST_FORMS = 32


def forms(text: str) -> list[str]:
    """Each is plain, and right by itself. The whole text comes first."""
    found = [plain(text)]
    if not any([sign in text for sign in ",;/(["]):
        return found
    for wording in wordings(with_sounds_in_brackets(text)):
        found.append(plain(wording))
        for part in alternatives(wording):
            found.extend([plain(form) for form in with_either_word(part)])
    return [form for place, form in enumerate(found) if form != "" and form not in found[:place]]


def with_sounds_in_brackets(text: str) -> str:
    """As in "teacher /ˈtiːtʃə/"."""
    before, slash, sounds = text.partition(" /")
    is_sounds = slash != "" and sounds.endswith("/") and not sounds.startswith(" ")
    return f"{before} ({sounds[:-1]})" if is_sounds else text


def wordings(text: str, depth: int = 0) -> list[str]:
    """With and without each thing in brackets."""
    before, _, rest = text.replace("[", "(").replace("]", ")").partition("(")
    inside, closing, after = rest.partition(")")
    if closing == "" or depth == MOST_BRACKETS:
        return [text]
    # A list in brackets explains the word, and none of its items is an answer.
    middles = ["", inside.replace(",", " ").replace(";", " ").replace(" / ", "/")]
    return [before + middle + end for middle in middles for end in wordings(after, depth + 1)]


def alternatives(text: str) -> list[str]:
    found = []
    for group in text.replace(" / ", ";").split(";"):
        parts = listed(group)
        # A capital on the first part alone hints at a sentence, as in "Hello, how are you".
        is_capital = group[:1].isupper() and all([part[0].islower() for part in parts[1:]])
        is_long = any([len(part.split()) > LONGEST_ALTERNATIVE - int(is_capital) for part in parts])
        is_sentence = is_long or group.strip().endswith((".", "?", "!"))
        words = [part for part in parts[1:] if not is_note(part)]
        found.extend([group] if is_sentence and len(words) > 0 else parts[:1] + words)
    return found


def listed(text: str) -> list[str]:
    """Split at commas, but not at a decimal one."""
    signs = list(text)
    cuts = [sign == "," and not is_in_number(signs, place) for place, sign in enumerate(signs)]
    parts = "".join(["\n" if cut else sign for sign, cut in zip(signs, cuts)]).split("\n")
    return [part.strip() for part in parts if part.strip() != ""]


def is_note(part: str) -> bool:
    is_ending = part[0] in '-–~¨"' and not part[1:2].isdigit()
    return is_ending or plain(part) in GRAMMAR


def with_either_word(text: str) -> list[str]:
    """A slash without spaces offers words, as in "der/die Angestellte"."""
    found = [""]
    for word in text.split():
        found = [f"{start} {option}" for start in found for option in options(word)][:MOST_FORMS]
    return [text] + found


def options(word: str) -> list[str]:
    first, *others = word.split("/")
    if first == "" or "" in others or any([sign.isdigit() for sign in word]):
        return [word]
    words = [other for other in others if not is_ending(other, first)]
    is_unit = len(first) < 3 and len(words) < len(others)  # Such as "km/h".
    return [word] if is_unit else [first] + words


def is_ending(text: str, stem: str) -> bool:
    """Beside a short word, two letters are a word too, as in "and/or"."""
    return text in ENDINGS or len(text) <= (2 if len(stem) > 3 else 1)
