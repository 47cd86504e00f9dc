from games.memory.decks import Deck, picture_deck
from games.memory.match import Match, Settings, measure, restore_match
from games.memory.odds import Duel, par
from games.memory.wordlist import WordList, write_words


class Driver:
    def step(self, kind, values):
        if kind == "odds":
            duel = Duel(values[0])
            return [par(values[0]), duel.lead, duel.cautious]
        if kind == "read":
            found = WordList(values[0], values[1])
            return [
                [found.words, write_words(found.words), self.match.deck.has_words(found.words)],
                [described(problem) for problem in found.problems],
                [described(warning) for warning in found.warnings],
            ]
        outcome = self.act(kind, values)
        match = self.match
        game = match.game
        return [
            outcome,
            ["".join([state[0] for state in game.states]), game.turn, game.held],
            [[player.pairs, player.forgot, player.unlucky] for player in game.players],
            [game.is_over(), game.winner(), match.computer_to_move()],
            [match.result(), measure(match.result())],
        ]

    def act(self, kind, values):
        if kind == "flip":
            return self.match.game.flip(values[0])
        if kind == "computer":
            place = self.match.computer_choice()
            return [place, self.match.game.flip(place)]
        if kind == "new":
            seed, settings, own = values
            deck = picture_deck() if own is None else Deck("id", own[0], own[1], own[2])
            self.match = Match(seed, Settings(settings), deck)
            return [self.match.game.cards, self.match.record()]
        restored = restore_match(values[0])
        if restored is None:
            return None
        self.match = restored
        return [restored.game.cards, restored.record()]


def described(problem):
    return [problem.code, problem.line, problem.detail, problem.other_line]
