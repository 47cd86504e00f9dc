import json

from games.days import date_of
from games.learn.pupil.lesson import ASKS, SIDES
from parity.oddities import sprinkled
from support.stored import kept

TEXTS = (
    "čebela|(to) swim|quick, fast|der Tag, -e|der/die Deutsche|amigo/a|km/h|0,75|10 000|7×8|72|"
    "Where is it?|ice-cream|lift / elevator|Yes, I do.|😀 smile|A|a|the elephant|x [y]"
).split("|")


def write(script, random):
    texts = [[f"word {place % 17}", text] for place, text in enumerate(TEXTS)] + [["Č", "č"]]
    decks = {"deck": texts, "photos": [["one", "kept/0"], ["two", "lost/0"], ["three", "tri"]]}
    old = kept(3, "teacher.json")["localStorage"] | kept(3, "pupil.json")["localStorage"]
    script.do("store", {key[8:]: old[key] for key in old if key.startswith("parlour.learn.")})
    day, codes = 20800, list(kept(3, "sent.json")["codes"].values())
    for _ in range(40):
        day += random.choice([0, 1, 1, 1, 3, 400, -400])
        script.do("day", day)
        random.choice(texts)[0] += random.choice(["", "s"])
        id = random.choice(["deck", "deck", "photos"])
        link = {"side": random.choice(SIDES), "ask": random.choice(ASKS)}
        link |= random.choice([{}, {"by": date_of(day + 9)}, {"set": str(day)}])
        script.do("deck", id, decks[id], link)
        script.do("open", id, False)
        for _ in range(random.choice([5, 40])):
            if script.driver.study.step is not None:
                take_step(script, random, script.driver.study)
            if random.random() < 0.05:
                script.do("open", id, True)
            script.do("next")
        script.do("hand-in", random.choice(["Ana", "Žiga 😀", "語"]), random.choice(["", "a", "b"]))
        codes.append(json.loads(script.states[-1])[0][0][: random.choice([20, 200, 200])])
        script.do("paste", " hi\n".join(random.choices(codes, k=3)))
        script.do("table", id, random.choice([0, 0, 0, 1]))


def take_step(script, random, study):
    step = study.step
    if step.kind == "choose":
        script.do("choose", random.choice([step.word, *study.choices[:1]]))
    elif step.kind == "type":
        answer = study.face(step.word, 1 - step.side).text
        slipped = sprinkled(random, answer, "c ,\u030c")
        script.do("type", random.choice([answer, answer, slipped, random.choice(TEXTS)]))
    if random.random() < 0.1:
        script.do("overrule")
