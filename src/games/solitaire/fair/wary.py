"""The fair player after a loss. It knows the cards that were seen, and imagines the others."""

from collections.abc import Generator

from games.chance import Chance
from games.solitaire.fair.blame import is_same
from games.solitaire.fair.player import FairPlayer
from games.solitaire.fair.view import table_of, view_of
from games.solitaire.finish import finishing_moves
from games.solitaire.lessons import Lessons, sign_of
from games.solitaire.rules import RANKS, UNSEEN, Klondike, copy_of, draw_and_play, is_won
from games.solitaire.solver.advice import Solver
from games.solitaire.solver.search import Zeros

IMAGINED = 4  # Deals.
NODES = 20000  # For one search. What takes more counts as no win.


class WaryChoice:
    """As `Choice`. Its line leads to no dead end, and wins most of the imagined deals.

    Each line ends with a card turned up or a win, and the player keeps to it, so it can't circle.
    """

    def __init__(self, player: FairPlayer, known: Klondike, lessons: Lessons, zeros: Zeros) -> None:
        self.player = player
        self.lessons = lessons
        self.zeros = zeros
        self.table = table_of(view_of(known))
        self.deals = imagined(known)
        self.line: list[int] = []
        self.work = self.think()

    def advance(self) -> bool:
        return not next(self.work, False)

    def think(self) -> Generator[bool, None, None]:
        self.line = finishing_moves(self.table) or self.player.rest_of_line(self.table)
        if len(self.line) > 0:
            return
        usual = FairPlayer(self.player.width).consider(view_of(self.table))
        while not usual.advance():
            yield True
        best = yield from self.merit(usual.line)
        line = usual.line if best >= 0 else []
        for deal in self.deals:
            if best < 2 * len(self.deals) + 1:
                other = to_next_card(deal, (yield from self.win_of(deal)))
                merit = yield from self.merit(other)
                line, best = (other, merit) if merit > best else (line, best)
        self.player.start, self.player.line = self.table, line
        self.line = line

    def merit(self, line: list[int]) -> Generator[bool, None, int]:
        """Two for each deal that it wins, and one for being free of traps. -1 if it won't do."""
        ends = [copy_of(deal) for deal in self.deals]
        for move in line:
            for table in ends:
                draw_and_play(table, move)
            if any([sign_of(table) in self.lessons.dead_ends for table in ends]):
                return -1
        wins = 0
        for table in ends if len(line) > 0 else []:
            wins += int(is_won(table) or len((yield from self.win_of(table))) > 0)
        if any([is_same(move, trap) for move in line for trap in self.lessons.traps]):
            return 2 * wins if wins == len(ends) else -1
        return 2 * wins + 1 if len(line) > 0 else -1

    def win_of(self, table: Klondike) -> Generator[bool, None, list[int]]:
        judgement = Solver(self.zeros, NODES).judge(table)
        while not judgement.advance():
            yield True
        return judgement.line


def imagined(known: Klondike) -> list[Klondike]:
    """With the unseen cards in random places. One will do if there is no choice."""
    homes = [RANKS * suit + rank for suit, top in enumerate(known.homes) for rank in range(top)]
    placed = {*homes, *known.stock, *[card for pile in known.piles for card in pile]}
    unseen = [card for card in range(52) if card not in placed]
    deals = []
    for number in range(IMAGINED if len(unseen) > 1 else 1):
        cards = unseen[:]
        Chance(f"imagined/{number}").shuffle(cards)
        deal = copy_of(known)
        deal.piles = [[cards.pop() if it == UNSEEN else it for it in pile] for pile in known.piles]
        deals.append(deal)
    return deals


def to_next_card(deal: Klondike, line: list[int]) -> list[int]:
    """The start of a line, up to the move that turns a card up."""
    table = copy_of(deal)
    for count, move in enumerate(line):
        draw_and_play(table, move)
        if sum(table.hidden) < sum(deal.hidden):
            return line[: count + 1]
    return line
