"""People in the games: whose game it is, the seats at Memory's table, and a second tab."""

from selenium.webdriver import Keys

from support.play import (
    add_person,
    answer,
    clear_board,
    close_message,
    flip,
    lose_sequence,
    narrow,
    open_memory,
    states,
    watch,
)


def test_a_game_belongs_to_whoever_began_it_and_its_result_can_be_moved(page):
    page.open("sequence", view="large")
    add_person(page, "Ana")
    page.click("#start")
    answer(page, watch(page))
    close_message(page)
    add_person(page, "Mum")
    page.reload()
    assert page.text("#whose") == "Mum" and page.text("#start") == "Start"
    page.choose("#person", "Ana")
    page.choose("#person", "Mum")
    assert page.text("#whose") == "Ana" and page.text("#hint").startswith("Ana:")
    page.click("#start")
    answer(page, watch(page) + "1")
    assert page.text("dialog .whose") == "Ana" and "No results" in page.text("#best")
    close_message(page)
    page.choose("#person", "Ana")
    page.click("#each-result summary")
    assert "“Mum”" in page.answer_question('#results [value="to:Mum"]', accept=True)
    assert "No results" in page.text("#best")
    page.click("#progress summary")
    page.answer_question("#remove-person", accept=True)
    page.choose("#person", "Mum")
    assert page.texts("#person option") == ["Me", "Mum"] and "3 points" in page.text("#best")


def test_each_named_seat_gets_its_own_result_and_a_name_is_saved_as_it_is_typed(page):
    pairs = open_memory(page, players="3", pairs="2")
    page.fill("#name-1", "Ana")
    page.fill("#name-2", "Bor")
    page.reload()
    assert page.texts(".player:not([hidden]) h2") == ["Ana", "Bor", "Player 3"]
    clear_board(page, pairs)
    assert page.texts("#person option") == ["Ana", "Bor"]
    for person, found in [("Ana", "2"), ("Bor", "0")]:
        page.find(f"#person option:nth-child({1 + (person == 'Bor')})").click()
        name, text = page.download("#download")
        rows = [line.split(",") for line in text.splitlines()[1:]]
        assert [(row[-1], row[5]) for row in rows] == [(person, found)]
        assert name == f"parlour-memory-{person}.csv"


def test_a_stale_tab_follows_the_newer_one(page):
    page.open("memory")
    flip(page, 0)
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open("memory")
    flip(page, 1, 2)
    there = states(page)
    page.driver.close()
    page.driver.switch_to.window(first)
    page.wait(lambda: states(page) == there)


def test_a_game_that_is_not_being_saved_says_so(page):
    page.open_after("Storage.prototype.setItem = () => { throw Error('full') }", "memory")
    assert page.text("#not-saved") == ""
    flip(page, 0)
    assert "not being saved" in page.text("#not-saved") and page.shown("#not-saved")


def test_cancelling_the_share_sheet_leaves_the_clipboard_alone(page, host):
    page.go(host.address + "sequence.html")
    page.js(
        """const real = matchMedia.bind(window);
        window.matchMedia = query => query.includes("coarse") ? {matches: true} : real(query);
        navigator.share = () => Promise.reject(window.offered = new DOMException("", "AbortError"));
        navigator.clipboard.writeText = () => window.copied = true"""
    )
    page.click("#share")
    page.wait(lambda: page.js("return !!window.offered"))
    assert page.text("#share-notice") == "" and not page.js("return window.copied")


def test_looking_at_results_changes_no_seat_and_each_sees_their_own_pairs(page):
    names = ["Ana", "Bor", "Cene", "Dana"]
    pairs = open_memory(page, players="4", pairs="4", view="large")
    for seat, name in enumerate(names):
        page.fill(f"#name-{seat + 1}", name)
        page.press(Keys.TAB)
    assert all(name in page.text("#whose") for name in names)
    page.click('[data-opens="play"]')
    clear_board(page, pairs)
    page.wait(lambda: "4 pairs" in page.text("#best"))
    assert not page.shown("#outcome .whose")  # The attempts name them.
    page.choose("#viewed", "Dana")
    assert "0 pairs" in page.text("#best")
    page.click("#again")
    assert page.texts(".player:not([hidden]) h2") == names


@narrow
def test_those_who_could_take_a_seat_stand_under_its_name_and_move_nothing(phone):
    open_memory(phone, players="3", view="large")
    size = phone.box("#seats").size
    for seat, name in enumerate(["Ana", "Maximiliana Bartolomeja Novak", "Cene"]):
        phone.fill(f"#name-{seat + 1}", name)
        phone.press(Keys.TAB)
    assert phone.box("#seats").size == size
    field, others = phone.box("#name-1"), phone.boxes(".seat:first-child .others button")
    assert len(others) == 2
    assert all(field.left <= box.left and box.right <= field.right for box in others)


def test_a_winner_with_no_name_is_spoken_to(page):
    pairs = open_memory(page, players="2", pairs="2")
    page.fill("#name-2", "Bor")
    page.press(Keys.TAB)
    clear_board(page, pairs)
    assert page.text("#result") == "You win with 2 pairs!"


def test_someone_without_results_is_offered_no_file_and_nothing_to_clear(page):
    page.open("sequence")
    lose_sequence(page)
    close_message(page)
    assert page.shown("#download")
    add_person(page, "Bor")
    assert not page.shown("#download") and not page.shown("#clear")


def test_a_new_name_over_a_players_asks_whether_to_rename_or_to_seat_someone(page):
    pairs = open_memory(page, players="2", pairs="2")
    page.fill("#name-2", "Bro")
    page.press(Keys.TAB)
    clear_board(page, pairs)
    page.fill("#name-2", "Bor")
    page.press(Keys.TAB)
    assert page.texts("#person option") == ["Me", "Bro"]
    assert page.focused(".rename")
    page.press(Keys.ENTER)
    assert page.texts("#person option") == ["Me", "Bor"]
    page.fill("#name-2", "Cene")
    page.press(Keys.TAB)
    page.click("#seats .doubt:not([hidden]) .add")
    assert page.texts("#person option") == ["Me", "Bor", "Cene"]
