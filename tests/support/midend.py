"""A mid-end under CPython: a disk in memory, and a small game."""

import itertools
import json
from urllib.parse import parse_qs, urlsplit

from games.game import Game
from games.measure import Measure, Scoring
from games.midend.life import MidEnd
from games.midend.visit import Visit
from games.records import Store
from games.settings import SWITCH, Setting

NUMBERS = itertools.count(1)


class Disk(dict):
    is_full = False
    room = None  # in characters

    def used(self):
        return sum(map(len, self.values()))

    def read(self, key):
        return self.get(key, "")

    def write(self, key, text):
        fits = self.room is None or self.used() - len(self.read(key)) + len(text) <= self.room
        if fits and not self.is_full:
            self[key] = text
        return fits and not self.is_full

    def erase(self, key):
        self.pop(key, None)

    def listing(self, prefix):
        return [key for key in self if key.startswith(prefix)]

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
    return Game("toy", settings, scoring, lay, [Setting("sound", SWITCH, "off")], ["deal"])


def described(game):
    return game(lambda play: all(move < 100 for move in play.moves))


def random_text():
    return f"r{next(NUMBERS)}"


def visit_to(address, is_return):
    def lookup(part):
        return lambda key: parse_qs(part).get(key, [""])[0]

    parts = urlsplit(address)
    return Visit(lookup(parts.query), lookup(parts.fragment), address, is_return)


def opened(disk, address="", is_return=False, game=toy, is_contest=False):
    visit = visit_to(address, is_return)
    visit.is_contest = is_contest
    midend = MidEnd(described(game), Store(disk), visit, random_text, lambda: next(NUMBERS))
    midend.open()
    return midend


def finish(midend, points=1):
    midend.save([1, 2])
    return midend.finish(midend.play.settings, [{"points": points}])
