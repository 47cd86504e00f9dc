"""What the coach says: a line under the table, and a label at the card to play."""

from games.solitaire.loss import Loss
from games.solitaire.rules import HOME, Klondike, card_of, draws_to, lifted, target_of
from games.solitaire.ui.board import STOCK_PLACE, Board, place_for
from games.solitaire.ui.names import move_name, next_move
from games.web.browser import document
from games.web.dom import announce, find, set_text
from games.web.language import say


class Advice:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.move = -1  # For #step.

    def clear(self) -> None:
        self.move = -1
        self.board.mark("hinted", [])
        self.board.mark("hinted-place", [])
        for node in self.board.node.querySelectorAll("[data-tip]"):
            node.removeAttribute("data-tip")
        if document.activeElement.matches("#coach *"):
            find("#hint").focus()
        find("#step").hidden = True
        find("#rescue").hidden = True
        self.write("", "")

    def write(self, verdict: str, text: str) -> None:
        find("#advice").setAttribute("data-verdict", verdict)
        find("#play-screen").classList.toggle("lost", verdict == "lost")
        set_text(find("#advice"), text)
        find("#coach").hidden = text == ""
        find("#look-back").hidden = verdict != "stuck"

    def tell(self, verdict: str, text: str) -> None:
        self.write(verdict, text)
        announce(text)

    def point_out(self, verdict: str, table: Klondike, move: int, remark: str) -> None:
        """Of a card in the stock, only the draws that come first."""
        self.move = move
        board = self.board
        card, target = card_of(move), target_of(move)
        draws = draws_to(table, card) if card in table.stock else 0
        if draws > 0:
            board.mark("hinted", [board.places[STOCK_PLACE].lastElementChild])
            board.places[STOCK_PLACE].setAttribute("data-tip", say("tip-draw", draws))
        else:
            nodes = [board.cards[each] for each in lifted(table, card)]
            board.mark("hinted", nodes)
            board.mark("hinted-place", [board.places[place_for(card, target)]])
            tip = say("tip-home") if target == HOME else say("tip-pile", target + 1)
            nodes[-1].firstElementChild.setAttribute("data-tip", tip)
        find("#step").hidden = False
        parts = [remark, next_move(table, move)]
        self.tell(verdict, " ".join(parts if verdict == "win" else parts[::-1]))

    def tell_loss(self, loss: Loss, moves: list[int], is_news: bool) -> None:
        find("#rescue").hidden = not loss.is_settled or loss.kept < 0
        self.write("lost", loss_in_words(loss, moves))
        if is_news:
            announce(find("#advice").textContent)


def loss_in_words(loss: Loss, moves: list[int]) -> str:
    if not loss.is_settled or loss.kept < 0:
        return say("lost-from-start" if loss.is_settled and loss.is_proved else "lost")
    count = len(moves) - loss.kept
    if not loss.is_proved:
        return say("lost-since", count)
    why = say("bad-luck") if loss.better < 0 else say("mistake", move_name(loss.better))
    return say("lost-by", count, move_name(moves[loss.kept])) + " " + why
