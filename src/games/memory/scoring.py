"""What a finished round leaves: a result for each seat, and stars."""

from games.memory.round import Round
from games.results.result import Result

TEXTS = ["players", "level", "deck"]
COUNTS = ["pairs", "found", "attempts", "forgot", "unlucky", "found2", "attempts2"]
DECK_ID = "deck-id"


def result_texts(round: Round) -> dict[str, str]:
    level = round.level if round.seating == "computer" else ""
    deck = round.dealt.deck
    return {"players": round.seating, "level": level, "deck": deck.title, DECK_ID: deck.id}


def result_counts(round: Round, seat: int) -> dict[str, int]:
    """This seat's, and in the last two all the others' together."""
    own = round.table.players[seat]
    others = [player for player in round.table.players if player is not own]
    return {
        "pairs": round.dealt.deck.size(),
        "found": own.pairs,
        "attempts": own.attempts,
        "forgot": own.forgot,
        "unlucky": own.unlucky,
        "found2": sum([player.pairs for player in others]),
        "attempts2": sum([player.attempts for player in others]),
    }


def is_comparable(round: Round, result: Result, first_title: str) -> bool:
    """Format 1's results know a deck only by the title that it had then."""
    texts = result_texts(round)
    if result.counts["pairs"] != round.dealt.deck.size():
        return False
    if any([result.texts[key] != texts[key] for key in ["players", "level"]]):
        return False
    if DECK_ID in result.texts:
        return result.texts[DECK_ID] == texts[DECK_ID]
    return result.texts["deck"] == first_title and (first_title == "") == (texts[DECK_ID] == "")


def stars(round: Round) -> int:
    """One to three for the best person in the lead, and none if the computer wins alone.

    Only misses that could have been avoided count, so bad luck never costs a star.
    """
    table = round.table
    winners = [seat for seat in table.leaders() if not round.is_computer(seat)]
    if len(winners) == 0:
        return 0
    # With company, each player makes only a share of the attempts.
    avoidable = min([table.players[seat].forgot for seat in winners]) * len(table.players)
    pairs = round.dealt.deck.size()
    return 3 if 2 * avoidable <= pairs else 2 if 2 * avoidable <= 3 * pairs else 1
