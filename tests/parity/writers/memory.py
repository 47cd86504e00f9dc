from games.decks.ready import READY
from games.memory.opponent import LEVELS
from games.memory.round import SEATINGS
from parity.oddities import TRAPS, damaged, odd_text
from parity.scripts import STEPS

FACES = ["word::a", "word:sl:a", "word::1", "word::1.0", "word::a:b", "photo::k/0", "picture::owl"]


def write(script, random):
    for pairs in range(1, 31):
        script.do("odds", pairs)
        script.do("rows", 2 * pairs, random.randint(0, 2000), random.randint(0, 2000))
        script.do("pieces", "Prestolonaslednik" + odd_text(random) + "ČTVRTHRSTI")
    for ready in READY:
        sitting(script, random, ready)
    while len(script.actions) < STEPS:
        faces = random.choices(FACES, k=2 * random.randint(2, 12))
        deck = {"id": "own", "title": odd_text(random), "faces": faces}
        script.do("table-deck", damaged(random, deck), "")
        sitting(script, random, deck)


def sitting(script, random, deck):
    """Several games from one deck, some left unfinished."""
    driver = script.driver
    script.do("table-ready" if deck in READY else "table-deck", deck, random.choice(["", "Old"]))
    script.do("table-old", format_1_game(random))
    script.do("table-old", damaged(random, format_1_game(random)))
    settings = {
        "players": random.choice(SEATINGS),
        "pairs": str(random.choice([2, 3, 4, 4, 6, 30])),
        "level": random.choice(LEVELS),
        "deck": driver.deck.id,
    }
    setup = {"first": random.choice("123x"), "cards": random.choice(["", "3-0-1-2", "0-1-2-4"])}
    for game in range(6):
        chosen = settings | {"deck": random.choice(["", "gone"])} if game == 5 else settings
        script.do("table-deal", f"{odd_text(random)}{game}", dict(chosen), dict(setup), [])
        for _ in range(random.choice([0, 6, 200])):
            if driver.deal.table.is_over():
                break
            script.do("table-flip", random.randint(-1, 8) if random.random() < 0.3 else None)
        saved = driver.play.setup | {"hand": damaged(random, driver.play.setup["hand"])}
        if random.random() < 0.3:
            script.do("table-deal", "again", dict(chosen), saved, [0, random.randint(0, 2)])


def format_1_game(random):
    words = [f"{odd_text(random, 2)}{n}" for n in range(2 * random.randint(2, 25))]
    words, photos = random.choice([([], 0), (words, 0), ([], random.randint(2, 20))])
    return {
        "seed": odd_text(random),
        "settings": {"players": "2", "pairs": str(random.randint(2, 20)), "level": "hard"},
        "deck": {"id": "id", "title": random.choice(TRAPS), "words": words, "photos": photos},
        "flips": [0, 1],
    }
