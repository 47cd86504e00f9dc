import json

from games.learn.pupil.lesson import ASKS, SIDES
from parity.oddities import sprinkled

TEXTS = (
    "čebela|(to) swim|quick, fast|der Tag, -e|der/die Deutsche|amigo/a|km/h|0,75|10 000|7×8|72|"
    "Where is it?|ice-cream|lift / elevator|Yes, I do.|😀 smile|A|a|the elephant|x [y]"
).split("|")


def write(script, random):
    texts = [[f"word {place % 17}", text] for place, text in enumerate(TEXTS)] + [["Č", "č"]]
    day, codes = 20800, []
    for _ in range(30):
        day += random.choice([0, 1, 1, 1, 3, 400, -400])
        random.choice(texts)[0] += random.choice(["", "s"])
        lesson = [random.choice(SIDES), random.choice(ASKS), random.choice([0, day + 9])]
        script.do("open", texts, lesson, [day * 86_400_000, day])
        for _ in range(random.choice([5, 40])):
            if script.driver.study.step is not None:
                take_step(script, random, script.driver.study)
        script.do("hand-in", random.choice(["Ana", "Žiga 😀", "語"]))
        codes.append(json.loads(script.states[-1])[0][: random.choice([20, 200, 200])])
        script.do("paste", " hi\n".join(random.choices(codes, k=3)), random.choices(["ana", "-"]))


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
    script.do("next")
