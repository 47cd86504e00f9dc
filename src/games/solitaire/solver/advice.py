"""What a player asks the solver. For an answer, call `advance` until it is true."""

from __future__ import annotations

from games.solitaire.dealer import Attempt
from games.solitaire.rules import PILES, Klondike, copy_of, draw_and_play
from games.solitaire.solver.lines import line_from_old_plan, winning_line
from games.solitaire.solver.search import Search, Zeros, advance, plan_of
from games.solitaire.solver.tidying import Tidying

MOST_NODES = 3000000  # At 28 bytes each: 84 MB.
STRIDE = 25  # Positions expanded between two looks at the clock.


class Solver:
    """Keeps the last winning plan, so that one hint goes on where the one before left off."""

    def __init__(self, zeros: Zeros, limit: int = MOST_NODES) -> None:
        self.zeros = zeros
        self.limit = limit
        self.plan: list[int] = []

    def judge(self, table: Klondike) -> Judgement:
        return Judgement(self, table)

    def look_back(self, start: Klondike, moves: list[int]) -> Hindsight:
        return Hindsight(self, start, moves)


class Judgement:
    """Whether a game that isn't over can be won: "win" with its `line`, "lost" or "unknown"."""

    def __init__(self, solver: Solver, table: Klondike) -> None:
        self.solver = solver
        self.table = copy_of(table)
        self.line = line_from_old_plan(table, solver.plan)
        self.verdict = "win" if len(self.line) > 0 else ""
        self.nodes = 0
        self.search: Search | None = None
        self.tidying: Tidying | None = None
        self.attempt: Attempt | None = None
        # Most answers come from a small search, which takes little memory. A game that is lost
        # even with the whole stock at hand is far quicker to prove so in that form.
        self.stages = [[table.draw, solver.limit // 100], [table.draw, solver.limit]]
        if table.draw == 3:
            self.stages.insert(1, [1, solver.limit // 10])

    def advance(self) -> bool:
        if self.verdict != "":
            return True
        if self.tidying is not None:
            if self.tidying.advance():
                self.solver.plan = self.tidying.plan
                self.line = winning_line(self.table, self.solver.plan)
                self.verdict = "win"
        elif self.attempt is not None:
            self.attempt_on(self.attempt)
        else:
            self.search_on()
        return self.verdict != ""

    def search_on(self) -> None:
        search = self.search
        if search is None:
            draw, limit = self.stages.pop(0)
            search = self.search = Search(self.table, draw, limit, self.solver.zeros)
        found = advance(search, STRIDE)
        if found == "":
            return
        self.nodes += search.size
        self.search = None
        if found == "win" and search.game.draw == self.table.draw:
            self.tidying = Tidying(self.table, plan_of(search))
        elif found == "lost" or len(self.stages) == 0:
            self.verdict = found
        elif len(self.stages) == 1 and len(self.table.piles) == PILES:
            self.attempt = Attempt(self.table)

    def attempt_on(self, attempt: Attempt) -> None:
        """Before the long search, the dealer's own: it has won every deal that it let through."""
        outcome = attempt.advance()
        if outcome != "":
            self.attempt = None
        if outcome == "win":
            plan = attempt.proof()
            if len(winning_line(self.table, plan)) > 0:
                self.tidying = Tidying(self.table, plan)


class Hindsight:
    """In a lost game, how many of its moves can stay: `kept`, or -1 if no win was found at all.

    A lost game stays lost, so halving finds the place. It is the very last position that can be
    won if `is_proved`. Otherwise the solver could not decide the one after it.
    """

    def __init__(self, solver: Solver, start: Klondike, moves: list[int]) -> None:
        self.solver = solver
        self.start = start
        self.moves = moves[:]
        self.kept = -1
        self.too_many = len(moves)
        self.is_proved = True
        self.judgement: Judgement | None = None

    def advance(self) -> bool:
        if self.too_many - self.kept == 1:
            return True
        middle = (self.kept + self.too_many) // 2
        if self.judgement is None:
            table = copy_of(self.start)
            for move in self.moves[:middle]:
                draw_and_play(table, move)
            self.judgement = self.solver.judge(table)
        elif self.judgement.advance():
            if self.judgement.verdict == "win":
                self.kept = middle
            else:
                self.too_many = middle
                self.is_proved = self.judgement.verdict == "lost"
            self.judgement = None
        return False
