"""A seed's deal is proved winnable, and is the same for ever."""

from hashlib import sha256

import pytest

from games.chance import Chance
from games.solitaire.dealer import Dealer, shuffled
from games.solitaire.notation import write_deal
from games.solitaire.rules import Klondike
from games.solitaire.solver.advice import Solver
from support.klondike import finished, wins

# Never renew these: links that people have shared would deal other cards.
PINS = {1: "9fc11072a3a9cce6", 3: "5651a35a2a51ada4"}


@pytest.mark.parametrize("draw", PINS)
def test_the_dealers_search_is_frozen_and_its_proofs_win(draw):
    """The pin covers each search's length and line, so it sees a change that spares these deals."""
    dealers = [finished(Dealer(str(seed), draw)) for seed in range(16)]
    assert all(wins(Klondike(dealer.deal, draw), dealer.proof()) for dealer in dealers)
    assert {1, 2} <= {dealer.shuffles for dealer in dealers}
    record = [(each.deal, each.shuffles, each.attempt.tried, each.proof()) for each in dealers]
    assert sha256(repr(record).encode()).hexdigest()[:16] == PINS[draw]


def test_a_seed_keeps_its_cards():
    plain = (
        "3D4CJD9CJS2HJHTHKC6S7HTSTC5D8S4H6CADQS8D5C6DKD4SQC3C3HJC"
        "8H7D3S2CTDQD9H9D7S9SKH4D2SKS8C2DQHAS5H7C5S6HACAH"
    )
    assert write_deal(shuffled(Chance("parlour"))) == plain


@pytest.mark.parametrize("draw", PINS)
def test_a_solver_with_no_room_to_search_still_wins_a_winnable_deal(draw):
    for seed in range(8):
        table = Klondike(finished(Dealer(str(seed), draw)).deal, draw)
        found = finished(Solver(lambda count: [0] * count, 100).judge(table))
        assert found.verdict == "win" and wins(table, found.line)
