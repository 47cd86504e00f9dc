"""The players' panels, the result, and what a screen reader hears of a move."""

from games.memory.match import Match
from games.memory.odds import par
from games.memory.ui.board import card_name
from games.text import decimal
from games.web.dom import announce, element, find, find_in, set_text
from games.web.language import language, say


def player_name(match: Match, seat: int) -> str:
    return say("column-level") if match.is_computer(seat) else say("player", seat + 1)


def draw_par(match: Match) -> None:
    solo = len(match.game.players) == 1
    find("#par-row").hidden = not solo
    find("#par").textContent = decimal(language(), par(match.pairs), 1) if solo else ""


def draw_scores(match: Match, kept: bool) -> None:
    game = match.game
    for seat in range(2):
        panel = find(f"#player-{seat + 1}")
        seated = seat < len(game.players)
        moving = seat == game.turn and not game.is_over()
        panel.hidden = not seated
        set_text(find_in(panel, "h2"), player_name(match, seat))
        set_text(find_in(panel, ".pairs"), str(game.players[seat].pairs if seated else 0))
        set_text(find_in(panel, ".attempts"), str(game.players[seat].attempts if seated else 0))
        find_in(panel, ".turn").hidden = not moving
        set_text(find_in(panel, ".turn"), say("turn") if moving else "")
    find("#outcome").hidden = not game.is_over()
    set_text(find("#result"), result(match) if game.is_over() else "")
    set_text(find("#not-kept"), "" if kept else say("not-kept"))
    find("#review").replaceChildren()
    for line in review(match) if game.is_over() else []:
        find("#review").appendChild(element("li", line))


def result(match: Match) -> str:
    players = match.game.players
    winner = match.game.winner()
    if len(players) == 1:
        return say("solved", players[0].attempts)
    return (
        say("draw")
        if winner < 0
        else say("wins", player_name(match, winner), players[winner].pairs)
    )


def review(match: Match) -> list[str]:
    lines = []
    for seat, player in enumerate(match.game.players):
        if not match.is_computer(seat):
            misses = player.forgot + player.unlucky
            lines.append(
                say("review", player_name(match, seat), misses, player.forgot, player.unlucky)
            )
    return lines


def announce_flip(match: Match, mover: int, place: int, outcome: str) -> None:
    parts = [player_name(match, mover) + ":"] if match.is_computer(mover) else []
    parts.append(say("up", place + 1, card_name(match, place)) + ".")
    if outcome != "first":
        parts.append(say(outcome))
        parts.append(whose_turn(match))
    if match.game.is_over():
        parts.append(result(match))
        parts.extend(review(match))
        parts.append(find("#not-kept").textContent)
    announce(" ".join([part for part in parts if part != ""]))


def whose_turn(match: Match) -> str:
    if len(match.game.players) == 1 or match.game.is_over():
        return ""
    return say("to-move", player_name(match, match.game.turn))
