"""The Sequence page: events in, a rule, a save, and the page drawn again."""

from games.fields import field, text_in
from games.sequence.rules import MODES, SPAN_TRIALS, SPEEDS, Run, foreign_character
from games.sequence.saves import (
    RESULT_COUNTS,
    RESULT_TEXTS,
    measure,
    restore_run,
    result_record,
    run_record,
)
from games.sequence.ui.keypad import Keypad, write_answer
from games.sequence.ui.verdict import show_verdict
from games.sequence.words import WORDS
from games.typed import one_of
from games.web.address import first_seed, next_seed, parameter
from games.web.browser import Event, document
from games.web.dom import announce, attribute, find, on_click, set_text
from games.web.language import reveal, say, speak
from games.web.progress import Progress
from games.web.results import Results
from games.web.share import share, withdraw_share
from games.web.slot import Slot
from games.web.storage import load, save
from games.web.timer import Timer
from games.words import COMMON, RECORDS

RETURN_MS = 700  # To find the keypad again after another tab.


def start() -> None:
    speak(WORDS, COMMON, RECORDS)
    Page().listen()
    reveal()


class Page:
    def __init__(self) -> None:
        self.timer = Timer()
        self.keypad = Keypad()
        self.slot = Slot("sequence", ["mode", "speed"])
        self.results = Results("sequence", RESULT_TEXTS, RESULT_COUNTS)
        self.progress = Progress(self.results, measure)
        stored = load("sequence.settings")
        for key, options, usual in [("mode", MODES, "classic"), ("speed", SPEEDS, "standard")]:
            wanted = parameter(key) if self.slot.is_link else text_in(stored, key)
            find(f"#{key}").value = one_of(wanted, options, usual)
        find("#tones").checked = field(stored, "tones") is True
        resumed = restore_run(self.slot.load())
        self.run = chosen_run(first_seed()) if resumed is None else resumed
        self.draw("ready" if resumed is None else "resumed")
        self.draw_options()

    def listen(self) -> None:
        on_click("#start", self.begin)
        on_click("#restart", self.restart)
        find("#erase").addEventListener("click", self.erase)
        on_click("#share", self.share)
        find("#keypad").addEventListener("click", self.on_keypad)
        find("#reply").addEventListener("submit", self.on_answer)
        find("#options").addEventListener("change", self.change_options)
        find("#verdict").addEventListener("close", lambda event: self.carry_on())
        find("#verdict").addEventListener("keydown", ignore_held_key)
        document.addEventListener("visibilitychange", lambda event: self.on_visibility())

    def is_under_way(self) -> bool:
        return self.run.phase != "over" and len(self.run.hits) + self.run.deals > 0

    def new_run(self, seed: str) -> None:
        self.timer.cancel()
        self.keypad.light("")
        self.run = chosen_run(seed)
        withdraw_share()
        self.draw_options()

    def begin(self) -> None:
        if self.run.phase == "over":
            self.new_run(next_seed(self.run.seed))
        self.play("watch")

    def restart(self) -> None:
        self.new_run(next_seed(self.run.seed))
        self.play("watch")

    def play(self, hint: str) -> None:
        if self.run.deal():
            self.slot.save(run_record(self.run))
            find("#answer").value = ""
            find("#keypad").focus()  # The other controls are about to be disabled.
            self.draw(hint)
            self.step(self.run.playback(), 0)

    def step(self, steps: list[tuple[str, int]], index: int) -> None:
        if index < len(steps):
            self.keypad.light(steps[index][0])
            self.timer.start(steps[index][1], lambda: self.step(steps, index + 1))
            return
        self.keypad.light("")
        self.run.end_playback()
        self.draw("go-backward" if self.run.mode == "backward" else "go")
        announce(find("#hint").textContent)
        find("#answer").focus()

    def on_visibility(self) -> None:
        if self.run.phase != "playing":
            return
        if document.hidden:
            self.timer.cancel()
            self.keypad.light("")
        else:
            self.timer.start(RETURN_MS, lambda: self.play("again"))

    def on_keypad(self, event: Event) -> None:
        symbol = attribute(event.target, "data-key")
        if symbol != "" and self.run.phase == "answering":
            self.keypad.sound(symbol)
            write_answer(find("#answer").value + symbol, event)

    def erase(self, event: Event) -> None:
        write_answer("".join(list(find("#answer").value)[:-1]), event)

    def on_answer(self, event: Event) -> None:
        event.preventDefault()
        text = find("#answer").value
        outcome = self.run.answer(text)
        if outcome in ("empty", "foreign"):
            find("#hint").textContent = say(outcome, foreign_character(text))
            announce(find("#hint").textContent)
            find("#answer").focus()
        elif outcome != "early":
            over = self.run.phase == "over"
            self.slot.save(None if over else run_record(self.run))
            kept = self.results.add(result_record(self.run)) if over else True
            show_verdict(self.run, outcome, kept)
            self.draw("ready" if over else "")
            self.draw_options()

    def carry_on(self) -> None:
        if self.run.phase == "over":
            find("#start").focus()
        elif self.run.phase == "ready":
            self.play("watch")

    def remember_options(self, changed: str) -> None:
        """What a link has set is not the player's choice, unless they change it."""
        stored = load("sequence.settings")
        record: dict[str, object] = {"tones": find("#tones").checked}
        for key in ["mode", "speed"]:
            is_own = key == changed or not self.slot.is_link
            record[key] = find(f"#{key}").value if is_own else text_in(stored, key)
        save("sequence.settings", record)

    def change_options(self, event: Event) -> None:
        self.remember_options(event.target.id)
        mode = find("#mode").value
        speed = find("#speed").value
        if not self.is_under_way() and (mode != self.run.mode or speed != self.run.speed):
            self.new_run(next_seed(self.run.seed) if self.run.phase == "over" else self.run.seed)
            self.draw("ready")
        self.draw_options()

    async def share(self) -> None:
        await share({"seed": self.run.seed, "mode": self.run.mode, "speed": self.run.speed}, {}, "")

    def draw(self, hint: str) -> None:
        run = self.run
        set_text(find("#score"), str(run.score))
        set_text(find("#length"), str(run.size))
        for control in ["#answer", "#erase", "#check"]:
            find(control).disabled = run.phase != "answering"
        find("#start").disabled = run.phase in ("playing", "answering")
        set_text(find("#start"), say("continue" if hint == "resumed" else "start"))
        text = say(hint) if hint != "" else ""
        if run.mode == "span" and self.is_under_way():
            text = say("trial", len(run.hits) + 1, SPAN_TRIALS) + " " + text
        find("#hint").textContent = text

    def draw_options(self) -> None:
        mode = find("#mode").value
        speed = find("#speed").value
        about = say(f"about-{mode}")
        if self.is_under_way() and (mode != self.run.mode or speed != self.run.speed):
            about += " " + say("next-game")
        set_text(find("#about"), about)
        unit = "span" if mode == "span" else "score"
        self.progress.show({"mode": mode, "speed": speed}, f"{say(mode)} · {say(speed)}", unit)


def chosen_run(seed: str) -> Run:
    return Run(seed, find("#mode").value, find("#speed").value)


def ignore_held_key(event: Event) -> None:
    """Enter, held a moment too long, would close the message before it is read."""
    if event.repeat:
        event.preventDefault()
