"""The Memory page: a card is turned, the game is saved, and the table is drawn again."""

from typing import TYPE_CHECKING

from games.decks.ui.words import PANEL_WORDS
from games.memory.game import BOARD_SIZES, memory
from games.memory.scoring import is_comparable, result_counts, result_texts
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
        self.front.caption = lambda: caption(self.round)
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
        round = self.decks.deal(play)
        if round is None:
            return False
        self.round = round
        find("#level").disabled = round.seating != "computer"
        find(".okvir").classList.toggle("untouched", len(play.moves) == 0)
        self.board.lay(round)
        draw_seats(round)
        self.draw_preferences()
        if is_revealed() and len(play.moves) == 0:
            announce(say("dealt", len(round.table.cards)) + " " + whose_turn(round))
        self.wake_computer()
        return True

    def draw_preferences(self) -> None:
        self.board.node.classList.toggle("numbered", find("#numbers").checked)
        draw_scores(self.round)
        _ = self.prepare_voice()

    async def prepare_voice(self) -> None:
        if self.voice is None and find("#speech").checked:
            self.voice = await load_later("games.memory.ui.voice")
            set_text(find("#voice-notice"), say("panel-missing") if self.voice is None else "")
        if self.voice is not None:
            self.voice.take_up(self.round.dealt.deck)

    def on_card(self, event: Event) -> None:
        if not self.round.computer_to_move():
            self.flip(self.board.place_of(event.target))

    def flip(self, place: int) -> None:
        round = self.round
        table = round.table
        mover = table.turn
        first = table.held
        outcome = table.flip(place)
        if outcome == "ignored":
            return
        self.front.save(table.flips)
        self.decks.dealer.after_flip(round)
        if table.is_over():
            self.front.finish(result_counts(round, 0), result_texts(round))
        find(".okvir").classList.remove("untouched")
        self.board.draw(round)
        draw_scores(round)
        is_spent = outcome == "miss" and round.is_spent(first, place)
        if is_spent:
            set_text(find(".moving .turn"), say("spent"))
        announce_flip(round, mover, place, "spent" if is_spent else outcome)
        if self.voice is not None:
            self.voice.say_aloud(round.dealt.face_at(place))
        if table.is_over() or round.is_computer(mover):
            self.board.node.children[place].scrollIntoView({"block": "nearest"})
        self.board.fetch_pictures(round.pictures())
        self.wake_computer()
        _ = self.decks.lay_photos()

    def wake_computer(self) -> None:
        wake_computer(self.timer, self.round, self.flip)

    def play_again(self) -> None:
        self.front.new_game()
        self.board.node.firstElementChild.focus()

    def is_alike(self, result: Result) -> bool:
        return is_comparable(self.round, result, self.decks.first_title())


def show_settings() -> None:
    find(".glava").scrollIntoView({"block": "nearest"})
    find("#players").focus()


def see_cards() -> None:
    """In the large view the result lies over them."""
    find("#outcome").classList.add("aside")
    find("#deal").focus()
