"""One person's day over some decks, in their order. A word of several counts in the first."""

from games.chance import Chance
from games.learn.pupil.course import Course, Moment
from games.learn.pupil.plan import weakest
from games.learn.pupil.round import Round
from games.pace import AS_NEEDED, Load, portions


class Day:
    """`daily` is the number of new words that the learner has set, or AS_NEEDED."""

    def __init__(self, courses: list[Course], daily: int) -> None:
        self.daily = daily
        self.is_saved = False
        self.rounds: list[Round] = []
        taken: set[str] = set()
        for course in courses:
            keys = course.words.keys
            self.rounds.append(
                Round(course, [at for at, key in enumerate(keys) if key not in taken])
            )
            taken.update(keys)

    def marks(self) -> list[int]:
        return [round.course.mark(place) for round in self.rounds for place in round.places]

    def gains(self, today: int) -> tuple[int, int]:
        """The words that were met today, and those that have become known."""
        met = known = 0
        for round in self.rounds:
            for place in round.places:
                standing = round.course.standing(place)
                met += int(standing.is_met_on(today))
                known += int(standing.proved == today and round.course.is_known(place))
        return met, known

    def allowed(self, today: int) -> int:
        """The learner's number holds for all of their decks together."""
        if self.daily == AS_NEEDED or len(self.rounds) == 0:
            return AS_NEEDED
        return max(self.daily - self.rounds[0].course.progress.met_on(today), 0)

    def resume(self, today: int, seed: str) -> list[Load]:
        """Today's sitting as it was left, with a part for each deck that has none yet.

        A deck that is opened by itself gets one even if the day had no room for it.
        """
        loads = [round.load(today) for round in self.rounds]
        allowed = self.allowed(today)
        for round, load in zip(self.rounds, loads):
            if round.resume(today, str(self.daily)):
                done, left = round.sitting.done, len(round.sitting.steps)
                if done + left > 0 or len(self.rounds) > 1:
                    load.done, load.left = done, left
                    allowed = allowed if allowed == AS_NEEDED else max(allowed - round.unmet(), 0)
        for round, load, portion in zip(self.rounds, loads, portions(loads, today, allowed)):
            if load.done < 0:
                round.begin(round.wanted(portion, today), Chance(seed))
        return loads

    def plan_more(self, now: Moment, seed: str) -> None:
        """The next sitting now, or else the weakest words."""
        loads = [round.load(now.day) for round in self.rounds]
        for load in loads:
            load.met = 0
        is_begun = any([round.course.is_begun() for round in self.rounds])
        shares = portions(loads, now.day, self.allowed(now.day) if is_begun else AS_NEEDED)
        wanted = [round.wanted(share, now.day) for round, share in zip(self.rounds, shares)]
        for index, round in enumerate(self.rounds):
            if sum([len(places) for places in wanted]) == 0:
                wanted[index] = weakest(round.course.standings(), round.course.marks())
        for round, places in zip(self.rounds, wanted):
            round.begin(places, Chance(f"{seed}/{round.sitting.done}"))
        self.is_saved = False
        self.save_plan(now)

    def save_plan(self, now: Moment) -> None:
        """Of all decks at once, or after a reload the later ones would get other shares."""
        for round in [] if self.is_saved else self.rounds:
            round.save(now)
        self.is_saved = True
