"""A person's record: games played and won at each level, and the days that are won."""

from dataclasses import dataclass

from games.results.result import Result


@dataclass
class Record:
    played: int
    won: int
    earlier: int  # Wins from when losses were not recorded. They would fake a perfect record.


def standing(results: list[Result], deals: str, draw: str) -> Record:
    alike = [each for each in results if (each.texts["deals"], each.texts["draw"]) == (deals, draw)]
    counted = [result for result in alike if "seconds" in result.counts]
    won = [result for result in counted if not result.is_given_up]
    return Record(len(counted), len(won), len(alike) - len(counted))


def days_won(results: list[Result]) -> set[str]:
    return {result.texts.get("daily", "") for result in results if not result.is_given_up}
