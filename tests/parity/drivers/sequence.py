from games.sequence.digits import DigitRun
from games.sequence.game import counts_of, new_run
from games.sequence.moves import (
    after_answer,
    after_deal,
    is_given_anew,
    read_skips,
    replay,
    skip_ahead,
    write_skips,
)
from games.sequence.rules import first_slip, foreign_character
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
        ]

    def act(self, kind, values):
        if kind == "new":
            self.run = new_run(values[0], values[1], values[2])
            self.skips = read_skips(values[3])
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
            return self.answer(values[0])
        else:
            run = new_run(self.run.seed, self.run.mode, self.run.speed)
            self.run = run if replay(run, self.moves) else self.run
        return None

    def answer(self, text):
        run = self.run
        outcome = run.answer(text)
        if outcome in ("right", "wrong"):
            self.moves = after_answer(run, self.moves)
        if not isinstance(run, DigitRun):
            return [outcome, foreign_character(text)]
        trials = read_trials(with_trial(text, Trial(run.sequence, run.given, len(text), True)))
        return [outcome, [[as_cell(each.digits), each.is_right(True)] for each in trials]]
