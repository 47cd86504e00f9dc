"""A school year in the page: classes and their book, Today, a test, and the looks."""

import csv
import io
from urllib.parse import urlencode

import pytest
from selenium.webdriver import Keys

from games.learn.teacher.code import find_reports
from support.play import hand_in, narrow
from support.sitting import FRAGMENT, LIST, WORDS, save_list, set_date, shared, sit, step, verdict

NUMBERS = "#" + urlencode({"name": "Numbers", "deck": "one;ena\ntwo;dve"})
PASTE = """const data = new DataTransfer(); data.setData("text/plain", arguments[0]);
    document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", {clipboardData: data, bubbles: true, cancelable: true}))"""
VOICE = """window.said = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => [{lang: "sl-SI", localService: true, name: "Test"}],
        cancel() {}, speak: utterance => said.push(utterance.text)}})"""


def add_class(page, name, roster):
    page.fill("#class-name", name)
    page.fill("#roster", roster)
    page.click("#add-class")
    page.wait(lambda: page.text("#book-title") == name)


def book(page):
    cells = "[...e.querySelectorAll('[data-handed]')].map(cell => cell.dataset.handed).join(' ')"
    return dict(page.each("#class-book tbody tr", f"[e.firstChild.textContent, {cells}]"))


def code_from(page, link, name, act=lambda: None):
    """As a pupil on another device. The teacher's storage is put back."""
    teachers = page.js("const all = {...localStorage}; localStorage.clear(); return all")
    page.go(link)
    act()
    code = hand_in(page, name)
    page.open("cards")
    page.js("localStorage.clear(); Object.assign(localStorage, arguments[0])", teachers)
    return code


def take_test(page, right):
    while step(page) != "done":
        answer = WORDS[page.text("#prompt")]
        page.fill("#answer", answer if right > 0 else "no")
        page.click("#check")
        assert verdict(page) == "" and not page.shown("#overrule")
        assert answer not in page.text("#card")
        page.press(Keys.ENTER)
        right -= 1


def test_one_deck_serves_two_classes_and_one_chat_fills_their_books(page):
    page.open("learn")
    save_list(page, LIST, "Farm")
    assert not page.shown("#book") and not page.shown("#class")
    links = {}
    for name, roster, date in [
        ("8B", "Eva Kos", "22"),
        ("7A", "Žiga Šuštar\n=Bor\nAna Novak", "15"),
    ]:
        add_class(page, name, roster)
        set_date(page, f"2099-01-{date}")
        links[name] = shared(page)
    assert "Novak" not in links["7A"] and set(book(page).values()) == {"no"}
    codes = [
        code_from(page, links[name], pupil)
        for name, pupil in [("7A", "sustar ZIGA"), ("7A", "Ana"), ("8B", "Eva Kos")]
    ]
    page.open("learn", screen="class")
    page.click("#roster")
    page.js(PASTE, "\n[9:14] Hello ".join(codes))
    assert book(page) == {"Žiga Šuštar": "yes", "=Bor": "no", "Ana Novak": "no"}
    page.click("#strays button")
    assert book(page)["Ana Novak"] == "yes" and not page.shown("#strays")
    page.click("#copy-missing")
    assert page.wait(lambda: page.value("#missing-names")) == "=Bor"
    rows = list(csv.reader(io.StringIO(page.download("#book-csv")[1][1:])))
    assert rows[2] == ["'=Bor", "missing", ""] and "Farm (2099-01-15)" in rows[0][1]
    page.click("#class-book tbody td")
    assert len(page.wait(lambda: page.all("#pupil-marks li"))) == 5
    page.press(Keys.ESCAPE)
    page.click("#class-notice button")
    page.wait(lambda: book(page) == {"Eva Kos": "yes"} and page.value("#by") == "2099-01-22")
    page.click('[data-word="edit-class"]')
    page.answer_question("#delete-class", accept=True)
    backup = page.download("#backup")[1]
    assert "Eva" not in backup and "Novak" in backup


