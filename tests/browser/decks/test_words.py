"""Memory with the player's own words: the form, its preview and the saved decks."""

import pytest
from selenium.webdriver import Keys

from support.decks import (
    choose_files,
    drop_files,
    listed,
    match_all,
    preview,
    save,
    shown_cards,
)
from support.play import card, flip, paste_deck, paste_words, states

SHEET = "Unit 4\t\t\r\nEnglish\tCzech\tGerman\r\n"
SHEET += "dog\tpes\tHund\r\ncat\t\tKatze\r\nfox\tliška\tFuchs\r\n"
COPY = """addEventListener("copy", event => {
    event.clipboardData.setData("text/plain", arguments[0]);
    event.clipboardData.setData("text/html", "<table><tr><td>not this</td></tr></table>");
    event.preventDefault() }, {once: true})"""


@pytest.mark.whole_game
def test_a_list_saved_as_soon_as_the_page_has_loaded_is_dealt_and_markup_stays_text(page):
    pairs = [("dog", "pes"), ("7×8", "56"), ("<b>bold</b>", "<img src=x>")]
    page.open("memory")
    page.js(
        """const find = query => document.querySelector(query);
        find("#deck-text").value = arguments[0];
        find("#deck-name").value = "<i>Czech</i>";
        find("#use-deck").click()""",
        "\n".join(map("\t".join, pairs)),
    )
    page.wait(lambda: page.focused(".card"))
    assert page.text("#igralnaPlosca") == "" and len(states(page)) == 6
    match_all(page, pairs)
    assert page.text("#result").startswith("All pairs found")
    assert page.all('.card b, bdi i, option i, img[src="x"]') == []


def test_a_spreadsheet_is_pasted_and_put_right_in_the_preview(page):
    page.open("memory")
    page.fill("#deck-name", "x")
    page.js(COPY, SHEET)
    page.press("a", "c", holding=Keys.CONTROL)
    page.click("#deck-text")
    page.press("v", holding=Keys.CONTROL)
    assert page.wait(lambda: preview(page)) == ["dog", "pes", "fox", "liška"]
    notes = page.text("#deck-notice").split("\n")
    assert [note[:7] for note in notes] == ["Line 1,", "Line 2,", "Line 4,"]
    assert page.of("#deck-notice", "e.getAttribute('aria-live')") == "off"
    page.click("#deck-preview li:nth-child(4) button")
    selected = "e.value.slice(e.selectionStart, e.selectionEnd)"
    assert page.wait(lambda: page.of("#deck-text", selected)) == "cat\t\tKatze"
    page.choose("#deck-column-2", 2)
    page.click("#deck-swap")
    page.wait(lambda: preview(page) == ["Hund", "dog", "Katze", "cat", "Fuchs", "fox"])
    page.click("#deck-preview li:nth-child(2) input")
    page.press(Keys.ARROW_DOWN, Keys.SPACE)
    chosen = ["German", "English", "Katze", "cat", "Fuchs", "fox"]
    assert preview(page) == chosen
    page.reload()
    assert page.wait(lambda: preview(page)) == chosen
    page.click(".home")
    page.wait(lambda: not page.all("#deck-text"))
    page.driver.back()
    assert page.wait(lambda: page.all("#deck-text") and preview(page)) == chosen
    page.click("#deck-name")
    page.press(Keys.ENTER)
    page.wait(lambda: page.focused(".card"))
    shown = shown_cards(page)
    assert sorted(shown) == sorted(chosen)
    assert page.of(f"{card(5)} .word", "e.lang") == ("de", "en")[chosen.index(shown[5]) % 2]


def test_bad_lines_block_nothing_and_are_named_briefly(page):
    page.open("memory")
    paste_words(page, "a;b")
    page.click("#use-deck")
    assert "at least 2 pairs" in page.wait(lambda: page.text("#deck-notice"))
    assert page.of("#deck-notice", "e.getAttribute('aria-live')") == "polite"
    paste_deck(page, "a;č\n\nlonely\nc;" + "d" * 201 + "\ne;f\na;c\u030c")
    assert page.text("#deck-notice").split("\n") == [
        "Line 3, “lonely”, is left out: not a pair.",
        f"Line 4, “c;{'d' * 28}…”, is left out: a card holds at most 200 characters.",
        "Line 6, “a;č”, is left out: the same pair as on line 1.",
    ]
    assert len(states(page)) == 4
    page.click("#see-notes")
    assert page.focused("#deck-notice")
    rows = "[...Array(5200).keys()].map(n => n % 26 == 9 ? 'lonely' : `${n}²=x${n * n}`)"
    page.of("#deck-text", f"e.value = {rows}.join('\\n')")
    save(page, "#use-deck")
    assert listed(page)[2:] == ["Words 2", "5000 pairs"] and len(states(page)) == 20
    notice = page.text("#deck-notice")
    assert notice.startswith("Lines 10, 36, 62,") and "180 more" in notice and len(notice) < 200


