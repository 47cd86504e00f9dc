"""What the page's address says."""

from games.chance import Chance
from games.web.browser import construct, window


def parameter(key: str) -> str:
    return lookup(window.location.search, key)


def fragment_parameter(key: str) -> str:
    return lookup(window.location.hash, key)


def lookup(part: str, key: str) -> str:
    value = construct(window.URLSearchParams, part[1:]).js_get(key)
    return "" if value is None else value


def first_seed() -> str:
    return parameter("seed") if parameter("seed") != "" else random_text()


def next_seed(seed: str) -> str:
    """With `?seed=` the later games are fixed too."""
    return str(Chance(f"{seed}/next").below(10**9)) if parameter("seed") != "" else random_text()


def random_text() -> str:
    return str(round(window.Math.random() * 1e12))
