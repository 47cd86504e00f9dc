"""Up to four seats, thirty pairs, equal answers, and the shape of the large view's board."""

from collections import Counter
from itertools import permutations
from pathlib import Path
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.decks.deck import Deck, our_pictures, photo, picture, read_deck, word
from games.decks.hyphens import pieces
from games.decks.pictures import OUR_PICTURES
from games.decks.ready import READY, ready_deck
from games.decks.words import DECK_WORDS
from games.memory.layout import MOST_LINES, even_rows
from games.memory.odds import attempts, par, par_for
from games.memory.opponent import LEVELS
from games.memory.scoring import result_counts, stars
from support.memory import dealt, finish, in_order, long_deck, stored, table_of, turn, word_deck

SUMS = word_deck("7×8=56", "8×7=56", "3×3=9")
# So few different faces that most of them stand in for others.
tangled = st.lists(st.text("abcd", min_size=2, max_size=2), min_size=2, max_size=7).map(
    lambda pairs: word_deck(*map("=".join, pairs))
)


@pytest.mark.parametrize(
    ("scores", "leaders", "winner"),
    [
        ([1, 1, 3], [2], 2),
        ([3, 1, 3], [0, 2], -1),
        ([0, 2, 2, 1], [1, 2], -1),
        ([0, 0, 1, 2], [3], 3),
    ],
)
def test_the_winner_has_more_pairs_than_every_other(scores, leaders, winner):
    game = table_of(7, len(scores))
    for player, score in zip(game.players, scores, strict=True):
        player.pairs = score
    assert (game.leaders(), game.winner()) == (leaders, winner)


@pytest.mark.parametrize(
    ("players", "computers"), [("1", [False]), ("2", [False, False]), ("computer", [False, True])]
)
def test_who_sits_at_the_table(players, computers):
    deal = dealt(players=players)
    assert [deal.is_computer(seat) for seat in range(len(deal.table.players))] == computers
    assert not deal.computer_to_move()
    assert deal.table.cards == dealt().table.cards != dealt("other").table.cards


def test_the_computer_moves_after_a_miss_and_never_after_the_end():
    deal = in_order(long_deck(3), "computer")
    turn(deal, 0, 2)
    assert deal.computer_to_move()
    finish(deal).table.turn = 1
    assert not deal.computer_to_move()


def test_the_turn_goes_round_four_seats_and_the_result_adds_up():
    deal = in_order(long_deck(4), "4")
    turns = []
    for places in [(0, 2), (4, 6)] * 2:
        turn(deal, *places)
        turns.append(deal.table.turn)
    assert turns == [1, 2, 3, 0]
    for seat, player in enumerate(finish(deal).table.players):
        counts = result_counts(deal, seat)
        assert (counts["found"], counts["found"] + counts["found2"]) == (player.pairs, 4)
        assert counts["found"] + counts["forgot"] + counts["unlucky"] == counts["attempts"]
        assert counts["attempts"] + counts["attempts2"] == len(deal.table.flips) // 2


@pytest.mark.parametrize(("forgot", "earned"), [(0, 3), (5, 3), (6, 2), (15, 2), (16, 1), (99, 1)])
def test_stars_count_only_the_misses_that_could_have_been_avoided(forgot, earned):
    deal = finish(dealt(pairs=10))
    deal.table.players[0].forgot = forgot
    deal.table.players[0].unlucky = 50
    assert stars(deal) == earned


@pytest.mark.parametrize(("scores", "earned"), [((3, 1), 3), ((2, 2), 3), ((1, 3), 0)])
def test_only_a_person_in_the_lead_gets_stars(scores, earned):
    deal = dealt(pairs=4, players="computer")
    for player, score in zip(deal.table.players, scores, strict=True):
        player.pairs = score
    assert stars(deal) == earned


def test_the_computers_opening_is_not_play():
    deal = in_order(long_deck(4), "computer")
    deal.table.turn = 1
    for place in (0, 1, 2, 4):
        turn(deal, place)
        assert not deal.is_played()
    for place in (3, 5, 2):
        turn(deal, place)
        assert deal.is_played()


def test_thirty_pictures_each_have_a_file_and_three_names():
    folder = Path(__file__).parents[3] / "static" / "pictures"
    assert all((folder / f"{name}.svg").is_file() for name in OUR_PICTURES)
    assert Counter(dealt(pairs=30).pictures()) == dict.fromkeys(OUR_PICTURES, 2)


def test_perfect_remembers_the_first_of_sixty_cards():
    deal = in_order(our_pictures(30), "computer")
    turn(deal, 0, 2, *range(4, 60))
    assert deal.table.states.count("matched") == 56
    turn(deal, 1)
    assert deal.computer_choice() == 0


@pytest.mark.parametrize("places", [(0, 1), (0, 3), (3, 0), (1, 2)])
def test_either_equal_answer_matches_either_sum(places):
    deal = in_order(SUMS)
    assert turn(deal, *places) == "match"
    assert turn(deal, *({0, 1, 2, 3} - set(places))) == "match"


