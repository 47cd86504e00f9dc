from parity.oddities import odd_text
from parity.scripts import STEPS


def write(script, random):
    while len(script.actions) < STEPS:
        script.do("new", odd_text(random), *area(random))
        for _ in range(60):
            windows_move(script, random)
    script.do("new", "limits", 1200, 700)
    for _ in range(502):
        script.do("open", 2, 0, 0)
    for kind, which in [("open-at", 0), ("close", 0), ("arrange", "tile"), ("arrange", "cascade")]:
        script.do(kind, which, 5, 5)
    script.do("launch", "cards", 0, 0)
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
        ("launch", random.choice(["memory", "cards"]), 0, 0),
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
    elif luck < 0.22:
        script.do("restart", 0, 0, 0)
        if luck < 0.21:
            script.do("undo", 0, 0, 0)
    else:
        script.do(*random.choice(moves))
