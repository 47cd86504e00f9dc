"""Settings, unfinished games and links."""

import pytest

from support.play import (
    answer,
    clear_board,
    close_message,
    flip,
    lose_sequence,
    open_memory,
    states,
    watch,
)
from support.stored import kept


def open_with(page, name, records):
    page.open(name)
    for key, record in records.items():
        page.store(key, record)
    page.reload()


def test_settings_are_remembered(page):
    chosen = {"memory": {"players": "computer", "pairs": "4", "level": "hard"}}
    chosen["sequence"] = {"mode": "span", "speed": "fast"}
    for name, settings in chosen.items():
        page.open(name)
        for key, value in settings.items():
            page.choose(f"#{key}", value)
        page.open(name)
        assert {key: page.value(f"#{key}") for key in settings} == settings
    keys = page.js("return Object.keys(localStorage)")
    assert keys and all(key.startswith("parlour.") for key in keys)
    assert all(page.stored(key)["format"] >= 1 for key in keys)


def test_memory_resumes_and_a_link_leaves_that_game_alone(page):
    page.open("memory")
    flip(page, 0, 1, 2)
    before = page.each(".card img", "e.src"), page.texts(".attempts")
    open_memory(page)
    assert set(states(page)) == {"down"}
    flip(page, 5)
    page.reload()
    assert states(page)[5] == "up"
    open_memory(page)
    assert set(states(page)) == {"down"}
    page.open("memory")
    assert (page.each(".card img", "e.src"), page.texts(".attempts")) == before


def test_sequence_resumes_at_its_round_with_new_symbols(page):
    page.open("sequence")
    page.click("#start")
    answer(page, watch(page))
    close_message(page)
    seen = watch(page)
    page.reload()
    assert page.texts("#score, #length, #start") == ["3", "4", "Continue"]
    page.click("#start")
    again = watch(page)
    assert len(again) == 4 and again != seen


def test_a_finished_game_does_not_resume(page):
    page.open("sequence")
    lose_sequence(page, rounds_won=1)
    page.reload()
    assert page.texts("#score, #start") == ["0", "Start"]


def shared_link(page):
    page.js("document.getElementById('share-notice').textContent = ''")
    page.click("#share")
    page.wait(lambda: page.text("#share-notice"))
    return page.value("#share-link")


def test_a_sequence_link_plays_what_was_answered_after_any_reload(page):
    page.open("sequence")
    page.click("#start")
    page.reload()
    page.click("#start")
    answered = [watch(page)]
    answer(page, answered[0])
    close_message(page)
    answered.append(watch(page))
    answer(page, "1")
    close_message(page)
    link = shared_link(page)
    page.reload()
    assert shared_link(page) == link
    page.go(link)
    page.click("#start")
    watch(page)
    answer(page, answered[0])
    assert page.text("#score") == "3"
    close_message(page)
    assert watch(page) == answered[1] and "skip=1" in link


@pytest.mark.needs("DevTools protocol")
@pytest.mark.usefixtures("touch_screen")
def test_a_phone_gets_its_share_sheet(page, host):
    page.go(host.address + "sequence.html?seed=a")
    page.js("navigator.share = async data => { window.sent = data.url }")
    page.click("#share")
    assert page.wait(lambda: page.js("return window.sent")) == page.value("#share-link")
    assert page.text("#share-notice") == ""


def test_back_keeps_the_language_that_was_chosen_since(page):
    page.open("index", lang="sl")
    page.click('[hreflang="cs"]')
    page.wait(lambda: page.of("html", "e.lang") == "cs")
    page.driver.back()
    page.wait(lambda: page.of("html", "e.hasAttribute('data-ready') && e.lang") == "cs")
    assert page.stored("parlour.language")["language"] == "cs"
    assert page.of("#games a", "e.search") == "?view=large&welcome=1&lang=cs"


