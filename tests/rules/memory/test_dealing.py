"""From one game of Memory to the next: long decks, rematches, links, saves and results."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.decks.deck import Deck
from games.memory.dealing import Dealer
from games.memory.dealt import listed_cards
from games.memory.game import measure_for, memory
from games.memory.opponent import LEVELS
from games.memory.scoring import is_comparable, result_counts, result_texts
from games.play import Play
from games.records import Store
from games.results.result import Result
from support.memory import dealt, finish, long_deck, places_of, read_play, stored, turn

SETTINGS = memory(None, None).settings


class Disk(dict):
    parse = staticmethod(lambda text: json.loads(text or "null"))
    dump = staticmethod(json.dumps)

    def read(self, key):
        return self.get(key, "")

    def write(self, key, text):
        self[key] = text
        return True

    def erase(self, key):
        self.pop(key, None)


def dealer_of(deck, store=None):
    return Dealer({deck.id: deck}.get, "", store)


def play(seed, setup=(), **settings):
    usual = {"players": "1", "pairs": "10", "level": "perfect", "deck": "own"}
    new = Play("id", str(seed), usual | {key: str(value) for key, value in settings.items()})
    new.setup = dict(setup)
    return new


def words(deal):
    return [deal.dealt.face_at(place).text for place in range(len(deal.table.cards))]


@given(st.sampled_from(LEVELS), st.integers(0, 11), st.text(min_size=1, max_size=3))
def test_a_resumed_game_goes_on_alike_with_the_computers_knowledge(level, flips, seed):
    saved = play(seed, players="computer", level=level, pairs=6)
    deal = dealer_of(long_deck(9)).deal(saved)
    for _ in range(flips):
        deal.table.flip(deal.computer_choice())
    saved.moves = deal.table.flips
    resumed = Dealer({}.get, "", None).deal(read_play(stored(saved.record()), SETTINGS))
    assert (resumed.table.states, resumed.table.turn) == (deal.table.states, deal.table.turn)
    assert finish(resumed).table.flips == finish(deal).table.flips


@pytest.mark.parametrize(("size", "pairs"), [(40, 10), (15, 10), (47, 6), (5000, 30)])
def test_dealing_again_works_through_the_whole_deck_lap_after_lap(size, pairs):
    dealer = dealer_of(long_deck(size))
    for lap in range(2 if size < 100 else 1):
        games = range(-(-size // pairs))
        hands = [dealer.deal(play(f"{lap}/{game}", pairs=pairs)).dealt.picks for game in games]
        assert all(len(set(picks)) == pairs for picks in hands)
        assert {pair for picks in hands for pair in picks} == set(range(size))


def forget(deal, count):
    """Forget the partners of the first pairs."""
    places = places_of(deal)
    for pair in places[:count]:
        turn(deal, pair[0], places[-1][0], pair[1], places[-2][0])
    return deal.dealt.picks[:count]


def test_missed_pairs_come_back_but_never_crowd_out_the_rest():
    dealer = dealer_of(long_deck(100))
    first = dealer.deal(play(1))
    missed = set(forget(first, 5))
    assert missed <= set(first.missed())
    later = [set(dealer.deal(play(seed)).dealt.picks) for seed in (2, 3, 4, 5)]
    assert len(later[0] & set(first.dealt.picks)) == 3
    assert set.union(*later) & set(first.dealt.picks) == set(first.missed())


def test_the_way_through_a_deck_outlasts_the_page_until_the_deck_goes():
    disk = Disk()
    deck = long_deck(20)
    dealer = dealer_of(deck, Store(disk))
    first = dealer.deal(play(1, level="hard", pairs=5))
    while not first.table.is_over():
        turn(first, first.computer_choice())
        dealer.after_flip(first)
    second = dealer_of(deck, Store(disk)).deal(play(1, pairs=15))
    assert set(first.dealt.picks) | set(second.dealt.picks) == set(range(20))
    dealer.forget("own")
    assert disk == {}


def test_visits_work_through_a_deck_even_if_no_game_is_finished():
    disk = Disk()
    seen = []
    for visit in range(8):
        dealer = dealer_of(long_deck(40), Store(disk))
        deal = dealer.deal(play(visit))
        turn(deal, 0)
        dealer.after_flip(deal)
        seen.extend(deal.dealt.picks)
    assert sorted(seen[:40]) == sorted(seen[40:]) == list(range(40))


def test_trying_settings_uses_up_no_pairs():
    dealer = dealer_of(long_deck(40))
    assert words(dealer.deal(play(1))) == words(dealer.deal(play(1, players=2)))


def test_a_rematch_passes_the_start_on():
    dealer = dealer_of(long_deck(3))
    starters = [finish(dealer.deal(play(seed, players=3))).starter for seed in range(5)]
    assert starters == [0, 1, 2, 0, 1]
    assert [dealer.deal(play(seed, players=3)).table.turn for seed in "ab"] == [2, 2]
    assert dealer.deal(play("c", players=4)).table.turn == 0


@pytest.mark.parametrize("edited", [False, True])
def test_a_link_and_a_resumed_game_give_the_board_that_is_shown(edited):
    deck = long_deck(40)
    dealer = dealer_of(deck)
    assert dealer.shared(finish(dealer.deal(play(1, players=2))), 10) == (deck, {})
    dealer.note(dealer.last)
    second = play(2, players=2)
    deal = dealer.deal(second)
    if edited:
        deck.pairs.reverse()
    carried, query = dealer.shared(deal, 10)
    assert carried.size() == (10 if edited else 40)
    linked = Dealer({"own": carried}.get, "own", None).deal(play(2, query, players=2, deck=""))
    resumed = Dealer({}.get, "", None).deal(read_play(stored(second.record()), SETTINGS))
    assert words(linked) == words(resumed) == words(deal)
    assert linked.starter == resumed.starter == 1


@pytest.mark.parametrize(
    "listing",
    ["", "0-1", "0-1-2", "0-1-2-2", "0-1-2-5", "0-1-0-1", "0-1-8-9", "0-1-2-x", "1" * 999],
)
def test_a_listing_that_is_no_board_is_refused(listing):
    assert listed_cards(long_deck(4), "3-0-1-2").numbers() == [3, 0, 1, 2]
    assert listed_cards(long_deck(4), listing) is None


@pytest.mark.parametrize("damage", [{"cards": [0, 1, 2, 2]}, {"picks": [0]}, {"deck": None}])
def test_a_damaged_game_is_not_dealt(damage):
    dealer = dealer_of(long_deck(2))
    saved = play(1)
    dealer.deal(saved)
    assert dealer.deal(play(1, saved.setup | {"hand": saved.setup["hand"] | damage})) is None
    assert dealer.deal(play(1, saved.setup | {"starter": 1})) is None
    saved.moves = [0, 0]
    assert dealer.deal(saved) is None


def test_results_follow_the_deck_and_not_its_name():
    pairs = long_deck(3).pairs
    deal = finish(dealt(deck=Deck("1", "Animals", pairs)))
    new = Result("", 0, "", result_texts(deal), result_counts(deal, 0))
    old = Result(
        "", 0, "", {"players": "1", "level": "", "deck": "Animals"}, result_counts(deal, 0)
    )
    renamed = dealt(deck=Deck("1", "Pets", pairs))
    namesake = dealt(deck=Deck("2", "Animals", pairs))
    assert is_comparable(renamed, new, "") and is_comparable(renamed, old, "Animals")
    assert not is_comparable(namesake, new, "") and not is_comparable(namesake, old, "")
    pictures = Result("", 0, "", {"players": "1", "level": "", "deck": ""}, result_counts(deal, 0))
    assert is_comparable(dealt(pairs=3), pictures, "") and not is_comparable(namesake, pictures, "")
    assert not is_comparable(dealt(pairs=4), pictures, "")
    assert not is_comparable(dealt(pairs=3, players=2), pictures, "")


def test_in_company_the_measure_is_ones_own_pairs():
    result = Result("", 0, "", {}, {"found": 2, "attempts": 5, "attempts2": 7})
    measures = [measure_for({"players": players}) for players in ("4", "computer")]
    assert [(one.value(result), one.less_is_better) for one in measures] == [(2, False), (2, False)]


def test_the_level_sets_results_apart_only_against_the_computer():
    for players, alike in [("1", LEVELS), ("computer", ["easy"])]:
        rounds = [dealt(players=players, level=level) for level in LEVELS]
        result = Result("", 0, "", result_texts(rounds[0]), result_counts(rounds[0], 0))
        assert [one.level for one in rounds if is_comparable(one, result, "")] == alike