@pytest.mark.parametrize("places", [(0, 2), (1, 3), (1, 4)])
def test_two_sums_or_two_answers_are_no_pair(places):
    deal = in_order(SUMS)
    assert turn(deal, *places) == "miss" and not deal.is_spent(*places)


def test_a_pair_is_found_only_as_often_as_it_was_dealt():
    deal = in_order(word_deck("big=velik", "large=velik", "large=obsežen"))
    assert turn(deal, 2, 1) == "match"
    assert turn(deal, 4, 3) == "miss" and deal.is_spent(4, 3)


def test_having_seen_either_answer_makes_a_miss_forgetting():
    deal = in_order(SUMS)
    turn(deal, 3, 4, 0, 5)
    assert (deal.table.players[0].forgot, deal.missed()) == (1, [0])
    deal = in_order(SUMS)
    turn(deal, 2, 3, 0, 4)  # The only 56 that was seen is gone.
    assert (deal.table.players[0].unlucky, deal.missed()) == (1, [])


@given(tangled, st.sampled_from(LEVELS), st.lists(st.integers(0, 13), max_size=40))
def test_whatever_was_matched_the_computer_finishes_the_board(deck, level, clicks):
    deal = dealt(str(clicks), deck, players="computer", level=level)
    for place in clicks:
        deal.table.flip(place)
    assert sum(player.pairs for player in finish(deal).table.players) == deck.size()


@given(tangled, st.sampled_from(["2", "3", "4"]), st.text(max_size=2))
def test_perfect_never_forgets_among_equal_answers(deck, players, seed):
    game = finish(dealt(seed, deck, players=players, level="perfect")).table
    assert {player.forgot for player in game.players} == {0}


def test_par_is_lower_with_equal_answers_and_near_the_mean_of_every_deal():
    plain, sums = in_order(long_deck(3)).table.looks, in_order(SUMS).table.looks
    every = [list(cards) for cards in permutations(range(6))]
    assert par_for(plain) == par(3) == pytest.approx(mean(attempts(c, plain) for c in every))
    exact = mean(attempts(cards, sums) for cards in every)
    played = [finish(dealt(str(seed), SUMS, level="hard")).table for seed in range(600)]
    assert mean(table.players[0].attempts for table in played) == pytest.approx(exact, abs=0.08)
    assert par_for(sums) == pytest.approx(exact, abs=0.08) and exact < par(3) - 0.2


def test_a_deck_keeps_the_kind_and_language_of_each_face():
    pairs = [(photo("k/0"), word("a:b", "sl")), (picture("owl"), word("owl", ""))]
    record = stored(Deck("id", "Mixed", pairs).record())
    faces = read_deck(record).faces()
    assert [vars(face) for face in faces] == [vars(face) for pair in pairs for face in pair]
    for damage in ["picture::../x", "sound::a", "word::", "word", 3]:
        assert read_deck(record | {"faces": [damage, *record["faces"][1:]]}) is None
    assert read_deck(record | {"faces": record["faces"][:3]}) is None


def test_the_ready_made_decks():
    decks = {name: ready_deck(name, "") for name in READY}
    assert all(
        read_deck(deck.record()) and f"ready-{name}" in DECK_WORDS for name, deck in decks.items()
    )
    shown = {name: [[f.record() for f in pair] for pair in decks[name].pairs] for name in READY}
    assert shown["pictures-sl"][0] == ["picture::apple", "word:sl:jabolko"]
    assert shown["en-cs"][29] == ["word:en:train", "word:cs:vlak"]
    assert ["word:cs:Ř", "word:cs:ř"] in shown["letters-cs"] and len(shown["letters-sl"]) == 25
    assert ["word::7×8", "word::56"] in shown["times-tables"]
    tasks = [dealt(deck=deck).task() for deck in (None, decks["pictures-cs"], decks["sl-cs"])]
    assert tasks == ["twins", "names", "partners"]


@given(st.integers(2, 30), st.integers(200, 4000), st.integers(200, 4000))
def test_rows_are_even_and_the_cards_nearly_as_large_as_can_be(pairs, width, height):
    cards = 2 * pairs
    rows = even_rows(cards, width, height)
    assert sum(rows) == cards and rows[0] - rows[-1] <= 1 and rows == sorted(rows)[::-1]
    assert max(len(rows), rows[0]) <= MOST_LINES
    grids = [(count, -(-cards // count)) for count in range(1, MOST_LINES + 1)]
    best = max(min(width / across, height / down) for down, across in grids if across <= MOST_LINES)
    assert min(width / rows[0], height / len(rows)) >= 0.93 * best - 1e-9


@pytest.mark.parametrize(
    ("text", "cut"),
    [
        ("prestolonaslednik", "pres-tolo-nas-led-nik"),
        ("photosynthesis", "pho-tosyn-the-sis"),
        ("zmrznrst, pes", "zmrznrst, pes"),
        ("čtvrtsmrst", "čtvrts-mrst"),
        ("1234567890123", "1234567890123"),
        ("🐎🐎🐎🐎🐎🐎🐎🐎🐎", "🐎🐎🐎🐎🐎🐎🐎🐎🐎"),
    ],
)
def test_a_word_breaks_only_between_letters(text, cut):
    assert "-".join(pieces(text)) == cut
