"""The progress chart's numbers: its range, its points on a dated axis, and its trend."""

# The drawing area, inside the viewBox of #chart.
LEFT = 40
RIGHT = 232
TOP = 10
BOTTOM = 90
CHARTED = 30  # More points than these are drawn small, and no more are read out.
DAY = 86400000
RANGE_DAYS = {"week": 7, "month": 30, "year": 365, "all": 0}
FEWEST_FOR_TREND = 5


def range_start(name: str, now: int) -> int:
    return now - RANGE_DAYS[name] * DAY if RANGE_DAYS[name] > 0 else 0


class Chart:
    """For at least one result, oldest first. The axis runs from the first to the last."""

    def __init__(self, times: list[int], values: list[int]) -> None:
        self.times = times
        self.values = values
        self.first = times[0]
        self.last = times[-1]
        self.low = min(values)
        self.high = max(values)

    def point(self, time: int, value: float) -> str:
        across = (time - self.first) / (self.last - self.first) if self.last > self.first else 0.5
        up = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return f"{round(LEFT + across * (RIGHT - LEFT))},{round(BOTTOM - up * (BOTTOM - TOP))}"

    def points(self) -> list[str]:
        return [self.point(time, value) for time, value in zip(self.times, self.values)]

    def trend(self) -> list[float]:
        """The least-squares line's values at the first and last result. None with too few."""
        count = len(self.values)
        if count < FEWEST_FOR_TREND or self.last == self.first:
            return []
        places = [(time - self.first) / (self.last - self.first) for time in self.times]
        middle = sum(places) / count
        mean = sum(self.values) / count
        together = sum([(x - middle) * (y - mean) for x, y in zip(places, self.values)])
        slope = together / sum([(x - middle) * (x - middle) for x in places])
        return [mean - slope * middle, mean + slope * (1 - middle)]

    def trend_points(self) -> list[str]:
        """The ends of the line, cut off where it would leave the chart."""
        ends = self.trend()
        points = []
        for place, end in enumerate(ends):
            value = min(max(end, self.low), self.high)
            share = place if ends[0] == ends[1] else (value - ends[0]) / (ends[1] - ends[0])
            points.append(self.point(round(self.first + share * (self.last - self.first)), value))
        return points
