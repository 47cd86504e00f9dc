"""Sequence's modes, speeds and tones, and its interruptions."""

import pytest

from support.play import LIT, answer, close_message, lights, watch


def start(page, **options):
    page.open("sequence", seed="a")
    for key, value in options.items():
        page.choose(f"#{key}", value)
    page.click("#start")


def test_the_options_are_outside_the_play_area_and_off_at_first(page):
    page.open("sequence")
    assert page.all("#play-area select, #play-area #tones") == []
    assert [page.value("#mode"), page.value("#speed")] == ["classic", "standard"]
    assert not page.of("#tones", "e.checked")


def test_backward_wants_the_reverse(page):
    start(page, mode="backward")
    answer(page, watch(page)[::-1])
    assert page.text("#score") == "3"
    close_message(page)
    answer(page, watch(page))
    assert page.text("dialog h2") == "Wrong"


def test_span_adapts_over_fourteen_trials(page):
    start(page, mode="span")
    lengths = []
    for _ in range(14):
        sequence = watch(page)
        lengths.append(len(sequence))
        answer(page, sequence if len(sequence) < 6 else "1")
        message = page.text("#verdict-text")
        close_message(page)
    assert lengths == [3, 4, 5, 6, 6, 5, 6, 6, 5, 6, 6, 5, 6, 6]
    assert message == "Finished. Longest length: 5. Mean span: 5.50."
    assert "mean span 5.50" in page.text("#best")


@pytest.mark.parametrize(("speed", "lit"), [("slow", 1500), ("fast", 600)])
def test_speed(page, speed, lit):
    start(page, speed=speed)
    assert {time for symbol, time in lights(page) if symbol} == {lit}


def test_a_change_shows_its_own_game_and_help_and_the_old_game_comes_back(page):
    start(page)
    answer(page, watch(page))
    close_message(page)
    helps = {page.text("#how-answer")}
    for mode in ("backward", "span"):
        page.choose("#mode", mode)
        helps.add(page.text("#how-answer"))
    assert page.texts("#score, #start") == ["0", "Start"] and len(helps) == 3
    page.click("#restart")
    page.click("#undo-new")
    assert page.texts("#score, #start") == ["3", "Continue"] and page.value("#mode") == "classic"
    assert not page.shown("#undo-new") and page.focused(".undo")


def test_span_can_go_on_without_a_box(page):
    start(page, mode="span")
    sequence = watch(page)
    page.click("#flow")
    page.click("#answer")
    answer(page, sequence + "1")
    assert not page.of("dialog", "e.open") and f"Wrong. It was {sequence}." in page.text("#hint")
    for _ in range(13):
        assert not page.of("dialog", "e.open")
        answer(page, watch(page))
    assert "Finished" in page.text("#verdict-text") and page.of("dialog", "e.open")


def test_tones_are_the_telephones_and_only_when_asked_for(page):
    start(page)
    page.js(
        """window.tones = [];
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function () {
            tones.push(this.frequency.value); start.call(this) }"""
    )
    watch(page)
    assert page.js("return tones") == []
    page.click("#tones")
    for symbol in "15#":
        page.click(f'[data-key="{symbol}"]')
    assert page.js("return tones.splice(0)") == [697, 1209, 770, 1336, 941, 1477]
    page.click("#restart")
    watch(page)
    assert len(page.js("return tones")) == 6


def test_a_miss_stands_against_the_sequence_with_the_first_slip_marked(page):
    start(page)
    sequence = watch(page)
    slip = "1" if sequence[1] != "1" else "2"
    answer(page, sequence[0] + slip + "00")
    assert page.texts("#expected mark, #given mark") == [sequence[1], slip]
    assert page.text("#given") == sequence[0] + slip + "00"
    assert page.text("#slip") == "The first slip is at symbol 2."


def test_a_hidden_tab_gets_a_fresh_sequence_of_the_same_length(page):
    start(page)
    answer(page, watch(page))
    close_message(page)
    undisturbed = watch(page)
    start(page)
    answer(page, watch(page))
    close_message(page)
    page.advance(1500)
    page.hide_tab(meanwhile=60000)
    assert page.js(f"return {LIT}") == "" and page.of("#answer", "e.disabled")
    fresh = watch(page)
    assert len(fresh) == 4 and fresh != undisturbed
    answer(page, fresh)
    assert page.text("#score") == "7"
