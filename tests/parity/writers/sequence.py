from games.sequence.rules import MODES, SEPARATORS, SPEEDS, SYMBOLS
from games.sequence.saves import run_record
from parity.oddities import damaged, odd_text, sprinkled
from parity.scripts import STEPS


def write(script, random):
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
