"""How a word stands, in one digit of a code: its stage, and two things that may be added."""

NEW = 0
ON_ITS_WAY = 1
ALMOST = 2  # when it was last asked, as are the next two
MISSED = 3
MISSED_OFTEN = 4
TYPED = 5  # This stage and the next two are known.
CHOSEN = 6
KNOWN_EARLIER = 7  # under format 3, which doesn't tell how
STAGES = 8

ONCE_MISSED = 8
OVERRULED = 16

TROUBLE = [0, 0, 2, 3, 4, 0, 0, 0]  # by stage


def stage(mark: int) -> int:
    return mark % STAGES


def is_known(mark: int) -> bool:
    return stage(mark) >= TYPED


def is_failing(mark: int) -> bool:
    return ALMOST <= stage(mark) <= MISSED_OFTEN


def is_overruled(mark: int) -> bool:
    return mark >= OVERRULED


def trouble(mark: int) -> int:
    return TROUBLE[stage(mark)] or int(mark % OVERRULED >= ONCE_MISSED)


def pile(mark: int) -> int:
    """0 is new, 1 on its way and 2 known: all that a pupil is told at a glance."""
    return 0 if stage(mark) == NEW else 2 if is_known(mark) else 1


def piles(marks: list[int]) -> list[int]:
    counts = [0, 0, 0]
    for mark in marks:
        counts[pile(mark)] += 1
    return counts
