"""The end of a round: stars, the way on, and folded away, how it went."""

from games.decks.ui.faces import face_node
from games.memory.game import PICTURED_SIZES
from games.memory.round import Round
from games.memory.scoring import stars
from games.memory.ui.board import is_large
from games.memory.ui.scores import attempts_line, result, review
from games.web.browser import Element
from games.web.dom import element, find, set_text
from games.web.language import say
from games.web.life import when_ready


def draw_outcome(round: Round, photos: dict[str, str]) -> None:
    is_over = round.table.is_over()
    winner = round.table.winner()
    find("#play").classList.toggle("over", is_over)
    is_news = find("#outcome").hidden
    if is_news:
        find("#analysis").open = not is_large()
    find("#outcome").hidden = not is_over
    find("#confetti").hidden = not is_over or winner < 0 or round.is_computer(winner)
    set_text(find("#result"), result(round) if is_over else "")
    set_text(find("#looks-row"), attempts_line(round) if is_over else "")
    find("#review").replaceChildren(*[element("li", line) for line in review(round) if is_over])
    if not is_over:
        find("#play-screen").classList.remove("aside")
        return
    find("#stars").setAttribute("data-stars", str(stars(round)))
    find("#stars").setAttribute("aria-label", say("stars", stars(round)))
    set_text(find("#again span"), say("new-game" if len(round.table.players) == 1 else "rematch"))
    find("#bigger").hidden = next_size(round) == 0
    are_twins = round.task() == "twins"
    find("#review-note").hidden = not are_twins
    find("#found-pairs").replaceChildren(*([] if are_twins else pair_rows(round, photos)))
    if is_news and not is_large():  # It lies below the board, which may fill the screen.
        when_ready(lambda: find("#outcome").scrollIntoView({"block": "nearest"}))


def pair_rows(round: Round, photos: dict[str, str]) -> list[Element]:
    rows = [element("li", "") for _ in round.dealt.deck.pairs]
    for row, pair in zip(rows, round.dealt.deck.pairs):
        row.replaceChildren(*[face_node(face, photos) for face in pair])
    return rows


def next_size(round: Round) -> int:
    """Or 0, if there is no larger board or the deck can't fill this one."""
    pairs = int(find("#pairs").value)
    larger = [size for size in PICTURED_SIZES if size > pairs]
    return larger[0] if len(larger) > 0 and round.dealt.deck.size() == pairs else 0


def set_aside(is_aside: bool) -> None:
    """In the large view the result lies over the cards."""
    find("#play-screen").classList.toggle("aside", is_aside)
    find("#show-result" if is_aside else "#see-cards").focus()
