"""The solver, which is loaded when it is first needed."""

from games.solitaire.solver.advice import Solver
from games.web.browser import construct, window


def start() -> Solver:
    # Typed arrays cost the garbage collector nothing, and only the pages in use take memory.
    return Solver(lambda count: construct(window.Int32Array, count))
