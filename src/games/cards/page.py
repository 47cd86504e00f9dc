"""The Cards page."""

from games.cards.rules import deal, opening_hand, read_field
from games.cards.ui.faces import Faces, centre_pips
from games.cards.ui.zoom import Zoom
from games.cards.words import WORDS
from games.chance import Chance
from games.web.address import first_seed
from games.web.arrows import steer
from games.web.browser import Event, document, window
from games.web.dom import announce, find
from games.web.language import reveal, say, speak
from games.words import COMMON

MANY = 200  # From here on the browser is told to skip the cards that are out of sight.


def start() -> None:
    speak(WORDS, COMMON)
    chance = Chance(first_seed())
    table = find("#table")

    def lay(hand: list[int]) -> None:
        faces = Faces()
        cards = document.createDocumentFragment()
        for face in hand:
            cards.appendChild(faces.card(face))
        if len(hand) > 0:
            cards.firstElementChild.tabIndex = 0
        table.replaceChildren(cards)
        table.classList.toggle("many", len(hand) > MANY)

    def shuffle(event: Event) -> None:
        event.preventDefault()
        count, problem = read_field(find("#count").value)
        window.scrollTo(0, 0)
        lay(deal(chance, count))
        find("#notice").textContent = say(problem) if problem != "" else ""
        announce(say("dealt", count))

    centre_pips(table)
    lay(opening_hand(chance))
    steer(table)
    Zoom(table, find("#dealer")).listen()
    find("#dealer").addEventListener("submit", shuffle)
    reveal()
