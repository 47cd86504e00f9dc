"""The time, and the day as a pupil lives it."""

from games.learn.pupil.course import Moment
from games.web.browser import window
from games.web.dates import DAY_MS, calendar_day, waking_day


def now() -> Moment:
    time = window.Date.now()
    return Moment(time, waking_day(time))


def day_name(day: int) -> str:
    return calendar_day(day * DAY_MS, {"weekday": "short", "day": "numeric", "month": "short"})
