"""What a backup holds, or what a restore did: records counted by outcome, game and kind."""

from games.store.keys import CLASS_KINDS, FOLDER, PEOPLE, PLAY, RESULT, SETTINGS, Key, read_key
from games.store.people import Household

KINDS = ["results", "plays", "classes", "learning", "settings", "others", "damaged"]


def kind_of(key: Key) -> str:
    """One of KINDS. A choice for the whole device, such as the language, is a setting."""
    if key.is_copy:
        return "damaged"
    if key.kind in CLASS_KINDS:
        return "classes"
    if key.owner is not None:
        return "learning"
    if key.kind in ("", SETTINGS, FOLDER, "lesson"):
        return "settings"
    return {RESULT: "results", PLAY: "plays"}.get(key.kind, "others")


class Summary:
    def __init__(self) -> None:
        self.counts: dict[str, dict[str, dict[str, int]]] = {}  # by outcome, game and kind
        self.people: dict[str, list[str]] = {}  # names by outcome

    def add(self, outcome: str, key: Key) -> None:
        kinds = self.counts.setdefault(outcome, {}).setdefault(key.kind and key.area, {})
        kinds[kind_of(key)] = kinds.get(kind_of(key), 0) + 1

    def add_person(self, outcome: str, name: str) -> None:
        self.people.setdefault(outcome, []).append(name)


def summary_of(records: dict[str, object], people: Household, unnamed: str) -> Summary:
    """Of a backup, all under the outcome "held"."""
    summary = Summary()
    for key in map(read_key, records):
        if key.area != PEOPLE and not key.is_local():
            summary.add("held", key)
    for person in people.everyone():
        summary.add_person("held", person.called(unnamed))
    return summary
