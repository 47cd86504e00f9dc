from parity.oddities import damaged

OLD = [{"id": id, "title": id, "words": list("abcd"), "photos": 0} for id in "12"]
OLD.append({"id": "3", "title": "", "words": [], "photos": 2})


def write(script, random):
    for _ in range(25):
        decks = random.choice([OLD, OLD[:1], damaged(random, OLD)])
        script.do("device", {"format": 1, "decks": decks}, random.random() < 0.2)
        for _ in range(25):
            steps = [
                *[(kind, deck_file(random)) for kind in ["save", "save", "link", "draft", "add"]],
                *[(kind,) for kind in ["remove", "back", "pack", "restore", "restore"]],
                ("full", random.random() < 0.3),
                ("erase",),
            ]
            if random.random() < 0.3:
                record = {"format": random.choice([1, 9])}
                steps.append(("spoil", random.choice(["deck", "pairs"]), record))
            script.do(*random.choice(steps))


def deck_file(random):
    pairs = [[{"word": card}, {"word": "🐎" + card}] for card in "abcd"[: random.randint(2, 4)]]
    has_photo = random.random() < 0.4
    return {
        "parlour": "deck",
        "format": 1,
        "id": random.choice(["", "7", "constructor"]),
        "version": random.choice([0, 0, 5, 500]),
        "title": random.choice(["", "Zoo", "Žaba"]),
        "pairs": pairs + [[{"photo": 0}, {"picture": "cat"}]] * has_photo,
        "photos": [f"data:image/jpeg;base64,{random.choice('AB')}"] * has_photo,
    }
