"""Learn in the page. tests/rules/learn has the judging, the schedule and the codes."""

import csv
import io
from urllib.parse import urlencode

import pytest
from selenium.webdriver import Keys

from games.decks.ready import READY
from games.learn.teacher.code import find_reports
from support.decks import choose_files, shown_cards
from support.play import hand_in, narrow, paste_words
from support.sitting import (
    FRAGMENT,
    LIST,
    TOMORROW,
    WORDS,
    save_list,
    set_date,
    shared,
    sit,
    step,
    take_step,
    verdict,
)
from support.stored import kept, kept_text


@pytest.mark.whole_game
def test_words_are_met_chosen_and_typed_and_the_link_goes_on_where_it_stopped(page):
    page.open("learn", FRAGMENT, seed="a")
    assert (step(page), page.text("#known"), page.text("#meaning")) == ("meet", "0", "pes")
    for _ in range(5):
        take_step(page)
    before = page.texts("#prompt, button.choice, #steps-left")
    page.open("learn", FRAGMENT, seed="a")
    assert page.texts("#prompt, button.choice, #steps-left") == before and len(before) == 6
    assert sit(page) == ["choose"] * 3 + ["type"] * 4 + ["meet", "choose", "type"]
    assert page.text("#finish .on-way") == "5 on their way" and page.all("#card i") == []
    page.reload()
    assert (step(page), page.text("#known")) == ("done", "0")


def test_a_near_miss_is_marked_and_can_be_overruled_and_keys_type_rare_letters(page):
    page.open("learn", "#" + urlencode({"deck": "cat;mačka\ncats;mačke"}), ask="type")
    right = {"cat": "mačka", "cats": "mačke"}[page.text("#prompt")]
    page.click("#check")
    assert verdict(page) == "" and "first" in page.text("#task")
    page.press(right.replace("č", "c"))
    page.click("#check")
    assert verdict(page) == "almost" and page.texts("#feedback mark") == ["c", "č"]
    page.reload()
    page.click("#overrule")
    assert verdict(page) == "right"
    page.click("#next")
    page.press("ma")
    page.click("#letters button")
    assert page.value("#answer") == "mač" and page.focused("#answer")


def test_every_ready_made_deck_opens_and_a_picture_is_never_typed(page):
    for name in READY:
        page.open("learn", ready=name, side=2, ask="type")
        assert step(page) == ("choose" if name.startswith("pictures") else "type"), name


def test_the_home_page_shows_what_is_due_and_leads_to_it(page, host):
    page.go(f"{host.address}learn.html?ask=type{FRAGMENT}")
    sit(page, wrong=["dog"])
    page.go(host.address + "index.html")
    assert page.all("#waiting a") == []
    page.js(TOMORROW)
    assert page.texts("#waiting a") == ["Today: about 1 minute Learn Farm"]
    page.go(page.of("#waiting a", "e.href"))
    assert page.text("#finish .on-way") == "5 on their way" and page.value("#ask") == "type"
    page.click('[data-word="people"]')
    page.fill("#person-name", "Bor")
    page.click("#add-person")
    page.wait(lambda: step(page) == "type")
    page.reload()
    assert step(page) == "type"
    page.answer_question("#decks .delete", accept=True)
    page.wait(lambda: page.all("#own-decks option") == [])
    page.go(host.address + "index.html")
    page.js(TOMORROW)
    assert page.all("#waiting a") == []


def test_a_double_click_on_next_skips_no_word(page):
    page.open("learn", FRAGMENT)
    page.double_click("#next")
    assert page.text("#prompt") == "cat"


def test_the_plea_for_an_answer_goes_once_there_is_one(page):
    page.open("learn", FRAGMENT, ask="type")
    page.press(Keys.ENTER, "x", Keys.ENTER)
    assert (verdict(page), page.text("#task")) == ("wrong", "Type the answer")


def test_enter_goes_on_after_a_double_click_on_a_choice(page):
    page.open("learn", FRAGMENT)
    page.press(Keys.ENTER * 4)
    page.double_click("button.choice")
    page.press(Keys.ENTER)
    assert (step(page), verdict(page)) == ("choose", "")


def test_a_reload_keeps_the_edit_of_a_links_deck_and_makes_no_second_deck(page):
    page.open("learn", FRAGMENT, ask="type")
    page.click("#decks .edit")
    page.wait(lambda: page.value("#deck-text"))
    paste_words(page, LIST + "\ngoat;koza")
    page.click("#use-deck")
    page.wait(lambda: page.text("#known-of") == "of 6 known")
    page.reload()
    assert page.texts("#own-decks option, #known-of") == ["of 6 known", "Farm"]


