"""Times in milliseconds since 1970, written in the device's time zone."""

from games.web.browser import construct, window
from games.web.language import language


def sortable(time: int) -> str:
    """As 2027-01-15 08:30:00, which spreadsheets everywhere take for a date.

    Not by `toLocaleString`, whose first call takes a slow phone a tenth of a second.
    """
    local = time - 60000 * construct(window.Date, time).getTimezoneOffset()
    return construct(window.Date, local).toISOString()[:19].replace("T", " ")


def day(time: int) -> str:
    return construct(window.Date, time).toLocaleString(language(), {"dateStyle": "medium"})


def calendar_day(date: str) -> str:
    """Of a date such as 2027-01-15, which is the same day in every time zone."""
    style = {"dateStyle": "medium", "timeZone": "UTC"}
    return construct(window.Date, date).toLocaleString(language(), style)


def moment(time: int) -> str:
    style = {"dateStyle": "medium", "timeStyle": "short"}
    return construct(window.Date, time).toLocaleString(language(), style)
