"""Typed answers, how they differ, and the choices that are offered."""

from random import Random
from unicodedata import normalize

import pytest

from games.chance import Chance
from games.decks.deck import word
from games.decks.ready import READY, ready_pairs
from games.learn.pupil.questions import Questions
from games.learn.pupil.spelling import differences, resembles
from support.learn import made_up, questions

# A card's answer, then what is right, almost right and wrong.
VERDICTS = [
    ("čebela", "čebela|  ČEBELA |c\u030cebela|čebela.", "cebela|čebla|čeblea", "osa||?|čbl"),
    ("dům", "Dům", "dum|dúm", "dým|dom"),
    ("Straße", "straße", "Strasse", "Gasse"),
    ("Where is it?", "where is it|Where  is it ?", "were is it", "where is he|where"),
    ("¿Qué tal?", "qué tal", "que tal", "tal"),
    ("Yes, I do.", "yes I do", "", "yes|I do"),
    ("if you like, we can go there", "if you like we can go there", "", "if you like"),
    ("I don't know", "i don’t know|I don´t know", "I dont know", "I know"),
    ("(to) swim", "swim|to swim|(to) swim", "", "to|swam"),
    ("colo(u)r [n]", "color|colour|colour n", "colur", "u|n"),
    ("bank (river, lake)", "bank", "", "lake|river"),
    ("quick, fast; rapid", "fast|rapid, quick|quick/fast", "quik|fast, rapdi", "fast, slow|,"),
    ("lift / elevator", "lift|elevator|elevator / lift", "elevater", "left"),
    ("actor/actress", "actor|actress", "", "act"),
    ("der/die Deutsche", "der Deutsche|die Deutsche", "Deutsche", "der|das Deutsche"),
    ("amigo/a", "amigo|amigo/a", "", "a"),
    ("father/dad", "father|dad", "", "da"),
    ("učitelj/ica", "učitelj", "", "ica"),
    ("bel/a/o", "bel", "", "a|o"),
    ("and/or", "and|or", "", "an"),
    ("nurse /nɜːs/", "nurse", "nurce", "nɜːs"),
    ("l'eau", "l’eau", "eau|leau", "la eau"),
    ("una casa", "una casa", "casa", "un casa"),
    ("To look for, to seek", "to seek|to look for", "", "to"),
    ("učenec/-ka", "učenec", "", "-ka|ka"),
    ("snow/ice", "snow|ice", "", "now"),
    ("with/by", "with|by", "", "b"),
    ("mol/l", "mol/l", "", "mol|l"),
    ("nurse /nɜːs/ (n)", "nurse", "", "n"),
    ("100, 200, 300", "100 200 300", "", "100 300 200"),
    ("1 500", "1500", "", "150|1.5"),
    ("1500", "1 500", "", "15 00"),
    ("1. 9. 1939", "1.9.1939|1. 9.1939", "", "1.9.1938|191939"),
    ("km/h", "km/h", "", "km|h"),
    ("der Tag, -e", "der Tag|der Tag, -e|der Tag -e", "Tag", "e|-e|den Tag|der Tag, -en"),
    ("Hund, m", "Hund|Hund, m", "", "m|Hund, f"),
    ("le chat", "le chat", "le caht|chat", "la chat|le char"),
    ("ice cream", "ice-cream", "icecream", "ice"),
    ("bat", "bat", "", "bad|tab|ba"),
    ("hose", "hose", "hsoe", "horse|house"),
    ("louse", "louse", "lousse", "house"),
    ("go - went - gone", "go went gone|go – went – gone|go, went, gone", "", "go|go went"),
    ("x - y", "x - y", "", "y - x"),
    ("smát se", "smát se", "smát", "se|smát si"),
    ("H₂O", "H2O", "", "HO|H3O"),
    ("cm²", "cm2|cm^2", "", "cm|cm3"),
    ("10²", "10^2", "", "102"),
    ("72", "72| 72. ", "", "27|7|720|-72|7 2|7.2"),
    ("0,75", "0.75|0,75", "", "75|0|075"),
    ("-4", "−4", "", "4"),
    ("3/4", "3/4|3 / 4", "", "3|4|4/3"),
    ("10 000", "10000|10,000", "", "1000"),
    ("12345 metres", "12345 metres", "12345 meters", "12354 metres"),
    ("7×8", "7x8|7 * 8|7·8", "", "7x9|78"),
    ("?", "?", "", "!|"),
    ("ありがとう", "ありがとう。", "", "さようなら"),
]


@pytest.mark.parametrize(("answer", "right", "almost", "wrong"), VERDICTS)
def test_a_typed_answer_is_judged_as_a_teacher_would(answer, right, almost, wrong):
    asked = questions(("it", answer), ("a", "horse"), ("b", "house"))
    expected = {"right": f"{right}|{answer}", "almost": almost, "wrong": wrong}
    wanted = {typed: kind for kind, all in expected.items() if all for typed in all.split("|")}
    assert {typed: asked.verdict(0, typed) for typed in wanted} == wanted


def test_another_cards_answer_is_no_slip_of_an_accent():
    assert questions(("to be", "být"), ("flat", "byt")).verdict(0, "byt") == "wrong"


def test_cards_with_the_same_prompt_share_their_answers():
    asked = questions(("lock", "zámek"), ("Lock", "zdymadlo"), ("key", "klíč"))
    assert [asked.verdict(0, "zdymadlo"), asked.verdict(1, "zámek")] == ["right", "right"]
    assert asked.verdict(2, "zámek") == "wrong"
    tables = Questions(ready_pairs("times-tables"), 1, normalize)
    twelve = [face.text for face in tables.prompts].index("12")
    assert [tables.verdict(twelve, t) for t in ["4x3", "6*2", "12"]] == ["right", "right", "wrong"]


