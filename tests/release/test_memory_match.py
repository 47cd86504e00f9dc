"""The first release's Memory: its settings, decks, saved games and results."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.history import alike, is_whole
from games.memory.decks import PICTURES, Deck, picture_deck, restore_deck
from games.memory.match import RESULT_COUNTS, RESULT_TEXTS, Match, Settings, measure, restore_match
from games.memory.opponent import LEVELS
from games.memory.scoring import result_counts
from support.memory import dealt, finish

WORDS = ["dog", "pes", "cat", "kočka", "7×8", "56"]
DEFAULTS = {"players": "1", "pairs": "10", "level": "medium"}


def new_match(deck=None, seed="seed", **settings):
    return Match(seed, Settings(settings), deck or picture_deck())


def play(match, flips=10**6):
    """The computer plays every seat."""
    while len(match.game.flips) < flips and not match.game.is_over():
        assert match.game.flip(match.computer_choice()) != "ignored"
    return match


def stored(record):
    return json.loads(json.dumps(record))


@pytest.mark.parametrize(
    "record",
    [None, {}, {"players": "5", "pairs": "31", "level": "x"}, {"pairs": "1"}, {"pairs": "2.5"}],
)
def test_bad_settings_fall_back_to_the_defaults(record):
    assert Settings(record).record() == DEFAULTS


def test_two_to_twenty_pairs_can_be_chosen():
    assert [new_match(pairs=str(pairs)).pairs for pairs in range(2, 21)] == list(range(2, 21))


@pytest.mark.parametrize(
    ("players", "computers"), [("1", [False]), ("2", [False, False]), ("computer", [False, True])]
)
def test_who_sits_at_the_table(players, computers):
    match = new_match(players=players)
    assert [match.is_computer(seat) for seat in range(len(match.game.players))] == computers
    assert not match.computer_to_move()


def test_the_computer_moves_after_a_miss_and_never_after_the_end():
    match = new_match(players="computer")
    while match.game.turn == 0:
        match.game.flip(match.computer_choice())
    assert match.computer_to_move()
    play(match).game.turn = 1
    assert not match.computer_to_move()


def test_a_seed_deals_the_same_board_whoever_plays():
    assert new_match().game.cards == new_match(players="computer", level="hard").game.cards
    assert new_match().game.cards != new_match(seed="other").game.cards


def test_a_game_draws_the_chosen_pairs_or_all_of_a_smaller_deck():
    large = Deck("id", "Large", [str(number) for number in range(1000)], 0)
    decks = [picture_deck(), Deck("id", "Words", WORDS, 0), Deck("id", "Photos", [], 4), large]
    assert [len(new_match(deck).game.cards) for deck in decks] == [20, 6, 8, 20]
    assert len(set(PICTURES)) == 20


def test_a_deck_knows_its_own_words():
    assert Deck("id", "Words", WORDS, 0).has_words(list(WORDS))
    assert not Deck("id", "Words", WORDS, 0).has_words(WORDS[::-1])
    assert not Deck("id", "Photos", [], 4).has_words([])


@pytest.mark.parametrize(
    "damage",
    [
        {"words": WORDS[:5]},
        {"words": WORDS[:2]},
        {"words": ["a", "b", "c", 4]},
        {"words": "abcd"},
        {"photos": 3},
        {"photos": None},
        {"words": [], "photos": 1},
        {"words": [], "photos": 21},
    ],
    ids=str,
)
def test_a_damaged_deck_is_dropped(damage):
    record = Deck("id", "Words", WORDS, 0).record()
    assert restore_deck(record).record() == record
    assert restore_deck(record | damage) is None


@given(st.sampled_from(LEVELS), st.integers(0, 11), st.text(min_size=1, max_size=3))
def test_a_resumed_game_goes_on_alike_with_the_computers_knowledge(level, flips, seed):
    match = play(new_match(seed=seed, players="computer", level=level, pairs="6"), flips)
    resumed = restore_match(stored(match.record()))
    assert (resumed.game.states, resumed.game.turn) == (match.game.states, match.game.turn)
    assert play(resumed).game.flips == play(match).game.flips
    assert resumed.result() == match.result()


@pytest.mark.parametrize(
    "damage",
    [
        {"seed": ""},
        {"deck": None},
        {"settings": None},
        {"settings": DEFAULTS | {"pairs": "200"}},
        {"flips": None},
        {"flips": [0, 0]},
        {"flips": [20]},
        {"flips": [True]},
        {"flips": ["1"]},
        {"flips": [0.5]},
    ],
    ids=str,
)
def test_a_damaged_game_is_not_resumed(damage):
    assert restore_match(play(new_match(), 3).record() | damage) is None


def test_a_finished_game_is_not_resumed():
    assert restore_match(play(new_match()).record()) is None


@pytest.mark.parametrize("players", ["1", "2", "computer"])
def test_a_result_is_whole_and_adds_up(players):
    match = play(new_match(players=players))
    result = stored(match.result()) | {"time": 1}
    assert is_whole(result, RESULT_TEXTS, RESULT_COUNTS)
    assert result["found"] + result["found2"] == result["pairs"] == 10
    assert result["found"] + result["forgot"] + result["unlucky"] == result["attempts"]
    attempts = len(match.game.flips) // 2
    assert measure(result) == (result["found"] if players == "computer" else attempts)


def test_the_level_sets_results_apart_only_against_the_computer():
    solo = [new_match(level=level).result() for level in LEVELS]
    duels = [new_match(players="computer", level=level).result() for level in LEVELS]
    others = [new_match(pairs="9").result(), new_match(Deck("id", "Photos", [], 10)).result()]
    results = solo + duels + others
    assert alike(results, new_match().kind()) == solo
    assert alike(results, new_match(players="computer", level="easy").kind()) == duels[:1]


@given(st.text(max_size=3), st.integers(2, 20), st.sampled_from(LEVELS), st.integers(0, 2))
def test_a_seed_deals_and_plays_today_as_in_the_release(seed, pairs, level, kind):
    old = [("", "", [], 0), ("own", "", [str(n) for n in range(70)], 0), ("own", "", [], 9)][kind]
    match = new_match(Deck(*old), seed, players="computer", pairs=str(pairs), level=level)
    today = dealt(seed, Deck(*old).with_faces(), pairs, "computer", level)
    assert today.dealt.numbers() == match.game.cards
    assert finish(today).table.flips == play(match).game.flips
    assert result_counts(today, 0) == match.counts()
