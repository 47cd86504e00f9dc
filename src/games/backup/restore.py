"""A backup's records, merged into a store one by one. Nothing that is there is ever removed."""

from games.backup.people import Matching
from games.backup.summary import Summary, kind_of
from games.fields import count_in, list_in, text_in, texts_under
from games.midend.unfinished import is_unfinished
from games.records import Store
from games.results.ledger import unpack_lists
from games.results.result import RESULT_KIND, read_result
from games.store.ids import NewIds
from games.store.keys import CHOSEN, key_of, read_key
from games.store.merge import merge
from games.store.people import GUEST, Household
from games.store.removal import whose

# Why a record is left out: storage is full, both places for a game are taken, this device has its
# own version, the record is damaged, or it is from a newer release.
LEFT_OUT = ["full", "no-place", "own", "bad", "newer"]


class Restore:
    """Settle `matching.doubts`, then `run`. Until then nothing of the backup is written."""

    def __init__(self, store: Store, records: dict[str, object], unnamed: str) -> None:
        unpack_lists(store)
        self.store = store
        self.records = records
        self.summary = Summary()
        self.there = store.holding(records)
        self.matching = Matching(Household(store), self.there, unnamed)

    def run(self, deck_ids: dict[str, str]) -> Summary:
        """Results go before games, since a game that has a result is not restored."""
        people = self.matching.settle(self.summary)
        # An id that is not in the backup must not name someone here by chance.
        ids = NewIds({**{ours.id: GUEST for ours in self.matching.ours}, **people}, deck_ids)
        for key in sorted(self.records, key=lambda key: (kind_of(key) != "results", key)):
            if key != CHOSEN and kind_of(key) != "people":
                owners = [
                    whose(self.there, read_key(key)),
                    *texts_under(self.records[key], "people"),
                ]
                is_orphan = any([id not in people for id in owners if id not in (None, GUEST)])
                outcome = "full" if is_orphan else self.take(ids, key)
                if outcome != "":
                    self.summary.add(outcome, key)
        return self.summary

    def take(self, ids: NewIds, their_key: str) -> str:
        """The outcome, or "" if it is here already."""
        key = ids.key(their_key)
        theirs = ids.record(self.records[their_key])
        if count_in(theirs, "format") < 1:
            return "bad"
        if kind_of(key) == "plays":
            return self.take_play(key, theirs)
        if kind_of(key) == "results" and RESULT_KIND.read(theirs, read_result) is None:
            return "newer" if RESULT_KIND.is_newer(theirs) else "bad"
        ours = self.store.raw(key)
        if ours is None and self.store.has(key) and not self.store.set_aside(key):
            return "full"
        merged = merge(key, ours, theirs)
        outcome = "added" if ours is None else "updated"
        outcome = "" if merged.record == ours else self.write(key, merged.record, outcome)
        return "own" if merged.is_short and outcome != "full" else outcome

    def take_play(self, key: str, theirs: object) -> str:
        """It goes where it was, or else in the other place, and replaces only its earlier self."""
        slot = read_key(key)
        is_before = slot.name() == "before"
        other = key_of(slot.area, slot.kind, *([] if is_before else ["before"]))
        if text_in(theirs, "seed") == "":
            return "bad"
        if not is_unfinished(self.store, slot, theirs):
            return ""
        for place in [key, other]:
            ours = self.store.raw(place)
            if identity(ours) == identity(theirs):
                if leads_to(theirs, ours):
                    return ""
                return self.write(place, theirs, "updated") if leads_to(ours, theirs) else "own"
        # Behind another link's game, nothing would lead to it.
        is_reachable = text_in(self.store.raw(key), "link") == text_in(theirs, "link")
        for place in [key, other] if is_reachable or is_before else [key]:
            if not is_unfinished(self.store, slot, self.store.raw(place)):
                return self.write(place, theirs, "added")
        return "no-place"

    def write(self, key: str, record: object, outcome: str) -> str:
        return outcome if self.store.put_raw(key, record) else "full"


def identity(play: object) -> str:
    """As `read_play` has it."""
    return text_in(play, "id") or f"seed-{text_in(play, 'seed')[:40]}"


def leads_to(earlier: object, later: object) -> bool:
    moves = list_in(earlier, "moves")
    return list_in(later, "moves")[: len(moves)] == moves
