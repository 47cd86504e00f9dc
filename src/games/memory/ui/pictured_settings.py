"""The settings in pictures. Each picture stands for one option of a menu."""

from games.memory.round import Round
from games.midend.life import MidEnd
from games.web.address import parameter
from games.web.browser import Event, construct, document, window
from games.web.dom import attribute, find, on_each
from games.web.language import say


def offer_pictured() -> None:
    for button in document.querySelectorAll('[data-sets="pairs"], #first-size button'):
        button.setAttribute("aria-label", say("unit-pairs", button.value))
    on_each("[data-sets]", "click", choose)
    on_each("#first-size button", "click", choose_first)


def welcome(midend: MidEnd) -> None:
    """Whoever comes by the home page's tile and has never played first chooses a size."""
    is_fresh = len(midend.play.moves) == 0 and "pairs" not in midend.choices.made()
    if parameter("welcome") != "" and is_fresh and len(midend.ledger.results()) == 0:
        find("#play-screen").classList.add("welcoming")


def choose(event: Event) -> None:
    button = event.target.closest("[data-sets]")
    if button is not None and attribute(button, "aria-pressed") != "true":
        set_menu(attribute(button, "data-sets"), button.value)


def choose_first(event: Event) -> None:
    set_menu("pairs", event.currentTarget.value)
    find(".card").focus()


def set_menu(key: str, value: str) -> None:
    find(f"#{key}").value = value
    find(f"#{key}").dispatchEvent(construct(window.Event, "change"))


def draw_pictured(round: Round, settings: dict[str, str]) -> None:
    find("#level").disabled = round.seating != "computer"
    find("#play-screen").classList.remove("welcoming")
    for button in document.querySelectorAll("[data-sets]"):
        is_chosen = settings[attribute(button, "data-sets")] == button.value
        button.setAttribute("aria-pressed", "true" if is_chosen else "false")
