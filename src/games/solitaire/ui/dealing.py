"""Finding a play's cards, which for most kinds of deal takes a search."""

from games.play import Play
from games.solitaire.daily import daily_seed
from games.solitaire.dealer import Dealer
from games.solitaire.grader import Grader
from games.solitaire.notation import read_deal, write_deal
from games.solitaire.setup import Setup
from games.solitaire.ui.slices import Slices
from games.web.browser import Action
from games.web.language import say


def find_cards(play: Play, setup: Setup, slices: Slices, then: Action) -> None:
    draw, deals = int(play.settings["draw"]), play.settings["deals"]
    seed = daily_seed(setup.day) if setup.day != "" else play.seed
    dealer = Dealer(seed, draw) if deals == "winnable" else Grader(seed, draw, deals)

    def found() -> None:
        setup.found = write_deal(dealer.deal)
        play.setup = setup.record()
        then()

    slices.start(dealer.advance, found)


def trouble_with(setup: Setup) -> str:
    """What is wrong with the deal or the day in the address, or ""."""
    if setup.given != "":
        cards, problem, part = read_deal(setup.given)
        return say(problem, part) if len(cards) == 0 else ""
    return say("no-day", setup.asked_day[:20]) if setup.asked_day != "" and setup.day == "" else ""