def test_on_full_storage_the_links_lesson_outlasts_a_reload_and_its_deck_is_backed_up(page):
    page.open("learn")
    page.js(
        """for (let size = 2 ** 22, key = 0; size >= 1; )
            try { localStorage.setItem(key++, "x".repeat(size)) } catch { size /= 2 }"""
    )
    page.open("learn", FRAGMENT, side=2, ask="type")
    page.reload()
    assert step(page) == "type" and page.text("#prompt") in WORDS.values()
    assert "mačka" in page.download("#backup")[1]


def test_a_second_name_is_a_second_person_unless_it_was_only_corrected(page):
    def marks(name):
        return find_reports(hand_in(page, name))[0].marks

    page.open("learn", FRAGMENT, ask="type")
    sit(page)
    assert (marks("Ana"), marks("Bor"), marks("ana")) == ("11111", "00000", "11111")
    assert page.texts("#person option") == ["Ana", "Bor"] and marks("Ana Kos") == "00000"
    page.find("#same-pupil").send_keys(Keys.ENTER)
    page.wait(lambda: page.texts("#person option") == ["Ana Kos", "Bor"])
    [report] = find_reports(page.wait(lambda: page.value("#hand-in-code")))
    assert (report.name, report.marks) == ("Ana Kos", "11111")


def test_choices_made_before_a_deck_is_saved_are_its_own_and_an_old_link_undoes_no_date(page):
    page.open("learn")
    page.choose("#side", "2")
    set_date(page, "2099-01-15")
    save_list(page, LIST, "Farm")
    assert "“pes” and asks for “dog”" in page.text("#link-asks")
    first = shared(page)
    set_date(page, "2099-01-22")
    second = shared(page)
    page.click("#deck-new")
    paste_words(page, "one;ena\ntwo;dve")
    set_date(page, "2099-02-01")
    save_list(page, "one;ena\ntwo;dve", "Numbers")
    assert "side=1&by=2099-02-01#" in shared(page)
    page.go(first)
    assert page.value("#by") == "2099-01-22"
    page.js("localStorage.clear()")
    for link, date in [(first, "15"), (second, "22"), (first, "22")]:
        page.go(link)
        assert page.value("#by") == f"2099-01-{date}"


def test_a_day_ends_at_four_in_the_morning(page):
    def at(time):
        page.js(f"Date.now = () => new Date('2099-01-{time}').getTime()")
        page.hide_tab()

    page.open("learn", FRAGMENT, ask="type")
    at("14T23:30")
    sit(page, wrong=["dog"])
    at("15T03:50")
    assert step(page) == "done"
    at("15T04:10")
    page.wait(lambda: page.text("#prompt") == "dog")
    sit(page)
    assert page.text("#known") == "1"


def test_from_a_pasted_list_to_a_table_of_who_knows_what(page, tmp_path):
    page.open("learn")
    paste_words(page, LIST)
    page.fill("#deck-name", "Farm")
    page.click("#use-deck")
    page.wait(lambda: step(page) == "meet")
    page.choose("#ask", "type")
    set_date(page, "2099-01-15")
    page.click("#share")
    link = page.wait(lambda: page.value("#share-link"))
    assert "side=1&ask=type&by=2099-01-15#" in link
    (tmp_path / "teacher.json").write_text(page.download("#backup")[1], "utf-8")
    codes = []
    for name, wrong in [("=<b>Žan", ["horse"]), ("Ana", ["horse", "dog"])]:
        page.js("localStorage.clear()")
        page.go(link)
        sit(page, wrong)
        codes.append(hand_in(page, name))
    page.js("localStorage.clear()")
    page.open("learn")
    page.find("#restore").send_keys(str(tmp_path / "teacher.json"))
    page.wait(lambda: step(page) == "type")
    page.fill("#class-text", f"[10:02] Mum: {codes[0]}. Thanks!\n> {codes[1][:-9]}")
    assert "cut short or damaged: Ana" in page.wait(lambda: page.text("#class-notice"))
    page.fill("#class-text", codes[1])
    page.reload()
    assert page.wait(lambda: page.texts("#class-table tbody th")) == ["=<b>Žan", "Ana"]
    assert page.texts("#class-words li > :first-child") == ["horse", "dog"]
    rows = list(csv.reader(io.StringIO(page.download("#class-csv")[1][1:])))
    assert [(row[0], row[6]) for row in rows[1:]] == [("'=<b>Žan", "4"), ("Ana", "3")]
    page.double_click("#class-hardest")
    page.wait(lambda: page.texts("#own-decks option") == ["Farm", "Farm: hardest"])


