"""The second release's mid-end, with the toy game."""

from games.midend import Midend
from games.records import Store
from support.midend import described, random_text, toy, visit_to


def opened(disk, address="", is_return=False, game=toy):
    midend = Midend(described(game), Store(disk), visit_to(address, is_return), random_text)
    midend.open()
    return midend


def finish(midend, points=1, time=1000):
    midend.save([1, 2])
    return midend.finish(time, midend.play.settings, {"points": points})
