"""What a player can see of a table. This is all that the fair player is ever given."""

from dataclasses import dataclass

from games.solitaire.rules import UNSEEN, Klondike


@dataclass
class View:
    """A pile's face-down cards are only counted. The stock is known: anyone can page through it."""

    draw: int
    face_up: list[list[int]]
    face_down: list[int]
    homes: list[int]
    stock: list[int]
    drawn: int


def view_of(table: Klondike) -> View:
    face_up = [pile[table.hidden[n] :] for n, pile in enumerate(table.piles)]
    return View(table.draw, face_up, table.hidden[:], table.homes[:], table.stock[:], table.drawn)


def table_of(view: View) -> Klondike:
    """A table to try moves on, with UNSEEN for each face-down card."""
    table = Klondike(list(range(52)), view.draw, 0)
    table.piles = [[UNSEEN] * view.face_down[n] + cards for n, cards in enumerate(view.face_up)]
    table.hidden = view.face_down[:]
    table.homes = view.homes[:]
    table.stock = view.stock[:]
    table.drawn = view.drawn
    return table
