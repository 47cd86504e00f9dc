from games.text import LANGUAGES
from parity.drivers.shared import TABLES
from parity.oddities import JUNK, TRAPS, damaged, odd_text


def write(script, random):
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
