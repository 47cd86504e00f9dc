"""A seed or a link deals what it dealt. Each deals.json was made by that format's commit."""

import pytest

from games.cards.rules import deal, opening_hand
from games.chance import Chance
from games.decks.deck import Deck, in_pairs, word
from games.decks.link import read_link, write_link
from games.memory.dealing import Dealer
from games.play import Play
from games.sequence.rules import Run
from games.solitaire import dealer
from games.solitaire.notation import write_deal
from games.windows.rules import Shell
from support.memory import dealt
from support.stored import kept

NUMBERS = Deck("link", "W", in_pairs([word(str(n), "") for n in range(90)]))
OWLS = Deck("w", "Živali", [(word(f"owl {n}", "en"), word(f"sova {n}", "sl")) for n in range(40)])


def sequences(seed, mode):
    run = Run(seed, mode, "standard")
    found = []
    for _ in range(4):
        run.deal()
        run.end_playback()
        run.answer(run.expected())
        found.append(run.sequence)
    return " ".join(found)


def computers_game(seed, deck, pairs, level):
    """The cards, and the computer's first choices against itself."""
    round = dealt(seed, deck, pairs, "computer", level)
    while len(round.table.flips) < 24 and not round.table.is_over():
        round.table.flip(round.computer_choice())
    return f"{round.dealt.numbers()} {round.table.flips}"


def three_boards(seed, deck_id):
    """In a row, each with its cards and the computer's first choice."""
    memory = Dealer({"w": OWLS}.get, "", None)
    settings = {"players": "computer", "pairs": "6", "level": "hard", "deck": deck_id}
    found = []
    for turn in range(3):
        round = memory.deal(Play("id", f"{seed}{turn}", dict(settings)))
        cards = round.dealt
        deck = {"id": deck_id, "title": cards.deck.title}
        deck["faces"] = [face.record() for face in cards.deck.faces()]
        hand = {"deck": deck, "picks": cards.picks, "cards": cards.cards}
        found.append([round.table.cards, hand, round.computer_choice()])
    return str(found)


def winnable(seed, draw):
    search = dealer.Dealer(seed, draw)
    while not search.advance():
        pass
    return write_deal(search.deal)


def first_deals():
    found = {}
    for seed in ["a", "1", "monday", "314159265358", "žaba 🐎"]:
        chance = Chance(seed)
        found[f"cards {seed}"] = f"{opening_hand(chance)} {deal(chance, 10)}"
        found[f"sequence {seed}"] = sequences(seed, "classic")
        windows = Shell(Chance(seed), 1280, 856).windows
        found[f"windows {seed}"] = str([(window.box.x, window.box.y) for window in windows])
        for name, deck in [("pictures", None), ("words", NUMBERS)]:
            for pairs, level in [(3, "easy"), (10, "hard"), (20, "perfect")]:
                found[f"memory {seed} {name} {pairs}"] = computers_game(seed, deck, pairs, level)
    return found


def second_deals():
    link = write_link(OWLS)
    linked = read_link(link["deck"], link["check"], "").deck
    found = {"link": str(link), "linked": str([face.text for face in linked.faces()])}
    for seed in ["a", "1", "monday", "žaba 🐎"]:
        found[f"random {seed}"] = write_deal(dealer.shuffled(Chance(seed)))
        found |= {f"{mode} {seed}": sequences(seed, mode) for mode in ("backward", "span")}
        found |= {f"memory {seed} {deck}": three_boards(seed, deck) for deck in ("", "w")}
        found |= {f"winnable {seed} {draw}": winnable(seed, draw) for draw in (1, 3)}
    return found


@pytest.mark.parametrize(("format", "deals"), [(1, first_deals), (2, second_deals)])
def test_seeds_and_links_deal_as_they_did(format, deals):
    assert deals() == kept(format, "deals.json")
