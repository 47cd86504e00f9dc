"""From the teacher's preview to the pupil's question: commas, demands, notes and voices."""

from urllib.parse import urlencode

from selenium.webdriver import Keys

from support.decks import preview, shown_cards

VOICES = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => ["eng-USA-f000", "deu-DEU-f00", "eng-GBR-f000"].map(
        lang => ({lang, name: lang, localService: true})),
    cancel() {}, speak(said) { spoken.push([said.text, said.voice.lang]); }}});"""
UNIT = (
    "English;German;Example\n"
    "tree;der Baum, ¨-e;Der Baum ist alt.\n"
    "to read;lesen, las, gelesen;\n"
    "fast;schnell, rasch;Er läuft schnell.\n"
)
CHIPS = "#deck-preview .reading button:not([hidden])"


def type_list(page, text):
    page.click('[data-opens="decks"]')
    page.find("#deck-text").send_keys(text)


def ask_all(page, answers):
    """For each prompt: the task, the verdict and the note."""
    found = {}
    while len(found) < len(answers):
        prompt, task = page.text("#prompt"), page.text("#task")
        assert page.text("#card-note") == ""
        page.press(answers[prompt], Keys.ENTER)
        verdict = page.of("#feedback", "e.dataset.verdict")
        found.setdefault(prompt, (task, verdict, page.text("#card-note")))
        page.press(Keys.ENTER)
    return found


def test_what_the_teacher_chose_in_the_preview_is_what_her_link_asks(page):
    page.open("learn")
    type_list(page, UNIT)
    assert page.texts(CHIPS) == ["all 3, in order", "any one"]
    page.click(page.all(CHIPS)[1])
    page.press(Keys.ENTER)
    page.click("#deck-demands summary")
    page.click("#demand-plurals")
    page.reload()
    page.wait(lambda: page.texts(CHIPS) == ["all 3, in order", "all 2, in order"])
    page.click('[data-opens="decks"]')
    page.click("#use-deck")
    page.wait(lambda: page.text("#prompt") != "" and page.shown("#prompt"))
    page.click('[data-opens="share"]')
    page.click("#share")
    fragment = "#" + page.wait(lambda: page.value("#share-link")).partition("#")[2]
    page.forget()
    with page.starting_with(VOICES):
        page.open("learn", fragment, ask="type")
    answers = {"tree": "der Baum", "to read": "lesen las gelesen", "fast": "rasch"}
    assert ask_all(page, answers) == {
        "tree": ("Type the answer: with its plural or genitive", "wrong", "Der Baum ist alt."),
        "to read": ("Type the answer: all three forms", "right", ""),
        "fast": ("Type the answer: both forms", "wrong", "Er läuft schnell."),
    }
    assert ["der Baum", "deu-DEU-f00"] in page.js("return spoken")


def test_a_list_in_doubt_gets_one_question_on_saving(page):
    page.open("learn")
    type_list(page, "speak;tala, talade\nbuy;köpa, köpte\nread;läsa, läste")
    page.click("#use-deck")
    assert page.wait(lambda: page.text("#comma-example")) == "tala, talade"
    page.press(Keys.ESCAPE)
    page.wait(lambda: page.focused("#use-deck"))
    assert page.all("#decks li.saved") == []
    page.press(Keys.ENTER)
    page.wait(lambda: page.shown("#comma-question"))
    page.click('#comma-question [value="meanings"]')
    page.wait(lambda: page.shown("#prompt"))
    page.click('[data-opens="decks"]')
    page.click("#decks .edit")
    assert page.texts(CHIPS) == ["any one"] * 3
    page.choose("#deck-commas-2", "all-forms")
    page.click("#deck-swap")
    assert (page.value("#deck-commas-1"), preview(page)[1]) == ("all-forms", "speak")
    page.click("#use-deck")
    page.wait(lambda: page.shown("#prompt"))


def test_memory_leaves_out_what_is_too_long_for_a_card_and_says_so(page):
    long = "a large grey animal with a long nose that lives in Africa and in India"
    page.open("memory", "#" + urlencode({"deck": f"dog;pes\nelephant;{long}\ncat;kočka"}))
    assert page.text("#notice").startswith("1 pair is left out")
    assert sorted(shown_cards(page)) == ["cat", "dog", "kočka", "pes"]
