"""Asking a noun for its article."""

from games.decks.card.parts import Side
from games.decks.deck import Face, word

# The articles that a learner must choose between, each with the gender that it shows. Where a
# card has only a gender, the language's first set is used: there, none is cut short before a vowel.
SETS = {
    "de": ["der:m die:f das:n", "ein: eine:"],
    "fr": ["un:m une:f", "le: la:"],
    "es": ["el:m la:f", "un: una:", "los: las:"],
    "it": ["il: lo: la:", "un: uno: una:"],
    "pt": ["o:m a:f", "um: uma:"],
    "nl": ["de:m het:n"],
    "sv": ["en:m ett:n"],
    "el": ["ο:m η:f το:n"],
}
# In a column with no language, these articles tell which it has.
TELLING = {
    "de": "der die das ein eine",
    "it": "il lo uno gli",
    "es": "el los las",
    "fr": "le une les",
}


def language_of(column: list[Side]) -> str:
    """One of SETS, or ""."""
    tags = [side.face.language.lower().split("-")[0] for side in column if side.face.language != ""]
    if len(tags) > 0:
        return tags[0] if tags[0] in SETS else ""
    articles = [side.article() for side in column]
    counts = {tag: sum([articles.count(it) for it in TELLING[tag].split()]) for tag in TELLING}
    best = max(counts, key=lambda tag: counts[tag])
    return best if counts[best] > 0 else ""


def with_each_article(noun: Side, language: str) -> tuple[list[Face], int]:
    """The noun after each article, and the place of the right one. Empty if it isn't one noun."""
    words = noun.words()
    if language == "" or len(noun.meanings) != 1 or len(words) == 0 or len(words[0].articles) > 1:
        return [], 0
    own, text = noun.article(), noun.face.text
    if text.endswith((".", "?", "!")) and own != "" or len(words[0].text.split()) > 2:
        return [], 0
    for entries in SETS[language]:
        articles = [entry.split(":")[0] for entry in entries.split()]
        genders = [entry.split(":")[1] for entry in entries.split()]
        is_shown = own in articles
        if is_shown or own in ("", "l'") and noun.gender() != "" and noun.gender() in genders:
            # The card's own words, if the article stands first there.
            is_first = is_shown and text.startswith(f"{own} ")
            rest = text[len(own) + 1 :] if is_first else words[0].text
            faces = [word(f"{article} {rest}", noun.face.language) for article in articles]
            return faces, articles.index(own) if is_shown else genders.index(noun.gender())
    return [], 0
