"""The seeded stream never changes, and has no bias (G5, M3)."""

from collections import Counter
from itertools import permutations, product

from hypothesis import given
from hypothesis import strategies as st

from games.cards.rules import deal
from games.chance import MODULUS, Chance
from games.sequence.rules import SYMBOLS, Run
from support.memory import dealt, long_deck


def fits(draws, outcomes):
    """Chi-square against equal shares, at p = 0.001 by the Wilson-Hilferty approximation."""
    counts = Counter(draws)
    outcomes = list(outcomes)
    expected = len(draws) / len(outcomes)
    statistic = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    freedom = len(outcomes) - 1
    limit = freedom * (1 - 2 / (9 * freedom) + 3.09 * (2 / (9 * freedom)) ** 0.5) ** 3
    return set(counts) == set(outcomes) and statistic < limit


def shuffled(chance, count):
    cards = list(range(count))
    chance.shuffle(cards)
    return tuple(cards)


def first_sequence(seed):
    run = Run(seed, "classic", "standard")
    run.deal()
    return run.sequence


def test_the_stream_is_pinned_because_links_and_saves_hold_only_a_seed():
    streams = {}
    for seed in ["", "1", "parlour", "žluťoučký 🐎"]:
        chance = Chance(seed)
        streams[seed] = [chance.below(1000) for _ in range(6)]
    assert streams == {
        "": [541, 587, 124, 626, 434, 365],
        "1": [371, 344, 364, 101, 170, 506],
        "parlour": [698, 421, 281, 584, 395, 287],
        "žluťoučký 🐎": [381, 998, 325, 549, 294, 459],
    }


def test_deals_are_pinned():
    assert shuffled(Chance("parlour"), 8) == (1, 0, 6, 3, 4, 5, 7, 2)
    assert dealt("parlour", pairs=3).dealt.numbers() == [19, 2, 3, 15, 18, 14]
    assert first_sequence("parlour") == "43#"


@given(st.text(max_size=20), st.integers(1, MODULUS - 1))
def test_a_draw_is_below_its_bound(seed, bound):
    assert 0 <= Chance(seed).below(bound) < bound


@given(st.text(max_size=5), st.integers(0, 40))
def test_a_shuffle_keeps_every_card(seed, count):
    assert sorted(shuffled(Chance(seed), count)) == list(range(count))


def test_the_chi_square_check_catches_the_naive_shuffle():
    chance = Chance("naive")
    orders = []
    for _ in range(12000):
        cards = [0, 1, 2, 3]
        for place in range(4):
            other = chance.below(4)
            cards[place], cards[other] = cards[other], cards[place]
        orders.append(tuple(cards))
    assert not fits(orders, permutations(range(4)))


def test_all_24_orders_of_four_cards_are_equally_likely():
    chance = Chance("orders")
    assert fits([shuffled(chance, 4) for _ in range(12000)], permutations(range(4)))


def test_a_board_of_four_cards_is_dealt_without_bias():
    boards = [tuple(dealt(str(seed), long_deck(2)).dealt.numbers()) for seed in range(4800)]
    assert fits(boards, permutations(range(4)))


def test_every_picture_is_drawn_equally_often():
    assert fits(
        [dealt(str(seed), pairs=2).dealt.numbers()[0] // 2 for seed in range(3000)], range(20)
    )


def test_all_52_faces_are_equally_likely():
    assert fits(deal(Chance("faces"), 26000), range(52))


def test_all_12_keys_are_equally_likely():
    assert fits("".join(first_sequence(str(seed)) for seed in range(3000)), SYMBOLS)


def test_first_draws_of_neighbouring_seeds_are_even_and_unrelated():
    firsts = [Chance(str(seed)).below(12) for seed in range(14400)]
    assert fits(firsts, range(12))
    assert fits(list(zip(firsts[::2], firsts[1::2], strict=True)), product(range(12), repeat=2))


def test_a_bound_near_the_modulus_is_not_biased_towards_low_numbers():
    chance = Chance("rejection")
    bound = MODULUS * 2 // 3
    assert fits([chance.below(bound) * 4 // bound for _ in range(2000)], range(4))
