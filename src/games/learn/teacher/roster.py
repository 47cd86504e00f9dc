"""A class: its name, its pupils, and whose codes are whose.

Codes that belong to no class have the roster NOBODY, which has no pupils.
"""

from collections.abc import Callable

from games.decks.card.letters import Normalize
from games.learn.items import LEARN, learn_keys, load_texts, put_texts, starting
from games.learn.keys import ID, digest, written
from games.learn.teacher.code import NOBODY, Report
from games.learn.teacher.names import folded, likeness
from games.learn.teacher.sheet import sheet_keys
from games.records import Store
from games.store.keys import key_of

ROSTER = "roster"  # the kind of these records
PUPIL = "pupil "  # An item with a pupil's place in the list, and their name.
FROM = "from "  # An item with the pupil whose codes a sender's are, and a digest of the name typed.
APART = "-"  # in place of that pupil: nobody else's
MOST_CLASSES = 30


class Roster:
    def __init__(self, store: Store, id: str, normalize: Normalize) -> None:
        self.store = store
        self.id = id
        self.normalize = normalize
        self.key = key_of(LEARN, ROSTER, id)
        self.read()

    def read(self) -> None:
        texts = load_texts(self.store, self.key)
        self.name = texts.get("name", "")
        listed = starting(texts, PUPIL)
        self.pupils = {id: listed[id][3:] for id in sorted(listed, key=lambda id: listed[id] + id)}
        self.assigned = {it: text.split(" ") for it, text in starting(texts, FROM).items()}
        self.by_name: dict[str, list[str]] = {}
        self.folds: dict[str, str] = {}

    def folded(self, name: str) -> str:
        if name not in self.folds:
            self.folds[name] = folded(name, self.normalize)
        return self.folds[name]

    def named(self, name: str) -> list[str]:
        for id in self.pupils if len(self.by_name) == 0 else []:
            self.by_name.setdefault(self.folded(self.pupils[id]), []).append(id)
        return self.by_name.get(self.folded(name), [])

    def likely(self, name: str) -> list[str]:
        """The pupils whose names are the most like it."""
        typed = self.folded(name)
        scores = {id: likeness(typed, self.folded(self.pupils[id])) for id in self.pupils}
        best = max([1, *scores.values()])
        return [id for id in scores if scores[id] == best]

    def owner(self, sender: str) -> str:
        """As the teacher has said: a pupil, in no class another sender, APART, or else ""."""
        said = self.assigned.get(sender, [""])[0]
        return said if said in self.pupils or said == APART or self.id == NOBODY else ""

    def match(self, name: str) -> str:
        """The one pupil of that name, or for whom the teacher has taken it before. Else ""."""
        found = self.named(name)
        if len(found) == 0:
            mark = digest(self.folded(name), ID)
            before = {it[0] for it in self.assigned.values() if it[1:] == [mark]}
            is_taken = len(before) > 0 and len(self.likely(name)) <= 1
            found = [id for id in before if id in self.pupils] if is_taken else []
        return found[0] if len(found) == 1 else ""

    def knows(self, report: Report) -> bool:
        return self.owner(report.sender) in self.pupils or len(self.named(report.name)) > 0

    def assign(self, reports: list[Report], pupil: str, now: int) -> bool:
        texts = {FROM + it.sender: f"{pupil} {digest(self.folded(it.name), ID)}" for it in reports}
        return self.write(texts, now)

    def edit(self, name: str, pupils: list[str], random: Callable[[], str], now: int) -> bool:
        """A pupil whose name is still there keeps their id, and so what was assigned to them."""
        texts = {PUPIL + id: "" for id in self.pupils}
        for place, pupil in enumerate(pupils):
            free = [id for id in self.named(pupil) if texts[PUPIL + id] == ""]
            id = free[0] if len(free) > 0 else digest(random(), ID)
            texts[PUPIL + id] = f"{written(place, 2)} {pupil}"
        return self.write({**texts, "name": name}, now)

    def write(self, texts: dict[str, str], now: int) -> bool:
        is_saved = put_texts(self.store, self.key, texts, now)
        self.read()
        return is_saved

    def erase(self) -> None:
        """With all its homework and marks."""
        for key in [key.text for key in sheet_keys(self.store, self.id)] + [self.key]:
            self.store.erase(key)


def classes(store: Store, normalize: Normalize) -> list[Roster]:
    """By name."""
    found = [Roster(store, key.name(), normalize) for key in learn_keys(store, ROSTER)]
    return sorted([it for it in found if it.name != ""], key=lambda it: (it.name.lower(), it.id))
