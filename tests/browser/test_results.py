"""The personal best, the chart, the CSV file and clearing."""

import csv
import io
import re

import pytest

from support.play import clear_board, close_message, flip, lose_sequence, open_memory

KEY = "parlour.sequence.results"


def result(score, mode="classic"):
    fields = {"mode": mode, "speed": "standard", "score": score, "longest": 3, "span": 350}
    return fields | {"time": 1_700_000_000_000}


def open_with(page, results, **query):
    page.open("sequence", **query)
    page.store(KEY, {"format": 1, "results": results})
    page.reload()


def download(page):
    """The name and the text of the file that the page offers."""
    page.js(
        """URL.createObjectURL = blob => (window.file = blob, "#");
        HTMLAnchorElement.prototype.click = function () { window.fileName = this.download }"""
    )
    page.click("#download")
    data = page.driver.execute_async_script(
        "file.arrayBuffer().then(bytes => arguments[0]([...new Uint8Array(bytes)]))"
    )
    return page.js("return fileName"), bytes(data).decode()


def test_best_and_chart_compare_like_with_like(page):
    open_with(page, [result(3), result(25, "backward"), result(12), result(7)])
    assert page.text("#best") == "Best: 12 points (3 games)"
    assert page.of("#chart-line", "e.getAttribute('d')") == "M40,90L136,10L232,54"
    assert page.of("#chart", "e.ariaLabel") == "Latest results: 3; 12; 7"
    page.choose("#mode", "backward")
    assert page.text("#best") == "Best: 25 points (1 game)"
    page.choose("#speed", "slow")
    assert not page.shown("#chart") and "No results" in page.text("#best")


def test_in_memory_fewer_attempts_are_better(page):
    a, b = open_memory(page, pairs=2)
    flip(page, a[0], b[0], a[1], a[0], *b)
    clear_board(page, open_memory(page, pairs=2))
    assert page.text("#best") == "Best: 2 attempts (2 games)"
    open_memory(page, pairs=3)
    assert "No results" in page.text("#best")


def test_the_last_thousand_are_kept(page):
    open_with(page, [result(score) for score in range(1, 1001)])
    lose_sequence(page)
    assert [row["score"] for row in page.stored(KEY)["results"]] == [*range(2, 1001), 0]


@pytest.mark.parametrize(
    ("language", "separator", "span"), [("en", ",", "3.50"), ("cs", ";", "3,50")]
)
def test_the_csv_suits_the_languages_spreadsheets(page, language, separator, span):
    open_with(page, [result(7), result(3, "=1+1")], lang=language)
    name, text = download(page)
    assert name == "parlour-sequence.csv" and text.startswith("\ufeff")
    header, first, second = csv.reader(io.StringIO(text[1:]), delimiter=separator)
    assert len(header) == 6 and first[1:] == ["classic", "standard", "7", "3", span]
    assert re.fullmatch(r"2023-11-1\d \d\d:\d\d:20", first[0]) and second[1] == "'=1+1"


def test_memorys_csv(page):
    clear_board(page, open_memory(page, pairs=2))
    [row] = csv.DictReader(io.StringIO(download(page)[1]))
    assert (row["Pairs"], row["Attempts"], row["Forgetting"]) == ("2", "2", "0")


def test_clear_asks_first(page):
    open_with(page, [result(7)])
    assert "Delete all results" in page.answer_question("#clear", accept=False)
    assert len(page.stored(KEY)["results"]) == 1
    page.answer_question("#clear", accept=True)
    assert page.stored(KEY) is None and "No results" in page.text("#best")


def test_two_tabs_keep_each_others_results(page):
    page.open("sequence")
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("window")  # WebKit's driver leaves a new tab hidden.
    try:
        page.resize(1280, 900)
        page.open("sequence")
        lose_sequence(page)
        close_message(page)
    finally:
        page.driver.close()
        page.driver.switch_to.window(first)
    page.wait(lambda: "(1 game)" in page.text("#best"))
    lose_sequence(page, rounds_won=1)
    assert [row["score"] for row in page.stored(KEY)["results"]] == [0, 3]
