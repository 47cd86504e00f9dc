"""Taking a seat: by typing a name, or by pressing one's own animal."""

from games.memory.round import Round
from games.memory.rules import MOST_SEATS
from games.memory.table_plan import TablePlan
from games.panels.frontend import FrontEnd
from games.panels.whose import called, face_address
from games.store.people import GUEST
from games.store.person import LONGEST_NAME, Person
from games.text import tidy
from games.web.browser import Element, Event, document, window
from games.web.dom import announce, attribute, clone, find, find_in, set_text
from games.web.language import say


class Seating:
    def __init__(self, front: FrontEnd) -> None:
        self.front = front
        self.people = front.midend.people
        self.plan = TablePlan(self.people, front.midend.choices, say("me"))
        self.plan.take_up_names(window.Date.now())
        self.seats = 0  # How many people play, once a round is drawn.
        self.rows = [seat_row(seat) for seat in range(MOST_SEATS)]
        find("#seats").replaceChildren(*self.rows)
        find("#seats").addEventListener("input", self.on_input)
        find("#seats").addEventListener("change", self.on_name)
        find("#seats").addEventListener("click", self.on_click)

    def seat_of(self, control: Element) -> int:
        return [row.contains(control) for row in self.rows].index(True)

    def sitter(self, seat: int) -> Person | None:
        return self.people.get(self.plan.ids(self.seats)[seat])

    def on_input(self, event: Event) -> None:
        """The question is there before the field is left, so that Tab leads to its answers."""
        seat = self.seat_of(event.target)
        self.front.midend.choices.remember({f"typed-{seat + 1}": event.target.value})
        self.draw_question(seat)

    def on_name(self, event: Event) -> None:
        seat = self.seat_of(event.target)
        self.front.midend.choices.remember({f"typed-{seat + 1}": ""})
        if self.draw_question(seat):
            answers = self.rows[seat].querySelectorAll(".doubt button")
            announce(" ".join([f"{answer.textContent}?" for answer in answers]))
        else:
            self.take_name(seat, self.sitter(seat))

    def draw_question(self, seat: int) -> bool:
        """Is the typed name the sitter's, corrected, or someone else's? False if that is plain."""
        row, sitter = self.rows[seat], self.sitter(seat)
        name = tidy(find_in(row, "input").value)[:LONGEST_NAME]
        is_asked = self.plan.is_in_doubt(sitter, name)
        find_in(row, ".doubt").hidden = not is_asked
        if is_asked and sitter is not None:
            set_text(find_in(row, ".rename"), say("rename-sitter", called(sitter), name))
            set_text(find_in(row, ".add"), say("seat-new", name))
        return is_asked

    def take_name(self, seat: int, sitter: Person | None) -> None:
        find_in(self.rows[seat], ".doubt").hidden = True
        text = find_in(self.rows[seat], "input").value
        self.report(self.plan.seat_by_name(seat, sitter, text, window.Date.now()))

    def on_click(self, event: Event) -> None:
        button = event.target.closest("button")
        if button is None:
            return
        seat = self.seat_of(button)
        if button.matches(".face"):
            self.report(self.plan.change_face(seat, self.seats, window.Date.now()))
        elif button.matches(".doubt *"):
            self.take_name(seat, self.sitter(seat) if button.matches(".rename") else None)
            find_in(self.rows[seat], ".face").focus()
        else:
            find_in(self.rows[seat], ".doubt").hidden = True
            self.plan.seat(seat, button.value)
            self.report(True)
            find_in(self.rows[seat], ".face").focus()

    def report(self, is_done: bool) -> None:
        self.front.draw_people()
        seated = self.front.midend.play.people
        is_later = seated != self.plan.ids(self.seats)
        notice = "not-changed" if not is_done else "next-game" if is_later else ""
        set_text(find("#seats-notice"), notice and say(notice))

    def draw(self, round: Round) -> None:
        play = self.front.midend.play
        seats = len(round.human_seats())
        if self.seats < 2 and not play.is_under_way():
            self.plan.welcome(seats)
        self.seats = seats
        find("#seats").classList.toggle("shared", seats > 1)
        begun = (play.people or [self.people.chosen]) if round.is_played() else []
        seated = self.plan.at_table(begun, seats)
        if not play.is_over:
            play.people = [GUEST if person is None else person.id for person in seated]
        for seat in range(MOST_SEATS):
            person = self.people.get(play.people[seat]) if seat < len(play.people) else None
            self.draw_sitter(round, seat, person)
            self.rows[seat].hidden = seat >= seats
        for seat in range(seats):
            self.draw_row(seat, self.sitter(seat))
        set_text(find("#seats-notice"), "")

    def draw_sitter(self, round: Round, seat: int, person: Person | None) -> None:
        """In the player's panel, from which the other messages take the name."""
        panel = find(f"#player-{seat + 1}")
        has_company = len(self.people.everyone()) > 1
        name = "" if person is None else called(person) if has_company else person.name
        is_computer = round.is_computer(seat)
        panel.classList.toggle("named", name != "")
        panel.setAttribute("data-face", "robot" if is_computer else self.plan.face(seat, person))
        usual = say("column-level") if is_computer else say("player", seat + 1)
        set_text(find_in(panel, "h2"), name or usual)

    def draw_row(self, seat: int, sitter: Person | None) -> None:
        row = self.rows[seat]
        find_in(row, ".face img").src = face_address(self.plan.face(seat, sitter))
        field = find_in(row, "input")
        field.setAttribute("placeholder", say("guest" if sitter is None else "me"))
        if field is not document.activeElement and find_in(row, ".doubt").hidden:
            field.value = "" if sitter is None or sitter.name == "" else called(sitter)
        taken = (
            sitter or self.sitter(0) or self.people.current()
        ).id  # No guest has the first seat.
        others = [each for each in self.people.everyone() if each.id != taken]
        stamp = " ".join([each.id + called(each) + each.face for each in others])
        # Only if they differ: a name's field loses the focus in the middle of a click on one.
        if attribute(row, "data-others") != stamp:
            row.setAttribute("data-others", stamp)
            find_in(row, ".others").replaceChildren(*[chip(seat, each) for each in others])


def seat_row(seat: int) -> Element:
    row = clone("#seat")
    find_in(row, "input").id = f"name-{seat + 1}"
    find_in(row, "input").setAttribute("aria-label", say("seat-name", seat + 1))
    find_in(row, ".face").setAttribute("aria-label", say("seat-face", seat + 1))
    return row


def chip(seat: int, person: Person) -> Element:
    button = clone("#seat-person")
    button.value = person.id
    button.setAttribute("aria-label", say("seat-person", seat + 1, called(person)))
    find_in(button, "img").src = face_address(person.face)
    find_in(button, "span").textContent = called(person)
    return button
