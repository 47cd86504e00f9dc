"""The boards on which the answer is typed: the keypad, and digit span's."""

from games.sequence.rules import Run
from games.sequence.ui.answer import dial, symbol_name
from games.sequence.ui.board import BOX, FLOW_MS, Board
from games.sequence.ui.verdict import show_verdict
from games.web.dom import announce, attribute, find, set_text
from games.web.language import say
from games.web.sound import play_sound


class Keypad(Board):
    def __init__(self, run: Run, name: str = "keypad") -> None:
        super().__init__(name, 0)
        self.run = run

    def draw(self, is_running: bool) -> None:
        self.draw_form(str(self.run.score), str(self.run.size), False)

    def draw_form(self, score: str, length: str, is_covered: bool) -> None:
        set_text(find("#score"), score)
        set_text(find("#length"), length)
        for control in ["#answer", "#erase", "#check"]:
            find(control).disabled = self.run.phase != "answering"
        find("#play-area").classList.toggle("covered", is_covered)

    def clear(self) -> None:
        """With the whole game in sight if it fits, and every key in any case."""
        find("#answer").value = ""
        find("#play-area").scrollIntoView({"block": "nearest"})
        find("#keypad").scrollIntoView({"block": "nearest"})
        find("#keypad").focus({"preventScroll": True})

    def light(self, symbol: str) -> None:
        for key in find("#keypad").children:
            key.classList.toggle("lit", attribute(key, "data-key") == symbol)
        announce(symbol_name(symbol))
        if symbol != "":
            dial(symbol)

    def ask(self) -> None:
        find("#answer").focus()

    def flows(self, is_practice: bool) -> bool:
        """Does the next sequence follow without a box?"""
        return self.run.mode == "span" and find("#flow").checked

    def tell(self, is_told: bool, is_practice: bool) -> tuple[int, str]:
        run = self.run
        if is_told:
            play_sound("pair" if run.is_hit else "miss")
        if run.phase != "over" and self.flows(is_practice):
            verdict = say("right") if run.is_hit else say("flow-wrong", run.expected())
            announce(verdict if is_told else "")
            return FLOW_MS, verdict if is_told else ""
        show_verdict(run, "finished" if not is_told else "right" if run.is_hit else "wrong")
        return BOX, ""


class Digits(Keypad):
    """The digits come in one place, over the keys, so that there is no path to remember."""

    def __init__(self, run: Run) -> None:
        super().__init__(run, "digits")

    def draw(self, is_running: bool) -> None:
        self.draw_form("", "", is_running and self.run.phase != "answering")

    def light(self, symbol: str) -> None:
        set_text(find("#digit"), symbol)
        announce(symbol)

    def flows(self, is_practice: bool) -> bool:
        return not is_practice
