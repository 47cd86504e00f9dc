import json

from games.days import date_of
from games.learn.pupil.lesson import ASKS, SIDES
from parity.oddities import sprinkled
from support.stored import kept

TEXTS = (
    "čebela|(to) swim|quick, fast|der Tag, -e|der/die Deutsche|amigo/a|km/h|0,75|10 000|7×8|72|"
    "Where is it?|ice-cream|lift / elevator|Yes, I do.|😀 smile|A|a|the elephant|x [y]"
).split("|")
CLASSES = ["000000", "00007A", "00008B"]
ROSTERS = ["Name\n1. Ana\n2. Žiga Kos\t7A", "Ana Novak, 語, Bor", "Ana\nAna", ""]


def write(script, random):
    texts = [[f"word {place % 17}", text] for place, text in enumerate(TEXTS)] + [["Č", "č"]]
    decks = {"deck": texts, "photos": [["one", "kept/0"], ["two", "lost/0"], ["three", "tri"]]}
    old = kept(3, "teacher.json")["localStorage"] | kept(3, "pupil.json")["localStorage"]
    script.do("store", {key[8:]: old[key] for key in old if key.startswith("parlour.learn.")})
    day, codes = 20800, list(kept(3, "sent.json")["codes"].values())
    decks["nouns"] = [["house", "das Haus"], ["window", "Fenster, das"], ["cat", "die Katze"]]
    for _ in range(50):
        day += random.choice([0, 1, 1, 1, 3, 400, -400])
        script.do("day", day)
        random.choice(texts)[0] += random.choice(["", "s"])
        id, class_id = random.choice(["deck", *decks]), random.choice(CLASSES)
        link = {"side": random.choice(SIDES), "ask": random.choice(ASKS), "class": class_id}
        link |= random.choice([{}, {"by": date_of(day + 9)}, {"set": str(day)}])
        script.do("deck", id, decks[id], link)
        if class_id != CLASSES[0] and random.random() < 0.6:
            script.do("class", class_id, random.choice(ROSTERS))
            script.do("set", class_id, id)
        how = [random.random() < 0.3, random.choice(["", "", "3"])]
        script.do("open", id, False, *how)
        for _ in range(random.choice([5, 30])):
            if script.driver.study.step is not None:
                take_step(script, random, script.driver.study)
            if random.random() < 0.04:
                script.do("open", id, True, *how)
            script.do("next")
        script.do("hand-in", random.choice(["Ana", "Žiga 😀", "語"]), random.choice(["", "a", "b"]))
        codes.append(json.loads(script.states[-1])[0][0][: random.choice([20, 200, 200])])
        script.do("paste", " hi\n".join([codes[-1], *random.choices(codes, k=2)]))
        script.do("table", random.choice([class_id, CLASSES[0]]), id, random.choice([0, 0, 0, 1]))


def take_step(script, random, study):
    step = study.step
    if step.kind == "choose":
        script.do("choose", random.choice([study.question.right, 0]))
    elif step.kind == "type":
        answer = study.face(step.word, 1 - step.side).text
        slipped = sprinkled(random, answer, "c ,\u030c")
        script.do("type", random.choice([answer, answer, slipped, random.choice(TEXTS)]))
    if random.random() < 0.1:
        script.do("claim" if step.kind == "meet" else "overrule")
