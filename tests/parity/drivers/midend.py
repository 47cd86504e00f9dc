"""The mid-end with Sequence as its game. Records stay objects, since JSON is the browser's own."""

from games.backup import Backup, pack
from games.midend import Midend
from games.play import Play
from games.records import Store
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
from games.trend import Chart, range_start
from games.visit import Visit


def copied(value: object) -> object:
    if isinstance(value, dict):
        return {key: copied(value[key]) for key in value}
    return [copied(each) for each in value] if isinstance(value, list) else value


class Disk:
    """A text is the number of its record."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.records: list[object] = []
        self.is_full = False

    def read(self, key: str) -> str:
        return self.texts.get(key, "")

    def write(self, key: str, text: str) -> bool:
        if not self.is_full:
            self.texts[key] = text
        return not self.is_full

    def erase(self, key: str) -> None:
        if key in self.texts:
            del self.texts[key]

    def listing(self) -> list[str]:
        return list(self.texts.keys())

    def parse(self, text: str) -> object:
        return copied(self.records[int(text)]) if text != "" else None

    def dump(self, record: object) -> str:
        self.records.append(copied(record))
        return str(len(self.records) - 1)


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
        self.midend = Midend(sequence(self.lay), Store(self.disk), visit, self.random)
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
            [midend.play.record(), None if midend.before is None else midend.before.id],
            [midend.query(midend.shared()), midend.choices.current(), midend.people.names()],
            [[result.id, result.person, scoring.cell("sl", result, "span")] for result in results],
            [scoring.cell("en", result, "score") for result in alike],
            measure.shown("cs", measure.best(scores)) if len(scores) > 0 else "",
            [sorted(self.disk.listing()), sorted(midend.ledger.troubled())],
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
        elif kind == "round":
            return self.play_round(values[0], values[1])
        elif kind == "new":
            self.midend.new_game({})
        elif kind == "change":
            self.midend.change(values[0], values[1])
        elif kind == "undo":
            self.midend.bring_back()
        elif kind == "full":
            self.disk.is_full = values[0]
        elif kind == "choose":
            self.midend.people.choose(values[0])
        elif kind == "rename":
            self.midend.people.rename(values[0])
        elif kind == "erase":
            self.midend.ledger.erase(values[0])
        elif kind == "backup":
            return self.disk.parse(pack(self.midend, None))
        elif kind == "restore":
            backup = Backup(self.midend, self.disk.dump(values[0]))
            return backup.problem if backup.problem != "" else str(backup.merge())
        else:
            chart = Chart(values[0], values[1])
            trend = [round(end * 1000) for end in chart.trend()]
            return [chart.points(), trend, range_start(values[2], chart.last)]
        return None

    def play_round(self, hit: bool, time: int) -> str:
        midend = self.midend
        run = self.run
        skips = read_skips(str(midend.play.setup.get("skip", "")))
        skip_ahead(run, skips)
        if run.deal():
            midend.save(after_deal(run, midend.play.moves))
            run.count(hit)
            midend.save(after_answer(run, midend.play.moves))
        if run.phase == "over":
            midend.finish(time, midend.play.settings, {"score": run.score, "longest": 0, "span": 5})
        return write_skips(midend.play.moves, skips, True)
