"""The mid-end with Sequence as its game, its people and its backups."""

from drivers.disk import Disk
from games.backup.file import BackupFile, backup_text, mark_people, records_of
from games.backup.restore import Restore
from games.backup.summary import summary_of
from games.midend.life import MidEnd
from games.midend.visit import Visit, continuing, moved_address
from games.play import Play
from games.records import Store
from games.results.trend import Chart, range_start
from games.sequence.game import sequence
from games.sequence.moves import (
    after_answer,
    after_deal,
    read_skips,
    replay,
    skip_ahead,
    write_skips,
)
from games.sequence.rules import Run
from games.store.removal import join_people, remove_person, unfinished_of


class Driver:
    def __init__(self) -> None:
        self.disk = Disk()
        self.count = 0

    def random(self) -> str:
        self.count += 1
        return f"r{self.count}"

    def lay(self, play: Play) -> bool:
        run = Run(play.seed, play.settings["mode"], play.settings["speed"])
        fits = replay(run, play.moves)
        if fits:
            self.run = run
        return fits

    def open(self, query: dict[str, str], address: str, is_return: bool) -> None:
        visit = Visit(lambda key: query.get(key, ""), lambda key: "", address, is_return)
        game = sequence(self.lay)
        game.is_named = lambda play: "skip" in play.setup
        game.given_up = lambda play: (play.settings, {"score": 0, "longest": 0, "span": 0})
        self.midend = MidEnd(game, Store(self.disk), visit, self.random, lambda: self.count)
        self.midend.open()

    def step(self, kind: str, values):
        outcome = self.act(kind, values)
        midend = self.midend
        scoring = midend.game.scoring
        measure = scoring.measure(midend.play.settings)
        results = midend.ledger.results()
        alike = [result for result in results if scoring.is_alike(result, midend.play.settings)]
        scores = [measure.value(result) for result in alike]
        return [
            outcome,
            [midend.play.record(), midend.before() is None, midend.fault, midend.is_others()],
            [midend.query(midend.shared()), midend.choices.current()],
            [[person.id, person.record()] for person in midend.people.everyone()],
            [continuing(play.address, play.id) for play in midend.saves.unfinished()],
            [[result.id, result.person, scoring.cell(",", result, "span")] for result in results],
            [scoring.cell(".", result, "score") for result in alike],
            measure.shown(",", measure.best(scores)) if len(scores) > 0 else "",
            [sorted(self.disk.listing("")), sorted(midend.ledger.troubled())],
        ]

    def act(self, kind: str, values):
        if kind == "device":
            self.disk.texts = {}
            self.disk.is_full = False
            for key, record in values[0]:
                self.disk.write(key, self.disk.dump(record))
            self.open({}, "", False)
        elif kind == "open":
            self.open(values[0], values[1], values[2])
            return moved_address(values[1], self.midend.address)
        elif kind == "round":
            return self.play_round(values[0])
        elif kind == "new":
            self.midend.new_game({})
        elif kind == "change":
            self.midend.change(values[0], values[1])
        elif kind == "undo":
            self.midend.bring_back()
        elif kind == "full":
            self.disk.is_full = values[0]
        elif kind == "person":
            return self.edit_people(values[0], values[1])
        elif kind == "other-tab":
            mine = self.midend
            self.open({}, "", True)
            self.play_round(values[0])
            self.midend = mine
            return [mine.follow(), mine.lay(mine.play)]
        elif kind == "backup":
            mark_people(self.midend.people, self.random)
            records = records_of(self.midend.store)
            held = summary_of(records, self.midend.people, "Me")
            return [self.disk.parse(backup_text(self.midend.store, records, None)), held.counts]
        elif kind == "restore":
            return self.restore(values[0], values[1])
        else:
            chart = Chart(values[0], values[1])
            trend = [round(end * 1000) for end in chart.trend()]
            return [chart.points(), trend, chart.trend_points(), range_start(values[2], chart.last)]
        return None

    def edit_people(self, how: str, name: str):
        people = self.midend.people
        person = people.current()
        other = people.named(name)
        if how == "choose":
            other = other or people.add(name)
            is_chosen = other is not None and people.choose(other.id)
            self.midend.follow_person()
            return [is_chosen, unfinished_of(people.store, person.id)]
        if how == "rename" and other is not None and other.id != person.id:
            return join_people(people, person, other, self.count)
        if how == "rename":
            return people.rename(person.id, name, self.count) and people.set_face(
                person.id, "owl", 0
            )
        if how == "move":
            results = self.midend.ledger.results()
            moved = [
                self.midend.ledger.move(result, person.id, self.count, "m")
                for result in results[:1]
            ]
            return moved + [self.midend.ledger.update(it, self.count) for it in results[1:2]]
        if how == "erase":
            self.midend.ledger.erase(name)
        return how == "remove" and remove_person(people, person)

    def restore(self, record: object, agrees: bool):
        file = BackupFile(self.midend.store, self.disk.dump(record))
        if file.problem != "":
            return file.problem
        restore = Restore(self.midend.store, file.records, "Me")
        for theirs, ours in restore.matching.doubts if agrees else []:
            restore.matching.agree(theirs, ours)
        summary = restore.run({"a": "b"})
        self.midend.follow()
        return [summary.counts, summary.people]

    def play_round(self, hit: bool) -> str:
        midend = self.midend
        run = self.run
        skips = read_skips(str(midend.play.setup.get("skip", "")))
        skip_ahead(run, skips)
        if run.deal():
            midend.save(after_deal(run, midend.play.moves))
            run.count(hit)
            midend.save(after_answer(run, midend.play.moves))
        if run.phase == "over":
            midend.finish(midend.play.settings, [{"score": run.score, "longest": 0, "span": 5}])
        return write_skips(midend.play.moves, skips, True)
