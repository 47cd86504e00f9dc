"""Days are counted from 1970, and written as in 2027-01-15."""

from games.text import is_digits, without_ending

NO_DAY = 0
MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def lengths_in(year: int) -> list[int]:
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return [length + int(is_leap and month == 1) for month, length in enumerate(MONTHS)]


def new_year(year: int) -> int:
    leaps = (year - 1969) // 4 - (year - 1901) // 100 + (year - 1601) // 400
    return 365 * (year - 1970) + leaps


def day_of(date: str) -> int:
    """NO_DAY for what is no date."""
    parts = without_ending(date.strip()).split("-")
    if len(parts) != 3 or not all([is_digits(part) and len(part) <= 4 for part in parts]):
        return NO_DAY
    year, month, day = [int(part) for part in parts]
    if year < 1970 or not 1 <= month <= 12 or not 1 <= day <= lengths_in(year)[month - 1]:
        return NO_DAY
    return new_year(year) + sum(lengths_in(year)[: month - 1]) + day - 1


def date_of(day: int) -> str:
    year = 1970 + day // 366
    while new_year(year + 1) <= day:
        year += 1
    rest, month = day - new_year(year), 0
    while rest >= lengths_in(year)[month]:
        rest -= lengths_in(year)[month]
        month += 1
    return f"{year}-{str(month + 1).zfill(2)}-{str(rest + 1).zfill(2)}"
