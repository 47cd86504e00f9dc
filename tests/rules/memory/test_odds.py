"""Par and optimal play, against published values."""

import pytest

from games.memory.odds import Duel, par

PARS = {1: 1, 2: 8 / 3, 3: 13 / 3, 4: 622 / 105, 10: 15.621650, 20: 31.760821}
LEADS = {
    2: -0.666667,
    3: -0.2,
    4: -0.114286,
    5: -0.155556,
    6: 0.186436,
    8: 0.048195,
    10: -0.032779,
    20: -0.014535,
}


@pytest.mark.parametrize("pairs", PARS)
def test_par(pairs):
    assert par(pairs) == pytest.approx(PARS[pairs], abs=5e-7)


@pytest.mark.parametrize("pairs", LEADS)
def test_the_starters_expected_lead(pairs):
    assert Duel(pairs).lead[pairs][0] == pytest.approx(LEADS[pairs], abs=5e-7)


def test_caution_needs_a_known_card():
    assert not any(row[0] for row in Duel(20).cautious)


def test_starting_with_a_known_card_would_pay_only_when_nearly_every_pair_is_half_known():
    """The reference values leave this move out, and the manual says what that costs."""
    lead = Duel(20).lead

    def known_first(n, k):
        found = (2 - k) * (1 + lead[n - 1][k - 1])
        return (found - 2 * (n - k) * lead[n][k + 1]) / (2 * n - k)

    positions = [(n, k) for n in range(2, 21) for k in range(1, n)]
    better = [(n, k) for n, k in positions if known_first(n, k) > lead[n][k] + 1e-9]
    assert better == [(n, n - 1) for n in range(9, 21)]
