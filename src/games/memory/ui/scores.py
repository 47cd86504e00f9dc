"""The players' panels, the result, and what a screen reader hears of a move."""

from games.memory.odds import has_stand_ins, par_for
from games.memory.round import Round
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


def player_name(round: Round, seat: int) -> str:
    if round.is_computer(seat):
        return say("column-level")
    return typed_name(seat) or say("player", seat + 1)


def caption(round: Round) -> str:
    """What the results on the chart have in common."""
    parts = [say(f"players-{round.seating}"), say("unit-pairs", round.dealt.deck.size())]
    if round.seating == "computer":
        parts.append(say(round.level))
    if round.dealt.deck.id != "":
        parts.append(round.dealt.deck.title)
    return " · ".join(parts)


def draw_seats(round: Round) -> None:
    """What stays the same throughout a game."""
    seats = len(round.table.players)
    find("#play").setAttribute("data-seats", str(seats))
    find("#outcome").classList.remove("aside")
    for seat in range(MOST_SEATS):
        find(f"#player-{seat + 1}").hidden = seat >= seats
        find(f"#naming-{seat + 1}").hidden = seat >= seats or round.is_computer(seat)
        find(f"#naming-{seat + 1} span").textContent = say("name-of", seat + 1)
    find("#par-row").hidden = seats > 1
    find("#par-note").hidden = seats > 1
    looks = round.table.looks
    about = "≈ " if has_stand_ins(looks) else ""
    find("#par").textContent = about + decimal(language(), par_for(looks), 1) if seats == 1 else ""


def draw_scores(round: Round) -> None:
    table = round.table
    for seat in range(MOST_SEATS):
        panel = find(f"#player-{seat + 1}")
        seated = seat < len(table.players)
        moving = seat == table.turn and not table.is_over()
        panel.classList.toggle("moving", moving)
        panel.classList.toggle("leading", table.is_over() and seat in table.leaders())
        set_text(find_in(panel, "h2"), player_name(round, seat))
        set_text(find_in(panel, ".pairs"), str(table.players[seat].pairs) if seated else "0")
        set_text(find_in(panel, ".attempts"), str(table.players[seat].attempts) if seated else "0")
        find_in(panel, ".turn").hidden = not moving
        set_text(find_in(panel, ".turn"), turn_notice(round) if moving else "")
    draw_outcome(round)


def turn_notice(round: Round) -> str:
    if round.computer_to_move():
        return say("turn-computer")
    named = typed_name(round.table.turn)
    return (f"{named}: " if named != "" else "") + say(TASKS[round.task()])


def draw_outcome(round: Round) -> None:
    is_over = round.table.is_over()
    find("#play").classList.toggle("over", is_over)
    find("#outcome").hidden = not is_over
    find("#confetti").hidden = not is_over or not is_won(round)
    set_text(find("#again"), say("new-game" if len(round.table.players) == 1 else "rematch"))
    set_text(find("#result"), result(round) if is_over else "")
    lines = review(round) if is_over else []
    find("#review").replaceChildren(*[element("li", line) for line in lines])


def is_won(round: Round) -> bool:
    winner = round.table.winner()
    return winner >= 0 and not round.is_computer(winner)


def result(round: Round) -> str:
    players = round.table.players
    leaders = round.table.leaders()
    if len(players) == 1:
        return say("solved", players[0].attempts)
    if len(leaders) == len(players):
        return say("draw")
    names = ", ".join([player_name(round, seat) for seat in leaders])
    return say("wins" if len(leaders) == 1 else "shared-win", names, players[leaders[0]].pairs)


def review(round: Round) -> list[str]:
    lines = []
    for seat, player in enumerate(round.table.players):
        if not round.is_computer(seat):
            misses = player.forgot + player.unlucky
            lines.append(
                say("review", player_name(round, seat), misses, player.forgot, player.unlucky)
            )
    return lines


def announce_flip(round: Round, mover: int, place: int, outcome: str) -> None:
    parts = [player_name(round, mover) + ":"] if round.is_computer(mover) else []
    parts.append(say("up", place + 1, card_name(round.dealt, place)) + ".")
    if outcome != "first":
        parts.append(say(outcome))
        parts.append(whose_turn(round))
    if round.table.is_over():
        parts.append(result(round))
        parts.extend(review(round))
        parts.append(find("#not-kept").textContent)
    announce(" ".join([part for part in parts if part != ""]))


def whose_turn(round: Round) -> str:
    if len(round.table.players) == 1 or round.table.is_over():
        return ""
    return say("to-move", player_name(round, round.table.turn))
