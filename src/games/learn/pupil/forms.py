"""The answers that a card's text allows, as in "big, large", "(to) run" or "das Kind, -er"."""

from games.learn.pupil.spelling import is_in_number, plain

GRAMMAR = "m f n ž s pl sg mn der die das".split()  # After a comma, these only tell of the word.
# After a slash, one or two letters are an ending and more are a word, but for these.
LONG_ENDINGS = "ica ová ess ive ère ora nen".split()
SHORT_WORDS = "an as at by do go he it of on or so to up".split()
MOST_BRACKETS = 3
LONGEST_ALTERNATIVE = 3  # words. A longer part is a clause of a sentence.
MOST_FORMS = 32


def forms(text: str) -> list[str]:
    """Each is plain, and right by itself. The whole text comes first."""
    found = [plain(text)]
    if not any([sign in text for sign in ",;/(["]):
        return found
    found.append(plain(found[0]))  # Without its commas, "100, 200" reads as one number.
    for wording in wordings(with_sounds_in_brackets(text)):
        found.append(plain(wording))
        for part in alternatives(wording):
            found.extend([plain(form) for form in with_either_word(part)])
    return [form for place, form in enumerate(found) if form != "" and form not in found[:place]]


def with_sounds_in_brackets(text: str) -> str:
    """As in "teacher /ˈtiːtʃə/"."""
    before, _, rest = text.partition(" /")
    sounds, closing, after = rest.partition("/")
    is_sounds = closing != "" and sounds == sounds.strip() and after[:1].strip() == ""
    return f"{before} ({sounds}){after}" if is_sounds else text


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
        is_long = any([len(part.split()) > LONGEST_ALTERNATIVE for part in parts])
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
    words = [other for other in others if not is_ending(other)]
    is_unit = len(first) <= 3 and len(words) == 0 and word[-1] not in "aeo"  # Such as "km/h".
    return [word] if is_unit else [first] + words


def is_ending(text: str) -> bool:
    """As in "amigo/a", "učitelj/ica" or "Lehrer/-in"."""
    return text[0] == "-" or text in LONG_ENDINGS or len(text) <= 2 and text not in SHORT_WORDS
