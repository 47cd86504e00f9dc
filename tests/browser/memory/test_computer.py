"""Memory against the computer."""

import pytest

from support.play import deal, flip, open_memory, pairs_of, states


def hand_over(page, **settings):
    a, b, c, *_ = open_memory(page, players="computer", **settings)
    flip(page, a[0], b[0])
    return c


def test_it_lets_a_person_see_every_card(page):
    hand_over(page)
    for pause in (1600, 1100):
        before = states(page)
        page.advance(pause - 1)
        assert states(page) == before
        page.advance(1)
        assert states(page) != before


def test_clicks_do_nothing_in_its_turn(page):
    untouched = hand_over(page)
    assert page.text("#player-2 .turn") == "The computer is playing. Watch its cards"
    flip(page, untouched[0])
    assert states(page)[untouched[0]] == "down"


def test_it_waits_while_the_tab_is_hidden(page):
    hand_over(page)
    before = states(page)
    page.hide_tab(meanwhile=60000)
    assert states(page) == before
    page.advance(1600)
    assert states(page) != before


def test_it_starts_the_rematch(page):
    for pair in open_memory(page, players="computer", pairs=2):
        flip(page, *pair)
    page.click("#again")
    page.advance(1600)
    assert states(page).count("up") == 1


def test_g5_a_link_that_was_played_out_is_begun_by_the_same_player_again(page):
    for _ in range(2):
        for pair in open_memory(page, players="computer", pairs=2):
            flip(page, *pair)
        assert set(states(page)) == {"matched"}


def test_a_new_game_stops_its_move(page):
    hand_over(page)
    page.click("#new-game")
    page.advance(60000)
    assert set(states(page)) == {"down"}


@pytest.mark.parametrize("level", ["easy", pytest.param("perfect", marks=pytest.mark.whole_game)])
def test_a_whole_game_with_a_reload_goes_as_in_cpython(page, level):
    settings = {"players": "computer", "level": level, "pairs": 6}
    open_memory(page, **settings)
    match = deal("a", **settings)
    game = match.table
    reloads = 0
    while not game.is_over():
        if match.computer_to_move():
            page.advance(1600 if game.held < 0 else 1100)
            game.flip(match.computer_choice())
        else:
            # Blind for a while, then all-knowing.
            down = [place for place, state in enumerate(game.states) if state == "down"]
            partner = [
                p for pair in pairs_of(match) if game.held in pair for p in pair if p in down
            ]
            place = partner[0] if partner and len(game.flips) > 12 else down[0]
            flip(page, place)
            game.flip(place)
        # In the person's turn: a page that is still loading has the real clock.
        if len(game.flips) in range(5, 10) and not match.computer_to_move():
            page.reload()
            reloads += 1
        assert states(page) == game.states
    assert page.texts(".player:not([hidden]) .pairs") == [
        str(player.pairs) for player in game.players
    ]
    assert reloads > 0 and page.text("#player-2 h2") == "Computer"
    assert page.text("#result") != "" and len(page.all("#review li")) == 1
