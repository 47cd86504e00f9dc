"""A mid-end under CPython: a disk in memory, and a small game."""

import itertools
import json
from urllib.parse import parse_qs, urlsplit

from games.measure import Measure, Scoring
from games.midend import Game, Midend
from games.records import Store
from games.settings import SWITCH, Setting
from games.visit import Visit

NUMBERS = itertools.count(1)


class Disk(dict):
    is_full = False

    def read(self, key):
        return self.get(key, "")

    def write(self, key, text):
        if not self.is_full:
            self[key] = text
        return not self.is_full

    def erase(self, key):
        self.pop(key, None)

    def listing(self):
        return list(self)

    def parse(self, text):
        try:
            return json.loads(text)
        except ValueError:
            return None

    def dump(self, record):
        return json.dumps(record)


def toy(lay):
    """Any moves below 100 fit."""
    measure = Measure("points", lambda result: result.counts["points"], False)
    settings = [Setting("size", ["s", "m", "l"], "m"), Setting("deck", [], "", in_link=False)]
    scoring = Scoring(["size"], ["points"], lambda _: measure)
    game = Game("toy", settings, scoring, lay)
    game.preferences = [Setting("sound", SWITCH, "off")]
    game.parameters = ["deal"]
    return game


def opened(disk, address="", is_return=False, game=toy):
    def lookup(part):
        return lambda key: parse_qs(part).get(key, [""])[0]

    parts = urlsplit(address)
    visit = Visit(lookup(parts.query), lookup(parts.fragment), address, is_return)
    described = game(lambda play: all(move < 100 for move in play.moves))
    midend = Midend(described, Store(disk), visit, lambda: f"r{next(NUMBERS)}")
    midend.open()
    return midend


def finish(midend, points=1, time=1000):
    midend.save([1, 2])
    return midend.finish(time, midend.play.settings, {"points": points})
