"""The players' panels, the result, and what a screen reader hears of a move."""

from games.memory.deal import Deal
from games.memory.odds import has_stand_ins, par_for
from games.memory.rules import MOST_SEATS
from games.memory.ui.faces import card_name
from games.text import decimal
from games.typed import tidy
from games.web.dom import announce, element, find, find_in, set_text
from games.web.language import language, say

# The task's own label is for two equal pictures.
TASKS = {"twins": "turn", "names": "turn-names", "partners": "turn-partners"}


def typed_name(seat: int) -> str:
    return tidy(find(f"#name-{seat + 1}").value)


def player_name(deal: Deal, seat: int) -> str:
    if deal.is_computer(seat):
        return say("column-level")
    return typed_name(seat) or say("player", seat + 1)


def caption(deal: Deal) -> str:
    """What the results on the chart have in common."""
    parts = [say(f"players-{deal.seating}"), say("unit-pairs", deal.hand.deck.size())]
    if deal.seating == "computer":
        parts.append(say(deal.level))
    if deal.hand.deck.id != "":
        parts.append(deal.hand.deck.title)
    return " · ".join(parts)


def draw_seats(deal: Deal) -> None:
    """What stays the same throughout a game."""
    seats = len(deal.game.players)
    find("#play").setAttribute("data-seats", str(seats))
    find("#outcome").classList.remove("aside")
    for seat in range(MOST_SEATS):
        find(f"#player-{seat + 1}").hidden = seat >= seats
        find(f"#naming-{seat + 1}").hidden = seat >= seats or deal.is_computer(seat)
        find(f"#naming-{seat + 1} span").textContent = say("name-of", seat + 1)
    find("#par-row").hidden = seats > 1
    find("#par-note").hidden = seats > 1
    looks = deal.game.looks
    about = "≈ " if has_stand_ins(looks) else ""
    find("#par").textContent = about + decimal(language(), par_for(looks), 1) if seats == 1 else ""


def draw_scores(deal: Deal) -> None:
    game = deal.game
    for seat in range(MOST_SEATS):
        panel = find(f"#player-{seat + 1}")
        seated = seat < len(game.players)
        moving = seat == game.turn and not game.is_over()
        panel.classList.toggle("moving", moving)
        panel.classList.toggle("leading", game.is_over() and seat in game.leaders())
        set_text(find_in(panel, "h2"), player_name(deal, seat))
        set_text(find_in(panel, ".pairs"), str(game.players[seat].pairs) if seated else "0")
        set_text(find_in(panel, ".attempts"), str(game.players[seat].attempts) if seated else "0")
        find_in(panel, ".turn").hidden = not moving
        set_text(find_in(panel, ".turn"), turn_notice(deal) if moving else "")
    draw_outcome(deal)


def turn_notice(deal: Deal) -> str:
    if deal.computer_to_move():
        return say("turn-computer")
    named = typed_name(deal.game.turn)
    return (f"{named}: " if named != "" else "") + say(TASKS[deal.task()])


def draw_outcome(deal: Deal) -> None:
    is_over = deal.game.is_over()
    find("#play").classList.toggle("over", is_over)
    find("#outcome").hidden = not is_over
    find("#confetti").hidden = not is_over or not is_won(deal)
    set_text(find("#again"), say("new-game" if len(deal.game.players) == 1 else "rematch"))
    set_text(find("#result"), result(deal) if is_over else "")
    lines = review(deal) if is_over else []
    find("#review").replaceChildren(*[element("li", line) for line in lines])


def is_won(deal: Deal) -> bool:
    winner = deal.game.winner()
    return winner >= 0 and not deal.is_computer(winner)


def result(deal: Deal) -> str:
    players = deal.game.players
    leaders = deal.game.leaders()
    if len(players) == 1:
        return say("solved", players[0].attempts)
    if len(leaders) == len(players):
        return say("draw")
    names = ", ".join([player_name(deal, seat) for seat in leaders])
    return say("wins" if len(leaders) == 1 else "shared-win", names, players[leaders[0]].pairs)


def review(deal: Deal) -> list[str]:
    lines = []
    for seat, player in enumerate(deal.game.players):
        if not deal.is_computer(seat):
            misses = player.forgot + player.unlucky
            lines.append(
                say("review", player_name(deal, seat), misses, player.forgot, player.unlucky)
            )
    return lines


def announce_flip(deal: Deal, mover: int, place: int, outcome: str) -> None:
    parts = [player_name(deal, mover) + ":"] if deal.is_computer(mover) else []
    parts.append(say("up", place + 1, card_name(deal.hand, place)) + ".")
    if outcome != "first":
        parts.append(say(outcome))
        parts.append(whose_turn(deal))
    if deal.game.is_over():
        parts.append(result(deal))
        parts.extend(review(deal))
        parts.append(find("#not-kept").textContent)
    announce(" ".join([part for part in parts if part != ""]))


def whose_turn(deal: Deal) -> str:
    if len(deal.game.players) == 1 or deal.game.is_over():
        return ""
    return say("to-move", player_name(deal, deal.game.turn))