def test_a_tests_first_score_goes_into_the_book(page):
    def twice():
        take_test(page, 2)
        page.reload()
        assert page.text("#score") == "2" and len(page.all("#answers li")) == 3
        page.click("#more")
        take_test(page, 3)
        assert page.text("#score") == "3" and "2/3" in page.text("#score-note")

    page.open("learn")
    save_list(page, LIST, "Farm")
    add_class(page, "7A", "Ana")
    page.choose("#ask", "test")
    page.of("#count", "(e.value = 3, e.dispatchEvent(new Event('change')))")
    link = shared(page)
    assert "ask=test&count=3#" in link
    code = code_from(page, link, "Ana", twice)
    page.open("learn")
    page.fill("#class-text", code)
    assert "Test 2/3" in page.text("#class-book tbody td")


def test_home_and_learn_lead_with_today_and_one_hand_in_has_all_homework(page):
    page.open("learn", FRAGMENT, by="2099-01-22", ask="type")
    assert not page.shown("#to-today")
    for tool in ["class", "decks", "share"]:
        assert not page.shown(f'#toolbar [data-opens="{tool}"]')
    page.open("learn", NUMBERS, by="2099-01-15", ask="type")
    page.open("learn", ready="letters-en")
    assert page.all("#hand-in.main, #to-hand-in.main") == []
    page.open("learn")
    assert page.texts("#today-decks bdi")[:2] == ["Numbers", "Farm"]
    assert "Jan 15" in page.text("#today-decks small") and "4 minutes" in page.text("#today-takes")
    page.click("#today-decks li:last-child .put")
    page.open("index")
    told = page.wait(lambda: page.texts("#waiting .today a"))[0]
    assert "1 minute" in told and told.index("Jan 15") < told.index("Jan 22")
    page.go(page.of("#waiting .today a", "e.href"))
    for _ in range(2):
        page.press({"one": "ena", "two": "dve"}[page.text("#prompt")], Keys.ENTER, Keys.ENTER)
    assert sit(page) == ["type"] * 5 and page.text("#gain-met") == "7"
    assert page.all("#to-hand-in.main") != [] and len(page.all("#days .practised")) == 1
    codes = hand_in(page, "Ana")
    assert [line.split(":")[0] for line in codes.split("\n\n")] == ["Numbers", "Farm"]
    assert [report.marks for report in find_reports(codes)] == ["11", "11111"]


def test_a_learner_sets_the_pace_proves_a_word_and_looks_through_the_deck(page):
    page.open("learn", FRAGMENT)
    page.choose("#new-a-day", "2")
    page.wait(lambda: page.text("#steps-left") == "6 to go")
    page.click("#claim")
    assert (step(page), page.text("#meaning")) == ("type", "")
    assert sit(page) == ["type", "meet", "choose", "type"]
    page.click("#all-words summary")
    tags = page.wait(lambda: page.texts("#word-list .tag"))
    assert tags == ["on its way"] * 2 + ["not met yet"] * 3


@pytest.mark.needs("DevTools protocol")
def test_with_a_voice_a_word_is_heard_and_typed(page):
    with page.starting_with(VOICE):
        page.open("learn", ready="en-sl")
    while step(page) != "type":
        page.press("1" if step(page) == "choose" else "", Keys.ENTER)
    assert page.text("#task") == "Type what you hear" and page.js("return said.pop()") == "balon"
    page.press("balon", Keys.ENTER)
    assert verdict(page) == "right"


def test_she_chooses_the_words_of_a_test_on_paper(page):
    page.open(
        "learn", "#" + urlencode({"deck": "iti;go, went, gone\npiti;drink, drank, drunk\nles;wood"})
    )
    page.js("window.print = () => window.printed = true")
    page.fill("#test-count", "0")
    page.click("#test-which summary")
    page.wait(lambda: page.all("#test-words input"))
    for place in (1, 3):
        page.click(f"#test-words li:nth-child({place}) input")
    page.click("#print-test")
    page.wait(lambda: page.js("return window.printed"))
    assert sorted(page.texts("#paper section:first-child .points")) == ["1 pt", "3 pt"]
    assert page.text("#paper .test-head").endswith("/ 4")


def test_the_welcome_leads_with_the_decks_of_the_visitors_language(page):
    page.open("learn", lang="cs")
    first = page.each("#ready .tile", "e.value")
    assert "ready-en-cs" in first and not any("sl" in id for id in first)


