"""What stands around the board: the hint, Start, and the settings that suit the mode."""

from games.midend.life import MidEnd
from games.panels.whose import called
from games.sequence.blocks import BlockRun
from games.sequence.digits import DigitRun
from games.sequence.frog import FROG, FrogRun
from games.sequence.measured import PRACTICE, MeasuredRun
from games.sequence.rules import MODES, SPAN_TRIALS, Run
from games.sequence.setup import Setup
from games.web.browser import document
from games.web.dom import attribute, find, set_text
from games.web.language import say


def draw_mode(mode: str) -> None:
    for node in document.querySelectorAll("[data-modes]"):
        node.hidden = mode not in attribute(node, "data-modes").split()
    for picture in document.querySelectorAll("#pictures [data-picks]"):
        is_picked = attribute(picture, "data-picks") == mode
        picture.setAttribute("aria-current", "true" if is_picked else "false")
    document.documentElement.toggleAttribute("data-wordless", mode == FROG)
    find("#speed").disabled = mode not in MODES
    set_text(find("#about"), say(f"about-{mode}"))
    set_text(find("#how-answer"), say(f"help-{mode}"))


def draw_running(run: Run, hint: str) -> None:
    """`data-measuring` takes from the screen all but the task."""
    document.documentElement.toggleAttribute("data-measuring", isinstance(run, MeasuredRun))
    find("#start").disabled = True
    find("#to-frog").disabled = True
    label_start(run, say("start"))
    find("#hint").textContent = f"{place_in(run)} {hint}".strip()


def draw_waiting(run: Run, midend: MidEnd, hint: str) -> None:
    """Without a `hint`, it says whose game waits."""
    document.documentElement.removeAttribute("data-measuring")
    find("#start").disabled = False
    find("#to-frog").disabled = False
    if midend.play.is_under_way():
        owner = midend.owner()
        name = "" if owner is None else owner.name
        waits = say("resumed-by", name) if name != "" else say("resumed")
        label_start(run, say("continue"))
        hint = f"{place_in(run)} {hint or waits}".strip()
    elif isinstance(run, MeasuredRun):
        chosen = called(midend.people.current())
        label_start(run, say("start-for", chosen))
        is_shown = isinstance(run, BlockRun) and run.phase == "over"  # Its result stands there.
        hint = hint or (say("finished") if is_shown else say("ready-digits", chosen))
    else:
        label_start(run, say("start"))
    find("#hint").textContent = hint or say("ready")
    # It lies in the message box, which a run of taps never opens.
    is_tapped = isinstance(run, BlockRun | FrogRun) and run.phase == "over"
    set_text(find("#result-notice"), find("#not-kept").textContent if is_tapped else "")


def label_start(run: Run, label: str) -> None:
    """The frog's is a picture."""
    set_text(find("#start"), "" if isinstance(run, FrogRun) else label)
    find("#start").setAttribute("aria-label", label)


def place_in(run: Run) -> str:
    """The blocks' trials have no number, since it would tell their length."""
    if isinstance(run, BlockRun):
        return say("practice-only") if run.is_practice() else ""
    if isinstance(run, DigitRun) and run.is_practice():
        return say("practice", run.practised + 1, PRACTICE)
    return say("trial", len(run.hits) + 1, SPAN_TRIALS) if run.adapts else ""


def watch_hint(run: Run, setup: Setup) -> str:
    if isinstance(run, DigitRun):
        return say(f"watch-{setup.given}")
    return say("watch-blocks" if isinstance(run, BlockRun) else "watch")


def ask_hint(run: Run) -> str:
    if isinstance(run, MeasuredRun | FrogRun):
        return say(f"go-{run.mode}")
    return say("go-backward" if run.is_backward else "go")
