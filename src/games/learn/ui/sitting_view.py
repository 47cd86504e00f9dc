"""A sitting on the play screen: each press becomes an answer, and the next step is drawn."""

from games.learn.pupil.judge import RIGHT, WRONG
from games.learn.pupil.sitting import MEET
from games.learn.pupil.study import Study
from games.learn.pupil.trial import TAKEN
from games.learn.ui.clock import now
from games.learn.ui.code_field import withdraw_code
from games.learn.ui.question import announce_step, draw_step, draw_verdict, focus_step, typed
from games.learn.ui.summary import draw_known
from games.learn.ui.voice import audible, is_dictation, say_aloud
from games.panels.screens import is_watched
from games.web.browser import Action, Event, document
from games.web.dom import announce, find, on_click, on_each, set_text
from games.web.keys import digit_of
from games.web.language import say
from games.web.life import is_ready
from games.web.sound import play_sound
from games.web.taps import is_double


class SittingView:
    def __init__(self, on_answer: Action, on_done: Action) -> None:
        self.study: Study  # It is given one by `show` before the page can be used.
        self.photos: dict[str, str] = {}
        self.is_waiting = False  # Today's list is up in its place.
        self.on_answer = on_answer
        self.on_done = on_done
        find("#reply").addEventListener("submit", self.on_submit)
        find("#answer").addEventListener("keydown", self.on_enter)
        find("#choices").addEventListener("click", self.on_choice)
        find("#letters").addEventListener("click", type_letter)
        # The focus stays where Enter goes on, and so a phone keeps its keyboard.
        on_each("#letters, #choices, #onward", "mousedown", lambda event: event.preventDefault())
        document.addEventListener("keydown", on_digit)
        find("#next").addEventListener("click", self.on_next)
        on_click("#give-up", self.give_up)
        on_click("#overrule", self.overrule)
        on_click("#claim", self.claim)
        on_click("#say", self.say_again)
        on_click("#more", self.sit_again)

    def show(self, study: Study, photos: dict[str, str], is_waiting: bool) -> None:
        self.study, self.photos, self.is_waiting = study, photos, is_waiting
        withdraw_code()
        self.put_step()

    def put_step(self) -> None:
        study = self.study
        draw_step(study, self.photos)
        draw_known(study)
        find("#say").hidden = len(audible(study)) == 0
        if self.is_waiting:
            document.documentElement.setAttribute("data-step", "today")
            find("#choices").replaceChildren()
        if is_ready():
            self.present()

    def present(self) -> None:
        study = self.study
        if is_watched() and self.is_waiting:
            find("#today-title").focus({"preventScroll": True})
        elif is_watched() and not document.body.matches(".no-deck"):
            focus_step(study)
            announce_step(study)
            if study.step is not None and study.step.kind == MEET or is_dictation(study):
                self.speak()

    def say_again(self) -> None:
        say_aloud(self.study)
        if is_dictation(self.study):
            find("#answer").focus()

    def claim(self) -> None:
        self.study.claim(now())
        self.on_answer()
        self.put_step()

    def speak(self) -> None:
        if find("#speech").checked:
            say_aloud(self.study)

    def on_submit(self, event: Event) -> None:
        event.preventDefault()
        if typed() == "":
            set_text(find("#task"), say("type-first"))
            announce(say("type-first"))
            find("#answer").focus()
        elif self.study.verdict == "":
            self.study.answer_typed(typed(), now())
            self.judged()

    def on_enter(self, event: Event) -> None:
        if self.study.verdict != "" and event.key == "Enter" and not event.repeat:
            event.preventDefault()
            self.go_on()

    def on_choice(self, event: Event) -> None:
        button = event.target.closest("button")
        if button is not None and self.study.verdict == "":
            button.classList.add("chosen")
            self.study.answer_chosen(int(button.value), now())
            self.judged()

    def give_up(self) -> None:
        if self.study.verdict == "":
            find("#answer").value = ""
            self.study.answer(WRONG, "", now())
            self.judged()

    def overrule(self) -> None:
        self.study.overrule(now())
        self.judged()

    def judged(self) -> None:
        study = self.study
        is_typing = find("#answer") is document.activeElement
        draw_verdict(study, self.photos)
        draw_known(study)
        withdraw_code()
        if study.verdict == TAKEN:
            play_sound("put")
        else:
            play_sound("pair" if study.verdict == RIGHT else "miss")
            self.speak()
        if not is_typing:
            find("#next").focus({"preventScroll": True})
        find("#next").scrollIntoView({"block": "nearest"})
        self.on_answer()

    def on_next(self, event: Event) -> None:
        if not is_double(event):  # It would skip a word that is to be met.
            self.go_on()

    def go_on(self) -> None:
        if self.study.go_on(now()):
            self.on_answer()
            if self.study.step is None:
                play_sound("win")
                self.on_done()
            self.put_step()

    def sit_again(self) -> None:
        self.study.sit_again(now())
        self.on_answer()
        self.put_step()


def type_letter(event: Event) -> None:
    field = find("#answer")
    if event.target.matches("button"):
        letter = event.target.textContent
        field.setRangeText(letter, field.selectionStart, field.selectionEnd, "end")
        field.focus()


def on_digit(event: Event) -> None:
    is_plain = not (event.ctrlKey or event.altKey or event.metaKey or event.repeat)
    digit = event.key if event.key in list("1234") else digit_of(event)
    if is_plain and is_watched() and digit != "":
        for button in document.querySelectorAll(f"#choices > :nth-child({digit})"):
            button.click()
