"""The cards on the page. A face-down card's node holds nothing but its place."""

from games.decks.deck import PHOTO, PICTURE, WORD, Face
from games.decks.pictures import FIRST_PICTURES, OUR_PICTURES
from games.decks.ui.faces import picture_address
from games.memory.layout import even_rows
from games.memory.round import Round
from games.memory.ui.faces import card_name
from games.memory.ui.lettering import write
from games.web.arrows import steer
from games.web.browser import Element, construct, document, window
from games.web.dom import attribute, clone, find, find_in
from games.web.language import say
from games.web.life import when_ready
from games.web.standalone import asset

# The felt has about one of these shapes on any screen.
WIDE = (1.5, 1.0)
UPRIGHT = (1.0, 1.25)


class Board:
    def __init__(self) -> None:
        self.node = find("#igralnaPlosca")
        self.is_wide = True  # Was the screen, when these cards were dealt?
        self.photos: dict[str, str] = {}
        self.fetched: list[Element] = []
        steer(self.node)
        construct(window.ResizeObserver, self.refit).observe(find("#felt"))

    def lay(self, round: Round) -> None:
        """Nodes are reused, which keeps the focus where it is."""
        while len(self.node.children) > len(round.table.cards):
            self.node.lastElementChild.remove()
        while len(self.node.children) < len(round.table.cards):
            self.node.appendChild(clone("#card"))
        if self.node.querySelector('[tabindex="0"]') is None:
            self.node.firstElementChild.tabIndex = 0
        for place, card in enumerate(self.node.children):
            self.draw_card(round, place, card)
        self.arrange()
        when_ready(self.refit)  # Measuring any sooner would style the whole page twice.

    def draw(self, round: Round) -> None:
        for place, card in enumerate(self.node.children):
            if attribute(card, "data-state") != round.table.states[place]:
                self.draw_card(round, place, card)

    def draw_card(self, round: Round, place: int, card: Element) -> None:
        state = round.table.states[place]
        face = Face("", "", "") if state == "down" else round.dealt.face_at(place)
        label = "" if state == "down" else card_name(round.dealt, place)
        card.setAttribute("data-state", state)
        card.setAttribute("data-kind", face.kind)
        card.setAttribute("data-seat", str(round.table.finders[place] + 1))
        card.setAttribute("aria-label", say(state, place + 1, label))
        image = find_in(card, "img")
        image.setAttribute("src", asset("skrita.png") if state == "down" else self.picture(face))
        image.setAttribute("alt", "" if face.kind == WORD else label)
        word = find_in(card, ".word")
        word.setAttribute("lang", face.language)
        write(word, face.written if face.kind == WORD else "")

    def picture(self, face: Face) -> str:
        if face.kind == PHOTO and face.text in self.photos:
            return self.photos[face.text]
        return picture_address(face.text if face.kind == PICTURE else "blank")

    def refit(self) -> None:
        if len(self.node.children) == 0:  # A linked deck is still being read.
            return
        self.turn()
        for word in self.node.querySelectorAll(".word:not(:empty)"):
            write(word, attribute(word.firstElementChild, "data-written"))

    def arrange(self) -> None:
        """The large view's rows stay for the whole game, so that each card keeps its neighbours."""
        cards = list(self.node.children)
        width, height = WIDE if self.is_wide else UPRIGHT
        rows = even_rows(len(cards), width, height)
        self.node.setAttribute("data-columns", str(rows[0]))
        self.node.setAttribute("data-rows", str(len(rows)))
        place = 0
        for count in rows:
            for column in range(count):
                cards[place].classList.toggle("indented", column == 0 and count < rows[0])
                place += 1

    def turn(self) -> None:
        """With the screen, as a real board would. It then fills the felt's width or its height."""
        is_turned = is_large() and is_wide_screen() != self.is_wide
        shape = [int(attribute(self.node, f"data-{side}")) for side in ("columns", "rows")]
        across, down = shape[::-1] if is_turned else shape
        felt = find("#felt")
        is_tall = felt.clientWidth * down > felt.clientHeight * across
        self.node.toggleAttribute("data-turned", is_turned)
        self.node.classList.toggle("tall", is_tall)

    def focus(self) -> None:
        self.node.firstElementChild.focus()

    def place_of(self, target: Element) -> int:
        card = target.closest(".card")
        return -1 if card is None else list(self.node.children).index(card)

    def fetch_pictures(self, pictures: list[str]) -> None:
        """Not only these, so that no request betrays the deal. Then no flip waits for the host."""
        if len(pictures) == 0:
            return
        last = max([OUR_PICTURES.index(picture) for picture in pictures])
        wanted = FIRST_PICTURES if last < FIRST_PICTURES else len(OUR_PICTURES)
        while len(self.fetched) < wanted:
            image = document.createElement("img")
            image.src = picture_address(OUR_PICTURES[len(self.fetched)])
            self.fetched.append(image)


def is_large() -> bool:
    return attribute(document.documentElement, "data-view") == "large"


def is_wide_screen() -> bool:
    return window.matchMedia("(orientation: landscape)").matches
