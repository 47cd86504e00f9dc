"""Every "win" replays through the rules, and every "lost" holds with no shortcuts."""

from collections import Counter
from random import Random

import pytest

from games.chance import Chance
from games.solitaire.dealer import shuffled
from games.solitaire.patience import Patience
from games.solitaire.rules import (
    DRAW,
    HOME,
    Klondike,
    card_of,
    copy_of,
    draws_to,
    is_won,
    move_of,
    play,
)
from games.solitaire.solver.search import Search, advance
from games.solitaire.solver.tidying import Tidying
from support.klondike import (
    can_be_won,
    card,
    finished,
    laid,
    legal_moves,
    new_solver,
    small_game,
    wins,
)


def judged(table, limit=20000):
    return finished(new_solver(limit).judge(table))


def deal(seed):
    return shuffled(Chance(str(seed)))


@pytest.mark.parametrize("draw", [1, 3])
def test_verdicts_on_small_decks_are_those_of_a_search_with_no_shortcuts(draw):
    verdicts = Counter()
    for seed in range(130):
        table = small_game(Random(seed), draw)
        if not is_won(table):
            found = judged(table)
            assert found.verdict == ("win" if can_be_won(table) else "lost"), seed
            assert found.verdict == "lost" or wins(table, found.line), seed
            verdicts[found.verdict] += 1
    assert min(verdicts["win"], verdicts["lost"]) > 40


# Small games, found by trying many, that a shortcut would call lost if it went one step further.
DELICATE = {
    "the last card": (1, 3),
    "the rest of this pass": (9, 3),
    "the next pass": (9, 3),
    "safe: second suit of the other colour": (16, 1),
    "safe from a stock in threes": (28, 3),
    "safe: first suit of the other colour": (34, 1),
    "safe: the twin suit": (34, 1),
    "coming back": (34, 1),
    "coming back onto a card of the stock": (68, 1),
    "a twin from the stock": (4054, 1),
}


@pytest.mark.parametrize(("seed", "draw"), DELICATE.values(), ids=DELICATE)
def test_no_shortcut_goes_too_far(seed, draw):
    table = small_game(Random(seed), draw)
    assert wins(table, judged(table).line)


@pytest.mark.parametrize("draw", [1, 3])
def test_wins_of_whole_deals_replay_and_are_short(draw):
    found = [judged(Klondike(deal(seed), draw)) for seed in range(10)]
    won = [each for each in found if each.verdict == "win"]
    assert len(won) >= 6
    assert all(wins(each.table, each.line) and len(each.line) < 110 for each in won)


def test_a_search_that_is_cut_short_says_unknown_and_keeps_to_its_memory():
    asked = []
    solver = new_solver(100)
    solver.zeros = lambda count: asked.append(count) or [0] * count
    assert finished(solver.judge(Klondike(deal(9), 3))).verdict == "unknown"
    assert max(asked) < 15000


def test_a_search_that_has_left_out_a_position_never_says_lost():
    table = small_game(Random(34), 1)
    searches = [Search(table, 1, limit, lambda count: [0] * count) for limit in range(1, 300)]
    assert {advance(search, 10**6) for search in searches} == {"unknown", "win"}


def test_slices_of_any_size_give_the_same_search():
    def outcome(stride):
        search = Search(Klondike(deal(0), 3), 3, 20000, lambda count: [0] * count)
        while not (verdict := advance(search, stride)):
            pass
        return verdict, search.size, search.goal

    assert outcome(1) == outcome(7) == outcome(10**6)


def test_positions_that_share_a_slot_are_still_told_apart():
    def size(crowded):
        search = Search(Klondike(deal(0), 1), 1, 20000, lambda count: [0] * count)
        if crowded:
            search.slots = [1]
        return advance(search, 150), search.size

    assert size(crowded=True) == size(crowded=False)


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_followed_by_hand_keep_to_one_line_and_win(draw):
    """The player asks again after every single draw."""
    game, solver = Patience(deal(0), draw), new_solver()
    left = len(finished(solver.judge(game.table)).line)
    while not is_won(game.table):
        hint = finished(solver.judge(game.table))
        assert hint.verdict == "win" and hint.nodes == 0 and len(hint.line) <= left
        move = hint.line[0]
        if card_of(move) in game.table.stock and draws_to(game.table, card_of(move)) > 0:
            move = DRAW
        else:
            left = len(hint.line) - 1
        assert game.make(move)
        game.finish()


def test_looking_back_finds_the_very_move_that_lost_the_game():
    kept = []
    for seed in range(60):
        random = Random(seed)
        start = small_game(random, random.choice([1, 3]))
        tables, moves = [start], []
        for _ in range(25):
            tables.append(copy_of(tables[-1]))
            moves.append(random.choice(legal_moves(tables[-1]) or [DRAW]))
            play(tables[-1], moves[-1])
        if not any(map(is_won, tables)) and judged(tables[-1]).verdict == "lost":
            back = finished(new_solver().look_back(start, moves))
            assert back.is_proved and not can_be_won(tables[back.kept + 1])
            assert back.kept == -1 or can_be_won(tables[back.kept])
            kept.append(back.kept)
    assert -1 in kept and max(kept) > 0


def test_a_move_on_the_table_comes_before_a_long_way_through_the_stock():
    table = laid(["9D 5S", "6H"], stock="2C 3C 4C AH")
    dig, at_hand = move_of(card("AH"), HOME), move_of(card("5S"), 0)
    assert finished(Tidying(table, [dig, at_hand])).plan == [at_hand, dig]
