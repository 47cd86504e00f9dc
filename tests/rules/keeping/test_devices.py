"""Any order of work, and writes that fail: nothing is lost in silence, and devices agree."""

import json
from random import Random

import pytest

from games.decks.earlier import earlier_decks
from games.store.keys import read_key
from games.store.person import FACES
from games.store.removal import join_people
from support.devices import Device, words_of
from support.midend import Disk, finish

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
            join_people(here.people, *random.sample(everyone, 2), number)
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


def learn(device, random, now):
    person, word = device.people.current().id, random.choice("ab")
    for key in [f"learn.words.1@{person}", "learn.class.A.1"]:
        items = (device.store.raw(key) or {}).get("items", {})
        changed = max(now, items.get(word, {"changed": 0})["changed"] + 1)
        item = {"text": str(random.random()), "changed": changed}
        device.disk.write(key, json.dumps({"format": 1, "items": items | {word: item}}))


def work(device, other, random, number):
    now = random.choice([1, 5, 5, 10**6 + number])  # The clocks are wrong, and often agree.
    device.library.now = lambda: now
    people, page = device.people, device.page()
    page.clock = lambda: now
    person, made = random.choice(people.everyone()), page.ledger.results()
    steps = {
        "win": lambda: finish(page, number),
        "begin": lambda: page.save([*page.play.moves, number % 100]),
        "become": lambda: device.become(random.choice(NAMES)),
        "rename": lambda: people.rename(person.id, random.choice([*NAMES, f"N{number}"]), now),
        "face": lambda: people.set_face(person.id, random.choice(FACES), now),
        "join": lambda: (
            person.id != people.chosen and join_people(people, person, people.current(), now)
        ),
        "move": lambda: made and page.ledger.move(random.choice(made), person.id, now, str(number)),
        "note": lambda: made and note(page, random.choice(made), number, now),
        "edit": lambda: edit(device, random, random.choice([1, number])),
        "learn": lambda: learn(device, random, now),
        "restore": lambda: device.restore(other.backup(), random.random() < 0.5),
    }
    steps[random.choice([*steps, "win", "restore", "restore"])]()


def note(page, result, number, now):
    result.texts["note"] = str(number)
    page.ledger.update(result, now)


def shown(device):
    """All that the devices must agree on, with people by their names as the pages give them."""
    names = {person.id: person.called("Me") for person in device.people.everyone()}
    made = device.page().ledger.results()
    learnt = [read_key(key) for key in device.disk if key.startswith("learn.")]
    return {
        "people": [(names[person.id], person.face) for person in device.people.everyone()],
        "results": {it.id: (names[it.person], it.time, it.counts, it.texts) for it in made},
        "titles": device.titles(),
        "decks": [device.library.saved(label.id).looks() for label in device.library.labels],
        "learning": {
            (key.kind, names.get(key.owner)): device.store.raw(key.text) for key in learnt
        },
    }


@pytest.mark.parametrize("seed", range(80))
def test_three_devices_come_to_agree_and_then_stay_as_they_are(seed):
    random = Random(seed)
    devices = [Device(FailingDisk(random)) for _ in range(3)]
    for device in devices:
        device.win(99)
    for number in range(30):
        here, there = random.sample(devices, 2)
        here.disk.risk = random.choice([0, 0, 0.2, 0.6])
        work(here, there, random, number)
        here.disk.risk = 0
        here.store.refused.clear()  # The page is closed.
        here.library.held.clear()
    texts = [device.backup() for device in devices]
    agrees = seed % 2 == 0
    for _ in range(2):  # Each device must also hear what was answered on the others.
        for device in random.sample(devices, 3):
            for text in random.sample(texts, 3):
                assert not device.restore(text, agrees)
        old, texts = texts, [device.backup() for device in devices]
    first = shown(devices[0])
    assert shown(devices[1]) == first and shown(devices[2]) == first
    for device in devices:
        device.restore(random.choice(texts + old))
        assert shown(device) == first and device.asked == []
