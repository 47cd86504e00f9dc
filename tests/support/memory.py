"""Decks and deals for Memory's tests."""

import json

from games.decks.deck import Deck, our_pictures, word
from games.memory.dealt import DealtCards, draw_cards
from games.memory.opponent import choose_card
from games.memory.round import Round
from games.memory.rules import Table, shuffled
from games.play import read_outline, with_game


def word_deck(*lines, id="own"):
    """Each line is "left=right"."""
    pairs = [tuple(word(text, "") for text in line.split("=")) for line in lines]
    return Deck(id, "Words", pairs)


def long_deck(size, id="own"):
    return word_deck(*(f"q{number}=a{number}" for number in range(size)), id=id)


def in_order(deck, seating="1", level="perfect"):
    """Places 0 and 1 are the first pair, and so on."""
    hand = DealtCards(deck, list(range(deck.size())), list(range(2 * deck.size())))
    return Round("seed", seating, level, hand, 0)


def dealt(seed="a", deck=None, pairs=10, players="1", level="medium"):
    """What a link deals."""
    hand = draw_cards(seed, deck or our_pictures(pairs), pairs, "")
    return Round(seed, str(players), level, hand, 0)


def table_of(pairs, seats, chance=None):
    """Pairs of equal pictures. Without a `chance`, places 0 and 1 are a pair, and so on."""
    cards = list(range(2 * pairs)) if chance is None else shuffled(chance, 2 * pairs)
    return Table(cards, [card // 2 for card in range(2 * pairs)], seats, 0)


def choice(level, table, chance):
    return choose_card(level, table.shown(), table.states, table.unfound.has, chance)


def places_of(deal):
    """The two places of each pair."""
    cards = deal.table.cards
    return [[cards.index(card), cards.index(card + 1)] for card in range(0, len(cards), 2)]


def turn(deal, *places):
    return [deal.table.flip(place) for place in places][-1]


def finish(deal):
    """The computer plays every seat."""
    while not deal.table.is_over():
        assert deal.table.flip(deal.computer_choice()) != "ignored"
    return deal


def stored(record):
    return json.loads(json.dumps(record))


def write_words(words):
    """Text that reads back as exactly these words."""
    cells = [
        '"' + word.replace('"', '""') + '"' if '"' in word or ";" in word else word
        for word in words
    ]
    return "\n".join([f"{cells[index]}; {cells[index + 1]}" for index in range(0, len(cells), 2)])


def read_play(record, settings):
    return with_game(read_outline("id", record), record, settings)
