"""Two devices, any order of work, and writes that fail at any point: nothing is lost in silence."""

from random import Random

import pytest

from games.decks.earlier import earlier_decks
from games.store.removal import join_people
from support.devices import Device, words_of
from support.midend import Disk

NAMES = ["Ana", "Bor", "Cene", "Dana"]


class FailingDisk(Disk):
    """A refused write leaves the old text. What has fitted once fits again, as in a browser."""

    def __init__(self, random):
        self.random = random
        self.risk = 0
        self.fitted = set()

    def write(self, key, text):
        if (key, text) not in self.fitted and self.random.random() < self.risk:
            return False
        self.fitted.add((key, text))
        return super().write(key, text)


def results(device):
    """It fails on a result whose person is gone."""
    return sorted(point for points in device.points().values() for point in points)


def decks(device):
    device.library.refresh()
    found = [device.library.saved(label.id) for label in device.library.labels]
    found += [each.deck for each in earlier_decks(device.store)]
    return {tuple(deck.looks()) for deck in found}


def groups(device):
    return [set(points) for points in device.points().values() if points]


def edit(device, random, number):
    labels = device.library.labels
    old = device.library.find(random.choice(labels).id) if labels else None
    cards = [pair[0].text for pair in old.pairs] if old and random.random() < 0.6 else ["a"]
    device.save_deck(words_of(f"D{number}", [*cards, f"c{number}"]), old.id if old else "")


@pytest.mark.parametrize("seed", range(60))
def test_nothing_is_gone_or_doubled_unless_the_page_said_so(seed):
    random = Random(seed)
    devices = [Device(FailingDisk(random)), Device(FailingDisk(random))]
    for number in range(30):
        here, there = random.sample(devices, 2)
        had, had_decks, together = results(here), decks(here), groups(here)
        expected, expected_decks = set(had), set(had_decks)
        here.disk.risk = random.choice([0, 0, 0.2, 0.6])
        step = random.choice(["win", "win", "become", "rename", "join", "edit", "back", "back"])
        if step == "win" and here.win(number):
            expected.add(number)
        elif step == "become":
            here.become(random.choice(NAMES))
        elif step == "rename":
            here.people.rename(here.people.chosen, f"N{number}", number)
        elif step == "join" and len(everyone := here.people.everyone()) > 1:
            join_people(here.people, *random.sample(everyone, 2))
        elif step == "edit":
            edit(here, random, number)
        elif step == "back" and not here.restore(there.backup(), random.random() < 0.5):
            expected |= set(results(there))
            expected_decks |= {
                tuple(there.library.find(label.id).looks()) for label in there.library.labels
            }
        here.disk.risk = 0
        now = results(here)
        assert expected <= set(now) and len(now) == len(set(now)), step
        assert expected_decks <= decks(here), step
        assert len(here.titles()) == len(set(here.titles())), step
        assert all(any(group <= other for other in groups(here)) for group in together), step
