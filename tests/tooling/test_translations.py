"""The catalogues: ours are complete, a faulty one stops the build, and one command updates them."""

import shutil

import pytest

from games.text import phrase, plural_form
from parlour import ParlourError
from parlour.builder import update_translations
from parlour.compile.source import read_modules
from parlour.site import notice
from parlour.site.catalogues import read_languages
from parlour.site.words import Word, word_tables
from support.project import ROOT

GAMES = ROOT / "src" / "games"
OURS = "games backup cards decks home learn memory panels sequence solitaire web windows notice"
PAIRS = 'msgid "{0} pair"\nmsgid_plural "{0} pairs"\n'


@pytest.fixture(scope="module")
def languages():
    return {each.tag: each for each in read_languages(GAMES / "locale")}


@pytest.fixture(scope="module")
def words():
    tables = [notice.WORDS, *word_tables(read_modules(GAMES)).values()]
    return {word.context: word for table in tables for word in table.values()}


@pytest.mark.parametrize("tag", ["sl", "cs"])
def test_slovenian_and_czech_are_complete(languages, words, tag):
    """A game that is not one of ours may be in English alone, and so may its line at home."""
    others = {page.parent.name for page in GAMES.glob("*/page.py")} - set(OURS.split())
    tiles = {f"home.{game}{ending}" for game in others for ending in ("", "-line")}
    wanted = [it for it in words if it.split(".")[0] in OURS.split() and it not in tiles]
    assert len(wanted) > 700
    assert [it for it in wanted if not languages[tag].forms(words[it])] == []


@pytest.mark.parametrize(
    ("context", "tag", "label"),
    [
        ("memory.turn", "sl", "Si na potezi. Odkrij dve enaki sliki"),
        ("cards.shuffle", "cs", "zamíchat"),
        ("windows.window", "cs", "Okno 1"),
        ("windows.send", "cs", "Odeslat zprávu o chybách"),
        ("windows.dismiss", "cs", "Neodesílat"),
    ],
)
def test_labels_that_the_tasks_quote_are_exact(languages, words, context, tag, label):
    assert phrase(languages[tag].forms(words[context])[0], [1]) == label


@pytest.mark.parametrize(
    ("tag", "form", "counts"),
    [
        ("sl", 0, [1, 101, 1001]),
        ("sl", 1, [2, 102]),
        ("sl", 2, [3, 4, 103, 204]),
        ("sl", 3, [0, 5, 11, 21, 22, 100, 111, 10000]),
        ("cs", 0, [1]),
        ("cs", 1, [2, 3, 4]),
        ("cs", 2, [0, 5, 11, 21, 22, 101, 102, 1001]),
    ],
)
def test_plurals_follow_the_catalogues_rule(languages, tag, form, counts):
    rule = languages[tag].plurals
    assert {plural_form("{0}: {1|a|b}", ["x", count], rule) for count in counts} == {form}


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('msgid "Best: {0}"\nmsgstr "Rekord: {1}"', "has {1}, which is no placeholder"),
        ('msgid "Best: {0}"\nmsgstr "Rekord"', "lacks the placeholder {0}"),
        ('msgid "Best: {0}"\nmsgstr "Rekord: {0} }"', "has }"),
        (PAIRS + 'msgstr[0] "ein Paar"\nmsgstr[1] ""', "all 2 forms"),
        ("what is this", ""),
    ],
)
def test_a_faulty_entry_is_named_by_file_and_line(tmp_path, entry, cause):
    (tmp_path / "de.po").write_text(f'msgid "Home"\nmsgstr "Start"\n\n{entry}\n', "utf-8")
    with pytest.raises(ParlourError) as caught:
        read_languages(tmp_path)
    assert "de.po:4: " in str(caught.value) and cause in str(caught.value)


def test_a_fuzzy_entry_is_not_used_and_one_form_may_leave_its_number_out(tmp_path):
    entries = f'#, fuzzy\nmsgid "Home"\nmsgstr "{{7}}"\n\n{PAIRS}'
    (tmp_path / "de.po").write_text(entries + 'msgstr[0] "ein Paar"\nmsgstr[1] "{0} Paare"\n')
    [german] = read_languages(tmp_path)
    assert german.forms(Word("a.b", "Home")) == []
    assert german.forms(Word("a.b", "{0} {0|pair|pairs}")) == ["ein Paar", "{0} Paare"]


def test_one_command_starts_a_language_and_follows_the_code(tmp_path):
    games = shutil.copytree(GAMES, tmp_path / "src" / "games")
    table = games / "cards" / "words.py"
    table.write_text(
        table.read_text("utf-8").replace("WORDS = {", 'WORDS = {"x": "Xyzzy",'), "utf-8"
    )
    before = {each.tag: each.texts for each in read_languages(games / "locale")}
    waiting = {path.stem: count for path, count in update_translations(tmp_path, ["pl"]).items()}
    after = {each.tag: each for each in read_languages(games / "locale")}
    assert waiting["sl"] >= 1 and waiting["pl"] > 700 and after["sl"].texts == before["sl"]
    assert 'msgctxt "cards.x"\nmsgid "Xyzzy"' in (games / "locale" / "cs.po").read_text("utf-8")
    assert after["pl"].plurals[:6] == "201112"
