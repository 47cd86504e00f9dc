"""Finding a play's cards, which for most kinds of deal takes a search."""

from games.play import Play
from games.solitaire.daily import DAILY_LEVEL, daily_seed
from games.solitaire.dealer import Dealer
from games.solitaire.game import day_of, given_deal, keep_found_deal, known_deal
from games.solitaire.grader import Grader
from games.solitaire.notation import read_deal
from games.solitaire.ui.slices import Slices
from games.web.browser import Action
from games.web.language import say
from games.web.life import is_ready


class Dealing:
    def __init__(self) -> None:
        self.slices = Slices()

    def settle_day(self, play: Play) -> None:
        """A day's deal has its own level. Choosing another leaves the day."""
        if day_of(play) != "" and not is_ready():
            play.settings["deals"] = DAILY_LEVEL
        elif day_of(play) != "" and play.settings["deals"] != DAILY_LEVEL:
            del play.setup["daily"]

    def find(self, play: Play, then: Action) -> None:
        draw, deals = int(play.settings["draw"]), play.settings["deals"]
        seed = daily_seed(day_of(play)) if day_of(play) != "" else play.seed
        dealer = Dealer(seed, draw) if deals == "winnable" else Grader(seed, draw, deals)

        def found() -> None:
            keep_found_deal(play, dealer.deal)
            then()

        self.slices.start(dealer.advance, found)


def trouble_with(play: Play) -> str:
    """What is wrong with the deal or the day in the address, or ""."""
    if given_deal(play) != "" and len(known_deal(play)) == 0:
        _, problem, part = read_deal(given_deal(play))
        return say(problem, part)
    asked = str(play.setup.get("daily", ""))
    return (
        say("no-day", asked[:20]) if asked != "" and given_deal(play) + day_of(play) == "" else ""
    )
