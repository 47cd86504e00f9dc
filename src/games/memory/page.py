"""The Memory page: a card is turned, the game is saved, and the table is drawn again."""

from games.decks.words import DECK_WORDS
from games.memory.dealing import replayed
from games.memory.game import memory
from games.memory.scoring import is_comparable, result_counts, result_texts
from games.memory.ui.board import Board, is_large, is_wide_screen
from games.memory.ui.computer import wake_computer
from games.memory.ui.deck_choice import DeckChoice
from games.memory.ui.outcome import draw_outcome, next_size, set_aside
from games.memory.ui.pictured_settings import draw_pictured, offer_pictured, welcome
from games.memory.ui.scores import announce_flip, caption, draw_scores, draw_seats, whose_turn
from games.memory.ui.seating import Seating
from games.memory.ui.voice import Voice
from games.memory.words import WORDS
from games.panels.frontend import FrontEnd
from games.panels.screens import on_watching, start_frame
from games.panels.words import FRAME, PANELS
from games.play import Play
from games.results.result import Result
from games.web.browser import Event
from games.web.dom import announce, find, on_click, set_text
from games.web.language import reveal, say, speak
from games.web.life import is_ready
from games.web.sound import play_sound
from games.web.timer import Timer
from games.words import COMMON, RECORDS

SOUNDS = {"first": "flip", "match": "pair", "miss": "miss"}


async def start() -> None:
    speak(WORDS, DECK_WORDS, COMMON, RECORDS, PANELS, FRAME)
    start_frame()
    await Page().open()
    reveal()


class Page:
    def __init__(self) -> None:
        self.timer = Timer()
        self.board = Board()
        self.voice = Voice()
        offer_pictured()
        self.front = FrontEnd(
            memory(self.lay, self.is_alike),
            caption=lambda: caption(self.round),
            complete_link=lambda play, link: self.choice.complete_link(play, link),
            on_preference=self.draw_preferences,
            on_people=self.draw_people,
            on_restore=self.after_restore,
        )
        self.choice: DeckChoice = DeckChoice(self.front, self.board)
        self.seating = Seating(self.front)

    async def open(self) -> None:
        await self.choice.open()
        self.front.open()
        welcome(self.front.midend)
        self.board.node.addEventListener("click", self.on_card)
        on_click("#deal", self.front.new_game)
        on_click("#again", lambda: self.play_again({}))
        on_click("#bigger", lambda: self.play_again({"pairs": str(next_size(self.round))}))
        on_click("#see-cards", lambda: set_aside(True))
        on_click("#show-result", lambda: set_aside(False))
        on_watching(self.wake_computer)

    def lay(self, play: Play) -> bool:
        finished = self.front.midend.finished
        if self.choice.dealer.last is None and finished is not None and finished is not play:
            self.choice.dealer.before = replayed(finished)
        round = self.choice.deal(play)
        if round is None:
            return False
        self.round = round
        was_wide = round.is_wide
        self.board.is_wide = is_wide_screen() if was_wide is None else was_wide
        self.board.lay(round)
        draw_pictured(round, play.settings)
        draw_seats(round)
        if is_ready():  # The front end does too, but a new deal is announced by name first.
            self.draw_people()
        self.draw_preferences()
        if is_ready() and len(play.moves) == 0:
            announce(say("dealt", len(round.table.cards)) + " " + whose_turn(round))
        self.wake_computer()
        return True

    async def after_restore(self) -> None:
        self.choice.decks.follow()

    def draw_people(self) -> None:
        self.seating.draw(self.round)
        self.draw_scores()

    def draw_scores(self) -> None:
        draw_scores(self.round)
        draw_outcome(self.round, self.board.photos)

    def draw_preferences(self) -> None:
        self.board.node.classList.toggle("numbered", find("#numbers").checked)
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
        self.choice.dealer.after_flip(round)
        if table.is_over():
            seats = [result_counts(round, seat) for seat in round.human_seats()]
            self.front.finish_seats(seats, result_texts(round))
        self.board.draw(round)
        self.draw_scores()
        is_spent = outcome == "miss" and round.is_spent(first, place)
        if is_spent:
            set_text(find(".moving .turn"), say("spent"))
        play_sound("win" if table.is_over() else SOUNDS[outcome])
        announce_flip(round, mover, place, "spent" if is_spent else outcome)
        self.voice.say_aloud(round.dealt.face_at(place))
        self.bring_into_view(place)
        self.board.fetch_pictures(round.pictures())
        self.wake_computer()
        _ = self.choice.lay_photos()

    def bring_into_view(self, place: int) -> None:
        """The contest's board may be taller than the screen. A clicked card must stay put."""
        card = self.board.node.children[place]
        if not is_large() and not card.matches(":hover") and not self.round.table.is_over():
            card.scrollIntoView({"block": "nearest"})

    def wake_computer(self) -> None:
        wake_computer(self.timer, self.round, self.flip)

    def play_again(self, changes: dict[str, str]) -> None:
        self.front.new_game(changes)
        self.board.focus()

    def is_alike(self, result: Result) -> bool:
        title = self.choice.decks.listing.first_title(self.round.dealt.deck.id)
        return is_comparable(self.round, result, title)
