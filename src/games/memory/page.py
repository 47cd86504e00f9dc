"""The Memory page: a card is turned, the game is saved, and the table is drawn again."""

from typing import TYPE_CHECKING

from games.decks.ui.words import PANEL_WORDS
from games.memory.game import memory
from games.memory.seats import BOARD_SIZES
from games.memory.ui.board import Board
from games.memory.ui.computer import wake_computer
from games.memory.ui.deck_choice import DeckChoice, option
from games.memory.ui.scores import (
    announce_flip,
    caption,
    draw_scores,
    draw_seats,
    whose_turn,
)
from games.memory.words import WORDS
from games.panels.frontend import Frontend
from games.panels.words import PANELS
from games.play import Play
from games.results import Result
from games.web.browser import Event, document
from games.web.dom import announce, find, on_click, set_text
from games.web.language import is_revealed, reveal, say, speak
from games.web.later import load_later
from games.web.taps import guard_taps
from games.web.timer import Timer
from games.words import COMMON, RECORDS

if TYPE_CHECKING:
    from games.memory.ui.voice import Voice


async def start() -> None:
    speak(WORDS, COMMON, RECORDS, PANELS, PANEL_WORDS)
    await Page().open()
    reveal()


class Page:
    def __init__(self) -> None:
        self.timer = Timer()
        self.board = Board()
        self.voice: Voice | None = None
        for count in BOARD_SIZES:
            find("#pairs").appendChild(option(count, count))
        self.front = Frontend(memory(self.lay, self.is_alike))
        self.decks = DeckChoice(self.front, self.board)

    async def open(self) -> None:
        await self.decks.open()
        self.front.caption = lambda: caption(self.deal)
        self.front.settings.on_preference = self.draw_preferences
        self.front.open()
        self.listen()

    def listen(self) -> None:
        guard_taps()
        self.board.node.addEventListener("click", self.on_card)
        on_click("#again", self.play_again)
        on_click("#deal", self.front.new_game)
        on_click("#new-game", self.board.bring_into_view)
        on_click("#to-settings", show_settings)
        on_click("#see-cards", see_cards)
        document.addEventListener("visibilitychange", lambda event: self.wake_computer())

    def lay(self, play: Play) -> bool:
        deal = self.decks.deal(play)
        if deal is None:
            return False
        self.deal = deal
        find("#level").disabled = deal.seating != "computer"
        find(".okvir").classList.toggle("untouched", len(play.moves) == 0)
        self.board.lay(deal)
        draw_seats(deal)
        self.draw_preferences()
        if is_revealed() and len(play.moves) == 0:
            announce(say("dealt", len(deal.game.cards)) + " " + whose_turn(deal))
        self.wake_computer()
        return True

    def draw_preferences(self) -> None:
        self.board.node.classList.toggle("numbered", find("#numbers").checked)
        draw_scores(self.deal)
        _ = self.prepare_voice()

    async def prepare_voice(self) -> None:
        if self.voice is None and find("#speech").checked:
            self.voice = await load_later("games.memory.ui.voice")
            set_text(find("#voice-notice"), say("panel-missing") if self.voice is None else "")
        if self.voice is not None:
            self.voice.take_up(self.deal.hand.deck)

    def on_card(self, event: Event) -> None:
        if not self.deal.computer_to_move():
            self.flip(self.board.place_of(event.target))

    def flip(self, place: int) -> None:
        deal = self.deal
        game = deal.game
        mover = game.turn
        first = game.held
        outcome = game.flip(place)
        if outcome == "ignored":
            return
        self.front.save(game.flips)
        if game.is_over():
            self.decks.dealer.note(deal)
            self.front.finish(deal.counts(), deal.result_texts())
        find(".okvir").classList.remove("untouched")
        self.board.draw(deal)
        draw_scores(deal)
        is_spent = outcome == "miss" and deal.is_spent(first, place)
        if is_spent:
            set_text(find(".moving .turn"), say("spent"))
        announce_flip(deal, mover, place, "spent" if is_spent else outcome)
        if self.voice is not None:
            self.voice.say_aloud(deal.hand.face_at(place))
        if game.is_over() or deal.is_computer(mover):
            self.board.node.children[place].scrollIntoView({"block": "nearest"})
        self.board.fetch_pictures(deal.pictures())
        self.wake_computer()
        _ = self.decks.lay_photos()

    def wake_computer(self) -> None:
        wake_computer(self.timer, self.deal, self.flip)

    def play_again(self) -> None:
        self.front.new_game()
        self.board.node.firstElementChild.focus()

    def is_alike(self, result: Result) -> bool:
        return self.deal.is_like(result, self.decks.first_title())


def show_settings() -> None:
    find(".glava").scrollIntoView({"block": "nearest"})
    find("#players").focus()


def see_cards() -> None:
    """In the large view the result lies over them."""
    find("#outcome").classList.add("aside")
    find("#deal").focus()
