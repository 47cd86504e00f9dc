"""The second release knew a person by their name."""

import json

from release.midend import finish, opened
from support.midend import Disk


def test_a_rename_reaches_other_tabs_unsaved_results_and_old_lists():
    disk = Disk()
    row = {"time": 5, "size": "m", "points": 3}
    disk["other.results"] = json.dumps({"format": 1, "results": [row]})
    here, there = opened(disk), opened(disk)
    disk.is_full = True
    finish(here)
    disk.is_full = False
    here.rename("Ana")
    finish(there)
    assert [result.person for result in here.ledger.results()] == ["Ana", "Ana"]
    assert [json.loads(disk[key])["person"] for key in disk if "other." in key] == ["Ana"]


def test_renaming_erasing_and_removing_touch_only_their_own():
    disk = Disk()
    midend = opened(disk)
    for time, name in enumerate(["", "x.damaged", "x.damaged", "Bor"]):
        midend.people.choose(name)
        midend.new_game({})
        finish(midend, time, time)
    midend.people.choose("")
    midend.people.rename("Ana")
    assert opened(disk).people.chosen == "Ana"
    assert midend.people.names() == ["Ana", "Bor", "x.damaged"]
    midend.ledger.remove(midend.ledger.results()[1].id)
    midend.ledger.erase("Bor")
    assert [(each.person, each.counts["points"]) for each in midend.ledger.results()] == [
        ("Ana", 0),
        ("x.damaged", 2),
    ]
