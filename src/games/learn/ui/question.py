"""The step that is up: a word to meet, four choices or a field, and then the verdict."""

from games.decks.deck import BREAK, CAPITALS, PLURALS, WORD, Face, note_of
from games.decks.ui.faces import face_name, face_node
from games.learn.pupil.judge import RIGHT, WRONG
from games.learn.pupil.sitting import CHOOSE, DONE, MEET, TYPE, Step
from games.learn.pupil.spelling import differences, resembles
from games.learn.pupil.study import Study
from games.learn.pupil.trial import TAKEN, Trial
from games.learn.ui.clock import day_name, now
from games.learn.ui.wanted import wanted
from games.pace import minutes
from games.text import tidy
from games.web.browser import Element, document
from games.web.dom import announce, attribute, clone, element, find, set_text
from games.web.language import say

# Characters in a face, and in one of its words, past which the type is smaller.
LONG_FACE = 24
LONG_WORD = 12
LONGER_FACE = 60


def draw_step(study: Study, photos: dict[str, str]) -> None:
    step, question = study.step, study.question
    manner = DONE if question is None else question.manner
    document.documentElement.setAttribute("data-step", DONE if step is None else step.kind)
    find("#desk").setAttribute("data-manner", manner)
    find("#answer").value = "" if study.verdict == "" else study.round.typed
    for part in document.querySelectorAll("#prompt, #meaning, #choices"):
        part.replaceChildren()
    for part in [] if step is None else document.querySelectorAll("#answers, #score"):
        part.replaceChildren()  # Of a test's last attempt.
    if step is not None and question is not None:
        find("#prompt").appendChild(sized(study.face(step.word, step.side), photos))
        if step.kind == MEET:
            find("#meaning").appendChild(sized(study.face(step.word, 1 - step.side), photos))
        for offer, face in enumerate(question.offers):
            find("#choices").appendChild(choice(offer, face, photos))
        if step.kind == TYPE:
            draw_field(study, step)
    draw_verdict(study, photos)


def sized(face: Face, photos: dict[str, str]) -> Element:
    node = face_node(face, photos)
    is_long = len(face.text) > LONG_FACE or any([len(w) > LONG_WORD for w in face.text.split()])
    node.classList.toggle("long", face.kind == WORD and is_long)
    node.classList.toggle("longer", face.kind == WORD and len(face.text) > LONGER_FACE)
    return node


def choice(offer: int, face: Face, photos: dict[str, str]) -> Element:
    button = clone("#choice")
    button.value = str(offer)
    button.appendChild(sized(face, photos))
    return button


def draw_field(study: Study, step: Step) -> None:
    answer = study.face(step.word, 1 - step.side)
    find("#answer").setAttribute("lang", answer.language)
    find("#answer").setAttribute("inputmode", "numeric" if answer.text.isdigit() else "text")
    # Where letter case is the lesson, so it is of the keys.
    is_capital = answer.text.isupper() and len(answer.text) <= 2
    stamp = f"{study.course.words.edition} {step.side} {is_capital}"
    if attribute(find("#letters"), "data-stamp") != stamp:
        find("#letters").setAttribute("data-stamp", stamp)
        find("#letters").replaceChildren()
        for letter in study.questions(step.side).letters():
            key = clone("#letter")
            key.textContent = letter.upper() if is_capital else letter
            find("#letters").appendChild(key)


def draw_task(study: Study) -> None:
    step, question = study.step, study.question
    task = say(f"task-{DONE if question is None else question.manner}")
    wants = ""
    if step is not None and question is not None and step.kind == TYPE:
        wants = wanted(study.parts(step.word, 1 - step.side))
    set_text(find("#task"), task if wants == "" else f"{task}: {wants}")


