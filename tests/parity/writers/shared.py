from games.words import RECORDS
from parity.oddities import JUNK, odd_text


def write(script, random):
    counts = [0, 1, 2, 3, 4, 5, 11, 22, 101, 102, 103, 10000]
    for text in RECORDS.values():
        script.do("say", text, random.choices(counts, k=4))
    for value in JUNK:
        script.do("fields", value, "length")
        script.do("fields", {"key": value}, "key")
    for _ in range(300):
        mark = random.choice(".,")
        tags = ["sl-SI", "CS_cz", " en", "de", odd_text(random)]
        script.do("language", *random.sample(tags, random.randint(0, 3)))
        script.do("say", RECORDS["best"], [odd_text(random), random.choice(counts)])
        script.do("decimal", mark, random.randint(0, 8000) / 200, random.randint(1, 2))
        script.do("text", odd_text(random))
        script.do("csv", mark, [[odd_text(random, 4) for _ in range(3)] for _ in range(2)])