def test_files_are_opened_in_any_unicode_and_others_are_explained(page, tmp_path):
    page.open("memory")
    paste_words(page, "typed;by hand")
    for name, encoding in [("a.csv", "utf-8-sig"), ("b.txt", "utf-16"), ("c.md", "utf-8")]:
        (tmp_path / name).write_text(f"kůň;{name}\nčaj;tea", encoding)
        choose_files(page, "#deck-file", tmp_path / name)
        assert preview(page) == ["kůň", name, "čaj", "tea"] and page.text("#deck-notice") == ""
        assert page.value("#deck-name") == name[0]
    page.click("#decks li:last-child .edit")
    page.wait(lambda: page.value("#deck-text") == "typed;by hand")
    (tmp_path / "old.tsv").write_text("kůň\thorse\nčaj\ttea", "cp1250")
    (tmp_path / "book.xlsx").write_bytes(b"PK")
    (tmp_path / "cut.json").write_text('{"parlour":"deck","format":1,"pai')
    for name, hint in [("old.tsv", "UTF-8"), ("book.xlsx", "as CSV"), ("cut.json", "cut short")]:
        choose_files(page, "#deck-file", tmp_path / name)
        assert hint in page.text("#deck-notice")


@pytest.mark.needs("DevTools protocol")
def test_a_list_can_be_dropped(page, tmp_path):
    (tmp_path / "Farm.csv").write_text("cow,krava\npig,pujs")
    page.open("memory")
    drop_files(page, tmp_path / "Farm.csv")
    assert page.wait(lambda: preview(page)) == ["cow", "krava", "pig", "pujs"]
    assert page.text("#photo-notice") == ""


@pytest.mark.parametrize(
    "width", [1280, pytest.param(320, marks=pytest.mark.needs("window as narrow as a phone"))]
)
def test_long_words_fit_their_card_and_the_editor_fits_the_screen(page, width):
    page.resize(width, 800)
    page.open("memory")
    paste_deck(page, f"{'W' * 60};{'Щ' * 60}\nnejneobhospodařovávatelnějšími;{'long words ' * 5}")
    assert page.overflow()[0] == 0
    for place in range(4):
        flip(page, place)
        fits = "e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight"
        assert page.text(card(place)) and page.of(f"{card(place)} .word", fits)


def test_a_deck_keeps_its_id_and_saving_over_it_can_be_taken_back(page):
    page.open_after("navigator.storage.persist = async () => !(window.asked = true)", "memory")
    paste_deck(page, 'a;b\n"c;c";d', "Mine")
    assert page.js("return asked")
    page.wait(lambda: page.shown("#decks-risk"))
    page.reload()
    id = page.value("#deck")
    assert page.text("#deck :checked") == "Mine" and len(states(page)) == 4
    assert page.value("#deck-text") == ""
    paste_words(page, "x;y")
    page.click(".saved .edit")
    page.wait(lambda: page.value("#deck-text") == 'a; b\n"c;c"; d')
    assert listed(page)[:2] == ["x;y", "unfinished"]
    page.answer_question(".draft .delete", accept=True)
    paste_deck(page, "a - b\nc - d\ne - f", "Ours")
    assert listed(page) == ["Ours", "3 pairs"] and page.value("#deck") == id
    page.click("#undo-save")
    page.wait(lambda: listed(page) == ["Mine", "2 pairs"])
    assert sorted(shown_cards(page)) == ["a", "b", "c;c", "d"]
    page.answer_question(".saved .delete", accept=True)
    page.wait(lambda: page.all(".saved") == [] and page.value("#deck") == "")
    page.reload()
    page.click("#earlier summary")
    page.wait(lambda: page.all(".bring-back"))
    page.click(".bring-back")
    page.wait(lambda: page.texts(".saved bdi") == ["Mine"])


def test_another_list_in_a_form_that_was_editing_is_another_deck(page):
    page.open("memory")
    paste_deck(page, "a;b\nc;d", "Mine")
    page.click(".edit")
    page.open("index")
    page.open("memory")
    paste_deck(page, "k;l\nm;n", "Other")
    assert page.texts(".saved bdi") == ["Mine", "Other"]
    paste_words(page, "x;y\nz;w")
    page.fill("#deck-name", "Mine")
    assert page.answer_question("#use-deck", accept=False) == "Replace the deck “Mine”?"


