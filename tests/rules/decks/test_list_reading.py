"""Lists as people really type, paste and save them."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.decks.lists.grid import Grid
from games.decks.lists.reading import Corrections, Reading
from games.decks.lists.writing import write_list
from games.text import tidy

PAIRS = [["owl", "sova"], ["ice cream", "sladoled"], ["T-shirt", "majica"], ["to sing", "peti"]]


def read(text, choices=None):
    choices = choices or Corrections()
    return Reading(Grid(text, choices.mark, choices.keeps_numbers), choices)


def named(reading):
    return [(line.number, line.cause) for line in reading.named()]


def rows(pattern, pairs=PAIRS):
    return "".join(pattern.format(*pair, n=n) + "\n" for n, pair in enumerate(pairs, 1))


PATTERNS = [
    *(f"{{0}}{mark}{{1}}" for mark in "\t ; , = | : – — → ； ， ： => -> :: <->".split(" ")),
    *(f"{{0}} {mark} {{1}}" for mark in "- – — -- − = : | // ~ > → => -->".split(" ")),
    *(f"{{0}}{mark} {{1}}" for mark in ";,:-"),
    *(f"{label}{{0}} - {{1}}" for label in ["- ", "* ", "  •  ", "\uf0b7\t", "- [ ] ", "o\t"]),
    *(f"{label}{{0}}: {{1}}" for label in ["{n}. ", "{n})", "({n}) ", "{n}.\t", "{n}\t", "1. "]),
    "{0} [ə:{n}] {1}",
    "{0}\tdɒɡ{n}x\t{1}",
    "{0}    {1}",
    "{0}\t-\t{1}",
    "{0}\t\t= {1}",
    "{0};\t\t{1}",
    "{n}.\t{0}\t{1}",
    "{n};{0};{1}",
    "{n} - {0} - {1}",
    "w00{n},{0},{1},a note with {n} - dash",
    "Unit 1,{0},{1}",
    ",{0},,{1},",
    '"{0}","{1}"',
    '"{0};{1}"',
    "{0}\t[ˈ{n}]\t{1}",
    "{0}\thttps://example.com/{n}.png\t{1}",
    "{0} - {1}\t\t",
    "{0} = {1},",
    "- **{0}** – *{1}*",
    "**{0}:** {1}",
    "| `{0}` | **{1}** |",
    "{0} - {1}\n",
]


@pytest.mark.parametrize("pattern", PATTERNS)
def test_one_list_in_many_forms(pattern):
    for ending in ["\n", "\r\n", "\r"]:
        reading = read(rows(pattern).replace("\n", ending))
        assert (reading.pairs, named(reading), reading.remarks) == (PAIRS, [], [])


@pytest.mark.parametrize(
    "text",
    [
        "owl - sova\nice cream – sladoled\nT-shirt- majica\nto sing —peti",
        "owl\t\tsova\nice cream\tsladoled\nT-shirt\t\tmajica\nto sing\t\t\tpeti",
        "owl; sova\nice cream = sladoled\nT-shirt; majica\nto sing\tpeti",
        "owl - sova, ice cream - sladoled, T-shirt - majica, to sing - peti",
        "owl,sova;ice cream,sladoled;T-shirt,majica;to sing,peti",
        "owl;sova;bird\nice cream;sladoled\nT-shirt;majica;cotton\nto sing;peti",
        "a) owl = sova\nb) ice cream = sladoled\nc) T-shirt = majica\nd) to sing = peti",
        "sep=;\n" + rows("{0};{1}"),
        "---\ntitle: Week 3\n---\n" + rows("{0}: {1}"),
        "```csv\n" + rows("{0},{1}") + "```",
        "| English | Slovene |\n|:--|--:|\n" + rows("| {0} | {1} |"),
        "#separator:Semicolon\n#guid column:1\n#deck column:2\n" + rows("x{0};A{n};{0};{1}"),
        "#html:true\n" + rows("<div>{0}</div>\t<i>{1}</i>&nbsp;[sound:{n}.mp3]"),
    ],
)
def test_other_ways_to_the_same_deck(text):
    reading = read(text)
    assert (reading.pairs, named(reading), reading.remarks) == (PAIRS, [], [])


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("das Kind, -er – otrok\ndie Uhr, -en – ura", "das Kind, -er|otrok/die Uhr, -en|ura"),
        (
            "die Uhr, -en: ura\ngut – besser: dober\nja: da",
            "die Uhr, -en|ura/gut – besser|dober/ja|da",
        ),
        ("sum; esse,biti; je,v\nego,jaz; sam,p", "sum; esse|biti; je/ego|jaz; sam"),
        ("go - iti; hoditi\nrun - teči; bežati", "go|iti; hoditi/run|teči; bežati"),
        ("go,iti, hoditi\nrun,teči\nsee,videti", "go|iti, hoditi/run|teči/see|videti"),
        ("TV (= telly) = teve\nPC = računalnik", "TV (= telly)|teve/PC|računalnik"),
        ("9 - 3 = 6\n8 - 1 = 7", "9 - 3|6/8 - 1|7"),
        ("9 - 3; 6\n8 - 1; 7", "9 - 3|6/8 - 1|7"),
        ("12 : 4 = 3\n10 : 4 = 2,5", "12 : 4|3/10 : 4|2,5"),
        ("1 × 7 = 7\n2 × 7 = 14", "1 × 7|7/2 × 7|14"),
        ("2**3 = 8\n3**2 = 9", "2**3|8/3**2|9"),
        ("7:30: half past seven\n8:00: eight", "7:30|half past seven/8:00|eight"),
        ("1914–1918 - war\n1991 - independence", "1914–1918|war/1991|independence"),
        ("1.\tprvi\n2.\tdrugi", "1.|prvi/2.|drugi"),
        ("1. - prvi\n2. - drugi", "1.|prvi/2.|drugi"),
        ("1\tone\n2\ttwo", "1|one/2|two"),
        ("1. pád; kdo\n2. pád; koho", "1. pád|kdo/2. pád|koho"),
        ("8. februar; kultura\n25. junij; država", "8. februar|kultura/25. junij|država"),
        ("-\tminus\n+\tplus\n#\thash\n*\tstar", "-|minus/+|plus/#|hash/*|star"),
        ("x =\tenačba\nHi,\tŽivjo\nend;\tkonec", "x =|enačba/Hi,|Živjo/end;|konec"),
        ("Dear Ann,\tDraga Ana\nYours,\tTvoj", "Dear Ann,|Draga Ana/Yours,|Tvoj"),
        ("<i>\titalic\n&lt;\tless\n**a**\tbold", "<i>|italic/&lt;|less/**a**|bold"),
        ("#html:true\na &lt; b\t&#269;&#x1F989;\nR&D\tx<br>y", "a < b|č🦉/R&D|x y"),
        ('days,"a\nb\nc\nd\ne\nf\ng"\nx,y', "days|a b c d e f g/x|y"),
        ('say;"hi\nnail;5" long\nx;y', 'say|"hi/nail|5" long/x|y'),
        ("word;beseda\nowl;sova", "word|beseda/owl|sova"),
        ("English;angleško\nGerman;nemško", "English|angleško/German|nemško"),
        ("Lesson 1;Lekcija 1\nowl;sova\nx;y", "Lesson 1|Lekcija 1/owl|sova/x|y"),
        ("2×6 = 12\n3×4 = 12\ntaxi = taxi", "2×6|12/3×4|12/taxi|taxi"),
    ],
)
def test_what_belongs_to_a_card_stays_on_it(text, pairs):
    reading = read(text)
    assert reading.pairs == [pair.split("|") for pair in pairs.split("/")]
    assert named(reading) == []


@pytest.mark.parametrize(
    ("mark", "row", "cause"),
    [
        (" - ", "horse", "single"),
        (" - ", "der Hund, -e", "stray"),
        (" - ", "jahati; jezditi", "stray"),
        (" - ", "ride - rode - jahati", "crowded"),
        (" - ", "Unit 5 - Farm", "title"),
        (" - ", "## Farm - animals", "title"),
        (" - ", "sova - owl", "twice"),
        (": ", "Lekcija 2: Kmetija", "title"),
        (";", "horse;", "half"),
        (";", "horse;konj;Pferd", "crowded"),
        (";", "horse;" + "o" * 201, "long"),
        (";", "x" * 5001, "long"),
        (";", "owl;sova", "twice"),
        (",", "Hello,world,Živjo", "crowded"),
        ("\t", "horse\t\tnoun", "gap"),
        ("\t", "\tkonj\tnoun", "gap"),
        ("\t", "horse\t#N/A", "error"),
        ("\t", "jahati; jezditi", "stray"),
        ("\t", "a = b", "stray"),
    ],
)
def test_a_bad_line_is_left_out_and_named(mark, row, cause):
    pattern = "{0}" + mark + "{1}"
    reading = read(rows(pattern, PAIRS[:2]) + f"\n{row}\n" + rows(pattern, PAIRS[2:]))
    assert (reading.pairs, named(reading)) == (PAIRS, [(4, cause)])


@pytest.mark.parametrize(
    ("pattern", "row", "cause"),
    [
        ("{0}; {1}", "horse - konj", "odd"),
        ("{0},{1}", "horse, konj", "odd"),
        ("{n}. {0}: {1}", "horse: konj", "odd"),
        ("{0}\t{1}", "horse\tkonj\tnoun", "unlike"),
    ],
)
def test_a_pair_unlike_the_rest_is_in_but_named(pattern, row, cause):
    reading = read(rows(pattern) + row)
    assert reading.pairs == [*PAIRS, ["horse", "konj"]] and named(reading) == [(5, cause)]


@pytest.mark.parametrize("top", ["Lugha;Maana\n", "Farm - Zoo\n\n"])
def test_a_first_line_that_may_be_a_title_is_in_but_named(top):
    reading = read(top + rows("{0};{1}" if ";" in top else "{0} - {1}"))
    assert reading.pairs[1:] == PAIRS and named(reading) == [(1, "unlike")]


@pytest.mark.parametrize(
    ("pattern", "row"), [("{n};{0};{1};x", "horse;konj;x"), ("{0},{1},x", "jahati, jezditi")]
)
def test_a_row_that_lacks_a_cell_is_not_paired_by_luck(pattern, row):
    reading = read(rows(pattern) + row)
    assert (reading.pairs, named(reading)) == (PAIRS, [(5, "short")])


@pytest.mark.parametrize(
    ("top", "pattern", "causes", "languages"),
    [
        ("Animals, week 3", "{0};{1}", "title", ["", ""]),
        ("Animals, week 3", "{0},{1}", "title", ["", ""]),
        ("Vocabulary - Animals\n", "{0} - {1}", "title", ["", ""]),
        ("Learn these: by Friday", "- {0}: {1}", "title", ["", ""]),
        ("Hiragana,Romaji", "{0},{1}", "heading", ["", ""]),
        ("English;Slovene\nWord;Translation", "{0};{1}", "heading heading", ["en", "sl"]),
        ("Animals - week 3", "{0};{1}", "title", ["", ""]),
        ("Week 3;\n;\nEnglish;Slovene", "{0};{1}", "title heading", ["en", "sl"]),
        ("ANGLEŠKO - SLOVENSKO", "{0} - {1}", "heading", ["en", "sl"]),
        ("Term\tDefinition", "{0}\t{1}", "heading", ["", ""]),
        ("Kiswahili,Translation", "{0},{1}", "heading", ["", ""]),
        ("id,en,sl,topic", "{n},{0},{1},all", "heading", ["en", "sl"]),
        ("No.\tEnglish\tSlovene", "{n}\t{0}\t{1}", "heading", ["en", "sl"]),
        ("\tEnglish\tSlovene", "{n}.\t{0}\t{1}", "heading", ["en", "sl"]),
        ("English\tSlovene", "{n}.\t{0}\t{1}", "heading", ["en", "sl"]),
        ("Word,Example,Meaning", "{0},an {0},{1}", "heading", ["", ""]),
        ("Class;7B\nWord;Other;Translation", "{0};{0}s;{1}", "title heading", ["", ""]),
        ("| Theirs | Ours |\n|-|-|", "| {0} | {1} |", "heading", ["", ""]),
    ],
)
def test_titles_and_headings_are_left_out_and_named(top, pattern, causes, languages):
    reading = read(f"{top}\n{rows(pattern)}")
    assert (reading.pairs, reading.languages) == (PAIRS, languages)
    assert [line.cause for line in reading.named()] == causes.split()


def test_a_row_that_ends_before_the_chosen_columns_gives_no_pair():
    reading = read(rows("{n},{0},{1}") + "5, horse,\n6,,")
    assert (reading.pairs, named(reading)) == (PAIRS, [(5, "half"), (6, "half")])


def test_words_above_numbers_are_headings():
    assert named(read("Task;Equals\n1+1;2\n2+2;4\n3+3;6")) == [(1, "heading")]


def test_each_table_of_a_note_has_its_own_columns():
    first = "| Word | Meaning |\n|---|---|\n" + rows("| {0} | {1} |", PAIRS[:2])
    second = "| # | Verb | Meaning |\n|---|---|---|\n" + rows("| {n} | {0} | {1} |", PAIRS[2:])
    reading = read(f"# Notes\n{first}\nLearn these, please.\n\n{second}")
    assert (reading.pairs, named(reading)) == (PAIRS, [(1, "title"), (7, "stray")])


@pytest.mark.parametrize(
    ("text", "second"),
    [
        ("owl sova\ncat mačka", ["cat", "mačka"]),
        ("owl / sova\ncat / mačka", ["cat", "mačka"]),
        ("owl-sova\ncat-mačka", ["cat", "mačka"]),
        ("owl (sova)\nice cream (sladoled)", ["ice cream", "sladoled"]),
        ("owl сова\nice cream мороженое\nto go идти", ["ice cream", "мороженое"]),
        ("owl\nsova\n\nice cream\nsladoled", ["ice cream", "sladoled"]),
    ],
)
def test_a_doubtful_separator_is_tried_and_said_to_be_a_guess(text, second):
    reading = read(text)
    assert reading.pairs[1] == second and reading.remarks == ["guessed"]


def test_remarks_on_the_whole_list():
    assert read("Q: one?\nA: ena\nQ: two?\nA: dve").remarks == ["lopsided"]
    assert read("cat;ma\ufffdka\nowl;sova").remarks == ["garbled"]


def test_prose_and_a_single_column_give_no_deck():
    assert read("owl\nice cream\nhorse\nto sing a song").refusal == "too-few"
    assert read("").refusal == "too-few"


def test_the_teacher_overrules_every_guess():
    text = "English;Slovene;German\nowl;sova;Eule\ncat;;Katze\nfox;lisica;Fuchs"
    choices = Corrections()
    choices.columns = [2, 0]
    assert read(text, choices).pairs == [["Eule", "owl"], ["Katze", "cat"], ["Fuchs", "fox"]]
    assert read(text, choices).languages == ["de", "en"]
    heading, owl = read(text).lines[:2]
    choices.taken = {heading.text: True, owl.text: False}
    reading = read("\n\n" + text, choices)
    assert reading.pairs[:2] == [["German", "English"], ["Katze", "cat"]] and named(reading) == []
    choices = Corrections()
    choices.mark = ";"
    assert read("go - went; iti\nsee - saw; videti", choices).pairs[0] == ["go - went", "iti"]


def test_limits():
    def numbered(count):
        return "\n".join(f"q{n};a{n}" for n in range(count))

    full = read("Term;Definition\n" + numbered(5000))
    assert (len(full.pairs), full.refusal) == (5000, "")
    assert read(numbered(5001)).refusal == "too-many"
    assert read("\n" * 20000).refusal == read("x" * 2000001).refusal == "too-long"


WORDS = st.one_of(
    st.text('ab1🦉 ";=,-.#*•|`():', min_size=1, max_size=5).map(tidy).filter(bool),
    st.sampled_from(["English", "Czech", "Unit 1", "1.", "2. a", "- a", "sep=", "#N/A", "---"]),
)
DECKS = st.lists(
    st.lists(WORDS, min_size=2, max_size=2), min_size=2, max_size=5, unique_by=frozenset
)


@given(DECKS)
def test_a_deck_written_for_editing_reads_back_exactly(pairs):
    assert read(*write_list(pairs)).pairs == pairs


@given(
    st.lists(st.text('ab ";=,-:\n', max_size=6), min_size=8, max_size=8), st.sampled_from("\t;,")
)
def test_a_spreadsheets_export_reads_back_exactly(oddments, separator):
    cells = [f"w{n}{odd}z" for n, odd in enumerate(oddments)]
    table = [["Term", "Definition"], *zip(cells[::2], cells[1::2], strict=True)]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(table)
    assert read(file.getvalue()).pairs == [[tidy(cell) for cell in row] for row in table[1:]]


@given(st.text('ab1. \t\n\n\r";=,-|#:()*', max_size=60))
def test_any_text_gives_sound_pairs_and_a_cause_for_each_other_line(text):
    for line in read(text).lines:
        assert line.cause or line.is_in
        assert not line.is_in or all(side and side == tidy(side) for side in line.sides)


@pytest.mark.parametrize(
    ("text", "first", "notes"),
    [
        # Translations that are still missing.
        ("owl\tsova\ncat\t\tpet\nrun\t\tfast\ntea\tčaj", "owl/sova", [(2, "gap"), (3, "gap")]),
        (
            "owl\tsova\tnoun\ncat\t\tnoun\nrun\t\tverb\ntea\tčaj\tnoun\nbig\t\tadj",
            "owl/sova",
            [(2, "gap"), (3, "gap"), (5, "gap")],
        ),
        # A second mark in every row.
        ("big = velik; obsežen\ngo = iti; oditi\nsmall = mali; droben", "big/velik; obsežen", []),
        ("big: velik; obsežen\ngo: iti; oditi\nsmall: mali; droben", "big/velik; obsežen", []),
        ("Hund,-e = pes\nEule,-n = sova\nKind,-er = otrok", "Hund,-e/pes", []),
        # Columns that are no cards.
        ("owl\tsam.\tsova\nrun\tglagol\tteči\nbig\tpridevnik\tvelik", "owl/sova", []),
        ("le\tchien\tpes\nla\tsouris\tmiš\nl'\toiseau\tptica", "chien/pes", []),
        (
            "English,Czech,owl,sova\nEnglish,German,cat,Katze\n"
            "Czech,English,kůň,horse\nGerman,Czech,Tee,čaj",
            "owl/sova",
            [],
        ),
        # Titles, and what only looks like them.
        ("Animals - vocabulary\nowl - sova\ncat - mačka\ndog - pes", "owl/sova", [(1, "title")]),
        ("Slovíčka\t5. třída\nowl\tsova\ncat\tkočka\ndog\tpes", "owl/sova", [(1, "title")]),
        (
            "go - iti\nsee - videti\nrun - teči\nswim\tplavati\nfly\tleteti\neat\tjesti",
            "go/iti",
            [(1, "odd"), (2, "odd"), (3, "odd")],
        ),
        # Labels, and numbers that belong to the card.
        ("1 owl - sova\n2 cat - mačka\n3 dog - pes", "owl/sova", []),
        ("4.1 owl - sova\n4.2 cat - mačka\n4.3 dog - pes", "owl/sova", []),
        ("a. owl - sova\nb. cat - mačka\nc. dog - pes", "owl/sova", []),
        ("A) owl - sova\nB) cat - mačka\nC) dog - pes", "owl/sova", []),
        ("1 km = 1000 m\n2 kg = 2000 g\n3 min = 180 s", "1 km/1000 m", []),
        ("1 one\n2 two\n3 three", "1/one", []),
    ],
)
def test_a_list_that_could_be_paired_wrongly(text, first, notes):
    reading = read(text)
    assert ("/".join(reading.pairs[0]), named(reading)) == (first, notes)


@pytest.mark.parametrize(
    ("text", "remarks"),
    [
        ("go,went,gone - jít\nsee,saw,seen - vidět\neat,ate,eaten - jíst", ["guessed"]),
        ("go,went,gone = jít\nsee,saw,seen = vidět\neat,ate,eaten = jíst", ["guessed"]),
        ("jít – go,went,gone\nvidět – see,saw,seen\njíst – eat,ate,eaten", ["guessed"]),
        ("English,Czech,Note\nowl,sova,bird - f\ncat,kočka,pet - f\ndog,pes,pet - m", []),
        ("owl,sova,bird\ncat,kočka,pet - f\ndog,pes,pet", []),
    ],
)
def test_commas_that_may_lie_inside_a_card_ask_to_be_checked(text, remarks):
    assert read(text).remarks == remarks


def test_a_handout_in_two_columns_asks_to_be_checked():
    assert read("owl - sova\tcat - mačka\ntea - čaj\tmilk - mleko").remarks == ["guessed"]


@pytest.mark.parametrize(
    "text",
    [
        *(
            rows(f"{{0}}{mark}{{1}}")
            for mark in ["/////", " ### ", "@@", " ==> ", "<>", "|||", "@"]
        ),
        *(rows("{0}\t{1}").replace("\n", between) for between in [";", ",", "|", " ## ", ";\n"]),
        rows("{0}%%%{1}").replace("\n", ";"),
        "#words\n\n# mine\n#separator:;\n#match scope:deck\n#html:true\n" + rows("<i>{0}</i>;{1}"),
        rows("{0} [sound:{n}.mp3]\t<b>{1}</b>"),
        rows("{0}\t[sound:{n}.mp3]\t{1}"),
        rows("{0}\tThis is the {0} again.\t{1}\tSpet je tu {1}."),
        rows("{0};I like {0} a lot;To imam zelo rad, {n};{1}"),
        "owl\tsova\t\tT-shirt\tmajica\nice cream\tsladoled\t\tto sing\tpeti\n",
        "owl,sova,,to sing,peti\nice cream,sladoled,,,\nT-shirt,majica,,,\n",
        "owl;sova;;ice cream;sladoled;;to sing;peti\n;;;T-shirt;majica\n",
        "1.\towl\tsova\t\t3.\tT-shirt\tmajica\n2.\tice cream\tsladoled\t\t4.\tto sing\tpeti\n",
        rows("{0}\t{1}\t\tHere is the {0}.\tTukaj je {1}."),
        rows("{0}\t{1}\t\tnoun\tlevel {n}"),
    ],
)
def test_what_other_programs_and_handouts_add_is_taken_off(text):
    reading = read(text)
    assert (reading.pairs, named(reading), reading.remarks) == (PAIRS, [], [])


def test_lists_side_by_side_are_known_by_headings_that_repeat():
    top = "English;Slovene;English;Slovene\n"
    reading = read(f"{top}owl;sova;T-shirt;majica\nice cream;sladoled;to sing;peti")
    assert (reading.pairs, named(reading)) == (PAIRS, [(1, "heading"), (1, "heading")])


def test_a_long_export_on_one_line_is_read_whole():
    pairs = [[f"word {n}x", f"beseda {n}y"] for n in range(900)]
    assert read(rows("{0}\t{1}", pairs).replace("\n", ";")).pairs == pairs


def test_a_definition_is_a_card_and_a_gap_is_no_separator():
    glossary = "owl\tA bird that hunts at night.\tsova\nbee\tIt makes honey for us.\tčebela"
    assert read(glossary).pairs[0] == ["owl", "A bird that hunts at night."]
    assert read("I *** tea - like\nWe *** home - go").pairs[0] == ["I *** tea", "like"]


@pytest.mark.parametrize(
    "side, cause",
    [
        *((error, "error") for error in "#N/A #VREDN! #NENÍ_K_DISPOZICI #ИМЯ? #NV Err:502".split()),
        ("\ufffdebela", "garbled"),
        ("?ebela", "garbled"),
        ("v?ela", "garbled"),
        ("The {{c1::bee}} hums", "cloze"),
    ],
)
def test_a_side_that_is_no_card_is_left_out_and_named(side, cause):
    reading = read(rows("{0}\t{1}") + f"bee\t{side}")
    assert (reading.pairs, named(reading)) == (PAIRS, [(5, cause)])


def test_questions_in_a_row_are_no_lost_letters():
    assert named(read("first\tkdo?co?\nsecond\tkoho?čeho?\nthird\tkomu?čemu?")) == []


def test_short_examples_are_not_the_meaning():
    reading = read("owl\tThe owl hoots\tsova\ntea\tI like tea\tčaj\nbee\tOne bee hums\tčebela")
    assert reading.pairs == [["owl", "sova"], ["tea", "čaj"], ["bee", "čebela"]]


def test_four_columns_that_may_be_two_lists_get_a_notice():
    text = "owl\tsova\ttea\tčaj\nbee\tčebela\tmilk\tmleko\ncow\tkrava\tsalt\tsol"
    assert read(text).remarks == ["columns"]
    assert read(rows("{n}\t{0}\t{1}\tnoun")).remarks == []


def test_cloze_notes_alone_give_a_notice_and_no_deck():
    reading = read("The {{c1::owl}} hoots.\nA {{c1::bee}} hums.\nCats {{c2::purr}}.")
    assert (reading.pairs, reading.remarks) == ([], ["cloze"])


def test_a_sign_and_capitals_are_not_always_an_error():
    assert named(read("red;#FF0000\nthrowback;#TBT\nfirst;#1\nwhat;#why?")) == []


@pytest.mark.parametrize("amounts", [[1, 1, 1], [1, 1, 2, 2], [5, 20, 3]])
def test_amounts_stay_on_their_cards(amounts):
    pairs = [[f"{n} {pair[0]}", pair[1]] for n, pair in zip(amounts, PAIRS, strict=False)]
    reading = read(rows("{0}\t{1}", pairs))
    assert (reading.pairs, reading.numbers) == (pairs, [])


@pytest.mark.parametrize(
    "pattern, kept",
    [
        ("{n} {0} - {1}", ["1 owl", "sova"]),
        ("{n} {0}\t{1}", ["1 owl", "sova"]),
        ("{n}\t{0}\t{1}", ["1", "owl"]),
        ("{n};{0};{1}", ["1", "owl"]),
    ],
)
def test_numbers_that_may_belong_to_the_cards_are_named_and_can_be_kept(pattern, kept):
    reading = read(rows(pattern))
    assert (reading.pairs, reading.numbers) == (PAIRS, ["1", "2", "3", "4"])
    choices = Corrections()
    choices.keeps_numbers = True
    reading = read(rows(pattern), choices)
    assert (reading.pairs[0], reading.numbers) == (kept, [])


def test_sure_numbering_goes_without_a_word():
    assert read(rows("{n}. {0} - {1}")).numbers == []
    assert read("No.;English;Slovene\n" + rows("{n};{0};{1}")).numbers == []


@pytest.mark.parametrize(
    ("text", "first", "notes"),
    [
        # Tables of verbs, with headings in a language that we know, in another, and with none.
        (
            "Gruppe,Infinitiv,Präteritum,Partizip,Bedeutung\n"
            "1,sing,sang,sung,singen\n1,go,went,gone,gehen\n2,buy,bought,bought,kaufen",
            "sing/singen",
            [(1, "heading")],
        ),
        (
            "ryhmä;perus;toinen;kolmas;suomi\nA;sing;sang;sung;laulaa\nA;go;went;gone;mennä\n"
            "B;buy;bought;bought;ostaa\nB;see;saw;seen;nähdä",
            "sing/laulaa",
            [(1, "heading")],
        ),
        (
            "sing\tsang\tsung\tpeti\ngo\twent\tgone\titi\nbuy\tbought\tbought\tkupiti",
            "sing/peti",
            [],
        ),
        (
            "lugha;wingi;maana;mfano\nbundi;;owl;\npaka;;cat;\nmbwa;;dog;",
            "bundi/owl",
            [(1, "heading")],
        ),
        # Bullets with no space, and hyphens that belong to the cards.
        ("*owl = sova\n*cat = mačka\n*dog = pes", "owl/sova", []),
        ("Pets\n-owl - sova\n-cat - mačka\n-dog - pes", "owl/sova", [(1, "title")]),
        ("-ful: full of\n-less: without\n-ward: towards", "-ful/full of", []),
        ("-x + x = 0\n-y + 2y = y\n-3 + 5 = 2", "-x + x/0", []),
        # Emphasis inside a card.
        ("| to *run* (_verb_) | teči |\n| owl (**n.**) | sova |", "to run (verb)/teči", []),
        ("| 2*3*4 | 24 |\n| a_b_c | x |", "2*3*4/24", []),
        ("| I ___ tea ___ milk | like |\n| a | b |", "I ___ tea ___ milk/like", []),
        # The rest of a row, with only its lesson or its category beside it.
        ("a;bb;3\nc;dd,;3\nee;3;\nf;gg;4\nh;ii;5", "a/bb", [(3, "short")]),
        ("a\tbb\tZoo\nc\tdd\tZoo\nee\tZoo\t\nf\tgg\tFarm\nh\tii\tFarm", "a/bb", [(3, "short")]),
        ("ten;10;1\nsix;6;1\ntwo;2;\nnine;9;2\none;1;2\nfour;4;3", "ten/10", []),
    ],
)
def test_lists_as_schools_keep_them(text, first, notes):
    reading = read(text)
    assert ("/".join(reading.pairs[0]), named(reading), reading.remarks) == (first, notes, [])


@pytest.mark.parametrize(
    ("pattern", "note"),
    [
        ("{0}\t{1}\tHere is the {0}.", "Here is the owl."),
        ("{n}\t{0}\tHere is the {0}.\t{1}\tTukaj je {1}.", "Here is the owl."),
        ("{0};{1};[{0}]", "[owl]"),
        ("{0};{1};noun", ""),
        ("{0};{1};{n}", ""),
        ("{0};{1};{0}.png", ""),
    ],
)
def test_a_third_column_gives_notes_unless_it_only_files_the_cards(pattern, note):
    reading = read(rows(pattern))
    assert (reading.pairs, reading.lines[0].note) == (PAIRS, note)


def test_a_note_that_is_too_long_is_named_and_its_pair_stays():
    reading = read("Word;Meaning;Note\n" + rows("{0};{1};" + "n" * 300) + "bee;čebela;" + "n" * 301)
    assert [len(line.note) for line in reading.lines[4:]] == [300, 0] and len(reading.pairs) == 5
    assert named(reading) == [(1, "heading"), (6, "wordy")]


@pytest.mark.parametrize(
    "text",
    [
        "#html:true\ncat\t<div>mačka</div><div><br></div><div>maček [sound:a.mp3]</div>\nowl\tsova",
        '#separator:tab\n#html:false\ncat\t"mačka\nmaček"\nowl\tsova',
    ],
)
def test_ankis_lines_stay_apart(text):
    face = read(text).lines[0].faces(["", ""])[1]
    assert (face.text, face.written) == ("mačka maček", "mačka ↵ maček")
