"""What the page's address says."""

from games.midend.visit import Visit, moved_address
from games.web.browser import construct, window
from games.web.desktop import is_in_desktop
from games.web.dom import is_classic

# Of a parameter in the query, such as the seed. Hashing a far longer one would freeze the page.
LONGEST_PARAMETER = 10000


def is_from_disk() -> bool:
    return window.location.protocol == "file:"


def parameter(key: str) -> str:
    value = lookup(window.location.search, key)
    return value if len(value) <= LONGEST_PARAMETER else ""


def has_long_seed() -> bool:
    return len(lookup(window.location.search, "seed")) > LONGEST_PARAMETER


def fragment_parameter(key: str) -> str:
    return lookup(window.location.hash, key)


def lookup(part: str, key: str) -> str:
    value = construct(window.URLSearchParams, part[1:]).js_get(key)
    return "" if value is None else value


def rewrite_parameter(key: str, value: str) -> None:
    """Keep a parameter that the address has in step with a later choice, for the next reload."""
    if parameter(key) != "":
        address = with_parameter(window.location.search + window.location.hash, key, value)
        window.history.replaceState(window.history.state, "", address)


def with_parameter(address: str, key: str, value: str) -> str:
    start, mark, fragment = address.partition("#")
    path, _, search = start.partition("?")
    query = construct(window.URLSearchParams, search)
    query.set(key, value)
    return f"{path}?{query.toString()}{mark}{fragment}"


def arrival() -> str:
    """One of "navigate", "reload" and "back_forward"."""
    entries = window.performance.getEntriesByType("navigation")
    return entries[0].js_type if len(entries) > 0 else "navigate"


def this_visit() -> Visit:
    address = window.location.search + window.location.hash
    # A desktop's window that opens again is no new link, even with the desktop's seed.
    is_return = arrival() != "navigate" or is_in_desktop()
    visit = Visit(parameter, fragment_parameter, address, is_return)
    visit.is_contest = is_classic()
    return visit


def first_seed() -> str:
    return parameter("seed") if parameter("seed") != "" else random_text()


def random_text() -> str:
    return str(round(window.Math.random() * 1e12))


def show_address(address: str) -> None:
    """The game on the board is at this one now, and a reload must find it there."""
    shown = window.location.search + window.location.hash
    moved = moved_address(shown, address)
    if moved != shown:
        window.history.replaceState(window.history.state, "", window.location.pathname + moved)
