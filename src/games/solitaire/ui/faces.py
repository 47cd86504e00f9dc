"""A card's face as SVG, 100 by 140 around its middle, from parts/solitaire/art.html."""

from games.solitaire.rules import rank_of, suit_of

JACK = 10
# The pips of 2 to 10. Each row is its height, from -1 to 1, and how many pips stand in it.
PIP_ROWS: list[list[tuple[float, int]]] = [
    [(-1, 1), (1, 1)],
    [(-1, 1), (0, 1), (1, 1)],
    [(-1, 2), (1, 2)],
    [(-1, 2), (0, 1), (1, 2)],
    [(-1, 2), (0, 2), (1, 2)],
    [(-1, 2), (-0.5, 1), (0, 2), (1, 2)],
    [(-1, 2), (-0.5, 1), (0, 2), (0.5, 1), (1, 2)],
    [(-1, 2), (-0.333, 2), (0, 1), (0.333, 2), (1, 2)],
    [(-1, 2), (-0.667, 1), (-0.333, 2), (0.333, 2), (0.667, 1), (1, 2)],
]
FRAME = 'fill="#fdf3d9" stroke="#d6a739" stroke-width=".8"'
PEN = 'stroke="currentColor" stroke-width="2.7" stroke-linecap="round" stroke-linejoin="round"'


def large_face(card: int) -> str:
    """The classic face, which reads the same either way up."""
    rank = rank_of(card)
    half = index(card, -39.5, -55.5, 0.92) + pip(card, -39.5, -39, 0.56)
    if rank >= JACK:
        middle = f'<rect x="-30" y="-59" width="60" height="118" rx="2" {FRAME}/>'
        half += shape(f"court-{rank}", 0, 0, 1) + pip(card, -21.5, -49, 0.62)
    elif rank == 0:
        middle = shape("wreath", 0, 0, 0.92) + pip(card, 0, 0, 2)
    else:
        middle = pips(card, 0, 18.5, 45, 0.96)
    return f'{middle}{half}<g transform="rotate(180)">{half}</g>'


def small_face(card: int) -> str:
    """For a phone: the strip that stays in sight is all rank and suit."""
    rank = rank_of(card)
    strip = index(card, -29, -48.5, 1.75) + pip(card, 27, -48.5, 1.5)
    if rank >= JACK:
        frame = f'<rect x="-45" y="-26" width="90" height="91" rx="4" {FRAME}/>'
        return strip + frame + shape(f"court-{rank}", 0, 64.5, 1.5)
    if rank == 0:
        return strip + shape("wreath", 0, 20, 1.15) + pip(card, 0, 20, 2.5)
    return strip + pips(card, 20, 25, 35, 1.1 if rank < 6 else 0.92)


def pips(card: int, middle: float, across: float, down: float, size: float) -> str:
    drawn = ""
    for height, count in PIP_ROWS[rank_of(card) - 1]:
        for x in [0.0] if count == 1 else [-across, across]:
            drawn += pip(card, x, middle + height * down, -size if height > 0 else size)
    return drawn


def pip(card: int, x: float, y: float, size: float) -> str:
    """A negative size turns it upside down."""
    return shape(f"suit-{suit_of(card)}", x, y, size, 'fill="currentColor"')


def index(card: int, x: float, y: float, size: float) -> str:
    return shape(f"rank-{rank_of(card)}", x, y, size, f'fill="none" {PEN}')


def shape(key: str, x: float, y: float, size: float, paint: str = "") -> str:
    return f'<use href="#{key}" transform="translate({x} {y}) scale({size})" {paint}/>'
