"""Klondike: draw one or three, any number of passes, and cards may come back from a foundation.

A card is 13 * suit + rank, with the ace as rank 0. A move is DRAW, or a card and where it goes.
"""

RANKS = 13
PILES = 7
HOME = 7  # Where a card can go: piles 0 to 6, and its foundation.
STOCK = 8  # Where else it can be. The waste counts as the stock's drawn part.
DRAW = 52 * 8
UNSEEN = -1  # Stands for a hidden card, on a table that is laid from what a player can see.


def suit_of(card: int) -> int:
    """Spades, clubs, hearts, diamonds."""
    return card // RANKS


def rank_of(card: int) -> int:
    return card % RANKS


def is_red(card: int) -> bool:
    return card >= 2 * RANKS


def move_of(card: int, target: int) -> int:
    return card * 8 + target


def card_of(move: int) -> int:
    return move >> 3


def target_of(move: int) -> int:
    return move & 7


class Klondike:
    """The cards as they lie. A deal lists each pile from its bottom card, and then the stock.

    A shorter deck and fewer piles give a game small enough to search with no shortcuts.
    """

    def __init__(self, deal: list[int], draw: int, pile_count: int = PILES) -> None:
        self.draw = draw
        self.king = len(deal) // 4 - 1
        self.piles = [deal[n * (n + 1) // 2 : (n + 1) * (n + 2) // 2] for n in range(pile_count)]
        self.hidden = [len(pile) - 1 for pile in self.piles]
        self.homes = [0, 0, 0, 0]
        self.stock = deal[pile_count * (pile_count + 1) // 2 :]
        self.drawn = 0  # The stock's first cards, this many, lie in the waste.


def copy_of(table: Klondike) -> Klondike:
    other = Klondike([], table.draw, 0)
    other.king = table.king
    other.piles = [pile[:] for pile in table.piles]
    other.hidden = table.hidden[:]
    other.homes = table.homes[:]
    other.stock = table.stock[:]
    other.drawn = table.drawn
    return other


def place_of(table: Klondike, card: int) -> int:
    for place in range(len(table.piles)):  # The dealer's hottest loop, so no enumerate().
        if card in table.piles[place]:
            return place
    return STOCK if card in table.stock else HOME


def lifted(table: Klondike, card: int) -> list[int]:
    """The card and those that lie on it, or nothing if it can't be picked up."""
    place = place_of(table, card)
    if place == HOME:
        return [card] if rank_of(card) == table.homes[suit_of(card)] - 1 else []
    if place == STOCK:
        return [card] if table.stock.index(card) == table.drawn - 1 else []
    depth = table.piles[place].index(card)
    return table.piles[place][depth:] if depth >= table.hidden[place] else []


def fits(table: Klondike, card: int, target: int) -> bool:
    if target == HOME:
        return rank_of(card) == table.homes[suit_of(card)]
    pile = table.piles[target]
    if len(pile) == 0:
        return rank_of(card) == table.king
    top = pile[-1]
    return rank_of(top) == rank_of(card) + 1 and is_red(top) != is_red(card)


def is_legal(table: Klondike, move: int) -> bool:
    if move == DRAW:
        return len(table.stock) > 0
    card, target = card_of(move), target_of(move)
    if move < 0 or move > DRAW or rank_of(card) > table.king:
        return False
    count = len(lifted(table, card))
    possible = count == 1 if target == HOME else count > 0 and target < len(table.piles)
    return possible and fits(table, card, target)


def play(table: Klondike, move: int) -> bool:
    """Make the move, if it is legal. A card that it uncovers turns face up."""
    if not is_legal(table, move):
        return False
    if move == DRAW:
        table.drawn = after_draw(table, table.drawn)
        return True
    card, target = card_of(move), target_of(move)
    cards = lifted(table, card)
    place = place_of(table, card)
    if place == HOME:
        table.homes[suit_of(card)] -= 1
    elif place == STOCK:
        table.drawn -= 1
        table.stock.pop(table.drawn)
    else:
        left = len(table.piles[place]) - len(cards)
        table.piles[place] = table.piles[place][:left]
        table.hidden[place] = max(0, min(table.hidden[place], left - 1))
    if target == HOME:
        table.homes[suit_of(card)] += 1
    else:
        table.piles[target].extend(cards)
    return True


def after_draw(table: Klondike, drawn: int) -> int:
    """The waste's size after one more draw. Drawing from an empty stock turns the waste over."""
    return 0 if drawn == len(table.stock) else min(drawn + table.draw, len(table.stock))


def draws_to(table: Klondike, card: int) -> int:
    """How many draws bring a card of the stock to the top of the waste, or -1 if none do."""
    wanted = table.stock.index(card) + 1
    drawn = table.drawn
    if table.draw == 1:
        return (wanted - drawn + len(table.stock) + 1) % (len(table.stock) + 1)
    two_passes = 2 * len(table.stock) + 2
    for draws in range(two_passes):
        if drawn == wanted:
            return draws
        drawn = after_draw(table, drawn)
    return -1


def draw_and_play(table: Klondike, move: int) -> bool:
    """As `play`, but a card of the stock is first brought up by as many draws as that takes."""
    drawn = table.drawn
    card = card_of(move)
    if card in table.stock and draws_to(table, card) > 0:
        table.drawn = table.stock.index(card) + 1
    if play(table, move):
        return True
    table.drawn = drawn
    return False


def is_won(table: Klondike) -> bool:
    return sum(table.homes) == 4 * (table.king + 1)
