"""The steps of one sitting, and what an answer does to them."""

from dataclasses import dataclass

from games.learn.pupil.fsrs import AGAIN, EASY, GOOD, HARD
from games.learn.pupil.judge import ALMOST, RIGHT, WRONG
from games.text import is_digits

MEET = "meet"
CHOOSE = "choose"
TYPE = "type"
WARM_UP = "warm-up"  # a new word's step between meeting and recalling it
PROVE = "prove"  # typed by someone who says that they know it already
DONE = "done"
KINDS = [MEET, CHOOSE, TYPE, WARM_UP, PROVE]

GAP = 3  # So many other steps come before a missed word comes again.
MOST_TRIES = 3  # Then it waits for the next sitting, or this one would never end.
UNRATED = 0


@dataclass
class Step:
    word: int  # its place in the deck
    kind: str
    side: int  # the one that is shown: 0 or 1
    almosts: int = 0  # of this word so far in the sitting
    wrongs: int = 0


class Sitting:
    def __init__(self, steps: list[Step], done: int) -> None:
        self.steps = steps  # still to come
        self.done = done

    def claimed(self) -> "Sitting":
        """The first step's word is typed at once, in place of all its steps."""
        step = self.steps[0]
        rest = [other for other in self.steps if other.word != step.word]
        return Sitting([Step(step.word, PROVE, step.side), *rest], self.done)

    def after(self, verdict: str) -> "Sitting":
        """Once the first step is answered. To meet a word is to get it right."""
        step, *rest = self.steps
        almosts = step.almosts + int(verdict == ALMOST)
        wrongs = step.wrongs + int(verdict == WRONG)
        if verdict != RIGHT and almosts + wrongs >= MOST_TRIES:
            rest = [other for other in rest if other.word != step.word]
        elif verdict != RIGHT:
            own = [place for place, other in enumerate(rest) if other.word == step.word]
            rest.insert(min([GAP] + own), step)
        for place, other in enumerate(rest):
            if other.word == step.word:
                rest[place] = Step(other.word, other.kind, other.side, almosts, wrongs)
        return Sitting(rest, self.done + 1)

    def rating(self, verdict: str) -> int:
        """A sitting rates a word once: at its first miss, or else at its last step."""
        step = self.steps[0]
        if step.wrongs > 0:
            return UNRATED
        if verdict == WRONG:
            return AGAIN
        if any([other.word == step.word for other in self.after(verdict).steps]):
            return UNRATED
        if verdict == ALMOST or step.almosts > 0:
            return HARD
        return EASY if step.kind == PROVE else GOOD

    def record(self, keys: list[str]) -> str:
        steps = [f"{keys[s.word]} {s.kind} {s.side} {s.almosts} {s.wrongs}" for s in self.steps]
        return ",".join([str(self.done)] + steps)


def read_sitting(record: str, places: dict[str, int]) -> Sitting:
    """Without the steps that are damaged, or whose word has left the deck."""
    done, *rest = record.split(",")
    steps = []
    for parts in [step.split(" ") for step in rest]:
        numbers = [int(part) for part in parts[2:] if part in ("0", "1", "2")]
        if len(numbers) == 3 and parts[0] in places and parts[1] in KINDS:
            steps.append(Step(places[parts[0]], parts[1], numbers[0] % 2, numbers[1], numbers[2]))
    return Sitting(steps, int(done) if is_digits(done[:6]) and len(done) < 6 else 0)
