"""The deal of a day, and the calendar. A day is text such as 2027-01-15."""

from games.text import is_digits

DAILY_LEVEL = "medium"


def daily_seed(day: str) -> str:
    """FROZEN, with the level: a day deals the same for everyone, for ever."""
    return f"daily-{day}"


def write_day(year: int, month: int, day: int) -> str:
    return "-".join([str(year), str(100 + month)[1:], str(100 + day)[1:]])


def read_day(text: str) -> str:
    """With the year first, and any marks between the numbers. "" if there is no such day."""
    spaced = "".join([" " if letter in "-./" else letter for letter in text])
    parts = spaced.split()
    if len(parts) != 3 or not all([is_digits(part) and len(part) <= 4 for part in parts]):
        return ""
    year, month, day = [int(part) for part in parts]
    is_real = year >= 1000 and 1 <= month <= 12 and 1 <= day <= days_in(year, month)
    return write_day(year, month, day) if is_real else ""


def days_in(year: int, month: int) -> int:
    if month == 2:
        return 29 if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) else 28
    return 30 if month in (4, 6, 9, 11) else 31