def test_a_decks_lesson_outlasts_an_old_link_follows_another_tab_and_stays_its_own(page):
    page.open("learn")
    paste_words(page, LIST)
    page.click("#use-deck")
    page.wait(lambda: step(page) == "meet")
    old_link = shared(page)
    page.choose("#ask", "type")
    page.go(old_link)
    page.reload()
    assert page.value("#ask") == "mixed"
    page.open("learn")
    assert page.value("#ask") == "type"
    page.js(
        """const key = Object.keys(localStorage).find(key => key.includes("learn.lesson."));
        localStorage[key] = localStorage[key].replace("type", "choose");
        dispatchEvent(new StorageEvent("storage", {key, storageArea: localStorage}))"""
    )
    page.wait(lambda: page.value("#ask") == "choose")
    assert "ask=choose" in shared(page)
    page.click("#deck-new")
    paste_words(page, "one;ena\ntwo;dve")
    assert r"\"parameters\":{\"side\":\"1\"}" in page.download("#save-game")[1]


def test_the_printed_test_has_two_orders_and_their_keys(page):
    page.open("learn", FRAGMENT)
    page.js("window.print = () => window.printed = true")
    page.click("#print-test")
    page.wait(lambda: page.js("return window.printed"))
    words = "[...e.querySelectorAll('bdi')].map(each => each.textContent)"
    first, second, *keys = page.each("#paper ol", words)
    assert first != second and sorted(first) == sorted(second) == sorted(WORDS)
    assert keys == [[text for w in order for text in (w, WORDS[w])] for order in (first, second)]


def test_a_deck_leads_to_memory_and_back_where_pages_share_no_storage(page):
    def go_over(name):
        page.js("addEventListener('pagehide', () => localStorage.clear())")
        page.click("#settings-screen .other-page")
        page.wait(lambda: f"{name}.html" in page.driver.current_url)
        page.settle()

    page.visited.add((page.site / "memory.html").as_uri())
    page.open("learn", FRAGMENT)
    go_over("memory")
    assert page.of("html", "e.dataset.view") == "large"
    assert sorted(shown_cards(page)) == sorted([*WORDS, *WORDS.values()])
    go_over("learn")
    assert (page.text("#prompt"), page.text("#gauge bdi")) == ("dog", "Farm")


@pytest.mark.needs("DevTools protocol")  # Only Chromium has one storage for all files.
def test_a_game_file_goes_on_under_another_name_and_after_a_correction(page, tmp_path):
    page.open("learn")
    save_list(page, LIST.replace("ovca", "ovaca"), "Farm")
    page.choose("#ask", "type")
    (tmp_path / "Farm.html").write_text(page.download("#share-file")[1], "utf-8")
    save_list(page, LIST, "Farm")
    (tmp_path / "Farm (1).html").write_text(page.download("#share-file")[1], "utf-8")
    page.go((tmp_path / "Farm.html").as_uri())
    sit(page)
    before = find_reports(hand_in(page, "Ana"))[0]
    for name in ["Farm (1).html", "Farm.html"]:
        page.go((tmp_path / name).as_uri())
        after = find_reports(hand_in(page, "Ana"))[0]
        assert after.sender == before.sender and after.edition != before.edition
        assert sorted(after.marks) == sorted(before.marks) and step(page) == "done"


@pytest.mark.needs("DevTools protocol")
def test_a_game_file_takes_over_from_one_of_format_3(page, tmp_path):
    page.open("learn")
    (tmp_path / "old.html").write_text(kept_text(3, "Farm.html.gz"), "utf-8")
    choose_files(page, "#deck-file", tmp_path / "old.html")
    (tmp_path / "new.html").write_text(page.download("#share-file")[1], "utf-8")
    for key, record in kept(3, "pupil.json")["localStorage"].items():
        if "learn" in key:
            page.store(key.replace("parlour.", "parlour-file:/C:/v1.2/Farm.html:412."), record)
    page.go((tmp_path / "new.html").as_uri())
    assert (page.text("#known"), page.value("#pupil")) == ("5", "Eva")


@narrow
def test_the_prompt_and_the_field_stay_above_a_phones_keyboard(page):
    page.resize(375, 667)
    page.open("learn", ready="pictures-cs", ask="type")
    assert page.box("#answer").bottom <= 667 - 340
    fixed = "['autocorrect', 'autocapitalize', 'spellcheck'].map(name => e.getAttribute(name))"
    assert page.of("#answer", fixed) == ["off", "none", "false"]
    page.open("learn", FRAGMENT, ask="type")
    assert page.box("#answer").bottom <= 667 - 340
    assert page.box("#letters").bottom < page.box("#own-browser").top
    assert page.box("#own-browser").within(page.box("#play-screen"))


def test_learn_announces_no_step_before_a_deck_is_chosen(page):
    page.open("learn")
    assert page.shown("#welcome") and page.of("#announcer", "e.textContent") == ""
