"""Digit span in the page. tests/rules/sequence/test_digit_span.py has the lists and the scoring."""

import base64
import csv
import io
import re

import pytest
from selenium.webdriver import Keys

from support.play import LIT, answer, close_message

VOICE = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => [{lang: "en-GB", name: "Serena", localService: true}],
    cancel() {}, speak(said) { spoken.push(said.text); }}});"""
LIST = f"""const shown = [];
const field = document.querySelector("#answer");
for (let time = 0, last = ""; field.disabled && time < 3e4; time += 50) {{
    const digit = document.querySelector("#digit").textContent + {LIT};
    if (digit && !last) shown.push([digit, time]);
    last = digit;
    advance(50);
}}
return shown"""


def given(page):
    """The digits of the next list. No key lights, and they come a second apart."""
    shown = page.js(LIST)
    assert {b[1] - a[1] for a, b in zip(shown, shown[1:], strict=False)} <= {1000}
    return "".join(digit for digit, _ in shown)


def practise(page, order=1):
    page.click("#start")
    for _ in range(2):
        answer(page, given(page)[::order])
        assert page.text("#verdict-title") == "Right!"
        close_message(page)


def run_with_span(page, span, order=1):
    lists = []
    for _ in range(14):
        lists.append(given(page))
        answer(page, lists[-1][::order] if len(lists[-1]) <= span else "0")
        assert not re.search("Right|Wrong", page.text("#hint") + "".join(page.heard()))
    return lists


def test_the_answer_takes_its_digits_after_a_visit_to_the_toolbar(page):
    page.open("sequence", mode="digits", seed="a", view="large")
    page.click("#start")
    given(page)
    page.click('[data-opens="help"]')
    page.press("9", Keys.ESCAPE, "12")
    page.click("#sound")
    page.press("3")
    assert page.value("#answer") == "123"


def test_a_whole_run_with_its_note_and_its_trials_as_csv(page):
    page.open("sequence", mode="digits-back", seed="a")
    assert page.text("#start") == "Start: Me" and page.shown("#norms")
    practise(page, -1)
    page.heard()
    lists = run_with_span(page, 4, -1)
    assert len(lists[0]) == 2 and "Mean span: 4.50" in page.text("#verdict-text")
    page.wait(lambda: page.all("#runs input"))
    page.click("#to-report")
    page.wait(lambda: page.focused("#runs input"))
    page.fill("#runs input", "=tired")
    page.reload()
    assert page.wait(lambda: page.text("#latest")).startswith("Me–4.50 (shown")
    rows = list(csv.DictReader(io.StringIO(page.download("#trials")[1][1:])))
    assert [row["List"] for row in rows] == [f"[{' '.join(each)}]" for each in lists]
    assert {(row["Note"], row["Given anew"]) for row in rows} == {("'=tired", "0")}


def test_a_hidden_tab_or_a_reload_gives_the_trial_anew_and_marks_it(page):
    page.open("sequence", mode="digits", seed="a")
    practise(page)
    first = given(page)
    page.hide_tab()
    answer(page, second := given(page))
    given(page)
    page.reload()
    page.click("#start")
    answer(page, given(page))
    page.hide_tab(5000)  # Between two trials, so nothing is interrupted.
    answer(page, given(page))
    trials = page.stored("parlour.sequence.link")["setup"]["trials"].split()
    assert first != second and [trial[-1] for trial in trials] == ["1", "1", "0"]


def test_digits_are_spoken_where_there_is_a_voice_and_otherwise_it_says_so(page):
    page.open_after(VOICE, "sequence", mode="digits", lang="cs")
    page.click("#spoken")
    assert "nemá" in page.text("#voice-notice")
    page.open_after(VOICE, "sequence", mode="digits", lang="en")
    assert page.text("#voice-notice") == "" and page.text("#kind") == "Digit span · spoken"
    page.click("#start")
    assert given(page) == ""
    answer(page, "".join(page.js("return spoken")))
    assert page.text("#verdict-title") == "Right!"


@pytest.mark.needs("DevTools protocol")
def test_the_print_is_one_page_of_the_chosen_person(page):
    page.open("sequence", mode="digits")
    for number in range(20):
        texts = {"mode": ["digits", "digits-back"][number % 2], "note": "Wide note. " * 18}
        texts |= {"speed": "standard", "given": ["shown", "spoken"][number // 2 % 2]}
        result = {"format": 2, "id": str(number), "time": 10**12 + number * 10**8, "texts": texts}
        counts = {"score": 1, "longest": 6, "span": 500 + number}
        page.store(f"parlour.sequence.result.{number}", result | {"counts": counts, "person": ""})
    page.reload()
    page.wait(lambda: len(page.all("#runs > li")) == 20)
    assert len(page.all("#other-charts figure")) == 3
    for width, height in [(8.27, 11.69), (8.5, 11)]:
        size = {"paperWidth": width, "paperHeight": height}
        pdf = base64.b64decode(page.driver.execute_cdp_cmd("Page.printToPDF", size)["data"])
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    parts = ["#chart", "#runs .printed", "#report .soft", "#keypad", "#overview", "#keeping"]
    shown = [page.shown(part) for part in parts]
    page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
    assert shown == [True] * 3 + [False] * 3
