"""Judging a typed answer as a good teacher would."""

from games.decks.card.entries import entries_of
from games.decks.card.formulas import DECIMAL, LIST, THOUSANDS, key_of, terms
from games.decks.card.letters import PUNCTUATION, bare
from games.decks.card.listing import with_plurals
from games.decks.card.marks import ALL_MARKS, in_usual_signs
from games.decks.card.parts import Side
from games.decks.card.wordings import closed_up, without_stand_ins
from games.decks.deck import ARTICLES, CAPITALS, FORMS, PHRASE, PLURALS
from games.learn.pupil.matching import FLAW, NEVER, NO_ARTICLE, NO_PLURAL, SLIP, Matching, agree
from games.learn.pupil.spelling import in_full, lacks_accents
from games.text import is_digits

RIGHT = "right"
ALMOST = "almost"  # The word comes again, but doesn't count as forgotten.
WRONG = "wrong"
MOST_SLIPS = 2


class Judgement:
    """`lack` is what was wanted and is all that is missing: FORMS, a teacher's demand, or ""."""

    def __init__(self, verdict: str, lack: str = "") -> None:
        self.verdict = verdict
        self.lack = lack


def judge(typed: str, prompt: Side, answers: list[Side], taken: set[str]) -> Judgement:
    """The first of `answers` is the card's own. `taken` has the keys of all those in the deck."""
    own = answers[0]
    typed = own.lexicon.normalize("NFC", typed)
    cost = min([cost_of(typed, side, answers, taken) for side in answers])
    text = own.lexicon.plain(typed)
    is_copied = text == prompt.keys()[0] and not any([text in side.keys() for side in answers])
    if cost == 0 and is_copied:  # The card teaches the difference, as in "I am" and "I'm".
        return Judgement(WRONG)
    if cost >= NEVER and own.forms_wanted() > 1:
        cost = without_prompt(text, prompt, own, taken)
    if cost >= NEVER and own.forms_wanted() > 1:
        singly = [[form] for forms in own.meanings for form in forms]
        if Matching(text, own, taken).cost(singly) == 0 and len(text) < len(own.keys()[0]):
            return Judgement(ALMOST if own.is_doubtful else WRONG, FORMS)
    if cost >= NEVER and is_one_of_its_sayings(text, own):
        return Judgement(ALMOST)
    if cost >= NEVER or cost % NO_ARTICLE >= (MOST_SLIPS + 1) * SLIP:
        return Judgement(WRONG)
    if cost >= NO_ARTICLE:
        return Judgement(WRONG, PLURALS if cost >= NO_PLURAL else ARTICLES)
    if cost == 0 and CAPITALS in own.face.choices and not has_capitals(typed, answers):
        return Judgement(ALMOST, CAPITALS)
    return Judgement(RIGHT if cost == 0 else ALMOST)


def cost_of(typed: str, side: Side, answers: list[Side], taken: set[str]) -> int:
    if side.is_formula:
        return formula_cost(typed, side)
    lexicon = side.lexicon
    text, whole = lexicon.plain(typed), side.keys()[0]
    if text == whole:
        return 0
    meanings = [forms for each in answers if not each.is_formula for forms in each.meanings]
    cost = FLAW if text not in taken and lacks_accents(text, whole, lexicon) else NEVER
    for reading, price in readings(typed, side).items():
        cost = min(cost, price + Matching(reading, side, taken).cost(meanings))
    return cost


def readings(typed: str, side: Side) -> dict[str, int]:
    """Plain texts that the pupil may mean, with their prices. A pupil may use notation too."""
    lexicon = side.lexicon
    found = {lexicon.plain(typed): 0}
    wanted = [name for word in side.words() for name in word.stand_ins]
    gender = "".join([word.gender for word in side.words()])
    fills = {word: name for word, name in lexicon.pairs("fill-ins", ":") if name in wanted}
    has_endings = any([form.is_ending for forms in side.meanings for form in forms])
    cores = []
    price = 0
    for entry in with_plurals(entries_of(in_usual_signs(typed), ALL_MARKS, lexicon), True):
        words = [fills.get(word.lower(), word) for word in closed_up(entry.head()).split()]
        core, names = without_stand_ins(" ".join(words), lexicon)
        is_other = len(wanted) > 0 and any([name not in wanted for name in names])
        is_at_odds = gender != "" and entry.gender != "" and not agree(entry.gender, gender)
        price += NEVER if is_at_odds else FLAW * int(is_other)
        cores.extend([*entry.articles, core, *(entry.endings if has_endings else [])])
    text = lexicon.plain(" ".join(cores).replace("' ", "'"))
    found[text] = found.get(text, price)
    for reading in list(found):
        found.setdefault(in_full(reading, lexicon), found[reading])
    return found


