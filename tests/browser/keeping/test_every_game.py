"""Each game has a record of its own: going elsewhere displaces nothing and counts nothing."""

from selenium.webdriver import Keys

from support.play import (
    add_person,
    answer,
    flip,
    lose_sequence,
    narrow,
    open_memory,
    path,
    states,
    watch,
)
from support.solitaire import follow_hints

DAYS = ["2026-01-05", "2026-01-06", "2026-01-07"]
REFUSING = """navigator.storage.persist = async () => !(sessionStorage.asked = true);
    navigator.storage.persisted = async () => false"""


def draw(page, times):
    for _ in range(times):
        page.click("#stock")


def results(page):
    keys = page.js("return Object.keys(localStorage)")
    return [page.stored(key) for key in keys if ".result." in key]


def waiting(page, count):
    page.open("index")
    page.wait(lambda: len(page.all("#waiting a")) == count)
    return page.texts("#waiting a span")


def test_three_days_keep_their_games_and_one_can_be_discarded_at_home(page):
    for number, day in enumerate(DAYS):
        page.open("solitaire", daily=day)
        draw(page, number + 2)
    for number, day in enumerate(DAYS):
        page.open("solitaire", daily=day)
        assert page.text("#moves") == f"{number + 2} moves"
    waiting(page, 3)
    assert "Solitaire · Deal of Jan 7" in page.answer_question("#waiting .discard", accept=True)
    page.wait(lambda: len(page.all("#waiting a")) == 2)
    page.go(page.of("#waiting a", "e.href"))
    assert page.text("#moves") == "3 moves" and results(page) == []


def test_a_won_day_stays_won_and_the_game_after_it_is_an_ordinary_one(page):
    today = page.js("return new Date().toLocaleDateString('sv')")
    page.open("solitaire", daily=today)
    follow_hints(page)
    page.wait(lambda: page.shown("#again"))
    page.click("#again")
    page.wait(lambda: page.text("#moves") == "0 moves" and page.all("[data-card]"))
    draw(page, 2)
    assert page.js("return location.search") == "" and page.value("#deals") == "winnable"
    page.open("solitaire", daily=DAYS[0])
    page.open("solitaire")
    assert page.text("#moves") == "2 moves"
    page.open("solitaire", daily=today)
    page.wait(lambda: "won" in page.text("#day"))
    page.click("#restart")
    page.still()
    draw(page, 2)
    page.click("#new-game")
    assert [result.get("given-up") for result in results(page)] == [None]
    page.open("index")
    page.wait(lambda: "won" in page.text("#daily"))


def test_each_person_has_their_own_game_of_a_day(page):
    page.open("solitaire", daily=DAYS[0])
    draw(page, 2)
    add_person(page, "Bor")
    page.open("solitaire", daily=DAYS[0])
    assert (page.text("#moves"), page.text("#whose")) == ("0 moves", "Bor")
    draw(page, 3)
    assert waiting(page, 2) == ["Solitaire · Bor", "Solitaire · Me"]
    page.go(page.each("#waiting a", "e.href")[1])
    assert (page.text("#moves"), page.text("#whose")) == ("2 moves", "Me")
    page.choose("#person", "Bor")
    page.click("#own-game")
    assert page.text("#moves") == "3 moves" and results(page) == []


def test_a_game_that_is_undone_to_its_start_and_left_counts_as_lost(page):
    page.open("solitaire", seed="a")
    draw(page, 2)
    page.click("#undo")
    page.click("#undo")
    page.click("#new-game")
    assert [result.get("given-up") for result in results(page)] == [True]


def test_a_link_goes_on_in_the_large_view_and_starts_again_in_the_contests(page):
    open_memory(page, view="large")
    flip(page, 5)
    open_memory(page, view="large")
    assert states(page)[5] == "up"
    open_memory(page, view="classic")
    assert set(states(page)) == {"down"}
    page.click("#undo-new")
    assert states(page)[5] == "up"


def test_a_game_that_cannot_be_replayed_is_set_aside_once(page):
    page.open("solitaire")
    draw(page, 2)
    [key] = [key for key in page.js("return Object.keys(localStorage)") if ".play." in key]
    page.open("index")
    page.store(key, page.stored(key) | {"moves": [9999]})
    page.open("solitaire")
    assert "set aside" in page.text("#not-saved")
    assert "[9999]" in page.stored(key + ".damaged")["text"]
    page.reload()
    assert page.text("#not-saved") == ""


@narrow
def test_a_phone_shows_in_full_whose_game_waits_and_since_when(phone):
    phone.open("sequence", view="large")
    add_person(phone, "Maximiliana")
    phone.click("#back")
    phone.click("#start")
    answer(phone, watch(phone))
    phone.open("solitaire")
    draw(phone, 1)
    phone.resize(390, 844)
    assert waiting(phone, 2) == ["Solitaire · Maximiliana", "Sequence · Maximiliana"]
    assert all(phone.each("#waiting :is(span, small)", "e.scrollWidth <= e.clientWidth"))


def test_the_warning_that_all_may_be_erased_waits_for_someone_who_can_read(page):
    page.open_after(REFUSING, "sequence", mode="frog", view="large")
    page.click("#start")
    while page.of("html", "e.dataset.phase") != "done":
        page.press(path(page))
    assert page.js("return sessionStorage.asked") and page.all("#may-be-erased") == []
    page.open_after(REFUSING, "sequence", mode="classic", view="large")
    lose_sequence(page)
    page.wait(lambda: page.all("#may-be-erased"))


def test_the_browser_is_asked_to_keep_a_pupils_work_and_its_refusal_is_told_once(page):
    page.open_after(REFUSING, "learn")
    assert page.js("return sessionStorage.asked") is None
    page.open_after(REFUSING, "learn", ready="en-sl", ask="type")
    page.press(Keys.ENTER, "x", Keys.ENTER)
    page.wait(lambda: page.all("#may-be-erased"))
    assert page.js("return sessionStorage.asked") and "backup" in page.text("#may-be-erased")
    page.reload()
    page.press("x", Keys.ENTER)
    page.frame()
    assert page.all("#may-be-erased") == []