@narrow
@pytest.mark.parametrize("size", [(390, 844), (320, 640), (820, 1180), (844, 390)])
def test_the_choices_lie_low_on_the_screen_and_nothing_scrolls(page, size):
    page.resize(*size)
    page.open("learn", ready="en-cs", lang="cs")
    page.press(Keys.ENTER * 4)
    page.still()
    assert page.of(
        "#play-screen", "e.scrollHeight <= e.clientHeight && e.scrollWidth <= e.clientWidth"
    )
    assert size[0] > size[1] or min(box.top for box in page.boxes("button.choice")) > size[1] / 2


def test_a_pupil_is_told_of_their_own_browser_until_they_have_practised_in_this_one(page):
    page.open("learn")
    save_list(page, LIST, "Farm")
    assert not page.shown("#own-browser") and "own browser" in page.text("#sharing")
    link = shared(page)
    page.js("localStorage.clear()")
    page.go(link)
    assert page.shown("#own-browser")
    page.click("#next")
    assert not page.shown("#own-browser")
    page.open("learn", NUMBERS)
    assert not page.shown("#own-browser")


def test_an_address_with_no_deck_is_about_the_persons_own(page):
    page.open("learn", FRAGMENT)
    page.open("learn", today=1, seed="a")
    assert page.texts("#today-decks bdi") == ["Farm"] and step(page) == "meet"
    page.open("learn", ask="test", count=3)
    take_test(page, 2)
    assert page.text("#score") == "2"
    page.open("learn")
    assert page.value("#ask") == "mixed"


def test_a_test_says_that_it_is_one_and_its_result_outlasts_a_change_of_setting(page):
    page.open("learn", FRAGMENT, ask="test", count=2)
    assert "one try" in page.text("#gauge")
    take_test(page, 1)
    page.choose("#new-a-day", "2")
    page.frame()
    assert step(page) == "done" and page.texts("#finish-title, #score") == ["Your result", "1"]


def test_a_code_from_before_the_class_was_made_is_asked_about_if_its_name_is_like_a_pupils(page):
    page.open("learn")
    save_list(page, LIST, "Farm")
    link = shared(page)
    codes = [code_from(page, link, name) for name in ["Eva", "Tom"]]
    page.open("learn")
    page.fill("#class-text", " ".join(codes))
    add_class(page, "7A", "Eva Kos\nBor")
    shared(page)
    assert page.texts("#strays span") == ["“Eva” handed in “Farm”."]
    page.click("#strays button")
    assert book(page) == {"Eva Kos": "yes", "Bor": "no"} and not page.shown("#strays")


def test_share_sets_no_homework_for_a_class_that_another_tab_has_deleted(page):
    page.open("learn", FRAGMENT)
    add_class(page, "7A", "Ana")
    assert "7A" in page.text("#link-asks")
    page.js(
        """const key = Object.keys(localStorage).find(key => key.includes("learn.roster."));
        localStorage.removeItem(key);
        dispatchEvent(new StorageEvent("storage", {key, storageArea: localStorage}))"""
    )
    page.wait(lambda: "7A" not in page.text("#link-asks"))


@narrow
def test_on_a_phone_the_book_keeps_the_pressed_or_focused_column_in_sight(page):
    page.resize(390, 844)
    page.open("learn")
    add_class(page, "7A", "Maximiliana Wojciechowska")
    for deck in page.each("#ready-decks option", "e.value")[:6]:
        page.choose("#deck", deck)
        shared(page)
    newest = "#class-book thead th:last-child button"
    page.click(newest)
    page.point("#book-title")
    assert page.box(newest).right <= page.box("#book-scroll").right + 1
    page.of(newest, "e.focus()")
    for _ in range(5):
        page.press(Keys.TAB, holding=Keys.SHIFT)
        page.still()
        assert page.box(":focus").right > page.box("#class-book th").right


def test_the_teachers_words_stand_before_the_shared_ones_in_a_translation_too(page):
    page.open("learn", lang="cs")
    assert page.text("#share") == "Sdílet odkaz"
