"""Whether the words of a list are forms of one word."""

from games.decks.card.endings import VOWELS, ending_between, follows
from games.decks.card.letters import shared_start
from games.decks.card.lexicon import Lexicon

# What a card shows by itself.
SURE = "sure"  # forms
KIN = "kin"  # alike, as forms are, but so are "mum, mummy"
UNLIKE = "unlike"
PARALLEL = "parallel"  # two genders, or two infinitives: either will do


def kinship(heads: list[str], lexicon: Lexicon) -> str:
    """Of two or more items, without their articles and notes."""
    phrases = [lexicon.plain(head.replace("|", "").split("/")[0]).split() for head in heads]
    if len(phrases) > 2 and any([phrases.count(phrase) > 1 for phrase in phrases]):
        return SURE
    has_helper = [len(each) > 1 and starts_form(each[0], lexicon) for each in phrases]
    is_helped = not has_helper[0] and len(heads[-1].split()) > 1 and heads[-1][0].islower()
    is_helped = is_helped and starts_form(heads[-1].split()[0].split("/")[0], lexicon)
    if len(heads) > 2 and (is_helped or has_parted_prefix(phrases, lexicon)):
        return SURE
    words = [telling_word(phrase, phrases, lexicon) for phrase in phrases]
    if "" in words:
        return UNLIKE
    if all([follows(words[0], word, "feminines", lexicon) for word in words[1:]]):
        return PARALLEL
    stems = [lexicon.bare(word) for word in words]
    is_named = stems[0] in lexicon.words("paradigms")  # The last of a line never comes first.
    for line in [line.split() for line in lexicon.lines("paradigms") if is_named]:
        if all([stem in line for stem in stems]):
            return SURE if stems[0] == line[0] else KIN
    if all(
        [lexicon.is_infinitive(word) and (len(word) > 4 or not word.isascii()) for word in words]
    ):
        return PARALLEL
    roots = [without_augment(stem, stems, lexicon) for stem in stems]
    is_augmented = roots[-1] == roots[-2] and stems[-1] != stems[-2]
    if len(roots) > 2 and (is_augmented or differ_in_vowels(roots)):
        return SURE
    is_kin = any([are_kin(roots[0], root) for root in roots[1:]]) or are_kin(roots[-2], roots[-1])
    onsets = [consonants(root)[:1] for root in roots]
    is_aligned = onsets.count(onsets[-1]) >= min(len(roots), max(len(roots) - 1, 3))
    if is_aligned and fits_pattern(stems, lexicon) and (is_kin or stems[-1].endswith("ght")):
        return SURE
    if is_helped and is_kin:
        return SURE
    return KIN if is_kin and is_aligned else UNLIKE


def has_parted_prefix(phrases: list[list[str]], lexicon: Lexicon) -> bool:
    """As in "anfangen, fing an, angefangen"."""
    prefix = "".join(phrases[1][1:][-1:])
    ends = ["".join(phrase[-1:]) for phrase in (phrases[0], phrases[-1])]
    return lexicon.has("prefixes", prefix) and all([word.startswith(prefix) for word in ends])


def starts_form(word: str, lexicon: Lexicon) -> bool:
    return lexicon.has("helpers", word) or lexicon.has("persons", word)


def telling_word(phrase: list[str], phrases: list[list[str]], lexicon: Lexicon) -> str:
    """Its first that is not in all the others too, and no helper."""
    own = [word for word in phrase if not all([word in other for other in phrases])]
    words = [word for word in own if not starts_form(word, lexicon)] or own
    return "".join([word for word in words if not lexicon.has("reflexives", word)][:1])


def without_augment(stem: str, stems: list[str], lexicon: Lexicon) -> str:
    """The "ge" of a participle, where what is left starts as an earlier form does."""
    for augment in lexicon.words("augments"):
        rest = stem[len(augment) :]
        if stem.startswith(augment) and stem != stems[0] and len(rest) > 2:
            if any([other[:1] == rest[0] and other != stem for other in stems]):
                return rest
    return stem


