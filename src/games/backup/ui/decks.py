"""The decks as a backup sees them, on any page."""

from games.backup.decks import DeckOutcomes, pack, restore
from games.decks.placing import NEW, NEWER, OLDER, SAME, add
from games.decks.ui.deck_file import read_deck_file
from games.decks.ui.device import device_library
from games.fields import text_in
from games.web.language import say

OUTCOMES = {NEW: "added", NEWER: "updated", OLDER: "older", SAME: "", "": "full"}


class Restored:
    """What a restore added and left out, as sentences, and the ids that its decks have here."""

    def __init__(self, report: DeckOutcomes) -> None:
        self.added = [say(f"backup-deck-{key}", title) for key, title in report.added]
        self.left_out = [say(f"backup-deck-{key}", title) for key, title in report.left_out]
        self.ids = report.ids


class Packed:
    """`packed` is for JSON. `held` and `lacking` are sentences."""

    def __init__(self, packed: list[object], report: DeckOutcomes) -> None:
        self.packed = packed
        self.lacking = Restored(report).left_out
        drafts = len([record for record in packed if text_in(record, "parlour") == "draft"])
        counts = {"decks": len(packed) - drafts, "drafts": drafts}
        self.held = [say(f"some-{kind}", counts[kind]) for kind in counts if counts[kind] > 0]


async def pack_decks() -> Packed:
    report = DeckOutcomes()
    return Packed(await pack(device_library(), report), report)


async def restore_decks(packed: object, notes: object) -> Restored:
    return Restored(await restore(device_library(), packed, notes))


async def restore_deck_file(text: str) -> Restored:
    """A deck file or a game file."""
    library = device_library()
    library.refresh()
    report = DeckOutcomes()
    bundle, trouble = read_deck_file(text, say("untitled"))
    if bundle is None:
        report.left_out.append(("newer" if trouble == "deck-newer" else "damaged", ""))
        return Restored(report)
    outcome = OUTCOMES[await add(library, bundle)]
    if outcome != "":
        (report.left_out if outcome == "full" else report.added).append(
            (outcome, bundle.deck.title)
        )
    return Restored(report)
