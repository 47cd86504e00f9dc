from games.chance import Chance
from games.play import Play
from games.solitaire.dealer import Dealer, shuffled
from games.solitaire.game import count_hint, hints_of, keep_found_deal, known_deal, solitaire
from games.solitaire.notation import read_deal, write_deal
from games.solitaire.patience import Patience, tap_move
from games.solitaire.solver.advice import Solver


def zeros(count):
    return [0 for _ in range(count)]


def finished(question):
    steps = 0
    while not question.advance():
        steps += 1
    return steps


class Driver:
    def step(self, kind, values):
        if kind == "read":
            return read_deal(values[0])
        if kind == "play":
            play = Play("id", values[0], {"draw": "1", "deals": values[1]})
            play.setup = {"deal": values[2], "hints": values[3]}
            first = known_deal(play)
            keep_found_deal(play, shuffled(Chance("found")))
            count_hint(play)
            return [first, known_deal(play), hints_of(play), solitaire(None).parameters]
        if kind == "winnable":
            dealer = Dealer(values[0], values[1])
            return [finished(dealer), write_deal(dealer.deal), dealer.proof()]
        if kind == "judge":
            found = self.solver.judge(self.game.table)
            return [finished(found), found.verdict, found.nodes, found.line]
        if kind == "look-back":
            back = self.solver.look_back(self.game.table_after(0), self.game.moves)
            return [finished(back), back.kept, back.is_proved]
        if kind == "new":
            self.game = Patience(shuffled(Chance(values[0])), values[1])
            self.solver = Solver(zeros, values[2])
        elif kind == "back":
            self.game.go_back_to(values[0])
        else:
            self.game.make(tap_move(self.game.table, values[0]) if kind == "tap" else values[0])
            self.game.finish()
        table = self.game.table
        history = [len(self.game.undone), self.game.is_going_round()]
        return [table.piles, table.hidden, table.homes, table.stock, table.drawn, history]
