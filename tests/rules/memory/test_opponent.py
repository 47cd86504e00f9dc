"""The computer plays fair, remembers what its level says, and at `perfect` plays optimally."""

from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chance import Chance
from games.memory.odds import par
from games.memory.opponent import LEVELS
from support.memory import choice, dealt, table_of
from tournament import play


def played(flips, pairs=20):
    """On a board in order: places 0 and 1 are a pair, then 2 and 3, and so on."""
    game = table_of(pairs, 2)
    for place in flips:
        assert game.flip(place) != "ignored"
    return game


def choices(level, game):
    return {choice(level, game, Chance(str(seed))) for seed in range(30)}


@pytest.mark.parametrize(("level", "span"), [("easy", 2), ("medium", 6), ("hard", 12)])
def test_a_level_remembers_exactly_its_last_cards(level, span):
    singles = [2 * pair for pair in range(span + 2)]
    assert choices(level, played([*singles, 5])) == {4}
    assert len(choices(level, played([*singles, 3]))) > 1


def test_perfect_remembers_the_very_first_card():
    assert choices("perfect", played([*range(0, 40, 2), 1])) == {0}


def test_a_card_shown_again_takes_up_memory_only_once():
    assert choices("medium", played([0, 2, 4, 6, 8, 2, 4, 6, 1])) == {0}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_known_pair_is_taken_starting_with_the_card_that_is_face_down(level):
    assert choices(level, played([0, 2, 4, 1])) == {0}
    assert choices(level, played([0, 2, 4, 1, 0])) == {1}


def test_only_perfect_turns_a_known_card_to_give_nothing_away():
    game = played([0, 2, 4], pairs=4)
    assert choices("perfect", game) <= {0, 2}
    assert choices("hard", game) == {1, 3, 5, 6, 7}


@given(st.sampled_from(LEVELS), st.integers(2, 8), st.lists(st.integers(0, 15), max_size=20))
def test_it_finishes_any_game_with_legal_moves_and_never_passes(level, pairs, clicks):
    game = table_of(pairs, 2, Chance(str(clicks)))
    for place in clicks:
        game.flip(place)
    chance = Chance("computer")
    for _ in range(2000):
        if game.is_over():
            break
        place = choice(level, game, chance)
        if level == "perfect" and game.held < 0 and place in game.flips:
            assert game.cards.index(game.cards[place] ^ 1) in game.flips
        assert game.flip(place) != "ignored"
    assert game.is_over()


@given(st.sampled_from(LEVELS), st.lists(st.integers(0, 19), max_size=16), st.randoms())
def test_rearranging_unseen_cards_never_changes_its_choice(level, clicks, random):
    deal = dealt(players="computer", level=level)
    game = deal.table
    for place in clicks:
        game.flip(place)
    for _ in range(6):
        if game.is_over():
            break
        chosen = deal.computer_choice()
        unseen = [place for place in range(20) if place not in game.flips]
        cards = random.sample([game.cards[place] for place in unseen], len(unseen))
        for place, card in zip(unseen, cards, strict=True):
            game.cards[place] = card
        assert deal.computer_choice() == chosen
        game.flip(chosen)


def test_perfect_beats_two_new_cards_by_about_1_2_pairs():
    leads = [play("perfect", "bold", 10, number) for number in range(1000)]
    assert mean(leads) == pytest.approx(1.2, abs=0.35)  # The standard error is about 0.15.


def test_perfect_never_forgets():
    for seed in range(30):
        game = table_of(10, 2, Chance(str(seed)))
        while not game.is_over():
            game.flip(choice("perfect", game, Chance("computer")))
        assert [player.forgot for player in game.players] == [0, 0]


def test_a_memory_that_holds_the_whole_board_plays_to_par_alone():
    attempts = []
    for seed in range(1000):
        chance = Chance(str(seed))
        game = table_of(5, 1, chance)
        while not game.is_over():
            game.flip(choice("hard", game, chance))
        assert game.players[0].forgot == 0
        attempts.append(game.players[0].attempts)
    assert mean(attempts) == pytest.approx(par(5), abs=0.07)
