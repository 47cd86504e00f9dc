"""The fair player: it can't peek, never circles, and says `stuck` only when it is."""

from dataclasses import asdict
from random import Random

import pytest

from games.chance import Chance
from games.solitaire.dealer import shuffled
from games.solitaire.fair.blame import Blame
from games.solitaire.fair.player import FairPlayer
from games.solitaire.fair.reasons import reason_for
from games.solitaire.fair.signs import SIGNS
from games.solitaire.fair.view import table_of, view_of
from games.solitaire.fair.weights import WEIGHTS
from games.solitaire.rules import (
    DRAW,
    UNSEEN,
    Klondike,
    card_of,
    copy_of,
    draw_and_play,
    draws_to,
    is_won,
    move_of,
)
from support.klondike import card, finished, laid, state_of, successors

NARROW = 3  # A beam that CPython is quick with.


def dealt(seed, draw):
    return Klondike(shuffled(Chance(f"fair-{seed}")), draw)


def line_at(player, table):
    return finished(player.consider(view_of(table))).line


def with_other_hidden_cards(table, random):
    other = copy_of(table)
    hidden = [each for n, pile in enumerate(table.piles) for each in pile[: table.hidden[n]]]
    random.shuffle(hidden)
    for pile, count in zip(other.piles, other.hidden, strict=True):
        pile[:count] = [hidden.pop() for _ in range(count)]
    return other


def can_turn_a_card_up(table):
    """By every single move and draw, with the tests' own rules. None if there are too many."""
    waiting = [state_of(table)]
    seen = set(waiting)
    while waiting and len(seen) < 3000:
        state = waiting.pop()
        if sum(len(down) for down, _ in state[0]) < sum(table.hidden):
            return True
        fresh = set(successors(state, table.draw, table.king)) - seen
        seen |= fresh
        waiting += fresh
    return None if waiting else False


@pytest.mark.parametrize("draw", [1, 3])
def test_it_ends_every_game_without_a_circle_whether_or_not_the_player_draws_by_hand(draw):
    won, proved_stuck = 0, 0
    for seed in range(20, 30):
        table, player, seen = dealt(seed, draw), FairPlayer(NARROW), set()
        while not is_won(table) and (line := line_at(player, table)):
            assert str(vars(table)) not in seen
            seen.add(str(vars(table)))
            assert reason_for(table_of(view_of(table)), line)[1] in map(card_of, line)
            first = card_of(line[0])
            by_hand = seed % 2 and first in table.stock and draws_to(table, first) > 0
            assert draw_and_play(table, DRAW if by_hand else line[0])
        won += is_won(table)
        if not is_won(table):
            verdict = can_turn_a_card_up(table)
            assert not verdict
            proved_stuck += verdict is False
    assert won >= 2 and proved_stuck >= 1


def test_its_input_is_the_same_however_the_hidden_cards_lie():
    random, table, player = Random(1), dealt(0, 3), FairPlayer(NARROW)
    for _ in range(8):
        other = with_other_hidden_cards(table, random)
        assert other.piles != table.piles and asdict(view_of(other)) == asdict(view_of(table))
        blind = table_of(view_of(table))
        assert [pile.count(UNSEEN) for pile in blind.piles] == table.hidden
        assert line_at(FairPlayer(NARROW), other) == line_at(FairPlayer(NARROW), table)
        hidden = sum(table.hidden)
        assert all(draw_and_play(table, move) for move in line_at(player, table))
        assert sum(table.hidden) == hidden - 1


def test_there_is_a_weight_for_every_sign():
    assert [len(WEIGHTS[draw]) for draw in (1, 3)] == [SIGNS.count] * 2


@pytest.mark.parametrize(
    ("piles", "stock", "line", "reason"),
    [
        (["2D 5H", "6S"], "", "5H1", ("turns-up", "5H")),
        (["2D KH", "5H", "6S"], "", "5H2 KH1", ("makes-space", "5H")),
        (["2D 4S", "6S"], "5H", "5H1 4S1", ("makes-room", "4S")),
        (["2D 2S"], "AS", "AS7 2S7", ("makes-way", "2S")),
        (["2D 9S", "6S", "JS"], "3C 4C 5H 8D 7D TH", "5H1 TH2 9S2", ("opens-stock", "5H")),
        (["2D 9S", "6S", "JS"], "3C TH 5H 8D 7D 7C", "5H1 TH2 9S2", ("brings-up", "TH")),
        (["2D 9S", "TH"], "AS", "AS7 9S1", ("spare", "AS")),
    ],
)
def test_a_reason_names_what_the_move_is_for(piles, stock, line, reason):
    table = laid(piles, stock, draw=3)
    moves = [move_of(card(text[:2]), int(text[2])) for text in line.split()]
    assert reason_for(table, moves) == (reason[0], card(reason[1]))


def blame(table, move):
    return finished(Blame(view_of(table), move, NARROW)).better


def test_covering_the_only_place_for_a_card_on_hidden_ones_is_a_mistake():
    table = laid(["AS AC 2D 5H", "AH AD 6S"], "5D", draw=3)
    assert blame(table, move_of(card("5D"), 1)) == move_of(card("5H"), 1)


def test_a_guess_between_two_like_moves_is_luck_whatever_it_turns_up():
    for under in ["AS", "KC"]:
        table = laid([f"2D {under} 5H", "2H 9C 5D", "AH AD 6S"], "JD", draw=3)
        assert [blame(table, move_of(card(text), 2)) for text in ("5H", "5D")] == [-1, -1]
