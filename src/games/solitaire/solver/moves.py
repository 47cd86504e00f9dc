"""The moves from a position that are worth trying.

Each shortcut keeps the start of some shortest win, counted without draws and crossings. So every
position that can be won has a successor nearer to the win, and a search that runs out of
positions has proved the game lost. docs/programmers/solitaire.md has the arguments.
"""

from games.solitaire.rules import HOME, RANKS, card_of, move_of, target_of
from games.solitaire.solver.positions import (
    KIND,
    RANK,
    STOCK_BITS,
    SUIT,
    WASTE_SHIFT,
    Positions,
    count_room,
    is_face_up,
    stock_cards,
    waste_bits,
    without,
)

ANY_PILE = 0  # The target of every move that doesn't go home.

# What a move adds to the cost of a line. Costs order the search, and can't change a verdict.
FREE = 0
PLAIN = 1
COMING_BACK = 6


def expand(game: Positions, piles: int, homes: int, stock: int) -> None:
    count_room(game, piles, homes, stock)
    if make_safe_move(game, piles, homes, stock):
        return
    for suit in range(4):
        bring_back(game, suit, piles, homes, stock)
        send_home(game, suit, piles, homes, stock)
    move_bases(game, piles, homes, stock)
    if game.draw == 3:
        play_from_stock(game, piles, homes, stock)


def is_safe(card: int, homes: int) -> bool:
    """Whether all that could lie on the card, directly or not, is home or is next to go there.

    Then any win can send those cards home instead of building with them, and is no longer for it.
    """
    suit = SUIT[card]
    rank = RANK[card]
    return (
        homes >> 4 * (suit ^ 2) & 15 >= rank - 1
        and homes >> 4 * (suit ^ 3) & 15 >= rank - 1
        and homes >> 4 * (suit ^ 1) & 15 >= rank - 2
    )


def make_safe_move(game: Positions, piles: int, homes: int, stock: int) -> bool:
    """A safe card goes home, and nothing else is tried.

    Not from a stock drawn in threes, where taking a card changes which others come up.
    """
    for suit in range(4):
        rank = homes >> 4 * suit & 15
        card = RANKS * suit + rank
        if rank <= game.king and is_safe(card, homes):
            at_hand = game.draw == 1 and stock & game.bit[card] != 0
            if at_hand or (is_face_up(game, piles, stock, card) and game.room[KIND[card]] > 0):
                left = without(game, piles, card)
                raised = homes + (1 << 4 * suit)
                game.reach(move_of(card, HOME), left, raised, stock & ~game.bit[card], FREE)
                return True
    return False


def with_room(
    game: Positions, kind: int, move: int, piles: int, homes: int, stock: int, cost: int
) -> None:
    """Reach a position by a move that needs an uncovered card of some kind.

    Drawn singly, every card of the stock is always at hand, so it can wait there until it is
    needed. It is needed here: to be that card, or to hold that card, and so on upwards.
    """
    if game.room[kind] > 0:
        game.reach(move, piles, homes, stock, cost)
    elif game.draw == 1:
        for bit in game.bits_of_kind[kind]:
            if stock & bit != 0:
                with_room(game, kind + 1, move, piles, homes, stock - bit, cost + PLAIN)


def bring_back(game: Positions, suit: int, piles: int, homes: int, stock: int) -> None:
    """Not a safe card, since the best answer to that is to send it home again."""
    height = homes >> 4 * suit & 15
    card = RANKS * suit + height - 1
    if height > 0 and not is_safe(card, homes):
        lowered = homes - (1 << 4 * suit)
        with_room(game, KIND[card] + 1, move_of(card, ANY_PILE), piles, lowered, stock, COMING_BACK)


def send_home(game: Positions, suit: int, piles: int, homes: int, stock: int) -> None:
    """A card from the piles. Drawn singly, the stock's cards wait to go home just ahead of one."""
    card = RANKS * suit + (homes >> 4 * suit & 15)
    last = RANKS * suit + game.king
    while game.draw == 1 and card <= last and stock & game.bit[card] != 0:
        stock -= game.bit[card]
        homes += 1 << 4 * suit
        card += 1
    if card <= last and is_face_up(game, piles, stock, card):
        left = without(game, piles, card)
        cost = PLAIN if left == piles else FREE
        with_room(game, KIND[card], move_of(card, HOME), left, homes + (1 << 4 * suit), stock, cost)


def move_bases(game: Positions, piles: int, homes: int, stock: int) -> None:
    for n in range(len(game.columns)):
        height = piles >> 3 * n & 7
        if height > 0:
            card = game.columns[n][height - 1]
            left = without(game, piles, card)
            with_room(game, KIND[card] + 1, move_of(card, ANY_PILE), left, homes, stock, PLAIN)


def play_from_stock(game: Positions, piles: int, homes: int, stock: int) -> None:
    """Draws in threes are no moves of their own: any card that they can bring up may be played.

    Those are the last card, every third from the waste's top on, and every third of a fresh pass.
    """
    drawn = stock >> WASTE_SHIFT
    cards = stock & STOCK_BITS
    place = 0
    for n in range(len(game.talon)):
        if cards >> n & 1 == 0:
            continue
        place += 1
        is_last = cards >> n == 1
        if is_last or place % 3 == 0 or (place >= drawn and (place - drawn) % 3 == 0):
            card = game.talon[n]
            rest = cards - (1 << n) + waste_bits(place - 1, is_last)
            if game.room[KIND[card] + 1] > 0:
                game.reach(move_of(card, ANY_PILE), piles, homes, rest, PLAIN)
            if homes >> 4 * SUIT[card] & 15 == RANK[card]:
                game.reach(move_of(card, HOME), piles, homes + (1 << 4 * SUIT[card]), rest, FREE)


def steps_of(game: Positions, move: int, taken: int) -> list[int]:
    """A move, after those of the stock's cards that waited for it: `taken` has their bits.

    The lower ones go home, and the others make room.
    """
    card = card_of(move)
    waited = [c for c in stock_cards(game, taken) if c != card]
    ahead = [c for c in waited if target_of(move) == HOME and RANK[c] < RANK[card]]
    holders = sorted([c for c in waited if c not in ahead], key=lambda c: -RANK[c])
    ahead.sort(key=lambda c: RANK[c])
    return [move_of(c, ANY_PILE) for c in holders] + [move_of(c, HOME) for c in ahead] + [move]
