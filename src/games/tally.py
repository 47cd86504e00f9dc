"""What a backup holds, or what a restore did: records counted by outcome, game and kind."""

from games.people import CHOSEN, PREFIX, Household
from games.records import DAMAGED
from games.unfinished import SLOTS, game_of, slot_of

KINDS = ["results", "plays", "settings", "others", "damaged"]


def kind_of(key: str) -> str:
    """One of KINDS, or "people". A key with no dot, such as the language, is a setting."""
    if key.endswith(DAMAGED):
        return "damaged"
    if key.startswith(PREFIX):
        return "people"
    if slot_of(key).startswith("result."):
        return "results"
    if slot_of(key) in SLOTS:
        return "plays"
    return "settings" if slot_of(key) in ("", "settings") else "others"


class Tally:
    def __init__(self) -> None:
        self.counts: dict[str, dict[str, dict[str, int]]] = {}  # by outcome, game and kind
        self.people: dict[str, list[str]] = {}  # names by outcome

    def add(self, outcome: str, key: str) -> None:
        game = game_of(key) if "." in key else ""
        kinds = self.counts.setdefault(outcome, {}).setdefault(game, {})
        kinds[kind_of(key)] = kinds.get(kind_of(key), 0) + 1

    def add_person(self, outcome: str, name: str) -> None:
        self.people.setdefault(outcome, []).append(name)


def tally_of(records: dict[str, object], people: Household) -> Tally:
    """Of a backup, all under the outcome "held"."""
    tally = Tally()
    for key in records:
        if key != CHOSEN and kind_of(key) != "people":
            tally.add("held", key)
    for person in people.everyone():
        tally.add_person("held", person.name)
    return tally
