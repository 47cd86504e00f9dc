"""The "Deck" setting: our pictures, the ready-made decks and the player's own."""

from games.decks.deck import PHOTO, Deck
from games.decks.packing import is_packed
from games.decks.ready import PREFIX, READY, ready_deck
from games.decks.ui.deck_panel import DeckPanel
from games.memory.dealing import Dealer
from games.memory.dealt import DealtCards
from games.memory.round import Round
from games.memory.rules import MOST_PAIRS
from games.memory.ui.board import Board
from games.panels.frontend import Frontend
from games.panels.share import Link
from games.play import Play
from games.typed import one_of
from games.web.address import fragment_parameter, parameter
from games.web.browser import Element, Event, document, window
from games.web.dom import element, find, set_text
from games.web.language import say
from games.web.standalone import embedded


class DeckChoice:
    def __init__(self, front: Frontend, board: Board) -> None:
        self.front = front
        self.board = board
        self.panel = DeckPanel(self.whole_deck, self.play, self.on_changed)
        self.chose_pairs = parameter("pairs") != ""
        self.first_titles: dict[str, str] = {}  # asked for once, and not for every result
        front.belongings = self.panel.belongings
        front.share.complete = self.complete_link
        for named in READY:
            find("#ready-decks").appendChild(option(PREFIX + named, say(f"ready-{named}")))
        find("#ready-decks").setAttribute("label", say("ready-made"))
        find("#pairs").addEventListener("change", self.on_pairs)
        # A link that differs only in its deck doesn't load the page again by itself.
        window.addEventListener("hashchange", lambda event: window.location.reload())

    async def open(self) -> None:
        document.documentElement.classList.toggle("one-deck", embedded() != "")
        given = await self.panel.given()
        ready = one_of(parameter("ready"), READY, "")
        opening = PREFIX + ready if ready != "" else ""
        store = self.front.midend.store if parameter("seed") == "" else None
        self.dealer = Dealer(self.find, opening if given is None else given.id, store)
        # A plain list with a seed is a released form of link, and its later games must not change.
        listed = fragment_parameter("deck")
        if given is not None and parameter("seed") != "" and listed != "" and not is_packed(listed):
            self.dealer.fixed = given.id

    def find(self, id: str) -> Deck | None:
        for named in READY:
            if id == PREFIX + named:
                return ready_deck(named, say(f"ready-{named}"))
        return self.panel.find(id)

    def deal(self, play: Play) -> Round | None:
        last = self.dealer.last
        if last is None and "hand" not in play.setup and embedded() != "":
            self.fit_game_file(play)
        round = self.dealer.deal(play)
        if round is None:
            return None
        self.round = round
        if last is not None:  # Before the first game, it may be about the address.
            set_text(find("#notice"), "")
        if len(play.moves) == 0 and (last is None or last.dealt.deck.id != round.dealt.deck.id):
            self.say_why_fewer()
        offer(round.dealt.deck)
        _ = self.lay_photos()
        return round

    def fit_game_file(self, play: Play) -> None:
        deck = self.find(self.dealer.opening)
        if deck is not None and "pairs" not in self.front.midend.choices.made():
            play.settings.update(self.board_for(deck))

    def board_for(self, deck: Deck) -> dict[str, str]:
        """A deck is dealt whole if a board holds it, unless a size was chosen on this visit."""
        is_cut_short = not self.chose_pairs and self.pairs() < deck.size()
        return {"pairs": str(deck.size())} if is_cut_short and deck.size() <= MOST_PAIRS else {}

    def say_why_fewer(self) -> None:
        dealt = self.round.dealt.deck
        whole = self.panel.find(dealt.id)
        if whole is not None and whole.size() > dealt.size():
            set_text(find("#notice"), say("part-dealt", dealt.size(), whole.size()))

    async def lay_photos(self) -> None:
        round = self.round
        keys = round.dealt.deck.photo_keys()
        if all([key in self.board.photos for key in keys]):
            return
        photos = await self.photos_in(round.dealt)
        if round is not self.round:
            return
        if photos is None:
            set_text(find("#notice"), say("photos-later"))
        elif all([key in photos for key in keys]):
            self.board.photos = photos
            self.board.lay(round)
            if find("#notice").textContent == say("photos-later"):
                set_text(find("#notice"), "")
        else:
            self.drop("photos-missing")

    async def photos_in(self, dealt: DealtCards) -> dict[str, str] | None:
        """The game may have been dealt before its deck was last saved."""
        found = await self.panel.photos(dealt.deck)
        deck = self.find(dealt.deck.id)
        if found is None or deck is None or all(key in found for key in dealt.deck.photo_keys()):
            return found
        moved = await self.panel.photos(deck)
        if moved is None:
            return None
        return {old: moved[new] for old, new in dealt.photo_keys_in(deck).items() if new in moved}

    def on_pairs(self, event: Event) -> None:
        self.chose_pairs = True

    def pairs(self) -> int:
        return int(self.front.midend.play.settings["pairs"])

    def whole_deck(self) -> Deck:
        return self.dealer.shared(self.round, self.pairs())[0]

    def play(self, deck: Deck) -> None:
        changes = self.board_for(deck)
        changes["deck"] = deck.id
        self.front.new_game(changes)
        self.say_why_fewer()
        self.board.bring_into_view()

    def on_changed(self, id: str) -> None:
        """A game under way keeps the cards that it was dealt, unless their deck is gone."""
        is_on_board = id == self.round.dealt.deck.id
        if self.find(id) is None:
            self.dealer.forget(id)
            if is_on_board:
                self.drop("deck-gone")
        elif is_on_board and len(self.round.table.flips) == 0:
            self.front.change("deck", id)

    def drop(self, why: str) -> None:
        self.board.photos = {}
        self.front.change("deck", "")
        set_text(find("#notice"), say(why))

    def first_title(self) -> str:
        """What format 1's results call the deck on the board. A link's deck has no other title."""
        deck = self.round.dealt.deck
        if deck.id not in self.first_titles:
            is_given = deck.id == self.dealer.opening and not deck.id.startswith(PREFIX)
            self.first_titles[deck.id] = deck.title if is_given else self.panel.first_title(deck.id)
        return self.first_titles[deck.id]

    async def complete_link(self, play: Play, link: Link) -> None:
        deck, query = self.dealer.shared(self.round, self.pairs())
        if deck.id.startswith(PREFIX):
            query["ready"] = deck.id[len(PREFIX) :]
        elif deck.id != "":
            link.fragment = await self.panel.fragment(deck)
            if len(link.fragment) == 0:
                link.remark = say("pictures-instead" if deck.has(PHOTO) else "deck-stays")
                return
        link.query.update(query)


def offer(deck: Deck) -> None:
    """The setting shows the board's deck, even one that only its saved game still holds."""
    for old in find("#deck").querySelectorAll(".stray"):
        old.remove()
    if deck.id not in [listed.value for listed in find("#deck").querySelectorAll("option")]:
        stray = option(deck.id, deck.title)
        stray.classList.add("stray")
        find("#deck").appendChild(stray)


def option(value: str, text: str) -> Element:
    node = element("option", text)
    node.value = value
    return node
