"""Digit span in the page. tests/rules/sequence/test_digit_span.py has the lists and the scoring."""

import csv
import io
import re

from selenium.webdriver import Keys

from support.play import LIT, answer, close_message, watch
from support.stored import latest_play

# It takes `lasts` for a digit, and does to the next few whatever `faults` says.
VOICE = """window.spoken = []; window.faults = []; window.lasts = 400; window.cuts = 0;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => [{lang: "en-GB", name: "Serena", localService: true}],
    cancel() { cuts++ },
    speak(said) {
        const fault = faults.shift();
        if (fault == "silent") return;
        if (fault != "unsaid") setTimeout(() => said.onstart?.({}), 0);
        setTimeout(() => {
            if (!fault) spoken.push(said.text);
            fault == "error" ? said.onerror({}) : said.onend({});
        }, lasts);
    }}});"""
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
    page.open("sequence", mode="span", seed="a", view="large")
    page.click("#start")
    watch(page)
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
    page.wait(lambda: page.focused("#runs .field"))
    page.fill("#runs .field", "=tired")
    page.reload()
    assert page.wait(lambda: page.text("#latest")).startswith(
        "MeDigit span, backward · shown: 4.50"
    )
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
    trials = latest_play(page, "sequence")["setup"]["trials"].split()
    assert first != second and [trial[-1] for trial in trials] == ["1", "1", "0"]


def test_digits_are_spoken_where_there_is_a_voice_and_otherwise_it_says_so(page):
    page.open_after(VOICE, "sequence", mode="digits", lang="cs")
    page.click("#spoken")
    assert "žádný hlas" in page.text("#voice-notice")
    page.open_after(VOICE, "sequence", mode="digits", lang="en")
    assert page.text("#voice-notice") == "" and page.text("#kind") == "Digit span · spoken"
    page.click("#start")
    assert given(page) == ""
    answer(page, "".join(page.js("return spoken")))
    assert page.text("#verdict-title") == "Right!"


def listen(page):
    page.js("spoken.length = 0")
    given(page)
    return "".join(page.js("return spoken"))


def begin_spoken(page):
    page.open_after(VOICE, "sequence", mode="digits", seed="a")
    page.click("#spoken")
    page.click("#start")
    for _ in range(2):
        answer(page, listen(page))
        close_message(page)


def test_a_slow_voice_is_never_cut_and_a_digit_that_was_not_said_is_no_miss(page):
    begin_spoken(page)
    page.js("lasts = 1700")
    answer(page, slow := listen(page))
    assert len(slow) == 3 and page.js("return cuts") == 0
    for size, fault in enumerate(["error", "silent", "unsaid"], 4):
        page.js("lasts = 400; faults = ['', arguments[0]]", fault)
        answer(page, listen(page)[-size:])
    trials = [each.split("/") for each in latest_play(page, "sequence")["setup"]["trials"].split()]
    assert [(a == b, anew) for a, b, _, anew in trials] == [(True, "0")] + [(True, "1")] * 3


def test_a_voice_that_keeps_failing_stops_the_run_and_says_why(page):
    begin_spoken(page)
    page.js("faults = Array(9).fill('error')")
    page.advance(20000)
    assert "keeps breaking off" in page.text("#hint") and page.text("#start") == "Continue"
    assert "trials" not in latest_play(page, "sequence")["setup"]


def test_failed_practice_comes_again_and_the_client_sees_only_the_task(page):
    page.open("sequence")
    page.store("parlour.people.[Zofija]", {"format": 1, "name": "Zofija"})
    page.open("sequence", mode="digits", seed="a")
    assert "Zofija" in page.of("body", "e.innerText")
    page.click("#start")
    given(page)
    answer(page, "0")
    close_message(page)
    for _ in range(2):
        digits = given(page)
        assert page.text("#hint").startswith("Practice")
        answer(page, digits)
        close_message(page)
    given(page)
    assert page.text("#hint").startswith("Trial 1 ")
    assert not re.search(r"Zofija|Score|Length|[*#]", page.of("body", "e.innerText"))
    page.click("#pause")
    assert page.focused("#start") and page.shown('[data-opens="progress"]')
