from games.cards.rules import (
    RANKS,
    SUITS,
    deal,
    opening_hand,
    origin_in_view,
    read_field,
    zoom_origin,
)
from games.chance import Chance


class Driver:
    def step(self, kind, values):
        if kind == "new":
            self.chance = Chance(values[0])
            return self.state(opening_hand(self.chance), "")
        if kind == "zoom":
            origin = zoom_origin(values[0], values[1], values[2], values[3])
            return [origin, origin_in_view(origin, values[0], values[1], values[3])]
        count, problem = read_field(values[0])
        return self.state(deal(self.chance, count), problem) if kind == "deal" else [count, problem]

    def state(self, hand, problem):
        faces = [f"{RANKS[card % 13]}{SUITS[card // 13]}" for card in hand]
        return ["".join(faces), problem, self.chance.state]
