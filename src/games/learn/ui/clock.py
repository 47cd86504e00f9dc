"""The time, and the day as a pupil lives it."""

from games.learn.pupil.course import Moment
from games.web.browser import window
from games.web.dates import DAY_MS, calendar_day, near_day, waking_day

# Asking the browser takes a while.
WEEKDAYS: dict[int, str] = {}
NAMES: dict[int, str] = {}


def now() -> Moment:
    time = window.Date.now()
    return Moment(time, waking_day(time))


def day_name(day: int) -> str:
    if day not in NAMES:
        NAMES[day] = near_day(day, now().day)
    return NAMES[day]


def short_day(day: int) -> str:
    return calendar_day(day * DAY_MS, {"day": "numeric", "month": "short"})


def weekday(day: int) -> str:
    if day % 7 not in WEEKDAYS:
        WEEKDAYS[day % 7] = calendar_day(day * DAY_MS, {"weekday": "narrow"})
    return WEEKDAYS[day % 7]