def test_a_shared_memory_link_gives_the_same_deal(page):
    page.open("memory")
    page.choose("#players", "2")
    page.choose("#pairs", "20")
    flip(page, 0, 1)
    pictures = page.each(".card img", "e.src")
    page.js("navigator.clipboard.writeText = async text => { window.copied = text }")
    page.click("#share")
    assert "Link copied." in page.wait(lambda: page.text("#share-notice"))
    page.go(page.js("return copied"))
    flip(page, 0, 1)
    assert page.each(".card img", "e.src") == pictures and page.shown("#player-2")


def test_without_a_clipboard_the_sequence_link_is_there_to_copy(page):
    page.open("sequence")
    page.choose("#mode", "backward")
    page.click("#start")
    sequence = watch(page)
    page.js("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page.click("#share")
    assert "Copy the link" in page.wait(lambda: page.text("#share-notice"))
    page.go(page.value("#share-link"))
    page.click("#start")
    assert watch(page) == sequence and page.value("#mode") == "backward"


def test_bad_parameters_fall_back_to_defaults(page):
    page.open("memory", players="9", pairs="31", level="__proto__", lang="<b>")
    assert page.each("#players, #pairs, #level", "e.value") == ["1", "10", "medium"]
    page.open("sequence", mode="x", speed="-1")
    assert page.each("#mode, #speed", "e.value") == ["classic", "standard"]


@pytest.mark.parametrize(
    "damage",
    ["{", "[]", "null", '{"format": 1}', '{"format": 1, "results": [7, null], "decks": [{}]}'],
)
def test_damaged_records_never_stop_play(page, damage):
    records = dict.fromkeys(kept(1, "storage.json")["localStorage"], damage)
    open_with(page, "sequence", records)
    lose_sequence(page)
    assert page.text("#best") == "Best: 0 points (1 game)"
    open_with(page, "memory", records)
    assert len(states(page)) == 20
    clear_board(page, open_memory(page, pairs=2))
    assert page.text("#best") == "Best: 2 attempts (1 game)"


def test_damaged_text_is_set_aside_and_not_destroyed(page):
    open_with(page, "sequence", {"parlour.sequence.results": '{"format": 1, "resu'})
    lose_sequence(page)
    assert page.stored("parlour.sequence.results.damaged")["text"] == '{"format": 1, "resu'


def test_records_of_a_newer_version_are_left_untouched(page):
    newer = dict.fromkeys(kept(1, "storage.json")["localStorage"], {"format": 9, "secret": "kept"})
    open_with(page, "sequence", newer)
    page.choose("#speed", "fast")
    lose_sequence(page)
    close_message(page)
    assert "newer version" in page.text("#progress-notice") and "(1 game)" in page.text("#best")
    page.answer_question("#clear", accept=True)
    assert {key: page.stored(key) for key in newer} == newer


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
)
def test_blocked_or_full_storage_is_told_and_play_goes_on(page, fault):
    pairs = open_memory(page, pairs=2)
    page.open_after(fault, "memory", seed="a", pairs=2, lang="en")
    clear_board(page, pairs)
    assert page.shown("#not-kept") and "could not be saved" in page.text("#not-kept")
    page.open_after(fault, "sequence")
    lose_sequence(page, rounds_won=1)
    assert "could not be saved" in page.text("dialog") and "3 points" in page.text("#best")


def test_following_a_link_again_starts_it_anew_and_offers_the_earlier_try(page):
    open_memory(page)
    flip(page, 0)
    open_memory(page)
    page.reload()
    assert set(states(page)) == {"down"}
    page.click("#undo-new")
    assert states(page)[0] == "up"


@pytest.mark.parametrize(
    ("name", "linked", "changed", "expected"),
    [
        ("memory", {"pairs": 3}, ("#players", "3"), {"#pairs": "10", "#players": "3"}),
        ("sequence", {"mode": "span"}, ("#speed", "fast"), {"#mode": "classic", "#speed": "fast"}),
    ],
)
def test_of_a_links_settings_only_a_changed_one_is_kept(page, name, linked, changed, expected):
    page.open(name, **linked)
    page.choose(*changed)
    page.open(name)
    assert {field: page.value(field) for field in expected} == expected
