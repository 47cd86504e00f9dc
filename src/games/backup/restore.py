"""A backup's records, merged into a store one by one. Nothing that is there is ever removed."""

from games.backup.people import Matching
from games.backup.summary import Summary
from games.fields import count_in
from games.midend.plays import Plays
from games.play import read_outline
from games.records import Store
from games.results.result import RESULT_KIND, read_result
from games.store.ids import NewIds
from games.store.keys import PEOPLE, PLAY, RESULT, Key, read_key
from games.store.merge import merge
from games.store.people import GUEST, Household
from games.store.removal import whose
from games.store.upgrade import upgrade

# Why a record is left out: storage is full, the record is damaged, or it is from a newer release.
LEFT_OUT = ["full", "bad", "newer"]


class Restore:
    """Settle `matching.doubts`, then `run`. Until then nothing of the backup is written."""

    def __init__(self, store: Store, records: dict[str, object], unnamed: str) -> None:
        self.store = store
        self.summary = Summary()
        self.there = store.holding(records)
        upgrade(store)
        upgrade(self.there)
        self.matching = Matching(Household(store), self.there, unnamed)

    def run(self, deck_ids: dict[str, str]) -> Summary:
        """Results go before plays, since a play that has a result is not restored."""
        people = self.matching.settle(self.summary)
        # An id that is not in the backup must not name someone here by chance.
        strangers = {ours.id: GUEST for ours in Household(self.store).everyone()}
        ids = NewIds({**strangers, **people}, deck_ids)
        records = self.there.records()
        for key in sorted(map(read_key, records), key=lambda key: key.kind != RESULT):
            owners = whose(self.there, key)
            if key.area == PEOPLE or key.is_local() or key.kind == PLAY and len(owners) == 0:
                continue
            outcome = "full"
            if all([id in people for id in owners]):
                outcome = self.take(read_key(ids.key(key.text)), ids.record(records[key.text]))
            if outcome != "":
                self.summary.add(outcome, key)
        return self.summary

    def take(self, key: Key, theirs: object) -> str:
        """The outcome, or "" if it is here already."""
        plays = Plays(self.store, key.area)
        if count_in(theirs, "format") < 1:
            return "bad"
        if key.kind == RESULT and not key.is_copy and RESULT_KIND.read(theirs, read_result) is None:
            return "newer" if RESULT_KIND.is_newer(theirs) else "bad"
        if key.kind == PLAY and not plays.is_open(read_outline(key.name(), theirs)):
            return ""
        ours = self.store.raw(key.text)
        if ours is None and self.store.has(key.text) and not self.store.set_aside(key.text):
            return "full"
        merged = merge(key, ours, theirs)
        if merged == ours:
            return ""
        if not self.store.put_raw(key.text, merged):
            return "full"
        if key.kind == PLAY:
            plays.offer(read_outline(key.name(), merged))
        return "added" if ours is None else "updated"
