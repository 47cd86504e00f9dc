"""The progress panel: best, chart, people, the CSV file, deleting and clearing."""

import csv
import io
import json
import re
import time

import pytest
from selenium.webdriver import Keys

from games.results.trend import DAY
from support.play import answer, clear_board, close_message, flip, lose_sequence, open_memory, watch

THEN = 1_700_000_000_000


def result(score, mode="classic", time=THEN):
    counts = {"score": score, "longest": 3, "span": 350}
    return {"texts": {"mode": mode, "speed": "standard"}, "counts": counts, "time": time}


def open_with(page, results, **query):
    page.open("sequence", **query)
    records = {
        f"parlour.sequence.result.{id}": json.dumps(result | {"id": str(id), "format": 2})
        for id, result in enumerate(results)
    }
    page.js("Object.assign(localStorage, arguments[0])", records)
    page.reload()


def rows(page):
    return list(csv.DictReader(io.StringIO(page.download("#download")[1][1:])))


def test_best_and_chart_compare_like_with_like(page):
    days = [result(score, time=THEN + day * DAY) for score, day in [(3, 0), (12, 1), (7, 4)]]
    open_with(page, [*days, result(25, "backward")])
    assert page.text("#best") == "Best: 12 points (3 games)"
    assert page.of("#chart", "e.getAttribute('aria-label')") == "Latest results: 3; 12; 7"
    assert re.fullmatch(r"Nov 1\d, 2023", page.text("#chart-first"))
    page.choose("#mode", "backward")
    assert page.text("#best") == "Best: 25 points (1 game)"
    page.choose("#speed", "slow")
    assert not page.shown("#chart") and "No results" in page.text("#best")


def test_years_of_results_are_kept_and_shown_by_period_with_a_trend(page):
    now = round(time.time() * 1000) - 1000
    open_with(page, [result(1500 - ago, time=now - ago * DAY) for ago in range(1500)])
    assert "from 1.0 to 1500.0" in page.text("#trend") and "least-squares" in page.text("#trend")
    for period, count in [("week", 7), ("month", 30), ("year", 365)]:
        page.choose("#range", period)
        assert page.of("#chart-dots", "e.getAttribute('d')").count("M") == count
    lose_sequence(page)
    page.reload()
    assert page.text("#best") == "Best: 1500 points (1501 games)"


def test_in_memory_fewer_attempts_are_better(page):
    a, b = open_memory(page, pairs=2)
    flip(page, a[0], b[0], a[1], a[0], *b)
    clear_board(page, open_memory(page, pairs=2))
    assert page.text("#best") == "Best: 2 attempts (2 games)"
    last = rows(page)[-1]
    assert (last["Pairs"], last["Attempts"], last["Forgetting"]) == ("2", "2", "0")
    open_memory(page, pairs=3)
    assert "No results" in page.text("#best")


@pytest.mark.needs("DevTools protocol")
@pytest.mark.parametrize(
    ("device", "language", "separator", "span", "me"),
    [("en-US", "cs", ",", "3.50", "Já"), ("de-DE", "en", ";", "3,50", "Me")],
)
def test_the_csv_suits_the_devices_spreadsheets(page, device, language, separator, span, me):
    page.driver.execute_cdp_cmd("Emulation.setLocaleOverride", {"locale": device})
    try:
        open_with(page, [result(7, "span"), result(3, "=1+1")], lang=language)
        name, text = page.download("#download")
    finally:
        page.driver.execute_cdp_cmd("Emulation.setLocaleOverride", {})
    assert name == "parlour-sequence.csv" and text.startswith("\ufeff")
    header, first, second = csv.reader(io.StringIO(text[1:]), delimiter=separator)
    assert len(header) == 7 and first[1:] == ["span", "standard", "7", "3", span, me]
    assert re.fullmatch(r"2023-11-1\d \d\d:\d\d:20", first[0])
    assert (second[1], second[5]) == ("'=1+1", "")


def test_results_belong_to_a_person(page):
    open_with(page, [result(7), result(9, "span")])
    page.click("#progress summary")
    page.click("#add-person")
    assert "Type a name" in page.text("#person-notice")
    page.fill("#person-name", " Mum ")
    page.click("#rename-person")
    page.fill("#person-name", "=<b>Ana")
    page.press(Keys.ENTER)
    assert page.texts("#person option") == ["=<b>Ana", "Mum"] and "No results" in page.text("#best")
    lose_sequence(page, rounds_won=1)
    page.reload()
    assert page.text("#best") == "Best: 3 points (1 game)"
    assert [row["Person"] for row in rows(page)] == ["'=<b>Ana"]
    page.choose("#person", "")
    question = page.answer_question("#clear", accept=False)
    assert all(part in question for part in ("“Mum”", "every mode", "are 2"))
    assert page.text("#best") == "Best: 7 points (1 game)"
    page.answer_question("#clear", accept=True)
    page.choose("#viewed", "=<b>Ana")
    assert [row["Person"] for row in rows(page)] == ["'=<b>Ana"]


def test_one_result_can_be_deleted(page):
    open_with(page, [result(score, time=THEN + score) for score in range(12)])
    page.click("#each-result summary")
    page.click("#more-results")
    assert len(page.all("#results li")) == 12 and page.focused("#results :nth-child(11) button")
    assert "11 points" in page.answer_question("#results button", accept=True)
    page.reload()
    assert page.text("#best") == "Best: 10 points (11 games)"


def test_two_tabs_keep_each_others_results_and_finish_a_game_once(page):
    page.open("sequence")
    page.click("#start")
    sequence = watch(page)
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("window")  # WebKit's driver leaves a new tab hidden.
    try:
        page.resize(1280, 900)
        page.open("sequence")
        assert page.text("#start") == "Continue"
        for _ in range(2):
            lose_sequence(page)
            close_message(page)
    finally:
        page.driver.close()
        page.driver.switch_to.window(first)
    page.wait(lambda: "(2 games)" in page.text("#best"))
    page.click("#answer")
    answer(page, sequence + "1")
    close_message(page)
    lose_sequence(page, rounds_won=1)
    close_message(page)
    assert [row["Score"] for row in rows(page)] == ["0", "0", "3"]
