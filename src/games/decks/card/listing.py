"""One side's list of items: what the card shows its marks to be, and the parts that follow."""

from games.decks.card.entries import Entry, entries_of
from games.decks.card.formulas import is_formula
from games.decks.card.kinship import PARALLEL, SURE, UNLIKE, is_plural, kinship
from games.decks.card.letters import is_unspaced, shared_start
from games.decks.card.lexicon import Lexicon, entry_of
from games.decks.card.marks import (
    ALL_MARKS,
    COMMA,
    DASH,
    LINE,
    SENSE,
    SLASH,
    in_usual_signs,
    is_one_word,
    items_of,
)
from games.decks.card.parts import PLURAL, Form, Side, Word
from games.decks.card.wordings import ending_form, words_of
from games.decks.deck import FORMS, PHRASE

LONGEST_MEANING = 4  # words. A longer item is a clause, unless all start alike.
STOPS = ".!?。！？"


class Listing:
    """`shows` is a kinship, PHRASE or PLURAL, or "" for one item. It has `count` items."""

    def __init__(self, written: str, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.written = written
        self.text = written if written.isalpha() else in_usual_signs(written)
        self.is_formula = is_formula(self.text, lexicon)
        self.entries = [] if self.is_formula else entries_of(self.text, ALL_MARKS, lexicon)
        self.mark = ""  # Between its forms, if it has forms.
        self.shows = ""
        self.count = 1
        if self.is_formula:
            self.count = len(items_of(self.text, COMMA + SENSE + LINE, lexicon))
            self.shows = PHRASE if self.count > 1 else ""
            return
        if len(self.entries) == 0:
            self.entries = [Entry("", written, lexicon)]
        if len(self.entries) == 1 and SLASH in self.text:
            self.entries = at_tight_slashes(self.entries[0])
        if len(self.entries) > 1:
            self.weigh()

    def weigh(self) -> None:
        """The first mark parts the forms, unless a later one gives more of them."""
        marks = list({entry.mark: True for entry in self.entries[1:]})
        counts = [len(grouped(self.entries, mark)) for mark in marks]
        wide = [mark for mark, count in zip(marks, counts) if count > 2]
        self.mark = (wide + [mark for mark in marks if mark not in SENSE + LINE] + marks)[0]
        groups = max([grouped(run, self.mark) for run in self.senses()], key=lambda each: len(each))
        self.count = len(groups)
        heads = [group[0].head() for group in groups]
        kin = kinship(heads, self.lexicon)
        if self.count == 2 and groups[0][0].written == groups[1][0].written:
            kin = SURE
        paired = with_plurals(self.entries, False)
        if len(paired) < len(self.entries):
            self.shows = PLURAL
        elif is_sentence(self.entries) or kin != SURE and is_prose(self.entries, self.lexicon):
            self.shows = PHRASE
        else:
            is_parted = self.mark in SENSE + LINE and (kin == UNLIKE or self.count == 2)
            self.shows = PARALLEL if is_parted and kin != SURE else kin

    def senses(self) -> list[list[Entry]]:
        return grouped(self.entries, "" if self.mark in SENSE + LINE else SENSE + LINE)

    def fill(self, side: Side) -> None:
        """With the parts that it has if its list is what `side.commas` says."""
        side.is_formula = self.is_formula
        if self.is_formula:
            marks = "" if side.commas in ("", PHRASE) else COMMA + SENSE + LINE
            items = [item for _, item in items_of(self.written, marks, self.lexicon)]
            forms = [Form([Word(item)]) for item in items]
            side.meanings = [forms] if side.commas == FORMS else [[form] for form in forms]
            return
        entries = self.entries
        if side.commas == PHRASE:
            is_one = self.text[-1] in STOPS and not any([f"{s};" in self.text for s in STOPS])
            marks = SLASH + LINE + ("" if is_one else SENSE)
            is_chosen = self.shows != PHRASE
            entries = entries_of(self.text, "" if is_chosen else marks, self.lexicon) or entries
        elif side.commas == PLURAL:
            entries = with_plurals(entries_of(self.text, ALL_MARKS, self.lexicon), True)
            entries = (
                with_plurals(at_tight_slashes(entries[0]), True) if len(entries) == 1 else entries
            )
        side.notes = [note for entry in entries for note in entry.notes]
        if side.commas == FORMS:
            side.meanings = [forms_of(grouped(run, self.mark)) for run in self.senses()]
        else:
            side.meanings = [forms_of([[entry]]) for entry in entries]


def grouped(entries: list[Entry], marks: str) -> list[list[Entry]]:
    groups: list[list[Entry]] = []
    for entry in entries:
        if len(groups) == 0 or entry.mark in marks:
            groups.append([])
        groups[-1].append(entry)
    return groups


def forms_of(groups: list[list[Entry]]) -> list[Form]:
    forms = []
    for group in groups:
        words = [word for entry in group for word in words_of(entry)]
        for note in group[0].notes if len(groups) > 1 else []:  # As in "got (gotten)".
            if note[1:-1].isalpha() and shared_start(note[1:], group[0].head()) > 2:
                words[0].spellings.append(note[1:-1])
        forms.append(Form(words))
        forms.extend([ending_form(entry, ending) for entry in group for ending in entry.endings])
    return forms


def at_tight_slashes(entry: Entry) -> list[Entry]:
    """As in "big/large" and "trinken/trank/hat getrunken". Other entries stay whole."""
    lexicon = entry.lexicon
    pieces = [piece.strip() for piece in entry.written.split(SLASH)]
    if "" in pieces or "(" in entry.written or len(entry.endings) > 0 or len(pieces) == 1:
        return [entry]
    if any([is_one_word(pieces[0].split(" ")[-1], p.split(" ")[0], lexicon) for p in pieces[1:]]):
        return [entry]
    if " " in entry.written and (len(pieces) == 2 or kinship(pieces, lexicon) != SURE):
        return [entry]
    return [Entry(SLASH if place > 0 else "", piece, lexicon) for place, piece in enumerate(pieces)]


def with_plurals(entries: list[Entry], joins: bool) -> list[Entry]:
    """Without the second of each two that are a word and its plural. It `joins` the first."""
    kept = []
    for run in [entries] if len(entries) == 2 else grouped(entries, SLASH + SENSE + LINE):
        first, last = run[0], run[-1]
        gender = first.gender or last.gender
        is_bare = len(last.endings) == 0 and (first.gender == "" or len(first.articles) > 0)
        texts = [" ".join(entry.articles[:1] + [entry.head()]) for entry in (first, last)]
        is_pair = len(run) == 2 and (is_bare or last.gender in ("", "p")) and last.mark != SENSE
        if not (is_pair and is_plural(texts[0], texts[1], gender, first.lexicon)):
            kept.extend(run)
            continue
        kept.append(first)
        if joins:
            first.endings.append(texts[1])
            first.notes.append(last.written)
            first.notes.extend(last.notes)
            first.gender = gender
    return kept


def is_sentence(entries: list[Entry]) -> bool:
    """It ends as one does, and is not just words with a full stop after the last."""
    for run in grouped(entries, SLASH + LINE):
        ends = [entry.head()[-1] in STOPS and not is_abbreviated(entry) for entry in run]
        is_brief = all([" " not in e.head() and not is_unspaced(e.head()) for e in run])
        is_listed = is_brief and run[0].head()[0].islower() and run[-1].head()[-1] != "?"
        if len(run) > 1 and ends[-1] and not all(ends) and not is_listed:
            return True
    return False


def is_prose(entries: list[Entry], lexicon: Lexicon) -> bool:
    """Are its commas and dashes those of a sentence, though it has no full stop?"""
    runs = [run for run in grouped(entries, SLASH + LINE + SENSE) if len(run) > 1]
    return any([has_clauses(run, lexicon) for run in runs])


def is_abbreviated(entry: Entry) -> bool:
    last = entry.head().replace("/", " ").split()[-1:]
    return entry_of("".join(last)) in entry.lexicon.abbreviations


def has_clauses(run: list[Entry], lexicon: Lexicon) -> bool:
    if any([entry.mark == DASH for entry in run[1:]]):
        return kinship([entry.head() for entry in run], lexicon) == UNLIKE
    items = [[w for w in e.head().split() if entry_of(w) not in lexicon.stand_ins] for e in run]
    items = [item if len(item) > 0 else ["-"] for item in items]
    starts = [" ".join(e.articles[:1] + item[:1]).lower().split()[0] for e, item in zip(run, items)]
    if len(set(starts)) == 1 and len(items[0]) + len(run[0].articles) > 1:
        return False
    is_reply = [len(item) == 1 and lexicon.has("replies", item[0]) for item in items]
    is_joined = [len(item) > 1 and lexicon.has("clauses", item[0]) for item in items]
    has_subject = [len(item) > 1 and lexicon.has("pronouns", item[0]) for item in items]
    longest = max([len(item) for item in items])
    if len(run) == 2 and all(is_reply) and lexicon.bare(starts[0])[0] != lexicon.bare(starts[1])[0]:
        return True
    if is_reply[0] and has_subject[1] or lexicon.has("closers", items[-1][0]) and len(items[0]) > 1:
        return True
    is_greeting = lexicon.has("greetings", items[0][0]) or lexicon.has("replies", items[0][0])
    if is_greeting and lexicon.has("addresses", starts[-1]):
        return True
    if any([len(item) > 1 and lexicon.has("subjunctions", item[0]) for item in items[1:]]):
        return True
    is_long = longest > LONGEST_MEANING or any([is_unspaced(i[0]) and len(i[0]) > 8 for i in items])
    is_clause = any([is_joined[n] and len(items[n]) > 2 for n in range(1, len(run))])
    are_verbs = any([all([lexicon.is_infinitive(item[n]) for item in items]) for n in (0, -1)])
    are_nouns = all([len(entry.articles) > 0 for entry in run])
    is_clause = is_clause or any(is_joined) and any(has_subject[1:])
    return is_long and not (are_verbs or are_nouns) or is_clause
