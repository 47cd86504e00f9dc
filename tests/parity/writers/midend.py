import json
from urllib.parse import urlencode

from games.results.trend import RANGE_DAYS
from games.sequence.rules import MODES, SPEEDS
from parity.oddities import damaged
from support.project import ROOT

FORMAT_1 = json.loads((ROOT / "tests" / "stored/format-1/storage.json").read_text("utf-8"))
SAVES = [(key.removeprefix("parlour."), value) for key, value in FORMAT_1["localStorage"].items()]
QUERIES = [{}, {}, {"lang": "sl"}, {"seed": "a"}, {"seed": "a", "skip": "1.0.2"}, {"mode": " Span"}]
NAMES = ["", "Ana", "constructor", "žaba"]
EDITS = ["choose", "choose", "choose", "rename", "rename", "move", "remove", "erase"]
RESULT = {"format": 1, "id": "1", "time": 5, "mode": "span", "speed": "slow", "person": "Ana"}
OLD = {"file": "parlour-backup", "format": 1, "game": "sequence", "people": ["Ana"]}
OLD |= {"results": [RESULT], "plays": [{"format": 2, "slot": "game", "seed": "a", "moves": [1]}]}


def write(script, random):
    backup = None
    for _ in range(40):
        saves = [(key, value) for key, value in SAVES if "memory" not in key]
        saves = [(key, random.choice([value, damaged(random, value)])) for key, value in saves]
        script.do("device", random.sample(saves, random.randint(0, len(saves))))
        for _ in range(25):
            query = random.choice(QUERIES)
            steps = [
                *[("round", random.random() < 0.5)] * 5,
                *[("open", query, "?" + urlencode(query), random.random() < 0.6)] * 2,
                ("new",),
                ("undo",),
                ("change", *random.choice([("mode", MODES[2]), ("speed", random.choice(SPEEDS))])),
                ("full", random.random() < 0.3),
                *[("person", random.choice(EDITS), random.choice(NAMES))] * 2,
                ("other-tab", random.random() < 0.7),
                (
                    "restore",
                    random.choice([backup, damaged(random, backup or {}), OLD]),
                    random.random() < 0.5,
                ),
            ]
            script.do(*random.choice(steps))
        script.do("backup")
        backup = json.loads(script.states[-1])[0][0]
        count = random.randint(1, 12)
        times = sorted(random.randint(1_700_000_000_000, 1_800_000_000_000) for _ in range(count))
        values = random.choices(range(40), k=count)
        script.do("chart", times, values, random.choice(list(RANGE_DAYS)))
