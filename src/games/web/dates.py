"""Times in milliseconds since 1970, written in the device's time zone."""

from games.web.browser import construct, window
from games.web.language import language

DAY_MS = 86400000
DAY_ENDS = 4  # o'clock in the morning, so that a late evening is one day


def waking_day(time: int) -> int:
    """Counted from 1970."""
    minutes = construct(window.Date, time).getTimezoneOffset() + 60 * DAY_ENDS
    return int((time - 60000 * minutes) // DAY_MS)


def sortable(time: int) -> str:
    """As 2027-01-15 08:30:00, which spreadsheets everywhere take for a date.

    Not by `toLocaleString`, whose first call takes a slow phone a tenth of a second.
    """
    local = time - 60000 * construct(window.Date, time).getTimezoneOffset()
    return construct(window.Date, local).toISOString()[:19].replace("T", " ")


def day(time: int) -> str:
    return construct(window.Date, time).toLocaleString(language(), {"dateStyle": "medium"})


def calendar_day(day: int | str, style: dict[str, str]) -> str:
    """Of a date such as 2027-01-15, or its time in UTC. It is the same day in every time zone."""
    return construct(window.Date, day).toLocaleString(language(), {**style, "timeZone": "UTC"})


def near_day(day: int, today: int) -> str:
    """Such as "Fri, 15 Jan", with its year only if that is in doubt."""
    year = {"year": "numeric"} if abs(day - today) > 300 else {}
    style = {"weekday": "short", "day": "numeric", "month": "short", **year}
    return calendar_day(day * DAY_MS, style)


def moment(time: int) -> str:
    style = {"dateStyle": "medium", "timeStyle": "short"}
    return construct(window.Date, time).toLocaleString(language(), style)
