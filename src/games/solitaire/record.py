"""A person's record: games played and won at each level, and the days that are won or begun."""

from dataclasses import dataclass

from games.midend.plays import Plays
from games.results.result import Result
from games.solitaire.setup import Setup


@dataclass
class Record:
    played: int
    won: int
    earlier: int  # Wins from when losses were not recorded. They would fake a perfect record.


def record_of(results: list[Result], person: str, deals: str, draw: str) -> Record:
    """A day that is won is never lost too, on whichever device it was given up."""
    won_days = days_won(results, person)
    alike = [
        each
        for each in results
        if (each.person, each.texts["deals"], each.texts["draw"]) == (person, deals, draw)
        and not (each.is_given_up and each.texts.get("daily", "") in won_days)
    ]
    counted = [result for result in alike if "seconds" in result.counts]
    won = [result for result in counted if not result.is_given_up]
    return Record(len(counted), len(won), len(alike) - len(counted))


def days_won(results: list[Result], person: str) -> set[str]:
    wins = [each for each in results if each.person == person and not each.is_given_up]
    return {each.texts.get("daily", "") for each in wins} - {""}


def days_begun(plays: Plays, person: str) -> dict[str, str]:
    """The id of each day's latest unfinished game."""
    own = [play for play in plays.unfinished() if person in play.people]
    return {Setup(play).day: play.id for play in own if Setup(play).day != ""}
