"""What a backup holds, or what a restore did: records counted by outcome, game and kind."""

from games.midend.unfinished import is_slot
from games.store.keys import CHOSEN, PEOPLE, RESULT, SETTINGS, read_key
from games.store.people import Household

KINDS = ["results", "plays", "settings", "others", "damaged"]


def kind_of(text: str) -> str:
    """One of KINDS, or "people". A choice for the whole device is a setting."""
    key = read_key(text)
    if key.is_copy:
        return "damaged"
    if key.area == PEOPLE:
        return "people"
    if key.kind == RESULT:
        return "results"
    if is_slot(key):
        return "plays"
    return "settings" if key.kind in ("", SETTINGS) else "others"


class Summary:
    def __init__(self) -> None:
        self.counts: dict[str, dict[str, dict[str, int]]] = {}  # by outcome, game and kind
        self.people: dict[str, list[str]] = {}  # names by outcome

    def add(self, outcome: str, key: str) -> None:
        game = read_key(key).area if read_key(key).kind != "" else ""
        kinds = self.counts.setdefault(outcome, {}).setdefault(game, {})
        kinds[kind_of(key)] = kinds.get(kind_of(key), 0) + 1

    def add_person(self, outcome: str, name: str) -> None:
        self.people.setdefault(outcome, []).append(name)


def summary_of(records: dict[str, object], people: Household) -> Summary:
    """Of a backup, all under the outcome "held"."""
    summary = Summary()
    for key in records:
        if key != CHOSEN and kind_of(key) != "people":
            summary.add("held", key)
    for person in people.everyone():
        summary.add_person("held", person.name)
    return summary
