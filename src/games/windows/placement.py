"""Where new windows go.

A zone is [left, top, right, bottom], ends included: a rectangle of places that a new window's top
left corner could take. Each window in the way cuts a hole in the zones. A crowded desktop has none
left after a few dozen cuts, so the search doesn't slow down as windows pile up.
"""

from games.chance import Chance
from games.windows.geometry import Box, new_box


def place(count: int, others: list[Box], area: Box, chance: Chance) -> list[Box]:
    """Boxes for one or two windows: on screen, apart if two can be, in free space first."""
    size = new_box(area)
    anywhere = [[0, 0, area.width - size.width, area.height - size.height]]
    free = anywhere
    for box in others:
        free = without(free, box, size)
        if len(free) == 0:
            break
    if count == 2:
        for first, second in [(free, free), (free, anywhere), (anywhere, anywhere)]:
            pair = pair_apart(first, second, size, others, chance)
            if len(pair) == 2:
                return pair
    taken = list(others)
    for _ in range(count):
        box = pick(free if len(free) > 0 else anywhere, size, taken, chance)
        taken.append(box)
        free = without(free, box, size)
    return taken[len(others) :]


def pair_apart(
    first: list[list[int]], second: list[list[int]], size: Box, others: list[Box], chance: Chance
) -> list[Box]:
    """A box in each set of zones, not overlapping, or none."""
    if len(first) == 0:
        return []
    box = pick(first, size, others, chance)
    if len(without(second, box, size)) == 0:
        # It took the middle. Try again where a window leaves room on one side for the other.
        roomy = [zone for part in second for zone in beside(first, part, size)]
        if len(roomy) == 0:
            return []
        box = pick(roomy, size, others, chance)
    return [box, pick(without(second, box, size), size, others, chance)]


def beside(zones: list[list[int]], part: list[int], size: Box) -> list[list[int]]:
    """What is left of the zones without the places that would overlap all of `part`."""
    left, top, right, bottom = part
    return without(
        zones, Box(right, bottom, size.width + left - right, size.height + top - bottom), size
    )


def without(zones: list[list[int]], box: Box, size: Box) -> list[list[int]]:
    """The zones less every place where a window of `size` would overlap `box`."""
    x0 = box.x - size.width + 1
    y0 = box.y - size.height + 1
    x1 = box.x + box.width - 1
    y1 = box.y + box.height - 1
    rest = []
    for zone in zones:
        left, top, right, bottom = zone
        if x1 < left or x0 > right or y1 < top or y0 > bottom or x1 < x0 or y1 < y0:
            rest.append(zone)
            continue
        if top < y0:
            rest.append([left, top, right, y0 - 1])
            top = y0
        if bottom > y1:
            rest.append([left, y1 + 1, right, bottom])
            bottom = y1
        if left < x0:
            rest.append([left, top, x0 - 1, bottom])
        if right > x1:
            rest.append([x1 + 1, top, right, bottom])
    return rest


def pick(zones: list[list[int]], size: Box, others: list[Box], chance: Chance) -> Box:
    """A random place in the zones, or the next one if a window lies exactly there."""
    counts = [(zone[2] - zone[0] + 1) * (zone[3] - zone[1] + 1) for zone in zones]
    total = sum(counts)
    start = chance.below(total)
    for step in range(total):
        index = (start + step) % total
        which = 0
        while index >= counts[which]:
            index -= counts[which]
            which += 1
        left, top, right, _ = zones[which]
        x = left + index % (right - left + 1)
        y = top + index // (right - left + 1)
        if len([box for box in others if box.x == x and box.y == y]) == 0:
            break
    return Box(x, y, size.width, size.height)
