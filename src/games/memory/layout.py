"""How the large view lays out the cards."""

MOST_LINES = 20  # of rows and of columns: the style sheet has a rule for each count
# A full rectangle looks better than ragged rows, and is worth cards this much smaller.
TIDY = 0.93


def even_rows(cards: int, width: float, height: float) -> list[int]:
    """The cards in each row, for the largest squares that fit. No row is two cards short."""
    best = 0.0
    rows = -(-cards // MOST_LINES)
    for count in range(rows, min(cards, MOST_LINES) + 1):
        columns = -(-cards // count)
        side = min(width / columns, height / count) * (1 if cards % count == 0 else TIDY)
        if side > best:
            best = side
            rows = count
    return [cards // rows + (1 if row < cards % rows else 0) for row in range(rows)]
