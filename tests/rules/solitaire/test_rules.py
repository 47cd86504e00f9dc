"""Klondike's rules, a game in play, and a deal as text."""

from random import Random

import pytest

from games.chance import Chance
from games.play import Play
from games.solitaire.dealer import shuffled
from games.solitaire.finish import finishing_moves
from games.solitaire.notation import read_deal, write_deal
from games.solitaire.patience import Patience, tap_move
from games.solitaire.rules import DRAW, HOME, Klondike, copy_of, draw_and_play, move_of, play
from games.solitaire.setup import Setup
from support.klondike import card, laid, legal_moves, small_game, state_of, successors, wins

DEAL = shuffled(Chance("rules"))
TEXT = write_deal(DEAL)


def test_a_deal_lists_each_pile_from_its_bottom_card_and_then_the_stock():
    table = Klondike(list(range(52)), 3)
    assert table.piles[:3] == [[0], [1, 2], [3, 4, 5]] and table.piles[6] == list(range(21, 28))
    assert table.hidden == [0, 1, 2, 3, 4, 5, 6]
    assert (table.stock, table.drawn, table.homes) == (list(range(28, 52)), 0, [0, 0, 0, 0])


@pytest.mark.parametrize("draw", [1, 3])
def test_the_rules_allow_exactly_the_moves_of_a_second_implementation(draw):
    random = Random(draw)
    for table in [Klondike(DEAL, draw), *[small_game(random, draw) for _ in range(25)]]:
        for _ in range(15):
            before, reached = state_of(table), set()
            trial = copy_of(table)
            for move in range(-1, DRAW + 9):
                if play(trial, move):
                    reached.add(state_of(trial))
                    trial = copy_of(table)
            assert vars(trial) == vars(table), "an illegal move changed the table"
            assert reached == set(successors(before, draw, table.king))
            play(table, random.choice(legal_moves(table) or [DRAW]))


def test_threes_come_up_in_the_same_order_on_every_pass():
    table = laid([], stock="AS 2S 3S 4S 5S 6S 7S", draw=3)
    sizes = [play(table, DRAW) and table.drawn for _ in range(8)]
    assert sizes == [3, 6, 7, 0, 3, 6, 7, 0]


def test_a_move_from_the_stock_takes_its_draws_with_it_or_changes_nothing():
    table = laid(["4H"], stock="AS 2S 3S 4S 5S 6S 7S", draw=3)
    before = vars(copy_of(table))
    assert not draw_and_play(table, move_of(card("AS"), HOME))  # It never comes up.
    assert not draw_and_play(table, move_of(card("6S"), 0))  # It comes up, and doesn't fit.
    assert vars(table) == before
    assert draw_and_play(table, move_of(card("3S"), 0)) and table.drawn == 2


def test_going_back_gives_each_earlier_table():
    game, random, tables = Patience(DEAL, 3), Random(1), []
    for _ in range(60):
        tables.append(vars(copy_of(game.table)))
        assert game.make(random.choice(legal_moves(game.table)))
    assert not game.make(DRAW + 1) and len(game.moves) == 60
    for count in reversed(range(60)):
        game.go_back_to(count)
        assert vars(game.table) == tables[count]
    assert game.replay(game.undone[:59]) and vars(game.table) == tables[59]
    game.go_back_to(0)
    assert game.make(next(move for move in legal_moves(game.table) if move != game.undone[0]))
    assert game.undone == []


@pytest.mark.parametrize(("draw", "draws"), [(1, 25), (3, 9)])
def test_going_round_is_a_whole_pass_with_no_card_played(draw, draws):
    game = Patience(DEAL, draw)
    rounds = [game.make(DRAW) and game.is_going_round() for _ in range(2 * draws)]
    assert [n + 1 for n, is_round in enumerate(rounds) if is_round] == [draws, 2 * draws]


def test_a_play_knows_its_cards_unless_the_dealer_has_yet_to_find_them():
    play = Play("id", "rules", {"draw": "1", "deals": "winnable"})
    assert Setup(play).cards(play) == []
    play.setup["found"] = write_deal(DEAL[::-1])
    assert Setup(play).cards(play) == DEAL[::-1]
    play.settings["deals"] = "random"
    assert Setup(play).cards(play) == DEAL
    play.setup["deal"] = TEXT[2:] + TEXT[:2]
    assert Setup(play).cards(play) == DEAL[1:] + DEAL[:1]
    play.setup["deal"] = "nonsense"
    assert Setup(play).cards(play) == []


def test_a_tap_prefers_home_and_then_visits_each_pile_that_fits():
    table = laid(["6S", "KD 5H", "6C", "AC"])
    assert tap_move(table, card("AC")) == move_of(card("AC"), HOME)
    assert tap_move(table, card("6S")) == tap_move(table, card("KD")) == -1
    for pile in [2, 0, 2]:
        assert tap_move(table, card("5H")) == move_of(card("5H"), pile)
        play(table, move_of(card("5H"), pile))


def test_the_finish_waits_until_nothing_is_left_to_decide():
    homes = [10, 13, 13, 13]
    assert finishing_moves(laid(["QS JS"], stock="KS", homes=homes)) == []
    assert finishing_moves(laid([], stock="JS QS KS", homes=homes, draw=3)) == []
    for table in [
        laid([], stock="JS QS KS", homes=homes),
        laid(["QS"], stock="KS JS", homes=homes, draw=3),
    ]:
        assert wins(table, finishing_moves(table))


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.lower(),
        " " + ", ".join(TEXT[n : n + 2] for n in range(0, 104, 2)) + "\n",
        TEXT.replace("T", "10"),
        TEXT.replace("S", "\u2660").replace("H", "\u2665\ufe0f"),
    ],
)
def test_a_deal_is_read_as_people_write_it(text):
    assert read_deal(text) == (DEAL, "", "")


@pytest.mark.parametrize(
    ("text", "problem", "part"),
    [
        (TEXT[:-2], "deal-count", "51"),
        (TEXT[:-1], "deal-no-card", TEXT[-2]),
        ("1S" + TEXT[2:], "deal-no-card", "1S"),
        ("AX" + TEXT[2:], "deal-no-card", "AX"),
        (TEXT[:-2] + TEXT[:2], "deal-twice", TEXT[:2]),
        (TEXT + "AS", "deal-count", "53"),
        (TEXT * 10, "deal-too-long", "1000"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(text, problem, part):
    assert read_deal(text) == ([], problem, part)
