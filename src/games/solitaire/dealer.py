"""Which deal a seed means. FROZEN: links and saved games hold only the seed.

A winnable deal is the seed's first shuffle that the search below wins within its budget. Any
change to the search's moves, their order, its key or its budget would deal other cards. That is
why it takes nothing from the solver, which is free to improve. It may miss wins, but it plays
by the rules, so a win that it finds is a proof.
"""

from __future__ import annotations

from games.chance import Chance
from games.solitaire.rules import (
    HOME,
    PILES,
    RANKS,
    Klondike,
    copy_of,
    draw_and_play,
    draws_to,
    fits,
    is_red,
    is_won,
    move_of,
    rank_of,
)

BUDGET = 2500  # Moves tried on one shuffle.
LEVELS = 46  # A position's level is how many of its cards are hidden or in the stock.
NOWHERE = [-1] * 52
LETTERS = [chr(48 + number) for number in range(52)]
KINGS = [12, 25, 38, 51]


def shuffled(chance: Chance) -> list[int]:
    cards = list(range(52))
    chance.shuffle(cards)
    return cards


class Dealer:
    """Call `advance` until it is true. Then `deal` can be won, by the moves of `proof()`."""

    def __init__(self, seed: str, draw: int) -> None:
        self.chance = Chance(seed)
        self.draw = draw
        self.shuffles = 0
        self.shuffle()

    def shuffle(self) -> None:
        self.shuffles += 1
        self.deal = shuffled(self.chance)
        self.attempt = Attempt(Klondike(self.deal, self.draw))

    def advance(self) -> bool:
        outcome = self.attempt.advance()
        if outcome == "given-up":
            self.shuffle()
        return outcome == "win"

    def proof(self) -> list[int]:
        return self.attempt.proof()


class Attempt:
    """The search of one table, which has a full deck."""

    def __init__(self, table: Klondike) -> None:
        self.tried = 0
        self.seen: set[str] = set()
        self.levels: list[list[Fork]] = [[] for _ in range(LEVELS)]
        self.waiting = 0
        self.arrive(Fork(table, 0, None))

    def arrive(self, fork: Fork) -> None:
        self.latest = fork
        self.level = sum(fork.table.hidden) + len(fork.table.stock)
        if len(fork.untried) > 0:
            self.levels[self.level].append(fork)
            self.waiting += 1

    def advance(self) -> str:
        """Try one move: from the latest position, or after a dead end from the next level down.

        The levels take turns, so that one bad start can't use up the budget. Returns "win",
        "given-up", or "" if there is more to do.
        """
        if is_won(self.latest.table):
            return "win"
        if self.waiting == 0 or self.tried == BUDGET:
            return "given-up"
        while len(self.levels[self.level]) == 0:
            self.level = (self.level + LEVELS - 1) % LEVELS
        forks = self.levels[self.level]
        fork = forks[-1]
        move = fork.untried.pop(0)
        if len(fork.untried) == 0:
            forks.pop()
            self.waiting -= 1
        self.tried += 1
        table = copy_of(fork.table)
        draw_and_play(table, move)
        key = key_of(table)
        if key in self.seen:
            self.level = (self.level + LEVELS - 1) % LEVELS
        else:
            self.seen.add(key)
            self.arrive(Fork(table, move, fork))
            if len(self.latest.untried) == 0:
                self.level = (self.level + LEVELS - 1) % LEVELS
        return ""

    def proof(self) -> list[int]:
        moves: list[int] = []
        fork = self.latest
        while fork.parent is not None:
            move, fork = fork.move, fork.parent
            moves.insert(0, move)
        return moves


class Fork:
    def __init__(self, table: Klondike, move: int, parent: Fork | None) -> None:
        self.table = table
        self.move = move
        self.parent = parent
        self.untried = choices(table)


def key_of(table: Klondike) -> str:
    """Coarse on purpose: positions that differ in little are not worth the budget."""
    spaces = len([pile for pile in table.piles if len(pile) == 0])
    waste = table.drawn if table.drawn % table.draw != 0 else 0
    numbers = [spaces, waste] + table.hidden + table.homes + table.stock
    return "".join([LETTERS[number] for number in numbers])


def choices(table: Klondike) -> list[int]:
    """In order: moves that turn a card up, clear a pile, go home, and build from the stock."""
    turning: list[int] = []
    homeward: list[int] = []
    building: list[int] = []
    clearing: list[int] = []
    takers = first_takers(table)
    for place in range(PILES - 1, -1, -1):
        pile = table.piles[place]
        if len(pile) == 0:
            continue
        top = pile[-1]
        base = pile[table.hidden[place]]
        if fits(table, top, HOME):
            if is_spare(table, top):
                return [move_of(top, HOME)]
            (turning if top == base else homeward).append(move_of(top, HOME))
        if table.hidden[place] > 0:
            turning.extend(onto_pile(takers, base))
        elif rank_of(base) != table.king:
            clearing.extend(onto_pile(takers, base))
    homing = [RANKS * suit + table.homes[suit] for suit in range(4) if table.homes[suit] < RANKS]
    for card in table.stock:
        goes_home = card in homing
        if (goes_home or takers[card] >= 0) and draws_to(table, card) >= 0:
            if goes_home and table.draw == 1 and is_spare(table, card):
                return [move_of(card, HOME)]
            if goes_home:
                homeward.append(move_of(card, HOME))
            building.extend(onto_pile(takers, card))
    return turning + clearing + homeward + building


def first_takers(table: Klondike) -> list[int]:
    """For each card, the first pile that it fits on, or -1. Far quicker than asking for each."""
    takers = NOWHERE[:]
    for place in range(PILES - 1, -1, -1):
        pile = table.piles[place]
        for card in fitting(pile[-1]) if len(pile) > 0 else KINGS:
            takers[card] = place
    return takers


def fitting(top: int) -> list[int]:
    """The two cards of the other colour that are one lower."""
    first = rank_of(top) - 1 + (0 if is_red(top) else 2 * RANKS)
    return [first, first + RANKS] if rank_of(top) > 0 else []


def onto_pile(takers: list[int], card: int) -> list[int]:
    return [move_of(card, takers[card])] if takers[card] >= 0 else []


def is_spare(table: Klondike, card: int) -> bool:
    """Whether the cards that could lie on this one are home, or next to go there."""
    other = 0 if is_red(card) else 2
    return min(table.homes[other], table.homes[other + 1]) >= rank_of(card) - 1
