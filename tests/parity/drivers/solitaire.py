from games.chance import Chance
from games.play import Play
from games.solitaire.daily import daily_seed, read_day
from games.solitaire.dealer import Dealer, shuffled
from games.solitaire.fair.blame import Blame
from games.solitaire.fair.player import FairPlayer
from games.solitaire.fair.reasons import reason_for
from games.solitaire.fair.view import table_of, view_of
from games.solitaire.fair.wary import WaryChoice
from games.solitaire.game import is_named, solitaire
from games.solitaire.grader import Grader
from games.solitaire.lessons import Lessons
from games.solitaire.loss import Loss
from games.solitaire.notation import read_deal, write_deal
from games.solitaire.patience import Patience, tap_move
from games.solitaire.rules import DRAW, card_of, draws_to
from games.solitaire.setup import Setup
from games.solitaire.solver.advice import Solver

NARROW = 2  # A beam that CPython is quick with.


def zeros(count):
    return [0 for _ in range(count)]


def finished(question):
    steps = 0
    while not question.advance():
        steps += 1
    return steps


def draws_before(table, move):
    return draws_to(table, card_of(move)) if card_of(move) in table.stock else 0


class Driver:
    def step(self, kind, values):
        if kind == "read":
            return read_deal(values[0])
        if kind == "play":
            play = Play("id", values[0], {"draw": "1", "deals": values[1]})
            play.setup = {"deal": values[2], "hints": values[3]}
            setup = Setup(play)
            first = setup.cards(play)
            setup.found = write_deal(shuffled(Chance("found")))
            game = solitaire(None, lambda day: False)
            return [first, setup.cards(play), setup.record(), game.given_up(play), is_named(play)]
        if kind == "winnable":
            dealer = Dealer(values[0], values[1])
            return [finished(dealer), write_deal(dealer.deal), dealer.proof()]
        if kind == "graded":
            grader = Grader(values[0], values[1], values[2])
            return [finished(grader), write_deal(grader.deal), grader.proof()]
        if kind == "day":
            return daily_seed(read_day(values[0]))
        if kind == "loss":
            play = Play("id", "", {})
            play.setup, play.moves = {"lost": values[0]}, [1, 2]
            loss = Setup(play).loss
            return None if loss is None else loss.record()
        if kind == "fair":
            view = view_of(self.game.table)
            choice = self.player.consider(view)
            steps = finished(choice)
            return [choice.line, steps, choice.line and reason_for(table_of(view), choice.line)]
        if kind == "wary":
            loss, lessons = Loss(), Lessons()
            loss.kept, loss.is_proved, loss.is_settled = values[0], True, True
            lessons.note_loss(self.game, loss)
            lessons.note_seen(self.game)
            known = Lessons(lessons.record()).known(self.game.table_after(values[0]))
            choice = WaryChoice(FairPlayer(NARROW), known, lessons, zeros)
            return [lessons.record(), finished(choice), choice.line]
        if kind == "blame":
            blame = Blame(view_of(self.game.table), values[0], NARROW)
            return [finished(blame), blame.better]
        if kind == "judge":
            found = self.solver.judge(self.game.table)
            return [finished(found), found.verdict, found.nodes, found.line]
        if kind == "look-back":
            back = self.solver.look_back(self.game.table_after(0), self.game.moves)
            return [finished(back), back.kept, back.is_proved]
        if kind == "new":
            self.game = Patience(shuffled(Chance(values[0])), values[1])
            self.solver = Solver(zeros, values[2])
            self.player = FairPlayer(NARROW)
        elif kind == "follow":
            for move in [DRAW] * draws_before(self.game.table, values[0]) + [values[0]]:
                self.game.make(move)
        elif kind == "back":
            self.game.go_back_to(values[0])
        else:
            self.game.make(tap_move(self.game.table, values[0]) if kind == "tap" else values[0])
            self.game.finish()
        table = self.game.table
        history = [len(self.game.undone), self.game.is_going_round()]
        return [table.piles, table.hidden, table.homes, table.stock, table.drawn, history]
