"""What stands around the keypad: the display, the hint, and the settings that suit the mode."""

from games.sequence.digits import DIGIT_MODES, PRACTICE, DigitRun
from games.sequence.rules import SPAN_TRIALS, Run
from games.web.browser import document
from games.web.dom import announce, attribute, find, set_text
from games.web.language import say


def draw_mode(mode: str) -> None:
    for node in document.querySelectorAll("[data-modes]"):
        node.hidden = mode not in attribute(node, "data-modes").split()
    find("#speed").disabled = mode in DIGIT_MODES
    set_text(find("#about"), say(f"about-{mode}"))
    set_text(find("#how-answer"), say(f"help-{mode}"))


def draw_run(run: Run, hint: str, is_under_way: bool, has_feedback: bool) -> None:
    """Without feedback the score would tell whether the last answer was right."""
    set_text(find("#score"), str(run.score) if has_feedback or run.phase == "over" else "–")
    set_text(find("#length"), str(run.size))
    for control in ["#answer", "#erase", "#check"]:
        find(control).disabled = run.phase != "answering"
    is_covered = isinstance(run, DigitRun) and run.phase != "answering" and find("#start").disabled
    find("#play-area").classList.toggle("covered", is_covered)
    find("#hint").textContent = f"{place_in(run)} {hint}" if is_under_way and run.adapts else hint


def place_in(run: Run) -> str:
    if isinstance(run, DigitRun) and run.practised < PRACTICE:
        return say("practice", run.practised + 1, PRACTICE)
    return say("trial", len(run.hits) + 1, SPAN_TRIALS)


def refuse(hint: str) -> None:
    """The answer costs nothing, and can be mended."""
    find("#hint").textContent = hint
    announce(hint)
    find("#answer").focus()
