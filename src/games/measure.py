"""How a game is scored: what its results hold, which are comparable, and what is charted."""

from collections.abc import Callable

from games.results.result import Result
from games.text import pointed


class Measure:
    """One of a result's numbers. Its word is `unit-<name>`. With `places` 2, 350 reads 3.50."""

    def __init__(
        self, name: str, value: Callable[[Result], int], less_is_better: bool, places: int = 0
    ) -> None:
        self.unit = f"unit-{name}"
        self.value = value
        self.less_is_better = less_is_better
        self.places = places

    def best(self, values: list[int]) -> int:
        return min(values) if self.less_is_better else max(values)

    def shown(self, mark: str, value: int) -> str:
        if self.places == 0:
            return str(value)
        return pointed(mark, value, self.places)


def same_settings(result: Result, settings: dict[str, str]) -> bool:
    return all([result.texts.get(key, settings[key]) == settings[key] for key in settings])


def plain_cell(mark: str, result: Result, key: str) -> str:
    return result.texts[key] if key in result.texts else str(result.counts.get(key, ""))


class Scoring:
    """`texts` and `counts` are in every result, and are the CSV's columns, named `column-<key>`.

    `extras` are further columns, which a result may lack. `cell` writes one, given the decimal
    mark. `measure` and `is_alike` are given the settings of the game on the board. A result that is
    not fair stays off the chart and the best.
    """

    def __init__(
        self,
        texts: list[str],
        counts: list[str],
        measure: Callable[[dict[str, str]], Measure],
        is_alike: Callable[[Result, dict[str, str]], bool] = same_settings,
        cell: Callable[[str, Result, str], str] = plain_cell,
        extras: list[str] | None = None,
        is_fair: Callable[[Result], bool] = lambda result: True,
    ) -> None:
        self.texts = texts
        self.counts = counts
        self.measure = measure
        self.is_alike = is_alike
        self.cell = cell
        self.extras = [] if extras is None else extras
        self.is_fair = is_fair
