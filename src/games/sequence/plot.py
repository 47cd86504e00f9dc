"""The numbers of a report's chart: a run at each step across, and round values up the side."""

# The drawing area, inside the viewBox of the template #span-chart.
LEFT = 34
RIGHT = 314
TOP = 18
BOTTOM = 138
MOST_STEPS = 4  # between the least value and the greatest
STEPS = [1, 2, 5, 10, 20, 50]


class Plot:
    """For at least one value, oldest first. `unit` is the value that reads as 1."""

    def __init__(self, values: list[int], unit: int) -> None:
        self.values = values
        steps = [step * unit for step in STEPS]
        fitting = [step for step in steps if max(values) - min(values) <= MOST_STEPS * step]
        self.levels = levels(values, fitting[0] if len(fitting) > 0 else max(values))

    def across(self, place: int) -> int:
        return round(LEFT + (place + 0.5) / len(self.values) * (RIGHT - LEFT))

    def up(self, value: int) -> int:
        share = (value - self.levels[0]) / (self.levels[-1] - self.levels[0])
        return round(BOTTOM - share * (BOTTOM - TOP))

    def points(self) -> list[str]:
        return [f"{self.across(place)},{self.up(value)}" for place, value in enumerate(self.values)]

    def labelled(self, most: int) -> list[int]:
        """The places of at most so many runs, evenly spaced, with the latest among them."""
        count = len(self.values)
        return list(range(count - 1, -1, -((count + most - 1) // most)))[::-1]


def levels(values: list[int], step: int) -> list[int]:
    """From under the least value, or from 0, to over the greatest."""
    lowest = max(0, (min(values) - 1) // step)
    return [line * step for line in range(lowest, max(values) // step + 2)]