def draw_verdict(study: Study, photos: dict[str, str]) -> None:
    step = study.step
    verdict = study.verdict
    kind = DONE if step is None else step.kind
    find("#feedback").setAttribute("data-verdict", "" if verdict == TAKEN else verdict)
    find("#card").setAttribute("data-verdict", verdict)
    find("#feedback").replaceChildren()
    find("#desk").classList.toggle("answered", verdict != "")
    find("#next").hidden = verdict == "" and kind != MEET
    find("#overrule").hidden = not study.can_overrule()
    find("#claim").hidden = not study.can_claim()
    find("#give-up").hidden = kind != TYPE or verdict != ""
    find("#check").disabled = verdict != ""
    draw_task(study)
    draw_gauge(study)
    for button in find("#choices").children if verdict != "" else []:
        button.setAttribute("aria-disabled", "true")
    if verdict == TAKEN:
        find("#feedback").appendChild(element("p", say("answer-taken")))
    elif step is not None and verdict != "":
        explain(study, step, photos)
    is_shown = step is not None and (verdict not in ("", TAKEN) or kind == MEET)
    pair = study.course.words.pairs[step.word] if step is not None and is_shown else None
    set_text(find("#card-note"), "" if pair is None else note_of(pair))


def draw_gauge(study: Study) -> None:
    done, left = study.steps()
    test = study.course.lesson.test
    percent = 100 * done // max(1, done + left)
    find("#left").setAttribute("aria-valuenow", str(percent))
    find("#left span").style.setProperty("width", f"{percent}%")
    set_text(find("#steps-left"), say("steps-left", left))
    set_text(find("#time-left"), say("minutes", minutes(left)))
    set_text(find("#gauge bdi"), study.course.deck.title)
    told = say("test-on", day_name(test)) if test >= now().day else ""
    if isinstance(study, Trial):
        told = say("test-retry" if study.attempt > 1 and study.first_score() != "" else "test-now")
    set_text(find("#test-day"), told)


def explain(study: Study, step: Step, photos: dict[str, str]) -> None:
    answer = study.face(step.word, 1 - step.side)
    feedback = find("#feedback")
    feedback.appendChild(element("b", say(study.verdict)))
    question = study.question
    if question is not None and step.kind == CHOOSE:
        answer = question.offers[question.right]
        find("#choices").children[question.right].classList.add("right")
    if step.kind == CHOOSE and study.verdict != RIGHT:
        feedback.appendChild(line("it-is", sized(answer, photos)))
    elif study.verdict != RIGHT:
        lack = study.questions(step.side).judgement(step.word, typed()).lack
        by_case = lack == CAPITALS
        if lack != "":
            feedback.appendChild(element("p", say(f"lacks-{lack}")))
        is_near = study.verdict != WRONG or resembles(typed(), answer.text)
        if typed() != "":
            other = answer.text if is_near else typed()
            feedback.appendChild(line("you-wrote", marked(typed(), answer, other, by_case)))
        right = marked("", answer, "", by_case)
        for run, is_note in study.parts(step.word, 1 - step.side).runs():
            shown = run.replace(BREAK, " · ")
            is_spared = not is_near or is_note and lack != PLURALS  # It need not be typed.
            for piece, differs in differences(shown, shown if is_spared else typed(), by_case):
                right.appendChild(element("mark" if differs else "span", piece))
        feedback.appendChild(line("it-is", right))
    elif step.kind == TYPE and typed() != answer.text:
        feedback.appendChild(line("card-says", sized(answer, photos)))


def line(label: str, content: Element) -> Element:
    row = element("p", say(label) + " ")
    row.appendChild(content)
    return row


def marked(text: str, answer: Face, other: str, by_case: bool) -> Element:
    """With the letters that the other text lacks."""
    node = element("bdi", "")
    node.setAttribute("lang", answer.language)
    node.setAttribute("translate", "no")
    for run, differs in differences(text, other, by_case):
        node.appendChild(element("mark" if differs else "span", run))
    return node


def typed() -> str:
    return tidy(find("#answer").value)


def announce_step(study: Study) -> None:
    step = study.step
    parts = [find("#task").textContent]
    if step is not None:
        sides = [step.side, 1 - step.side] if step.kind == MEET else [step.side]
        parts.extend([face_name(study.face(step.word, side)) for side in sides])
    parts.extend([it.textContent for it in document.querySelectorAll("#own-browser:not([hidden])")])
    announce(" – ".join(parts))


def focus_step(study: Study) -> None:
    """Among choices the focus rests on none, or an Enter too many would be an answer."""
    kind = DONE if study.step is None else study.step.kind
    target = {MEET: "#next", CHOOSE: "#choices", TYPE: "#answer", DONE: "#finish-title"}[kind]
    find(target).focus({"preventScroll": True})
    find("#play-screen").scrollTop = 0