def test_letter_case_counts_where_it_is_what_is_taught():
    asked = questions(("Č", "č"), ("C", "c"))
    assert [asked.verdict(0, typed) for typed in ["č", "Č", "c"]] == ["right", "wrong", "wrong"]


@pytest.mark.parametrize(
    ("demand", "answer", "typed", "verdict", "lack"),
    [
        ("plurals", "der Baum, ¨-e", "der Baum", "wrong", "plurals"),
        ("plurals", "der Baum, ¨-e", "der Baum, Bäume", "right", ""),
        ("plurals", "das Zimmer, -", "das Zimmer", "wrong", "plurals"),
        ("plurals", "das Zimmer, -", "das Zimmer, die Zimmer", "right", ""),
        ("plurals", "child, children", "child", "wrong", "plurals"),
        ("plurals", "petit, -e", "petit", "right", ""),
        ("articles", "der Baum", "Baum", "wrong", "articles"),
        ("articles", "école f.", "école", "wrong", "articles"),
        ("articles", "école f.", "une école", "right", ""),
        ("articles", "to run", "run", "right", ""),
        ("capitals", "der Baum", "der baum", "almost", "capitals"),
        ("capitals", "der Baum, ¨-e", "Der Baum, die Bäume", "right", ""),
        ("capitals", "essen", "Essen", "almost", "capitals"),
        ("forms", "big, large", "big", "wrong", "forms"),
        ("meanings", "go, went, gone", "went", "right", ""),
        ("meanings", "0,5; 1/2", "1/2", "right", ""),
        ("phrase", "big, bad wolf", "big", "wrong", ""),
    ],
)
def test_what_the_teacher_chooses_holds(demand, answer, typed, verdict, lack):
    pairs = [(word("it", ""), word(answer, "").with_choices([demand]))]
    judged = Questions(pairs, 0, normalize).judgement(0, typed)
    assert (judged.verdict, judged.lack) == (verdict, lack)


def test_the_prompt_is_no_answer_but_may_start_its_own_forms():
    asked = questions(("I am", "I'm"), ("1,50", "1,5"), ("go", "went, gone, gone"))
    typed = ["I am", "1,50", "go went gone gone"]
    assert [asked.verdict(*each) for each in enumerate(typed)] == ["wrong", "wrong", "right"]


def test_prompts_that_differ_in_their_article_keep_their_own_answers():
    asked = questions(("der See", "jezero"), ("die See", "moře"), ("See", "hladina"))
    assert [asked.verdict(0, "moře"), asked.verdict(2, "moře")] == ["wrong", "wrong"]


def test_any_text_is_its_own_right_answer_and_none_raises():
    random = Random(1)
    for _ in range(1500):
        answer, typed = ["".join(random.choices("ab1 ,;/()[]-.'č😀", k=7)) for _ in range(2)]
        asked = questions(("it", answer), ("other", "x"))
        assert asked.verdict(0, answer) == "right" or answer.strip() == ""
        asked.verdict(0, typed)
        assert "".join(run for run, _ in differences(answer, typed)) == answer


def test_a_difference_is_shown_where_it_is():
    assert differences("Mačka!", "macka") == [("Ma", False), ("č", True), ("ka!", False)]
    assert differences("letter", "leter") == [("let", False), ("t", True), ("er", False)]
    assert differences("leter", "letter") == [("leter", False)]
    assert differences("go, went", "gowent") == [("go, went", False)]


def test_only_an_answer_that_is_like_the_right_one_has_its_letters_marked():
    assert resembles("pas", "pes") and resembles("go", "go, went, gone")
    assert not resembles("der Hunt", "gehen, ging, ist gegangen") and not resembles("", "pes")


@pytest.mark.parametrize("name", READY)
@pytest.mark.parametrize("side", [0, 1])
def test_a_ready_deck_offers_four_choices_of_which_one_is_right(name, side):
    pairs = ready_pairs(name)
    asked = Questions(pairs, side, normalize)
    for place, pair in enumerate(pairs):
        right = {other[1 - side].text for other in pairs if other[side].text == pair[side].text}
        shown = [asked.answers[other].text for other in asked.choices(place, [], Chance(name))]
        assert len(set(shown)) == 4
        assert [text for text in shown if text in right] == [pair[1 - side].text]


def test_no_sense_of_the_prompt_is_offered_as_wrong():
    texts = [("big, large", "velký"), ("large", "rozlehlý"), ("great", "skvělý, velký")]
    asked = questions(*texts, ("small", "malý"), ("little", "Malý"))
    for seed in range(20):
        assert sorted(asked.choices(0, [], Chance(str(seed)))) in ([0, 3], [0, 4])


def test_wrong_choices_look_like_the_right_one():
    numbers = [(f"sum {number}", str(number)) for number in range(100, 400, 3)]
    asked = questions(*numbers, *made_up(100))
    for place in range(200):
        shown = [asked.answers[other].text for other in asked.choices(place, [], Chance("a"))]
        assert [text.isdigit() for text in shown] == [place < 100] * 4


def test_the_keys_are_the_answers_letters_beyond_english():
    assert questions(("é", "Žaba"), ("b", "c\u030cebela, ß")).letters() == ["č", "ž", "ß"]
