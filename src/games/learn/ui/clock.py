"""The time and the local day, and days as addresses write them."""

from games.learn.pupil.course import Moment
from games.learn.pupil.standing import NO_TEST
from games.text import is_digits, without_ending
from games.web.browser import construct, window

DAY_MS = 86400000


def now() -> Moment:
    time = window.Date.now()
    offset = construct(window.Date, time).getTimezoneOffset()
    return Moment(time, int((time - offset * 60000) // DAY_MS))


def date_of(day: int) -> str:
    """As in 2027-01-15."""
    return construct(window.Date, day * DAY_MS).toISOString()[:10]


def day_of(date: str) -> int:
    """NO_TEST for what is no date."""
    parts = without_ending(date.strip()).split("-")
    if len(parts) != 3 or not all([is_digits(part) and len(part) <= 4 for part in parts]):
        return NO_TEST
    year, month, day = [int(part) for part in parts]
    number = window.Date.UTC(year, month - 1, day) // DAY_MS
    written = "-".join([str(part).zfill(2) for part in (year, month, day)])
    return number if number > 0 and date_of(number) == written else NO_TEST
