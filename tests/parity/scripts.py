"""Seeded action scripts. Each is written by playing it in CPython, so that its games end."""

import json
from random import Random

from games.memory.opponent import LEVELS
from games.sequence.rules import MODES, SEPARATORS, SPEEDS, SYMBOLS
from games.sequence.saves import run_record
from games.text import LANGUAGES
from games.typed import SPACES
from parity.drivers.cards import CardsDriver
from parity.drivers.memory import MemoryDriver
from parity.drivers.sequence import SequenceDriver
from parity.drivers.shared import TABLES, SharedDriver
from parity.drivers.windows import WindowsDriver
from parity.oddities import JUNK, LETTERS, TRAPS, damaged, odd_text, sprinkled, word_list

STEPS = 10000


class Script:
    """Each action, and CPython's state after it, as a line of JSON."""

    def __init__(self, driver):
        self.driver = driver
        self.actions = []
        self.states = []

    def do(self, kind, *values):
        self.actions.append(json.dumps([kind, values]))
        state = self.driver.step(*json.loads(self.actions[-1]))
        self.states.append(json.dumps(state, ensure_ascii=False, separators=(",", ":")))


def sequence(script, random):
    while len(script.actions) < STEPS:
        script.do("new", odd_text(random), random.choice(MODES), random.choice(SPEEDS))
        skill = random.choice([0.1, 0.6, 0.9])
        while script.driver.run.phase != "over":
            run = script.driver.run
            luck = random.random()
            if luck < 0.1:
                record = run_record(run)
                script.do("restore", record if luck < 0.03 else damaged(random, record))
            elif luck < 0.2:
                script.do(random.choice(["deal", "end", "answer"]), odd_text(random, 3))
            elif run.phase != "answering":
                script.do("deal" if run.phase == "ready" else "end")
            else:
                slips = SEPARATORS if random.random() < skill else SYMBOLS
                script.do("answer", sprinkled(random, run.expected(), slips))
        script.do("deal")
        script.do("restore", run_record(script.driver.run))


def memory(script, random):
    while len(script.actions) < STEPS:
        memory_game(script, random)
    for pairs in range(1, 21):
        script.do("odds", pairs)
    for _ in range(1500):
        script.do("read", word_list(random), random.random() < 0.2)
    for pairs in (500, 501):
        script.do("read", "\n".join(f"{n}🐎;{n}" for n in range(pairs)), False)
    script.do("read", "x" * 200001, False)


def memory_game(script, random):
    settings = {
        "players": random.choice(["1", "2", "computer"]),
        "pairs": str(random.choice([2, 3, 4, 6, 10, random.randint(2, 20)])),
        "level": random.choice(LEVELS),
    }
    words = [f"{odd_text(random, 2)}{n}" for n in range(2 * random.randint(2, 25))]
    photos = random.randint(2, 20)
    deck = random.choice([None, [odd_text(random), words, 0], [random.choice(TRAPS), [], photos]])
    if random.random() < 0.2:
        settings = damaged(random, settings)
    script.do("new", odd_text(random), settings, deck)
    while not script.driver.match.game.is_over():
        match = script.driver.match
        luck = random.random()
        if luck < 0.06:
            script.do("restore", match.record() if luck < 0.01 else damaged(random, match.record()))
        elif luck < 0.4 and not match.computer_to_move():
            script.do("flip", random.randint(-1, len(match.game.cards)))
        else:
            script.do("computer")
    script.do("flip", 0)
    script.do("restore", script.driver.match.record())


def cards(script, random):
    numbers = ["12", "012", "1000", "1 000", "1,000", "10.000", "1,000.00", "1.000.000", "2.5", "0"]
    numbers += ["10000", "10001", str(2**31), str(2**32 + 5), "9" * 400, "", *TRAPS]
    while len(script.actions) < STEPS:
        script.do("new", odd_text(random))
        for _ in range(5):
            script.do("deal", sprinkled(random, str(random.randint(0, 60)), SPACES + "+-x"))
            script.do("read", sprinkled(random, random.choice(numbers), "0 .,+-\u2212\xa0"))
            script.do("read", sprinkled(random, random.choice(numbers), [*LETTERS, *SPACES]))
            script.do("read", "".join(random.choices("00019 .,", k=random.randint(0, 9))))
        script.do("read", odd_text(random))
        script.do("zoom", random.uniform(-50, 900), 200, 0, random.randint(250, 1000))
    script.do("deal", "10 000")


