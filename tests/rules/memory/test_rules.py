"""Memory's rules (M3 to M9), and how a miss is classed."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chance import Chance
from support.memory import dealt, long_deck, table_of


def played(flips, seats=2, pairs=4):
    """On a board in order: places 0 and 1 are a pair, then 2 and 3, and so on."""
    game = table_of(pairs, seats)
    for place in flips:
        assert game.flip(place) != "ignored"
    return game


def counts(game):
    return [(player.pairs, player.attempts) for player in game.players]


def snapshot(game):
    return repr((game.cards, game.states, game.turn, game.held, game.flips, counts(game)))


@pytest.mark.parametrize(("pairs", "deck_size"), [(2, 2), (10, 20), (20, 20), (20, 500)])
def test_a_deal_has_both_halves_of_each_pair_face_down(pairs, deck_size):
    deal = dealt("seed", long_deck(deck_size), pairs, 2)
    game, cards = deal.table, deal.dealt.numbers()
    assert list(Counter(card // 2 for card in cards).values()) == [2] * pairs
    assert len(set(cards)) == 2 * pairs and max(cards) < 2 * deck_size
    assert game.states == ["down"] * 2 * pairs
    assert (counts(game), game.turn, game.shown()) == ([(0, 0), (0, 0)], 0, [])


def test_one_card_is_not_yet_an_attempt():
    game = played([])
    assert game.flip(2) == "first"
    assert (game.states[2], counts(game), game.shown()) == ("up", [(0, 0), (0, 0)], [(2, 1)])


@pytest.mark.parametrize(
    ("flips", "place"), [([0], 0), ([0, 1], 1), ([0, 2], 0), ([0, 2], 2), ([], -1), ([], 8)]
)
def test_only_a_face_down_card_can_be_turned(flips, place):
    game = played(flips)
    assert game.flip(place) == "ignored"
    assert snapshot(game) == snapshot(played(flips))


def test_a_pair_stays_scores_and_keeps_the_turn():
    game = played([0])
    assert game.flip(1) == "match"
    game.flip(2)
    assert (game.states[:2], game.turn, counts(game)) == (["matched"] * 2, 0, [(1, 1), (0, 0)])


def test_a_miss_passes_the_turn_and_stays_until_the_next_card():
    game = played([0])
    assert game.flip(2) == "miss"
    assert (game.states[:4], game.turn) == (["up", "down", "up", "down"], 1)
    assert game.flip(3) == "first"
    assert game.states[:4] == ["down", "down", "down", "up"]
    assert game.flip(2) == "match"
    assert counts(game) == [(0, 1), (1, 1)]


@pytest.mark.parametrize(
    ("seats", "flips", "winner"),
    [
        (2, [0, 1, 2, 3, 4, 5, 6, 7], 0),
        (2, [0, 1, 2, 4, 3, 2, 4, 5, 6, 7], 1),
        (2, [0, 1, 2, 3, 4, 6, 5, 4, 6, 7], -1),
        (1, [0, 2, 1, 0, 2, 3, 4, 5, 6, 7], 0),
    ],
)
def test_the_last_pair_ends_the_game_with_a_winner_or_a_draw(seats, flips, winner):
    assert not played(flips[:-1], seats).is_over()
    game = played(flips, seats)
    assert game.is_over() and game.winner() == winner


@pytest.mark.parametrize(
    ("seats", "flips", "verdict"),
    [
        pytest.param(1, [4, 6], "unlucky", id="two new cards"),
        pytest.param(1, [4, 3], "unlucky", id="the second card's partner was seen"),
        pytest.param(1, [1, 4], "forgot", id="the first card's partner was seen"),
        pytest.param(2, [1, 4], "forgot", id="the opponent showed the partner"),
        pytest.param(1, [4, 0], "forgot", id="alone, a seen card that could not match"),
        pytest.param(2, [4, 0], "unlucky", id="a new card, then a seen one for safety"),
        pytest.param(2, [4, 6, 0, 2], "forgot", id="two seen cards"),
        pytest.param(1, [4, 6, 0, 7], "unlucky", id="a seen card whose partner was not"),
    ],
)
def test_a_miss_is_forgetting_or_bad_luck(seats, flips, verdict):
    game = played([0, 2, *flips[:-1]], seats)
    player = game.players[game.turn]
    expected = dict(vars(player))
    expected["attempts"] += 1
    expected[verdict] += 1
    game.flip(flips[-1])
    assert vars(player) == expected


@given(st.integers(2, 5), st.integers(1, 2), st.lists(st.integers(-1, 10), min_size=20))
def test_any_clicks_keep_the_invariants(pairs, seats, places):
    game = table_of(pairs, seats, Chance(str(places)))
    cards = list(game.cards)
    for place in places:
        before, mover, states = snapshot(game), game.turn, list(game.states)
        outcome = game.flip(place)
        assert (outcome == "ignored") == (snapshot(game) == before)
        assert game.cards == cards
        assert game.turn == ((mover + 1) % seats if outcome == "miss" else mover)
        if outcome != "ignored":
            assert game.states.count("up") == ["match", "first", "miss"].index(outcome)
        matched = [at for at, state in enumerate(game.states) if state == "matched"]
        assert all(at in matched for at, state in enumerate(states) if state == "matched")
        assert set(Counter(map(game.look_at, matched)).values()) <= {2}
        assert 2 * sum(player.pairs for player in game.players) == len(matched)
        assert sum(player.attempts for player in game.players) == len(game.flips) // 2
        assert all(p.attempts == p.pairs + p.forgot + p.unlucky for p in game.players)
        assert game.is_over() == (len(matched) == 2 * pairs)
