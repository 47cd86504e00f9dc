"""Klondike written a second time, as plainly as can be, to judge the rules and the solver by.

A state is (piles, homes, stock, waste), and a pile is (face-down cards, face-up cards).
"""

from games.solitaire.rules import DRAW, Klondike, copy_of, draw_and_play, is_legal, is_won, play
from games.solitaire.solver.advice import Solver


def state_of(table):
    piles = zip(table.piles, table.hidden, strict=True)
    return (
        tuple(sorted((tuple(pile[:hidden]), tuple(pile[hidden:])) for pile, hidden in piles)),
        tuple(table.homes),
        tuple(table.stock[table.drawn :]),
        tuple(table.stock[: table.drawn]),
    )


def successors(state, draw, king, coming_back=True):
    piles, homes, stock, waste = state
    if stock:
        yield piles, homes, stock[draw:], waste + stock[:draw]
    elif waste:
        yield piles, homes, waste, ()
    lifts = [(waste[-1:], piles, homes, waste[:-1], None)] if waste else []
    for suit, height in enumerate(homes):
        if height and coming_back:
            lifts.append(
                ((13 * suit + height - 1,), piles, put(homes, suit, height - 1), waste, None)
            )
    for n, (down, up) in enumerate(piles):
        for cut in range(len(up)):
            left = (down, up[:cut]) if cut else (down[:-1], down[-1:])
            lifts.append((up[cut:], put(piles, n, left), homes, waste, n))
    for run, left, lowered, rest, source in lifts:
        suit, rank = divmod(run[0], 13)
        if len(run) == 1 and homes[suit] == rank:
            yield tuple(sorted(left)), put(homes, suit, rank + 1), stock, rest
        for n, (down, up) in enumerate(left):
            takes = up[-1] % 13 == rank + 1 and up[-1] // 26 != suit // 2 if up else rank == king
            if takes and n != source:
                yield tuple(sorted(put(left, n, (down, up + run)))), lowered, stock, rest


def put(values, place, value):
    return (*values[:place], value, *values[place + 1 :])


def can_be_won(table, coming_back=True):
    """Every single move and draw is tried. Only the order of the piles is ignored."""
    waiting = [state_of(table)]
    seen = set(waiting)
    while waiting:
        state = waiting.pop()
        if sum(state[1]) == 4 * (table.king + 1):
            return True
        fresh = set(successors(state, table.draw, table.king, coming_back)) - seen
        seen |= fresh
        waiting += sorted(fresh, key=lambda state: (sum(state[1]), state))
    return False


def card(text):
    return 13 * "SCHD".index(text[1]) + "A23456789TJQK".index(text[0])


def laid(piles, stock="", homes=(0, 0, 0, 0), draw=1):
    """A table from text. Only the last card of each pile is face up."""
    table = Klondike([], draw, 0)
    table.king = 12
    table.piles = [[card(text) for text in pile.split()] for pile in [*piles, *[""] * 7][:7]]
    table.hidden = [max(0, len(pile) - 1) for pile in table.piles]
    table.stock = [card(text) for text in stock.split()]
    table.homes = list(homes)
    return table


def small_game(random, draw):
    """A short deck in mid-play, with so few piles that it is often lost."""
    ranks, pile_count = random.randint(4, 7), random.randint(2, 4)
    table = Klondike([], draw, 0)
    table.king = ranks - 1
    table.homes = [random.randint(0, ranks - 2) for _ in range(4)]
    cards = [13 * suit + rank for suit in range(4) for rank in range(table.homes[suit], ranks)]
    random.shuffle(cards)
    table.stock = [cards.pop() for _ in range(random.randint(0, min(8, len(cards) - 2)))]
    table.drawn = random.randint(0, len(table.stock))
    table.piles = [[] for _ in range(pile_count)]
    for card in cards:
        random.choice([pile for pile in table.piles if len(pile) < 7] or [table.stock]).append(card)
    table.hidden = [max(0, len(pile) - 1) for pile in table.piles]
    for _ in range(random.choice([0, 3, 10])):
        play(table, random.choice(legal_moves(table) or [0]))
    return table


def legal_moves(table):
    cards = [card for pile in table.piles for card in pile] + table.stock[: table.drawn][-1:]
    cards += [13 * suit + height - 1 for suit, height in enumerate(table.homes) if height]
    moves = [8 * card + target for card in cards for target in range(8)]
    return [move for move in [*moves, DRAW] if is_legal(table, move)]


def new_solver(limit=20000):
    return Solver(lambda count: [0] * count, limit)


def finished(question):
    while not question.advance():
        pass
    return question


def wins(table, moves):
    table = copy_of(table)
    return all(draw_and_play(table, move) for move in moves) and is_won(table)


def casual_win(table):
    """Whether a hasty person wins: one who sees only the waste's top, and takes the first move.

    Home comes first, then turning a card up, from the left, and then the waste. It shares no code
    with the grader's player, which knows the whole stock and has other priorities.
    """
    idle = 0
    while not is_won(table) and idle <= 2 * len(table.stock):
        waste = table.stock[: table.drawn][-1:]
        tops = [pile[-1] for pile in table.piles if pile]
        piles = zip(table.piles, table.hidden, strict=True)
        bases = [pile[down] for pile, down in piles if pile and (down or pile[0] % 13 != 12)]
        moves = [8 * card + 7 for card in tops + waste]
        moves += [8 * card + target for card in bases + waste for target in range(7)]
        idle = 0 if any(play(table, move) for move in moves) else idle + 1
        if idle:
            play(table, DRAW)
    return is_won(table)