def consonants(word: str) -> str:
    """Each double one once. A w inside a word is part of a vowel, as in "flew"."""
    kept = [sign for place, sign in enumerate(word) if sign != word[max(place - 1, 0) : place]]
    return "".join([s for n, s in enumerate(kept) if s not in VOWELS and (s != "w" or n == 0)])


def differ_in_vowels(words: list[str]) -> bool:
    """And in a last n, d or t at most, as "see, saw, seen" do."""
    frames = [consonants(word) for word in words]
    shortest = min(frames, key=lambda frame: len(frame))
    allowed = [shortest + end for end in ("", "n", "d", "t")]
    is_long = len("".join(words)) >= 3 * len(words)  # "ten, ta, to" are too short to tell.
    return shortest != "" and is_long and all([frame in allowed for frame in frames])


def are_kin(one: str, other: str) -> bool:
    first, second = consonants(one), consonants(other)
    shortest = min(len(first), len(second))
    is_framed = shortest > 0 and shared_start(first, second) == shortest
    is_close = is_framed and (shortest > 1 or abs(len(first) - len(second)) <= 2)
    shared = shared_start(one, other)
    return is_close or shared >= 3 and 2 * shared >= min(len(one), len(other))


def fits_pattern(stems: list[str], lexicon: Lexicon) -> bool:
    for ends in [line.split() for line in lexicon.lines("patterns")]:
        fits = [
            end == "*" or stem.endswith(end.lstrip("!")) != end.startswith("!")
            for stem, end in zip(stems, ends)
        ]
        if len(ends) <= len(stems) and all(fits) and (len(stems) > 2 or len(stems[0]) > 2):
            return len(stems) > 2 or stems[1].endswith(("re", "ght")) and stems[0][-1] != "r"
    return False


def is_plural(head: str, other: str, gender: str, lexicon: Lexicon) -> bool:
    """Or what else a dictionary gives second: a genitive, or "er sieht". With articles."""
    ones, others = head.split(), other.replace("'", "' ").split()
    if len(ones) == 0 or len(others) == 0 or len(others) > len(ones) + 1:
        return False
    one, two = lexicon.plain(ones[-1]), lexicon.plain(others[-1])
    if follows(one, two, "feminines", lexicon) and not (two[-1:] == "e" and ones[-1][0].isupper()):
        return False
    if len(others) > 1 and others[0].lower() in lexicon.articles:
        is_made = len(ending_between(one, two)) > 0 and len(two) - len(one) <= 3
        is_changed = shared_start(one, two) >= max(len(one) - 2, 3) and len(two) - len(one) <= 2
        is_other_sex = two.endswith("in") or one == two and one.endswith("e") and gender == "m"
        is_many = "p" in lexicon.articles[others[0].lower()]
        return is_many and (is_made or is_changed) and not is_other_sex
    if len(ones) == 1 and one.endswith("en") and two.endswith("t") and head.islower():
        is_person = len(others) == 2 and lexicon.has("persons", others[0]) and one[0] == two[0]
        if is_person or len(others) == 1 and consonants(one[:-2] + "t") == consonants(two):
            return len(lexicon.words("persons")) > 0 and not lexicon.is_english
    if ones[:-1] != others[:-1] and ones[1:-1] != others[:-1] or one == two and gender == "":
        return False
    is_german = ones[-1][0].isupper() and gender != "" and len(two) - len(one) <= 3
    is_latin = gender != "" and one[:1] == two[:1] and two.endswith(("is", "i", "ae", "us", "um"))
    is_made = len(ending_between(one, two)) > 0 or follows(one, two, "endings", lexicon)
    is_listed = is_german and is_made or is_latin
    stems = [lexicon.bare(one), lexicon.bare(two)]
    return is_listed or follows(stems[0], stems[1], "plurals", lexicon)
