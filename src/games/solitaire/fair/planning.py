"""Find the best way to turn up the next card, by a beam search over the moves that need no luck.

The search goes on past a card that it uncovers, as if that card were of no use, so it sees what
else could be done afterwards. But the plan ends at that card: what it is may change everything.
"""

from __future__ import annotations

from games.solitaire.fair.outlook import Outlook
from games.solitaire.rules import UNSEEN, Klondike
from games.solitaire.solver.moves import expand, steps_of
from games.solitaire.solver.positions import STOCK_BITS, Positions

WIDTH = 100  # Positions that are followed up, of those that the same number of moves reach.
WIDEST = 5000


class Node:
    def __init__(self, parent: Node | None, move: int, piles: int, homes: int, stock: int) -> None:
        self.parent = parent
        self.move = move
        self.piles = piles
        self.homes = homes
        self.stock = stock
        self.number = 0  # In the order of finding, so nearer positions come first.
        self.worth = 0
        self.turning: Node | None = None  # The soonest, on a way here, that uncovers a card.


class Planning:
    """Call `advance` until it is true. Then `best` is None if no card can be turned up.

    The table has UNSEEN for its hidden cards. Once it has none, the aim is to use up the stock.
    """

    def __init__(self, table: Klondike, width: int = WIDTH) -> None:
        self.game = Positions(table, table.draw, self.reach)
        self.outlook = Outlook(table, self.game)
        self.lids = sum([1 << 3 * n for n, pile in enumerate(table.piles) if UNSEEN in pile])
        self.best: Node | None = None
        self.begin(width)

    def begin(self, width: int) -> None:
        self.width = width
        self.is_whole = True  # No position has been left out.
        self.known: dict[str, Node] = {}
        self.count = 0  # Of those. In the browser, a dict's length takes a pass over it.
        self.beam: list[Node] = []
        self.found: list[Node] = []  # Those one move further on than the beam.
        self.node: Node | None = None
        self.reach(0, self.game.piles, self.game.homes, self.game.stock, 0)

    def advance(self) -> bool:
        has_begun = self.node is not None
        if len(self.beam) > 0:
            self.node = self.beam.pop(0)
            first = len(self.found)
            expand(self.game, self.node.piles, self.node.homes, self.node.stock)
            # Only now, since the outlook counts room in the list that `expand` reads.
            for node in self.found[first:]:
                self.weigh(node)
        elif not has_begun:
            self.weigh(self.found[0])
            self.beam = [self.found.pop()]
        elif len(self.found) > 0 and (self.lids != 0 or self.best is None):
            self.is_whole = self.is_whole and len(self.found) <= self.width
            self.beam = sorted(self.found, key=lambda node: -node.worth)[: self.width]
            self.found = []
        elif self.best is None and not self.is_whole and self.width < WIDEST:
            self.begin(min(8 * self.width, WIDEST))
        else:
            return True
        return False

    def reach(self, move: int, piles: int, homes: int, stock: int, cost: int) -> None:
        parent = self.node
        turning = None if parent is None else parent.turning
        key = f"{piles} {homes} {stock}"
        node = self.known.get(key)
        if node is None:
            node = Node(parent, move, piles, homes, stock)
            node.number = self.count
            self.count += 1
            node.turning = node if turning is None and self.is_aim(node) else turning
            self.known[key] = node
            self.found.append(node)
        elif turning is not None and node.turning is not None:
            if turning.number < node.turning.number:
                node.turning = turning

    def is_aim(self, node: Node) -> bool:
        if self.lids == 0:
            return node.stock & STOCK_BITS == 0 or self.game.draw == 1
        return node.piles & self.lids != self.lids

    def weigh(self, node: Node) -> None:
        node.worth = self.outlook.worth(node.piles, node.homes, node.stock)
        if node.turning is not None and (self.best is None or node.worth > self.best.worth):
            self.best = node

    def plan(self) -> list[int]:
        """In the solver's form: moves to ANY_PILE leave the choice of pile open."""
        plan: list[int] = []
        node = None if self.best is None else self.best.turning
        while node is not None and node.parent is not None:
            parent = node.parent
            plan = steps_of(self.game, node.move, parent.stock & ~node.stock) + plan
            node = parent
        return plan
