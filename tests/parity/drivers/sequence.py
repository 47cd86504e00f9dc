from games.sequence.digits import DigitRun
from games.sequence.game import counts_of, measures_of, new_run, texts_of
from games.sequence.measured import MeasuredRun
from games.sequence.moves import (
    after_answer,
    after_deal,
    is_given_anew,
    replay,
    skip_ahead,
    write_skips,
)
from games.sequence.plot import Plot
from games.sequence.rules import first_slip, foreign_character
from games.sequence.setup import Setup
from games.sequence.trials import Trial, as_cell, read_trials, with_trial


class Driver:
    def step(self, kind, values):
        outcome = self.act(kind, values)
        run = self.run
        return [
            outcome,
            [run.phase, run.size, run.score, run.lengths, run.misses_in_a_row],
            [run.sequence, run.given, first_slip(run.expected(), run.given)],
            [self.moves, write_skips(self.moves, self.skips, run.phase == "ready")],
            counts_of(run) if len(run.hits) > 0 else None,
            [self.setup.record(), texts_of(run, self.setup), measures_of(run.mode)[0].unit],
        ]

    def act(self, kind, values):
        if kind == "new":
            self.run = new_run(values[0], values[1], values[2])
            self.setup = Setup({"skip": values[3]})
            self.skips = self.setup.skips
            self.moves = []
        elif kind == "deal":
            skip_ahead(self.run, self.skips)
            if self.run.deal():
                self.moves = after_deal(self.run, self.moves)
            return [self.run.playback(), is_given_anew(self.run, self.skips)]
        elif kind == "end":
            self.run.end_playback()
        elif kind == "interrupt":
            self.run.interrupt()
        elif kind == "answer":
            return self.answered(values[0], self.run.answer(values[0]))
        elif kind == "tap":
            return self.answered(values[0], self.run.tap(values[0]))
        elif kind == "plot":
            plot = Plot(values[0], values[1])
            return [plot.levels, plot.points(), plot.labelled(3)]
        else:
            self.setup = Setup(self.setup.record())
            run = new_run(self.run.seed, self.run.mode, self.run.speed, self.setup.repeats)
            self.run = run if replay(run, self.moves) else self.run
        return None

    def answered(self, text, outcome):
        run = self.run
        if isinstance(run, MeasuredRun):
            self.setup.repeats = run.repeats
        if outcome in ("right", "wrong"):
            self.moves = after_answer(run, self.moves)
        if not isinstance(run, DigitRun):
            return [outcome, foreign_character(text)]
        trials = read_trials(with_trial(text, Trial(run.sequence, run.given, len(text), True)))
        return [outcome, [[as_cell(each.digits), each.is_right(True)] for each in trials]]
