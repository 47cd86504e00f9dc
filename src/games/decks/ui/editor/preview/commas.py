"""What the list's commas are taken for: shown, changed, and asked about where it is in doubt."""

from games.decks.card.listing import Listing
from games.decks.card.parts import PLURAL, Side
from games.decks.card.sides import read_lists
from games.decks.deck import ALL_FORMS, ALL_MEANINGS, FORMS, MEANINGS, PHRASE, Face
from games.decks.marking import Marking
from games.decks.ui.editor.menus import fill_menu
from games.web.browser import Element, Event, Handler, construct, window
from games.web.dom import find, set_text
from games.web.language import say
from games.web.taps import is_double
from games.web.unicode import normalize

# What a press on a card's button changes it to. Back at the start, it has no choice of its own.
NEXT = {PLURAL: FORMS, FORMS: MEANINGS, MEANINGS: PHRASE, PHRASE: FORMS}


class Commas:
    def __init__(self) -> None:
        self.sides: list[dict[str, Side]] = [{}, {}]  # Those that have a list, by their text.
        self.known: list[dict[str, Listing]] = [{}, {}]
        self.first: dict[str, str] = {}  # What a card was taken for before its button was pressed.
        self.dialog = find("#comma-question")
        self.dialog.addEventListener("click", drop_second_click)
        window.addEventListener("popstate", lambda event: self.dialog.close())  # Its screen goes.
        for number in (1, 2):
            find(f"#deck-commas-{number}").setAttribute("aria-label", say("side-commas", number))

    def read(self, pairs: list[tuple[Face, Face]], marking: Marking) -> None:
        for side in (0, 1):
            found = read_lists([pair[side] for pair in pairs], normalize, self.known[side])
            self.sides[side] = {each.face.written: each for each in found}
            kinds = {each.commas for each in found if each.commas != PHRASE}
            is_found = len(kinds) == 1 and marking.sides[side] == ""
            taken = say(f"commas-{list(kinds)[0]}" if is_found else "commas-by-card")
            options = [("", say("mark-found", taken))]
            options.append((ALL_MEANINGS, say(f"commas-{MEANINGS}")))
            options.append((ALL_FORMS, say(f"commas-{FORMS}")))
            menu = find(f"#deck-commas-{side + 1}")
            fill_menu(menu, options, marking.sides[side])
            menu.hidden = len(found) == 0 and marking.sides[side] == ""

    def label(self, side: int, text: str) -> str:
        """For a card's button, or "" if it has no list."""
        found = self.sides[side].get(text)
        return "" if found is None else say(f"card-{found.commas}", found.count)

    def choose_side(self, menu: Element, marking: Marking) -> None:
        """It holds for all its cards, whatever was chosen for single ones."""
        side = 0 if menu.id == "deck-commas-1" else 1
        marking.sides[side] = menu.value
        marking.cards = {t: marking.cards[t] for t in marking.cards if t not in self.sides[side]}
        self.first = {}

    def turn(self, side: int, text: str, marking: Marking) -> None:
        found = self.sides[side].get(text)
        if found is None:
            return
        if text not in marking.cards:
            self.first[text] = found.commas
        marking.cards[text] = NEXT[found.commas]
        is_round = self.first.get(text) == PLURAL and found.commas == PHRASE
        if is_round or self.first.get(text) == marking.cards[text] and not found.is_doubtful:
            del marking.cards[text]

    def has_doubts(self) -> bool:
        return any([each.is_doubtful for side in self.sides for each in side.values()])

    async def settle(self, marking: Marking) -> bool:
        """One question, on the side with more doubts. False if the teacher goes back instead."""
        doubts = [[each for each in side.values() if each.is_doubtful] for side in self.sides]
        doubtful = max(doubts, key=lambda sides: len(sides))
        set_text(find("#comma-example"), doubtful[0].face.text)
        find("#comma-example").setAttribute("lang", doubtful[0].face.language)
        set_text(find("#comma-scope"), say("comma-scope", len(doubtful)))
        self.dialog.returnValue = ""
        self.dialog.showModal()
        find("#comma-title").focus()  # Or an Enter too many would be an answer.
        await construct(window.Promise, self.listen)
        answer = self.dialog.returnValue
        if answer != "":
            marking.cards.update({side.face.written: answer for side in doubtful})
        return answer != ""

    def listen(self, resolve: Handler, reject: Handler) -> None:
        self.dialog.addEventListener("close", resolve, {"once": True})


def drop_second_click(event: Event) -> None:
    """That of a double click on Save may land on an answer."""
    if is_double(event):
        event.preventDefault()
