"""Solitaire's players with no page around them, compiled as the game is."""

from games.chance import Chance
from games.solitaire.dealer import Dealer, shuffled
from games.solitaire.fair.player import FairPlayer
from games.solitaire.fair.view import view_of
from games.solitaire.grader import Grader
from games.solitaire.rules import Klondike, draw_and_play, is_won
from games.web.browser import window


def wins(deal, draw, width):
    """Does the fair player, with no undo?"""
    table = Klondike(deal, draw)
    player = FairPlayer(width)
    while not is_won(table):
        choice = player.consider(view_of(table))
        while not choice.advance():
            pass
        if len(choice.line) == 0:
            return False
        for move in choice.line:
            draw_and_play(table, move)
    return True


def dealt(seed, draw, deals):
    if deals == "random":
        return shuffled(Chance(seed))
    dealer = Dealer(seed, draw) if deals == "winnable" else Grader(seed, draw, deals)
    while not dealer.advance():
        pass
    return dealer.deal


def start():
    window.players = {"wins": wins, "dealt": dealt}
