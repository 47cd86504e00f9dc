from games.sequence.blocks import BLOCKS
from games.sequence.game import EVERY_MODE
from games.sequence.rules import SEPARATORS, SPEEDS, SYMBOLS
from parity.oddities import odd_text, sprinkled
from parity.scripts import STEPS


def write(script, random):
    while len(script.actions) < STEPS:
        mode = random.choice(EVERY_MODE)
        skips = random.choice(["", "0.2", odd_text(random)])
        script.do("new", odd_text(random), mode, random.choice(SPEEDS), skips)
        skill = random.choice([0.1, 0.6, 0.9])
        while script.driver.run.phase != "over":
            run = script.driver.run
            luck = random.random()
            if luck < 0.1:
                script.do(random.choice(["reload", "interrupt"]))
            elif luck < 0.2:
                script.do(random.choice(["deal", "end", "answer"]), odd_text(random, 3))
            elif run.phase != "answering":
                script.do("deal" if run.phase == "ready" else "end")
            elif run.symbols == BLOCKS:
                is_sure = random.random() < (1 + skill) / 2
                script.do(
                    "tap", run.expected()[len(run.taps)] if is_sure else random.choice(BLOCKS)
                )
            else:
                slips = SEPARATORS if random.random() < skill else SYMBOLS
                script.do("answer", sprinkled(random, run.expected(), slips))
        script.do("deal")
        script.do("reload")
        values = [random.randrange(900) for _ in range(random.randint(1, 12))]
        script.do("plot", values, random.choice([1, 100]))
