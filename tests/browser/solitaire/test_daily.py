"""Solitaire for every day: levels, the daily deal, the fair hint and the statistics."""

from selenium.webdriver import Keys

from games.solitaire.daily import daily_seed
from games.solitaire.grader import Grader
from games.solitaire.notation import write_deal
from games.solitaire.rules import Klondike
from support.solitaire import ask, face_up, follow_hints, piles, shown_card, verdict


def tops(seed, draw, level):
    grader = Grader(seed, draw, level)
    while not grader.advance():
        pass
    return [write_deal(pile[-1:]) for pile in Klondike(grader.deal, draw).piles]


def level_row(page, name):
    rows = page.wait(lambda: page.each("#levels tr", "[...e.children].map(c => c.textContent)"))
    return next(row[1:] for row in rows if row[0] == name)


def test_a_level_deals_as_in_cpython(page):
    page.open("solitaire", seed="a", draw=3, deals="hard")
    assert piles(page) == tops("a", 3, "hard")


def test_the_daily_deal_goes_on_from_its_link_and_the_calendar_shows_it_won(page):
    day = page.js("return new Date().toLocaleDateString('sv')")
    page.open("solitaire", daily=day)
    assert piles(page) == tops(daily_seed(day), 1, "medium")
    page.click("#stock")
    page.open("solitaire", daily=day)
    assert page.text("#moves") == "1 move"
    follow_hints(page)
    assert page.wait(lambda: page.each("#calendar .won", "e.search")) == [f"?daily={day}"]
    assert page.box("#calendar").within(page.box("#play-screen"))
    page.click('#toolbar [data-opens="progress"]')
    page.wait(lambda: page.all("#progress-screen #calendar"))
    assert level_row(page, "Medium") == ["1 of 1 (100 %)", "–"]
    assert "without help" in page.text("#best") and "hints" in page.text("#results small")
    page.open("solitaire", daily="2027-01-15")
    assert page.wait(lambda: page.text("#day")) == "Deal of Jan 15, 2027"
    page.open("solitaire", daily="2027-02-30")
    assert "no date" in page.text("#notice") and len(piles(page)) == 7


def test_the_calendar_is_one_tab_stop_with_the_arrows_inside(page):
    page.open("solitaire", screen="progress")
    page.wait(lambda: page.all("#calendar a"))
    page.click("#earlier-month")
    last = len(page.all("#calendar a"))
    page.press(Keys.TAB, Keys.TAB, Keys.UP, Keys.LEFT)
    assert page.text("#calendar :focus") == str(last - 8)
    page.press(Keys.TAB)
    assert not page.focused("#calendar *")


def test_a_game_that_is_given_up_counts_unless_it_is_brought_back(page):
    page.open("solitaire")
    old = {"texts": {"draw": "1", "deals": "winnable"}, "counts": {"moves": 99, "hints": 0}}
    page.store("parlour.solitaire.result.1", old | {"format": 2, "id": "1", "time": 5})
    page.click("#stock")
    page.click("#new-game")
    page.wait(lambda: level_row(page, "Always winnable") == ["0 of 1 (0 %)", "–"])
    assert page.text("#best") == "Best: 99 moves (1 game)" and "1" in page.text("#earlier-wins")
    page.click("#undo-new")
    page.wait(lambda: level_row(page, "Always winnable") == ["–", "–"])


def test_time_runs_only_in_view_and_shows_only_to_those_who_ask(page):
    page.open("solitaire", seed="a")
    page.js("window.now = Date.now(); Date.now = () => now")
    page.click("#stock")
    page.js("now += 65000")
    page.click('[data-opens="settings"]')
    page.js("now += 900000")
    assert page.text("#time") == ""
    page.click("#show-time")
    assert page.text("#time") == "1:05"


def test_fair_hints_give_reasons_at_the_cards_until_the_game_is_won_or_stuck(page):
    page.open("solitaire", seed="37", draw=3, deals="random", hints="fair")
    assert page.value("#hints") == "fair"
    while ask(page) == "fair":
        assert page.text("#advice").count(".") >= 2 and len(page.all("[data-tip]")) == 1
        page.press("s")
    assert verdict(page) == "stuck" and not page.shown("#step")
    page.click("#look-back")
    page.wait(lambda: "lost from the start" in page.text("#advice"))


