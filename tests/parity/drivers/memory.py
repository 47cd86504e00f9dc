from games.decks.deck import read_deck
from games.decks.hyphens import pieces
from games.decks.ready import ready_deck
from games.memory.dealing import Dealer
from games.memory.game import memory, play_from_1, settings_from_1
from games.memory.layout import even_rows
from games.memory.odds import Duel, par, par_for
from games.memory.scoring import is_comparable, result_counts, result_texts, stars
from games.play import Play, with_game
from games.results.result import Result


class Driver:
    def step(self, kind, values):
        if kind == "odds":
            duel = Duel(values[0])
            return [par(values[0]), duel.lead, duel.cautious]
        if kind == "rows":
            return even_rows(values[0], values[1], values[2])
        if kind == "pieces":
            return pieces(values[0])
        if kind in ("table-deck", "table-ready"):
            deck = ready_deck(values[0], "") if kind == "table-ready" else read_deck(values[0])
            if deck is None:
                return None
            self.game = memory(None, lambda result: is_comparable(self.deal, result, values[1]))
            self.dealer = Dealer(lambda id: deck if id == deck.id else None, deck.id, None)
            self.deck = deck
            return [deck.record(), deck.photo_keys(), deck.has("word")]
        if kind == "table-flip":
            return self.flip(values[0])
        if kind == "table-old":
            play = with_game(Play("id", "", {}), play_from_1(values[0]), self.game.settings)
            return [settings_from_1(values[0]), None if play is None else play.record()]
        play = Play("id", values[0], values[1])
        play.setup = values[2]
        play.moves = values[3]
        deal = self.dealer.deal(play)
        if deal is None:
            return None
        self.deal = deal
        self.play = play
        deck, query = self.dealer.shared(deal, int(play.settings["pairs"]))
        return [play.record(), deck.size(), query, deal.task(), deal.pictures()]

    def flip(self, asked):
        deal = self.deal
        game = deal.table
        place = deal.computer_choice() if asked is None else asked
        first = game.held
        outcome = game.flip(place)
        if outcome == "ignored":
            return None
        seen = [place, outcome, game.turn, deal.dealt.face_at(place).look(), deal.missed()]
        seen.append(deal.is_played())
        seen.append([[player.pairs, player.forgot, player.unlucky] for player in game.players])
        seen.append(["".join([state[0] for state in game.states]), deal.computer_to_move()])
        seen.append(outcome == "miss" and deal.is_spent(first, place))
        self.dealer.after_flip(deal)
        if game.is_over():
            result = Result("", 0, "", result_texts(deal), result_counts(deal, game.turn))
            scoring = self.game.scoring
            seen.append([result.record(), scoring.measure(self.play.settings).value(result)])
            seen.append([scoring.is_alike(result, {}), game.winner(), game.leaders(), game.finders])
            seen.append(stars(deal))
            seen.append(par_for(game.looks) if len(game.cards) < 10 else 0)
        return seen
