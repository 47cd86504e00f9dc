"""The decks as a backup sees them, on any page."""

from games.decks.backup import Report, pack, restore
from games.decks.file import Bundle, by_content, game_data, read_bundle, why_unread
from games.decks.placing import add
from games.decks.ui.device import device_library
from games.decks.ui.words import MERGE_WORDS
from games.fields import text_in
from games.web.language import learn, say
from games.web.storage import parse


class Restored:
    """What a restore added and left out, as sentences, and the ids that its decks have here."""

    def __init__(self, report: Report) -> None:
        learn(MERGE_WORDS)
        self.added = [say(f"backup-deck-{key}", title) for key, title in report.added]
        self.left_out = [say(f"backup-deck-{key}", title) for key, title in report.left_out]
        self.ids = report.ids


class Packed:
    """`packed` is for JSON. `held` and `lacking` are sentences."""

    def __init__(self, packed: list[object], report: Report) -> None:
        self.packed = packed
        self.lacking = Restored(report).left_out
        drafts = len([record for record in packed if text_in(record, "parlour") == "draft"])
        counts = {"decks": len(packed) - drafts, "drafts": drafts}
        self.held = [say(f"some-{kind}", counts[kind]) for kind in counts if counts[kind] > 0]


async def pack_decks() -> Packed:
    report = Report()
    return Packed(await pack(device_library(), report), report)


async def restore_decks(packed: object, notes: object) -> Restored:
    return Restored(await restore(device_library(), packed, notes))


async def restore_deck_file(text: str) -> Restored:
    """A deck file or a game file."""
    library = device_library()
    library.refresh()
    report = Report()
    bundle, trouble = read_deck_file(text)
    if bundle is None:
        report.left_out.append(("newer" if trouble == "deck-newer" else "damaged", ""))
        return Restored(report)
    before = len(library.labels)
    if not await add(library, bundle):
        report.left_out.append(("full", bundle.deck.title))
    elif len(library.labels) > before:
        report.added.append(("added", bundle.deck.title))
    return Restored(report)


def read_deck_file(text: str) -> tuple[Bundle | None, str]:
    """The deck of a deck file or a game file, or else the key of the reason why not."""
    record = parse(text) or parse(str(parse(game_data(text))))
    bundle = read_bundle(record)
    if bundle is None:
        return None, "deck-damaged" if record is None else why_unread(record)
    bundle.deck.title = bundle.deck.title or say("untitled")
    return by_content(bundle), ""