def without_prompt(text: str, prompt: Side, own: Side, taken: set[str]) -> int:
    """Asked for the other forms of "go", a pupil may well start with "go"."""
    for key in prompt.keys():
        if text.startswith(f"{key} "):
            return Matching(text[len(key) + 1 :], own, taken).cost(own.meanings)
    return NEVER


def is_one_of_its_sayings(text: str, side: Side) -> bool:
    """Such as "Ahoj, čau!" or "Bye! See you!", which may be two answers or one."""
    written = side.face.text
    has_commas = "," in written
    cut = "".join(["\n" if sign in ",.!?" else sign for sign in written]).split("\n")
    sayings = [side.lexicon.plain(piece) for piece in cut if piece.strip() != ""]
    are_brief = all([saying.count(" ") < (1 if has_commas else 3) for saying in sayings])
    is_reply = all([side.lexicon.has("replies", saying) for saying in sayings])
    is_open = written[-1] in ".!" + "?" * int(not has_commas) and PHRASE not in side.face.choices
    is_said = written[0].isupper() and len(side.notes) == 0 and not side.is_formula
    return is_open and is_said and are_brief and not is_reply and text in sayings


def formula_cost(typed: str, side: Side) -> int:
    """A number is right or it isn't. Its unit may be missing, and so may the "x =" before it."""
    lexicon = side.lexicon
    texts = [", ".join([form.words[0].text for form in forms]) for forms in side.meanings]
    meant = [terms(text, DECIMAL, lexicon) for text in [side.face.text, *texts]]
    meant.extend([terms(text, THOUSANDS, lexicon) for text in texts if text.endswith("0")])
    cost = NEVER
    for got in [terms(typed, marks, lexicon) for marks in (DECIMAL, THOUSANDS, LIST)]:
        for wanted in meant:
            if key_of(got) == key_of(wanted):
                return 0
            if ("=" in got) != ("=" in wanted) and key_of(value(got)) == key_of(value(wanted)):
                return 0
            if has_unit(got, wanted, side) or has_unit(wanted, got, side):
                cost = FLAW
    return cost


def value(signs: list[str]) -> list[str]:
    """What stands after "x ="."""
    is_named = signs[1:2] == ["="] and signs[0].isalpha() and signs.count("=") == 1
    return signs[2:] if is_named else signs


def has_unit(longer: list[str], number: list[str], side: Side) -> bool:
    unit = "".join(longer[len(number) :]).rstrip("23").split("/")[0].replace("°c", "°")
    is_number = len(number) > 0 and is_digits(number[-1][:1]) and longer[: len(number)] == number
    return is_number and unit not in ("a", "c", "k", "n") and side.lexicon.has("units", unit)


def has_capitals(typed: str, answers: list[Side]) -> bool:
    """Just where the card has them, though a phrase may start with one."""
    texts = [side.face.text for side in answers]
    for forms in [forms for side in answers for forms in side.meanings]:
        texts.extend([text for form in forms for word in form.words for text in word.spellings])
    normalize = answers[0].lexicon.normalize
    known = cased_words(bare(" ".join(texts), normalize))
    lower = [word.lower() for word in known]
    words = cased_words(bare(typed, normalize))
    if len(words) > 1 and words[0][0].lower() + words[0][1:] in known:
        words = words[1:]
    return all([word in known or word.lower() not in lower for word in words])


def cased_words(text: str) -> list[str]:
    return "".join([" " if sign in PUNCTUATION + "/-" else sign for sign in text]).split()
