"""How a deck is to be asked, and the steps that follow from that."""

from dataclasses import dataclass

from games.chance import Chance
from games.decks.deck import WORD, Face
from games.learn.pupil.sitting import CHOOSE, MEET, TYPE, WARM_UP, Step

BOTH = "both"
MIXED = "mixed"
SIDES = ["1", "2", BOTH]
TEST = "test"  # In Today its deck is asked as MIXED.
ASKS = [MIXED, CHOOSE, TYPE, TEST]
USUAL_COUNT = 10
LONGEST_TEST = 200
GROUP = 4  # New words are met so many at a time.


@dataclass
class Lesson:
    side: str  # the one that is shown
    ask: str  # MIXED is meet, choose, type. CHOOSE never has anything typed, and TYPE at once.
    test: int  # its day, or NO_DAY
    count: int = USUAL_COUNT  # of a TEST's words
    class_id: str = ""  # of the class that it is for
    version: int = 0  # Greater after every change, so that an old link brings back no old date.
    given: str = ""  # How the teacher's link asks, if this is homework.
    sent: int = 0  # That link's version.

    def must_type(self, pair: tuple[Face, Face]) -> bool:
        """For the word to be known. A pupil can't make homework easier than it was given."""
        answers = list(pair) if self.side == BOTH else [pair[2 - int(self.side)]]
        return (self.given or self.ask) != CHOOSE and any([it.kind == WORD for it in answers])

    def shown(self, turn: int) -> int:
        """With both, the sides take turns."""
        return turn % 2 if self.side == BOTH else int(self.side) - 1

    def last_step(self, pairs: list[tuple[Face, Face]], place: int, side: int) -> Step:
        is_typed = self.ask != CHOOSE and pairs[place][1 - side].kind == WORD
        return Step(place, TYPE if is_typed else CHOOSE, side)

    def steps(
        self, pairs: list[tuple[Face, Face]], days: dict[int, int], chance: Chance
    ) -> list[Step]:
        """Reviews first. `days` has the words' places, and on how many days each was asked."""
        new = [place for place in days if days[place] == 0 and self.ask != TYPE]
        old = [place for place in days if place not in new]

        sides = {place: self.shown(place + days[place]) for place in days}
        steps = [self.last_step(pairs, place, sides[place]) for place in shuffled(old, chance)]
        for start in range(0, len(new), GROUP):
            group = new[start : start + GROUP]
            steps.extend([Step(place, MEET, sides[place]) for place in group])
            steps.extend([Step(place, WARM_UP, sides[place]) for place in shuffled(group, chance)])
            steps.extend([self.last_step(pairs, at, sides[at]) for at in shuffled(group, chance)])
        return steps


def shuffled(places: list[int], chance: Chance) -> list[int]:
    mixed = list(places)
    chance.shuffle(mixed)
    return mixed
