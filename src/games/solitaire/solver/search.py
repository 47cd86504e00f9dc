"""A search through every position that can be reached, which can stop and go on at any time.

A position's level is how many cards have yet to leave the stock or their first place in a pile.
The search visits the levels in turn, and takes the cheapest waiting position of each. So it
dives towards a win, never sinks all its time into one dead end, and finds short lines.
"""

from collections.abc import Callable

from games.solitaire.rules import Klondike
from games.solitaire.solver.moves import expand, steps_of
from games.solitaire.solver.positions import STOCK_BITS, Positions

Zeros = Callable[[int], list[int]]  # Makes that many 32-bit zeros.

LEVELS = 53
COSTS = 256  # Dearer lines share the last queue.
FIRST = 1  # Nodes count from 1, so that 0 ends a list.


class Search:
    """A node is an index into parallel lists, which are all the memory that the search takes.

    With `draw` 1 on a table of draw three, it searches an easier game: only "lost" carries over.
    """

    def __init__(self, table: Klondike, draw: int, limit: int, zeros: Zeros) -> None:
        self.limit = limit
        self.piles = zeros(limit + 1)
        self.homes = zeros(limit + 1)  # Above its 16 bits: the move that led here.
        self.stock = zeros(limit + 1)
        self.parent = zeros(limit + 1)
        self.next_in_slot = zeros(limit + 1)
        self.next_in_queue = zeros(limit + 1)
        self.slots = zeros(limit + 1)
        self.queues = zeros(LEVELS * COSTS)
        self.cheapest = [COSTS] * LEVELS  # No queue before this one holds a node.
        self.size = 0
        self.waiting = 0
        self.goal = 0
        # The node that is being expanded.
        self.node = 0
        self.level = 0
        self.cost = 0

        def reach(move: int, piles: int, homes: int, stock: int, cost: int) -> None:
            add(self, move, piles, homes, stock, self.cost + cost)

        self.game = Positions(table, draw, reach)
        reach(0, self.game.piles, self.game.homes, self.game.stock, 0)


def advance(search: Search, count: int) -> str:
    """Expand up to `count` nodes. The verdict, or "" if there is more to do."""
    while search.goal == 0:
        if search.size == search.limit:  # First, since a full search has left positions out.
            return "unknown"
        if search.waiting == 0:
            return "lost"
        if count == 0:
            return ""
        count -= 1
        node = take(search)
        expand(search.game, search.piles[node], search.homes[node] & 0xFFFF, search.stock[node])
    return "win"


def take(search: Search) -> int:
    """The cheapest node of the next level that has any."""
    while True:
        level = search.level - 1 if search.level > 0 else LEVELS - 1
        search.level = level
        while search.cheapest[level] < COSTS:
            queue = level * COSTS + search.cheapest[level]
            node = search.queues[queue]
            if node != 0:
                search.queues[queue] = search.next_in_queue[node]
                search.waiting -= 1
                search.node = node
                search.cost = search.cheapest[level]
                return node
            search.cheapest[level] += 1


def add(search: Search, move: int, piles: int, homes: int, stock: int, cost: int) -> None:
    """Queue a position, unless it is known. The hash only picks a slot: all three are compared."""
    # The products stay below 2**30, where the browser needs no floating point.
    slot = (piles * 509 ^ homes * 16381 ^ stock) % len(search.slots)
    node = search.slots[slot]
    while node != 0:
        if search.stock[node] == stock and search.piles[node] == piles:
            if search.homes[node] & 0xFFFF == homes:
                return
        node = search.next_in_slot[node]

    if search.size == search.limit:
        return
    search.size += 1
    node = search.size
    search.piles[node] = piles
    search.homes[node] = homes + (move << 16)
    search.stock[node] = stock
    search.parent[node] = search.node
    search.next_in_slot[node] = search.slots[slot]
    search.slots[slot] = node

    level = level_of(piles, stock)
    if cost >= COSTS:
        cost = COSTS - 1
    if cost < search.cheapest[level]:
        search.cheapest[level] = cost
    search.next_in_queue[node] = search.queues[level * COSTS + cost]
    search.queues[level * COSTS + cost] = node
    search.waiting += 1
    # With no card hidden and the whole stock at hand, the lowest card can always go home.
    if piles == 0 and (stock == 0 or search.game.draw == 1):
        search.goal = node


def level_of(piles: int, stock: int) -> int:
    level = 0
    while piles > 0:
        level += piles & 7
        piles >>= 3
    stock &= STOCK_BITS
    while stock > 0:
        level += 1
        stock &= stock - 1
    return level


def plan_of(search: Search) -> list[int]:
    """The moves to the goal, one card each. Those to ANY_PILE leave the choice of pile open."""
    plan: list[int] = []
    node = search.goal
    while node != FIRST:
        parent = search.parent[node]
        taken = search.stock[parent] & ~search.stock[node]
        plan = steps_of(search.game, search.homes[node] >> 16, taken) + plan
        node = parent
    return plan
