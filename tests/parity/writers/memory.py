from games.memory.opponent import LEVELS
from parity.oddities import TRAPS, damaged, odd_text, word_list
from parity.scripts import STEPS


def write(script, random):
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
