"""What 77cc06b wrote: a backup for each game, with people by name."""

import json

from support.devices import Device, words_of


def test_a_backup_of_one_game_restores():
    b = Device()
    result = {"format": 2, "id": "1", "time": 5, "person": "Ana", "texts": {"size": "m"}}
    file = {
        "file": "parlour-backup",
        "format": 1,
        "game": "toy",
        "settings": {"format": 1, "size": "l"},
        "plays": [{"format": 1, "slot": "game", "id": "2", "seed": "s", "moves": [4]}],
        "people": ["Ana", "Bor"],
        "results": [result | {"counts": {"points": 9}}],
        "notes": {"memory.draft": {"format": 1, "text": "a - b"}},
        "own": [words_of("Zoo", "abc").record()],
    }
    assert not b.restore(json.dumps(file))
    assert b.points() == {"Ana": [9], "Bor": []} and b.titles() == ["Zoo"]
    assert b.page().play.moves == [4] and b.page().choices.made() == {"size": "l"}
    assert [each.text for each in b.library.drafts.every()] == ["a - b"]
