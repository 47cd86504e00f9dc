"""The Memory page: events in, a rule, a save, and the page drawn again."""

from games.fields import field, text_in
from games.memory.decks import Deck, picture_deck
from games.memory.match import (
    PAIRS,
    RESULT_COUNTS,
    RESULT_TEXTS,
    Match,
    Settings,
    measure,
    restore_match,
)
from games.memory.ui.board import Board
from games.memory.ui.own import OwnDecks, load_editor
from games.memory.ui.scores import announce_flip, draw_par, draw_scores, whose_turn
from games.memory.words import WORDS
from games.web.address import first_seed, fragment_parameter, next_seed, parameter
from games.web.browser import Event, document, window
from games.web.dom import announce, element, find, on_click
from games.web.grid import steer
from games.web.language import reveal, say, speak
from games.web.progress import Progress
from games.web.results import Results
from games.web.share import share, withdraw_share
from games.web.slot import Slot
from games.web.storage import load, save
from games.web.timer import Timer
from games.words import COMMON, RECORDS

SETTINGS = ["players", "pairs", "level"]
# The computer's pauses. The longer one comes before it hides the cards that lie face up.
FIRST_CARD_MS = 1600
SECOND_CARD_MS = 1100
WORD_MS = 30  # More for each character on the card last turned: words take reading.


async def start() -> None:
    speak(WORDS, COMMON, RECORDS)
    for count in PAIRS:
        option = element("option", count)
        option.value = count
        find("#pairs").appendChild(option)
    linked = None
    if fragment_parameter("deck") + fragment_parameter("check") != "":
        editor = await load_editor()
        linked = editor.linked_deck()
    Page(picture_deck() if linked is None else linked).listen()
    reveal()


class Page:
    def __init__(self, linked: Deck) -> None:
        self.timer = Timer()
        self.board = Board()
        self.own = OwnDecks(self.new_game)
        self.shelf = self.own.shelf
        self.slot = Slot("memory", SETTINGS)
        self.results = Results("memory", RESULT_TEXTS, RESULT_COUNTS)
        self.progress = Progress(self.results, measure)
        stored = load("memory.settings")
        if self.slot.is_link:
            settings = Settings({key: parameter(key) for key in SETTINGS})
            deck = linked
        else:
            settings = Settings(field(stored, "settings"))
            deck = self.shelf.find(text_in(stored, "deck"))
        resumed = restore_match(self.slot.load())
        self.match = Match(first_seed(), settings, deck) if resumed is None else resumed
        if self.slot.is_link:
            settings = self.match.settings
            deck = self.match.deck
            self.shelf.lend(deck)
            self.shelf.lend(linked)
        for key in SETTINGS:
            find(f"#{key}").value = settings.record()[key]
        self.own.draw(deck.id)
        self.lay()

    def listen(self) -> None:
        steer(self.board.node)
        self.board.node.addEventListener("click", self.on_card)
        find("#settings").addEventListener("change", self.change_settings)
        on_click("#new-game", self.new_game)
        find("#again").addEventListener("click", self.play_again)
        on_click("#share", self.share)
        document.addEventListener("visibilitychange", lambda event: self.wake_computer())
        window.addEventListener("resize", lambda event: self.board.fit_words())
        # A link that differs only in its deck doesn't load the page again by itself.
        window.addEventListener("hashchange", lambda event: window.location.reload())

    def chosen_settings(self) -> Settings:
        return Settings({key: find(f"#{key}").value for key in SETTINGS})

    def remember_settings(self, changed: str) -> None:
        """What a link has set is not the player's choice, unless they change it."""
        stored = load("memory.settings")
        settings = Settings(field(stored, "settings")).record()
        deck = text_in(stored, "deck")
        for key in [key for key in SETTINGS if key == changed or not self.slot.is_link]:
            settings[key] = find(f"#{key}").value
        if changed == "deck" or not self.slot.is_link:
            deck = find("#deck").value
        save("memory.settings", {"settings": settings, "deck": deck})

    def change_settings(self, event: Event) -> None:
        """A game that has begun is never thrown away for this. It waits for "New game"."""
        self.remember_settings(event.target.id)
        if len(self.match.game.flips) == 0:
            self.deal(self.match.seed)
        else:
            find("#notice").textContent = say("next-game")

    def new_game(self) -> None:
        if not self.slot.is_link:
            self.remember_settings("")
        self.deal(next_seed(self.match.seed))

    def play_again(self, event: Event) -> None:
        if event.detail < 2:  # The button may have appeared under a double tap on the last card.
            self.new_game()
            self.board.node.firstElementChild.focus()

    def deal(self, seed: str) -> None:
        self.match = Match(seed, self.chosen_settings(), self.shelf.find(find("#deck").value))
        self.slot.save(self.match.record())
        find("#notice").textContent = ""
        withdraw_share()
        self.lay()
        announce(say("dealt", len(self.match.game.cards)) + " " + whose_turn(self.match))

    def lay(self) -> None:
        match = self.match
        self.board.lay(match, [])
        draw_par(match)
        draw_scores(match, True)
        caption = [say(f"players-{match.settings.players}"), say("unit-pairs", match.pairs)]
        if match.is_computer(1):
            caption.append(say(match.settings.level))
        if match.deck.id != "":
            caption.append(match.deck.title)
        unit = "pairs" if match.is_computer(1) else "attempts"
        self.progress.show(match.kind(), " · ".join(caption), unit)
        self.wake_computer()
        if match.deck.photos > 0:
            _ = self.lay_photos(match)

    async def lay_photos(self, match: Match) -> None:
        editor = await load_editor()
        photos = await editor.stored_photos(self.own, match.deck)
        if match is not self.match:
            return
        if len(photos) == match.deck.photos:
            self.board.lay(match, photos)
        else:
            find("#deck").value = ""
            self.deal(match.seed)
            find("#notice").textContent = say("photos-gone")

    def on_card(self, event: Event) -> None:
        card = event.target.closest(".card")
        if card is not None and not self.match.computer_to_move():
            self.flip(list(self.board.node.children).index(card))

    def flip(self, place: int) -> None:
        match = self.match
        mover = match.game.turn
        outcome = match.game.flip(place)
        if outcome == "ignored":
            return
        over = match.game.is_over()
        self.slot.save(None if over else match.record())
        kept = self.results.add(match.result()) if over else True
        self.board.draw(match)
        draw_scores(match, kept)
        announce_flip(match, mover, place, outcome)
        if over:
            self.progress.draw()
        if over or match.is_computer(mover):
            self.board.node.children[place].scrollIntoView({"block": "nearest"})
        if match.deck.id == "":
            self.board.fetch_pictures()
        self.wake_computer()

    def wake_computer(self) -> None:
        """It waits while the tab is hidden: the player must get to see its cards."""
        self.timer.cancel()
        match = self.match
        if match.computer_to_move() and not document.hidden:
            pause = FIRST_CARD_MS if match.game.held < 0 else SECOND_CARD_MS
            if len(match.deck.words) > 0:
                last = match.game.flips[len(match.game.flips) - 1]
                pause += WORD_MS * len(match.deck.words[match.game.cards[last]])
            self.timer.start(pause, lambda: self.flip(match.computer_choice()))

    async def share(self) -> None:
        deck = self.match.deck
        query = self.match.settings.record()
        query["seed"] = self.match.seed
        fragment = {}
        if deck.id != "":
            editor = await load_editor()
            fragment = editor.link_fragment(deck)
        await share(query, fragment, say("photos-stay") if deck.photos > 0 else "")
