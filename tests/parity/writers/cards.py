from games.text import SPACES
from parity.oddities import LETTERS, TRAPS, odd_text, sprinkled
from parity.scripts import STEPS


def write(script, random):
    numbers = ["12", "012", "1000", "1 000", "1,000", "10.000", "1,000.00", "1.000.000", "2.5", "0"]
    numbers += ["10000", "10001", str(2**31), str(2**32 + 5), "9" * 100, "9" * 400, "", *TRAPS]
    numbers += ["🐎" * 100, "🐎" * 101]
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