def test_numbers_that_were_dropped_are_named_and_can_be_kept(page):
    page.open("memory")
    paste_words(page, "1 apple - jabolko\n2 pears - hruški\n3 plums - slive")
    assert preview(page)[0] == "apple" and "1, 2, 3" in page.text("#deck-notice")
    page.click("#deck-numbers")
    page.wait(lambda: preview(page)[0] == "1 apple")


def test_another_tab_follows_an_edit_and_its_game_can_be_brought_back(page):
    page.open("memory")
    paste_deck(page, "a;b\nc;d", "Mine")
    flip(page, 0)
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open("memory")
    page.click(".edit")
    page.wait(lambda: page.value("#deck-text"))
    paste_deck(page, "a;b\nc;d\ne;f", "Ours")
    page.driver.close()
    page.driver.switch_to.window(first)
    page.wait(lambda: page.text("#deck :checked") == "Ours")
    page.click("#undo-new")
    assert states(page) == ["up", "down", "down", "down"]


def test_another_list_in_a_new_tab_leaves_the_one_that_was_being_typed(page):
    page.open("memory")
    paste_words(page, "a;b\nc;d")
    page.js("addEventListener('pagehide', () => sessionStorage.clear())")
    page.open("memory")
    page.wait(lambda: page.value("#deck-text") == "a;b\nc;d")
    paste_deck(page, "w;x\ny;z", "Other")
    assert len(page.all("#decks .draft")) == 1 and "a;b" in page.text("#decks .draft")


def test_in_the_contest_look_saving_a_deck_leads_back_up_to_the_board(page):
    page.open("memory")
    page.click('[data-opens="decks"]')
    page.js("addEventListener('popstate', () => window.isBack = true)")
    paste_deck(page, "a;b\nc;d", "Mine")
    page.wait(lambda: page.js("return window.isBack"))
    page.still()
    assert page.box(card(0)).top > 0


def test_a_deck_can_be_deleted_for_good_where_its_copy_has_no_room(page):
    page.open("memory")
    paste_deck(page, "a;b\nc;d", "Mine")
    page.js("Storage.prototype.setItem = () => { throw Error('full') }")
    page.js("window.confirm = () => true")
    page.click(".saved .delete")
    page.wait(lambda: listed(page) == [])


def test_a_full_storage_lists_a_deck_once_and_a_newer_list_is_reported(page):
    page.open("memory")
    page.store("parlour.memory.decks", {"format": 9})
    page.open_after("Storage.prototype.setItem = () => { throw Error('full') }", "memory")
    assert "newer" in page.text("#decks-notice")
    for text in ["a;b\nc;d", "a;b\nc;d\ne;f"]:
        paste_deck(page, text, "Mine")
        assert "could not be saved" in page.text("#deck-news")
    assert listed(page) == ["Mine", "3 pairs, not saved"]


def test_without_the_editors_code_the_page_says_so_and_plays(page, site, host):
    host.missing = [path.name for path in site.glob("modules/memory.*.*.js")]
    page.go(host.address + "memory.html#deck=a;b%0Ac;d")
    assert "could not be loaded" in page.text("#part-missing") and len(states(page)) == 20
    page.collect_errors()
    page.errors.clear()


def test_edit_changes_the_deck_however_much_and_save_as_new_leaves_it(page):
    page.open("memory")
    paste_deck(page, "a;b\nc;d", "Mine")
    paste_deck(page, "e;f\ng;h", "Second")
    page.click("#decks .edit")
    page.wait(lambda: page.value("#deck-name") == "Mine")
    paste_words(page, "k;l\nm;n\no;p")
    page.reload()
    page.fill("#deck-name", "Other")
    save(page, "#use-deck")
    assert listed(page) == ["Other", "3 pairs", "Second", "2 pairs"]
    paste_words(page, "k;l\nm;n")
    save(page, "#save-as-new")
    assert listed(page) == ["Other", "3 pairs", "Second", "2 pairs", "Other (2)", "2 pairs"]


def test_earlier_decks_make_room_only_when_the_user_agrees(page):
    page.open("memory")
    paste_deck(page, "a;b\nc;d", "Mine")
    paste_deck(page, "a;b\nc;e", "Mine")
    page.js(
        """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (...given) {
            if (Object.keys(localStorage).some(key => key.includes("earlier"))) throw Error("full");
            set.apply(this, given) }"""
    )
    paste_words(page, "k;l\nm;n")
    page.fill("#deck-name", "Other")
    assert "no room" in page.answer_question("#use-deck", accept=True)
    page.wait(lambda: page.texts(".saved bdi") == ["Mine", "Other"])
