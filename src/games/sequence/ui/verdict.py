"""The message box after an answer."""

from games.sequence.digits import DigitRun
from games.sequence.rules import SPAN_TRIALS, Run, first_slip
from games.text import decimal
from games.web.browser import Element, Event
from games.web.dom import element, find
from games.web.language import say
from games.web.locales import page_mark


def show_verdict(run: Run, outcome: str) -> None:
    """The `outcome` is "right" or "wrong", or "finished" for one that is not to be told."""
    is_first_slip = outcome == "wrong" and run.score == 0 and not run.adapts
    find("#verdict").setAttribute("class", f"panel {'gentle' if is_first_slip else outcome}")
    find("#verdict-title").textContent = say(outcome)
    find("#verdict-text").textContent = standing(run)
    find("#comfort-note").hidden = not is_first_slip
    find("#to-report").hidden = not (isinstance(run, DigitRun) and run.phase == "over")
    find("#verdict-close").textContent = say("close" if run.phase == "over" else "continue")
    find("#comparison").hidden = outcome != "wrong"
    slip = first_slip(run.expected(), run.given)
    spell(find("#expected"), run.expected() if outcome == "wrong" else "", slip)
    spell(find("#given"), run.given if outcome == "wrong" else "", slip)
    find("#slip").textContent = say("slip", slip + 1) if outcome == "wrong" else ""
    find("#verdict").showModal()
    find("#verdict-close").focus()  # In a frame from disk, `autofocus` logs an error.


def close_on_enter(event: Event) -> None:
    """A click on the box, or beside it, takes the focus from its button."""
    if event.key == "Enter" and not event.repeat and event.target is find("#verdict"):
        event.preventDefault()
        find("#verdict").close()


def standing(run: Run) -> str:
    if isinstance(run, DigitRun) and run.phase != "over":
        return say("practice-more" if run.is_practice() else "practice-over", SPAN_TRIALS)
    if run.phase != "over":
        return say("so-far", run.score) + " " + say("next-length", run.size)
    if run.adapts:
        return say("final-span", run.longest, decimal(page_mark(), run.mean_span(), 2))
    return say("final", run.score)


def spell(row: Element, symbols: str, slip: int) -> None:
    """Where the symbols end before the slip, an empty box marks it."""
    row.replaceChildren()
    for place in range(max(len(symbols), slip + 1) if symbols != "" else 0):
        row.appendChild(element("mark" if place == slip else "span", symbols[place : place + 1]))
