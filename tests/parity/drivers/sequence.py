from games.sequence.rules import Run, first_slip, foreign_character
from games.sequence.saves import measure, restore_run, result_record, run_record


class Driver:
    def step(self, kind, values):
        outcome = self.act(kind, values)
        run = self.run
        result = result_record(run) if len(run.hits) > 0 else None
        return [
            outcome,
            [run.phase, run.size, run.score, run.lengths, run.misses_in_a_row],
            [run.sequence, run.given, first_slip(run.expected(), run.given)],
            [run_record(run), result, measure(result)],
        ]

    def act(self, kind, values):
        if kind == "new":
            self.run = Run(values[0], values[1], values[2])
        elif kind == "deal":
            return [self.run.deal(), self.run.playback()]
        elif kind == "end":
            self.run.end_playback()
        elif kind == "answer":
            return [self.run.answer(values[0]), foreign_character(values[0])]
        else:
            restored = restore_run(values[0])
            self.run = self.run if restored is None else restored
            return restored is not None
        return None
