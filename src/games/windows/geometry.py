"""Boxes on the desktop, in whole pixels from its top left corner."""

WIDTH = 360
HEIGHT = 176
MIN_WIDTH = 280
MIN_HEIGHT = 160
# How much of a window must stay on the desktop: a piece of title bar that is not a button.
REACH_X = 100
REACH_Y = 28
CORNER = 18


class Box:
    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height


def clamp(value: int, low: int, high: int) -> int:
    """Where the two bounds cross, `low` wins."""
    value = high if value > high else value
    return low if value < low else value


def new_box(area: Box) -> Box:
    """On a small screen it leaves some slack, so that new windows can lie at different places."""
    return Box(0, 0, clamp(area.width - 16, 1, WIDTH), clamp(area.height - 16, 1, HEIGHT))


def on_screen(box: Box, area: Box) -> Box:
    width = clamp(box.width, 1, area.width)
    height = clamp(box.height, 1, area.height)
    x = clamp(box.x, 0, area.width - width)
    return Box(x, clamp(box.y, 0, area.height - height), width, height)


def stretched(box: Box, size: Box, area: Box) -> Box:
    """At the same place, with the other's size as far as the area goes."""
    width = min(size.width, area.width - box.x)
    return Box(box.x, box.y, width, min(size.height, area.height - box.y))


def moved(box: Box, dx: int, dy: int, area: Box, reach: int = REACH_X) -> Box:
    """A box that a shrinking browser left out of reach is not pulled in: that would be a jump."""
    x = within(box.x, dx, reach - box.width, area.width - REACH_X)
    return Box(x, within(box.y, dy, 0, area.height - REACH_Y), box.width, box.height)


def within(value: int, step: int, low: int, high: int) -> int:
    return clamp(value + step, value if value < low else low, value if value > high else high)


def resized(box: Box, edge: str, dx: int, dy: int, area: Box) -> Box:
    """Pull an edge or a corner, named by compass points such as "n" or "se"."""
    left = box.x
    top = box.y
    right = left + box.width
    bottom = top + box.height
    if "w" in edge:
        left = within(left, dx, 0, min(right - MIN_WIDTH, area.width - REACH_X))
    if "e" in edge:
        right = within(right, dx, max(left + MIN_WIDTH, REACH_X), area.width)
    if "n" in edge:
        top = within(top, dy, 0, min(bottom - MIN_HEIGHT, area.height - REACH_Y))
    if "s" in edge:
        bottom = within(bottom, dy, top + MIN_HEIGHT, area.height)
    return Box(left, top, right - left, bottom - top)


def edge_at(box: Box, x: int, y: int) -> str:
    """The edge or corner that a point on a window's frame belongs to."""
    down = "n" if y < box.y + CORNER else "s" if y >= box.y + box.height - CORNER else ""
    return down + ("w" if x < box.x + CORNER else "e" if x >= box.x + box.width - CORNER else "")
