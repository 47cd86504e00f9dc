"""The "Deck" setting: our pictures, the ready-made decks and the player's own."""

from games.decks.deck import PHOTO, Deck
from games.decks.packing import is_packed
from games.decks.ready import PREFIX
from games.decks.ui.decks import Decks
from games.decks.ui.host import DeckLink, DeckPage
from games.memory.dealing import Dealer
from games.memory.dealt import LONGEST_CARD, DealtCards, fits, fitting
from games.memory.round import Round
from games.memory.rules import MOST_PAIRS
from games.memory.setup import is_dealt
from games.memory.ui.board import Board, is_wide_screen
from games.panels.frontend import FrontEnd
from games.panels.screens import show_screen
from games.panels.share import Link
from games.play import Play
from games.web.address import fragment_parameter, parameter
from games.web.browser import Event
from games.web.dom import find, on_click, set_text
from games.web.language import say
from games.web.share import share
from games.web.standalone import embedded

SENT = ["players", "pairs", "level"]  # The settings that go along with a deck.


class DeckChoice:
    def __init__(self, front: FrontEnd, board: Board) -> None:
        self.front = front
        self.board = board
        page = DeckPage(
            own_name="memory",
            other_name="learn",
            current=self.whole_deck,
            on_play=self.play,
            on_change=self.on_changed,
            parameters=self.settings_for,
            show_screen=show_screen,
            restore=front.frame.backups.restore,
        )
        self.decks = Decks(page)
        self.chose_pairs = parameter("pairs") != ""
        find("#pairs").addEventListener("change", self.on_pairs)
        on_click("#share-deck", self.share_deck)

    async def open(self) -> None:
        given = await self.decks.open()
        store = self.front.midend.store if parameter("seed") == "" else None
        self.dealer = Dealer(self.decks.find, "" if given is None else given.id, store)
        # A plain list with a seed is a released form of link, and its later games must not change.
        listed = fragment_parameter("deck")
        if given is not None and parameter("seed") != "" and listed != "" and not is_packed(listed):
            self.dealer.fixed = given.id

    def deal(self, play: Play) -> Round | None:
        last = self.dealer.last
        is_new = not is_dealt(play)
        wanted = (self.dealer.opening if last is None else "") or play.settings["deck"]
        if last is None and is_new and embedded() != "":
            self.fit_game_file(play)
        round = self.dealer.deal(play, is_wide_screen())
        if round is None:
            return None
        self.round = round
        if last is not None:  # Before the first game, it may be about the address.
            tell("")
        is_other_deck = last is None or last.dealt.deck.id != round.dealt.deck.id
        self.draw_share(len(play.moves) == 0 and is_other_deck)
        if is_new and (is_other_deck or wanted != round.dealt.deck.id):
            self.tell_left_out(self.decks.find(wanted))
        self.decks.show(round.dealt.deck)
        _ = self.lay_photos()
        return round

    def tell_left_out(self, deck: Deck | None) -> None:
        count = 0 if deck is None else len([pair for pair in deck.pairs if not fits(pair)])
        if deck is not None and count > 0:
            is_dealt = deck.id == self.round.dealt.deck.id
            said = say("long-left-out" if is_dealt else "long-deck", count, LONGEST_CARD)
            rest = find("#notice").textContent.replace(said, "")
            tell(f"{said} {rest.strip()}".strip(), not is_dealt)

    def fit_game_file(self, play: Play) -> None:
        """Its sender's settings hold until the player makes their own."""
        deck = self.decks.find(self.dealer.opening)
        sent = self.decks.file_parameters
        if deck is not None and "pairs" not in self.front.midend.choices.made():
            play.settings.update(self.board_for(deck))
            for setting in self.front.midend.game.settings:
                if setting.key in SENT and setting.key in sent:
                    play.settings[setting.key] = setting.read(sent[setting.key])

    def settings_for(self, deck: Deck) -> dict[str, str]:
        settings = {key: self.front.midend.play.settings[key] for key in SENT}
        is_on_board = deck.id == self.round.dealt.deck.id
        return settings if is_on_board else {**settings, **self.board_for(deck)}

    def board_for(self, deck: Deck) -> dict[str, str]:
        """A deck is dealt whole if a board holds it, unless a size was chosen on this visit."""
        size = (fitting(deck) or deck).size()
        is_cut_short = not self.chose_pairs and self.pairs() < size
        return {"pairs": str(size)} if is_cut_short and size <= MOST_PAIRS else {}

    def draw_share(self, is_news: bool) -> None:
        """A deck that is longer than the board has a link of its own."""
        dealt = self.round.dealt.deck
        size = (self.dealer.find(dealt.id) or dealt).size()
        find("#whole-deck").hidden = size <= dealt.size() or dealt.has(PHOTO)
        set_text(find("#whole-deck p"), say("share-deck-why", size))
        if is_news and size > dealt.size() and not dealt.id.startswith(PREFIX):
            tell(say("part-dealt", dealt.size(), size), False)

    async def lay_photos(self) -> None:
        round = self.round
        keys = round.dealt.deck.photo_keys()
        if all([key in self.board.photos for key in keys]):
            return
        photos = await self.photos_in(round.dealt)
        if round is not self.round:
            return
        if photos is None:
            tell(say("photos-later"))
        elif all([key in photos for key in keys]):
            self.board.photos = photos
            self.board.lay(round)
            if find("#notice").textContent == say("photos-later"):
                tell("")
        else:
            self.drop("photos-missing")

    async def photos_in(self, dealt: DealtCards) -> dict[str, str] | None:
        """The game may have been dealt before its deck was last saved."""
        found = await self.decks.library.photos(dealt.deck)
        deck = self.dealer.find(dealt.deck.id)
        if found is None or deck is None or all(key in found for key in dealt.deck.photo_keys()):
            return found
        moved = await self.decks.library.photos(deck)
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
        self.draw_share(True)
        self.tell_left_out(deck)
        self.board.focus()

    def on_changed(self, id: str) -> None:
        """A game under way keeps the cards that it was dealt, unless their deck is gone."""
        is_on_board = id == self.round.dealt.deck.id
        if self.decks.find(id) is None:
            self.dealer.forget(id)
            if is_on_board:
                self.drop("deck-gone")
        elif is_on_board and len(self.round.table.flips) == 0:
            self.front.change("deck", id)

    def drop(self, why: str) -> None:
        self.board.photos = {}
        self.front.change("deck", "")
        tell(say(why))

    async def complete_link(self, play: Play, link: Link) -> None:
        deck, query = self.dealer.shared(self.round, self.pairs())
        if await self.add_deck(deck, link):
            link.query.update(query)

    async def share_deck(self) -> None:
        """With no seed, each device works through the deck from visit to visit."""
        deck = self.whole_deck()
        link = Link(self.settings_for(deck))
        await self.add_deck(deck, link)
        await share(link.query, link.fragment, link.remark or say("share-deck-why", deck.size()))

    async def add_deck(self, deck: Deck, link: Link) -> bool:
        """False if the link will deal our pictures in its place."""
        parts = DeckLink({}, {}) if deck.id == "" else await self.decks.link(deck)
        if parts is None:
            link.remark = say("pictures-instead" if deck.has(PHOTO) else "deck-stays")
            return False
        link.query.update(parts.query)
        link.fragment = parts.fragment
        return True


def tell(text: str, is_trouble: bool = True) -> None:
    find("#notice").classList.toggle("alarm", is_trouble)
    set_text(find("#notice"), text)