def test_a_loss_stays_told_through_moves_and_a_reload_until_an_undo(page):
    page.open("solitaire", seed="86", draw=3, deals="random")
    for card in ["QD", "7D", None, "3D", "QH", "2C"]:
        page.of(shown_card(card) if card else "#stock .spot", "e.click()")
    while verdict(page) != "lost":
        page.press("d")
    page.wait(lambda: page.shown("#rescue"))
    page.press("d")
    told = page.text("#advice")
    assert "That was a mistake" in told or "That was bad luck" in told
    page.reload()
    assert page.text("#advice") == told and page.shown("#rescue")
    page.choose("#hints", "fair")
    assert ask(page) == "lost" and page.shown("#rescue")
    page.press("u")
    assert page.text("#advice") == ""


def test_after_going_back_and_a_reload_the_fair_hints_find_another_way(page):
    page.open("solitaire", seed="10", hints="fair")
    while ask(page) == "fair":
        page.press("s")
    page.click("#look-back")
    page.wait(lambda: page.shown("#rescue"), 30)
    assert "bad luck" in page.text("#advice")
    page.click("#rescue")
    assert page.wait(lambda: verdict(page), 30) == "win"
    page.reload()
    while not page.text("#result") and ask(page) == "fair":
        page.press("s")
    assert page.text("#result")


def test_on_a_phone_on_its_side_no_message_covers_a_pile(page):
    page.resize(667, 375)
    page.open("solitaire", seed="1")
    page.click("#stock")
    page.click("#new-game")
    page.wait(lambda: page.all(".pile .card"))
    ask(page)
    messages = page.boxes("#coach, #undo-new")
    assert all(box.size[1] >= 44 for box in messages)
    assert not any(box.overlaps(pile) for box in messages for pile in page.boxes(".pile"))


def test_going_back_shows_the_better_move_that_the_notice_named(page):
    page.open("solitaire", seed="86", draw=3, deals="random")
    for card in ["QD", "7D", None, "3D", "QH", "2C"]:
        page.of(shown_card(card) if card else "#stock .spot", "e.click()")
    ask(page)
    page.wait(lambda: "ace of clubs to its foundation" in page.text("#advice"))
    page.click("#rescue")
    for _ in range(2):
        page.wait(lambda: verdict(page) == "win")
        assert "ace of clubs to its foundation" in page.text("#advice")
        page.press("d")


def test_a_game_that_was_started_again_still_counts_when_it_is_left(page):
    page.open("solitaire", seed="a")
    page.press("d", "d")
    page.click("#restart")
    page.click("#new-game")
    page.wait(lambda: level_row(page, "Always winnable") == ["0 of 1 (0 %)", "–"])


def test_a_daily_deal_goes_on_after_another_game_and_stays_the_days_at_another_draw(page):
    page.open("solitaire", daily="2026-01-15")
    page.click("#stock")
    page.open("solitaire", daily="2026-01-14")
    page.open("solitaire", daily="2026-01-15")
    assert page.text("#moves") == "1 move"
    page.click("#new-game")
    page.wait(lambda: page.all(".pile .card"))
    page.press("d", "d")
    page.open("solitaire", daily="2026-01-15")
    assert page.text("#moves") == "1 move" and level_row(page, "Medium") == ["0 of 1 (0 %)", "–"]
    page.choose("#draw", "3")
    page.wait(lambda: piles(page) == tops(daily_seed("2026-01-15"), 3, "medium"))


def test_comfort_gives_the_cards_large_indices_on_a_large_screen(page):
    page.open("solitaire", seed="a")
    assert page.all("#board.small") == []
    page.click("#comfort")
    assert len(page.all("#board.small")) == 1


def test_the_stock_can_lie_on_the_right_and_the_arrows_follow(page):
    page.open("solitaire", seed="a")
    before = face_up(page)
    page.click("#other-side")
    page.click("#stock")
    assert page.box("#stock").left == page.boxes(".pile")[6].left and piles(page) == before[6:]
    page.of("#stock .spot", "e.focus()")
    page.press(Keys.ARROW_DOWN)
    assert page.focused(".pile:last-child .card")
