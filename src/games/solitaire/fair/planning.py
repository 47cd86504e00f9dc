"""Find the best way to turn up the next card, by a beam search over the moves that need no luck.

The search goes on past a card that it uncovers, as if that card were of no use, so it sees what
else could be done afterwards. But the plan ends at that card: what it is may change everything.
"""

from __future__ import annotations

from games.solitaire.fair.outlook import Outlook
from games.solitaire.rules import UNSEEN, Klondike
from games.solitaire.solver.moves import expand, steps_of
from games.solitaire.solver.positions import STOCK_BITS, Positions, stock_cards

WIDTH = 120  # Positions that are followed up, of those that the same number of moves reach.
WIDEST = 5000
PATIENCE = 6  # Moves past the best position, after which the search gives up on a better one.
KEPT_CARD = 14  # The worth of leaving a card in the stock until the next one has been seen.
NO_PROSPECT = -1_000_000


class Node:
    def __init__(self, parent: Node | None, move: int, piles: int, homes: int, stock: int) -> None:
        self.parent = parent  # On a shortest way here.
        self.move = move
        self.piles = piles
        self.homes = homes
        self.stock = stock
        self.depth: int = 0 if parent is None else parent.depth + 1
        self.worth = 0
        self.is_past_aim = False
        self.sources: list[Node] = []  # Those past the aim from which one move leads here.
        self.prospect = NO_PROSPECT  # The best worth, here or further on.


def promise(node: Node, worth: int) -> None:
    if worth > node.prospect:
        node.prospect = worth
        for source in node.sources:
            promise(source, worth)


class Planning:
    """Call `advance` until it is true. Then `best` is None if no card can be turned up.

    The table has UNSEEN for its hidden cards. Once it has none, the aim is to use up the stock.
    """

    def __init__(
        self, table: Klondike, width: int = WIDTH, widest: int = WIDEST, patience: int = PATIENCE
    ) -> None:
        self.game = Positions(table, table.draw, self.reach)
        self.outlook = Outlook(table, self.game)
        self.lids = sum([1 << 3 * n for n, pile in enumerate(table.piles) if UNSEEN in pile])
        self.widest = widest
        self.patience = patience
        self.best: Node | None = None
        self.turnings: list[Node] = []  # Those whose move reaches the aim, the nearest first.
        self.begin(width)

    def begin(self, width: int) -> None:
        self.width = width
        self.is_whole = True  # No position has been left out.
        self.known: dict[str, Node] = {}
        self.beam: list[Node] = []
        self.found: list[Node] = []  # Those one move further on than the beam.
        self.node: Node | None = None
        self.reach(0, self.game.piles, self.game.homes, self.game.stock, 0)
        self.weigh(self.found[0])

    def advance(self) -> bool:
        if len(self.beam) > 0:
            node = self.beam.pop(0)
            self.node = node
            first = len(self.found)
            expand(self.game, node.piles, node.homes, node.stock)
            # Only now, since the outlook counts room in the list that `expand` reads.
            for each in self.found[first:]:
                self.weigh(each)
        elif len(self.found) > 0 and self.may_improve(self.found[0].depth):
            self.is_whole = self.is_whole and len(self.found) <= self.width
            self.beam = sorted(self.found, key=lambda node: -node.worth)[: self.width]
            self.found = []
        elif self.best is None and not self.is_whole and self.width < self.widest:
            self.begin(min(8 * self.width, self.widest))
        else:
            return True
        return False

    def may_improve(self, depth: int) -> bool:
        return self.best is None or (self.lids != 0 and depth < self.best.depth + self.patience)

    def reach(self, move: int, piles: int, homes: int, stock: int, cost: int) -> None:
        parent = self.node
        source = parent if parent is not None and parent.is_past_aim else None
        key = f"{piles} {homes} {stock}"
        node = self.known.get(key)
        if node is None:
            node = Node(parent, move, piles, homes, stock)
            node.is_past_aim = self.is_aim(node)
            self.known[key] = node
            self.found.append(node)
            if node.is_past_aim and source is None:
                self.turnings.append(node)
        if source is not None:
            node.sources.append(source)
            promise(source, node.prospect)

    def is_aim(self, node: Node) -> bool:
        if self.lids == 0:
            return node.stock & STOCK_BITS == 0 or self.game.draw == 1
        return node.piles & self.lids != self.lids

    def weigh(self, node: Node) -> None:
        node.worth = self.outlook.worth(node.piles, node.homes, node.stock)
        promise(node, node.worth)
        if node.is_past_aim and (self.best is None or node.worth > self.best.worth):
            self.best = node

    def merit(self, turning: Node) -> int:
        return turning.prospect + KEPT_CARD * len(stock_cards(self.game, turning.stock))

    def plan(self) -> list[int]:
        """In the solver's form: moves to ANY_PILE leave the choice of pile open."""
        plan: list[int] = []
        node = max(self.turnings, key=self.merit) if len(self.turnings) > 0 else None
        while node is not None and node.parent is not None:
            parent = node.parent
            plan = steps_of(self.game, node.move, parent.stock & ~node.stock) + plan
            node = parent
        return plan