def windows(script, random):
    while len(script.actions) < STEPS:
        script.do("new", odd_text(random), *area(random))
        for _ in range(60):
            windows_move(script, random)
    script.do("new", "limits", 1200, 700)
    for _ in range(502):
        script.do("open", 2, 0, 0)
    for kind, which in [("open-at", 0), ("close", 0), ("arrange", "tile"), ("arrange", "cascade")]:
        script.do(kind, which, 5, 5)
    for _ in range(50):
        script.do("add", 0, 0, 0)


def area(random):
    sizes = [(1280, 760), (800, 500), (320, 440), (720, 200), (0, 0), (3840, 2100)]
    return random.choice([*sizes, (random.randint(1, 1500), random.randint(1, 900))])


def windows_move(script, random):
    driver = script.driver
    window = random.randrange(len(driver.windows))
    if random.random() < 0.8:
        window = driver.windows.index(random.choice(driver.shell.windows))
    desktop = random.randrange(len(driver.desktops))
    box = driver.windows[window].box
    x, y = random.randint(-900, 1500), random.randint(-600, 900)
    moves = [
        *[(kind, window, x, y) for kind in ["close", "activate", "maximize", "move", "resize"]],
        *[(kind, 0, x, y) for kind in ["open-at", "add", "remove", "bring-back"]],
        ("open", random.randint(1, 2), 0, 0),
        ("send", window, desktop, 0),
        ("switch", desktop, 0, 0),
        ("step", random.choice([-1, 1]), 0, 0),
        ("rename", random.choice([odd_text(random), "🐎" * 30, "🐎" * 31]), 0, 0),
        ("arrange", random.choice(["tile", "cascade"]), 0, 0),
        ("area", 0, *area(random)),
    ]
    luck = random.random()
    if luck < 0.2:
        x = box.x + random.choice([0, box.width // 2, box.width // 2, box.width - 1])
        y = box.y + random.choice([0, box.height // 2, box.height // 2, box.height - 1])
        script.do("grab", window, x, y)
        for reach in (3, 100, 2000):
            dx, dy = random.randint(-reach, reach), random.randint(-reach, reach)
            script.do("follow", 0, x + dx, y + dy)
        script.do(random.choice(["end", "end", "cancel", "drop"]), desktop, 0, 0)
    else:
        script.do(*(("restart", 0, 0, 0) if luck < 0.21 else random.choice(moves)))


def shared(script, random):
    counts = [0, 1, 2, 3, 4, 5, 11, 22, 101, 102, 103, 10000]
    for language in LANGUAGES:
        for number, table in enumerate(TABLES):
            for key in table:
                script.do("say", language, number, key, random.choices(counts, k=4))
    for value in JUNK:
        script.do("fields", value, "length")
        script.do("fields", {"key": value}, "key")
    for _ in range(300):
        language = random.choice(LANGUAGES)
        tags = ["sl-SI", "CS_cz", " en", "de", odd_text(random)]
        script.do("language", *random.sample(tags, random.randint(0, 3)))
        script.do("say", language, 1, "best", [odd_text(random), random.choice(counts)])
        script.do("decimal", language, random.randint(0, 8000) / 200, random.randint(1, 2))
        script.do("text", odd_text(random))
        script.do("chart", *random.choices(range(random.randint(1, 33)), k=random.randint(1, 30)))
        script.do("csv", language, [[odd_text(random, 4) for _ in range(3)] for _ in range(2)])
        kinds = [{"deck": deck, "pairs": 2} for deck in ["", *random.sample(TRAPS, 2)]]
        results = [random.choice(kinds) | {"time": 1760000000000 + n} for n in range(8)]
        results = [damaged(random, row) if random.random() < 0.3 else row for row in results]
        script.do("history", results, random.choice(kinds), random.randint(1, 4))


WRITERS = {
    "sequence": (SequenceDriver, sequence),
    "memory": (MemoryDriver, memory),
    "cards": (CardsDriver, cards),
    "windows": (WindowsDriver, windows),
    "shared": (SharedDriver, shared),
}


def write(name, seed="parity"):
    driver, writer = WRITERS[name]
    script = Script(driver())
    writer(script, Random(f"{seed}/{name}"))
    return script
