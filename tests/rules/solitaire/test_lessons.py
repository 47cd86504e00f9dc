"""Fair hints after a loss: they use the cards that were seen, and no others."""

import json
from random import Random

import pytest

from games.chance import Chance
from games.solitaire.dealer import shuffled
from games.solitaire.fair.player import FairPlayer
from games.solitaire.fair.view import view_of
from games.solitaire.fair.wary import WaryChoice
from games.solitaire.lessons import Lessons, face_down, sign_of
from games.solitaire.loss import Loss
from games.solitaire.patience import Patience
from games.solitaire.rules import DRAW, card_of, copy_of, draws_to, is_won
from support.klondike import finished, new_solver


def hint(player, table, lessons):
    if lessons.dead_ends:
        return finished(WaryChoice(player, lessons.known(table), lessons, new_solver().zeros)).line
    return finished(player.consider(view_of(table))).line


def follow(game, lessons):
    """Until the game is won or the hints are stuck."""
    player, known_lost = FairPlayer(), set(lessons.dead_ends)
    while not is_won(game.table) and (line := hint(player, game.table, lessons)):
        card = card_of(line[0])
        for _ in range(draws_to(game.table, card) if card in game.table.stock else 0):
            game.make(DRAW)
        assert game.make(line[0]) and len(game.moves) < 1000
        assert sign_of(game.table) not in known_lost


def go_back(game, lessons):
    """Gives the move that lost, and the lessons as a reload finds them."""
    back = finished(new_solver().look_back(game.table_after(0), game.moves))
    loss = Loss()
    loss.kept, loss.is_proved, loss.is_settled = back.kept, back.is_proved, True
    lessons.note_loss(game, loss)
    lessons.note_seen(game)
    move = game.moves[back.kept]
    game.go_back_to(back.kept)
    return move, Lessons(json.loads(json.dumps(lessons.record())))


@pytest.mark.parametrize(("seed", "draw"), [("t3", 1)])
def test_the_hints_never_lose_by_one_move_twice_and_ignore_the_cards_never_seen(seed, draw):
    game, lessons, losing = Patience(shuffled(Chance(seed)), draw), Lessons(), []
    follow(game, lessons)
    while not is_won(game.table):
        move, lessons = go_back(game, lessons)
        assert move not in losing
        losing.append(move)
        unseen = sorted(face_down(game.table) - lessons.seen)
        others = dict(zip(unseen, Random(seed).sample(unseen, len(unseen)), strict=True))
        twin = copy_of(game.table)
        twin.piles = [[others.get(card, card) for card in pile] for pile in twin.piles]
        assert hint(FairPlayer(), twin, lessons) == hint(FairPlayer(), game.table, lessons)
        follow(game, lessons)
    assert losing
