from drivers.shared import TABLES

from games.text import LANGUAGES
from parity.oddities import JUNK, odd_text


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
        script.do("csv", language, [[odd_text(random, 4) for _ in range(3)] for _ in range(2)])
