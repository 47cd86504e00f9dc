"""The players' panels, the result, and what a screen reader hears of a move."""

from games.memory.odds import has_stand_ins, par_for
from games.memory.round import Round
from games.memory.rules import MOST_SEATS
from games.memory.ui.faces import card_name
from games.text import decimal
from games.web.dom import announce, find, find_in, set_text
from games.web.language import say
from games.web.locales import page_mark

# The task's own label is for two equal pictures.
TASKS = {"twins": "turn", "names": "turn-names", "partners": "turn-partners"}


def player_name(seat: int) -> str:
    return find(f"#player-{seat + 1} h2").textContent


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
    for seat in range(MOST_SEATS):
        find(f"#player-{seat + 1}").hidden = seat >= seats
    find("#par-row").hidden = seats > 1
    find("#par-note").hidden = seats > 1
    looks = round.table.looks
    about = "≈ " if has_stand_ins(looks) else ""
    find("#par").textContent = about + decimal(page_mark(), par_for(looks), 1) if seats == 1 else ""


def draw_scores(round: Round) -> None:
    table = round.table
    for seat in range(MOST_SEATS):
        panel = find(f"#player-{seat + 1}")
        seated = seat < len(table.players)
        moving = seat == table.turn and not table.is_over()
        panel.classList.toggle("moving", moving)
        panel.classList.toggle("leading", table.is_over() and seat in table.leaders())
        set_text(find_in(panel, ".pairs"), str(table.players[seat].pairs) if seated else "0")
        set_text(find_in(panel, ".attempts"), str(table.players[seat].attempts) if seated else "0")
        find_in(panel, ".turn").hidden = not moving
        set_text(find_in(panel, ".turn"), turn_notice(round) if moving else "")


def turn_notice(round: Round) -> str:
    if round.computer_to_move():
        return say("turn-computer")
    seat = round.table.turn
    is_named = find(f"#player-{seat + 1}").matches(".named")
    return (f"{player_name(seat)}: " if is_named else "") + say(TASKS[round.task()])


def result(round: Round) -> str:
    players = round.table.players
    leaders = round.table.leaders()
    if len(players) == 1:
        return say("solved", players[0].attempts)
    if len(leaders) == len(players):
        return say("draw")
    names = ", ".join([player_name(seat) for seat in leaders])
    if names == say("me"):
        return say("you-win", players[leaders[0]].pairs)
    return say("wins" if len(leaders) == 1 else "shared-win", names, players[leaders[0]].pairs)


def attempts_line(round: Round) -> str:
    """A solo game's are in its result."""
    players = round.table.players
    counts = [f"{player_name(seat)} {player.attempts}" for seat, player in enumerate(players)]
    return f"{say('column-attempts')}: {' · '.join(counts)}" if len(players) > 1 else ""


def review(round: Round) -> list[str]:
    """With other cards than twins a miss needn't be forgetting: the pair may be unknown."""
    key = "review" if round.task() == "twins" else "review-words"
    lines = []
    for seat in round.human_seats():
        player = round.table.players[seat]
        misses = player.forgot + player.unlucky
        lines.append(say(key, player_name(seat), misses, player.forgot, player.unlucky))
    return lines


def announce_flip(round: Round, mover: int, place: int, outcome: str) -> None:
    parts = [player_name(mover) + ":"] if round.is_computer(mover) else []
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
    return say("to-move", player_name(round.table.turn))
