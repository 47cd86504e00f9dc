"""A deal for a first visit, on which any seed will do and nobody should wait."""

from games.solitaire.dealer import Dealer
from games.solitaire.rules import is_won


def quick_deal(stem: str) -> tuple[str, Dealer]:
    """A seed of draw one that is won with no step back, as one in three is, and its dealer.

    Trying seeds takes about 150 moves. Of seeds taken as they come, a quarter need over 1,500.
    """
    seed = stem
    tries = 0
    while True:
        dealer = Dealer(seed, 1)
        while len(dealer.attempt.latest.untried) > 0:
            dealer.advance()
        if is_won(dealer.attempt.latest.table):
            return seed, dealer
        tries += 1
        seed = f"{stem}{tries}"
