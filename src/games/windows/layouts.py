"""Cascade and tile. Neither puts two windows at one place while the area has another."""

from games.windows.geometry import MIN_HEIGHT, MIN_WIDTH, Box, new_box

STEP = 26  # Enough to show the title bar behind.


def cascade(count: int, area: Box) -> list[Box]:
    """Stairs down from the top left. At the bottom a new flight starts, further to the right.

    Where room is short the stairs get steeper and the flights closer, so that none turns back.
    """
    size = new_box(area)
    across = area.width - size.width
    down = area.height - size.height
    steps = max(1, min(count, down // STEP + 1), parts(count, across + 1))
    flights = parts(count, steps)
    drop = stride(steps, down, STEP)
    tread = stride(steps, across - (flights - 1), STEP)
    gap = stride(flights, across - tread * (steps - 1), 4 * STEP)
    return [
        Box(
            index // steps * gap + index % steps * tread,
            index % steps * drop,
            size.width,
            size.height,
        )
        for index in range(count)
    ]


def tile(count: int, area: Box) -> list[Box]:
    """A grid that fills the area, or shingles if there are more windows than fit in one."""
    most_columns = max(1, area.width // MIN_WIDTH)
    most_rows = max(1, area.height // MIN_HEIGHT)
    if count > most_columns * most_rows:
        return shingles(count, most_columns, area)
    columns = 1
    while columns < most_columns and columns * min(columns, most_rows) < count:
        columns += 1
    rows = parts(count, columns)
    boxes = []
    for index in range(count):
        row = index // columns
        across = min(columns, count - row * columns)  # A short last row spreads out.
        column = index % columns
        x = column * area.width // across
        y = row * area.height // rows
        width = (column + 1) * area.width // across - x
        boxes.append(Box(x, y, width, (row + 1) * area.height // rows - y))
    return boxes


def shingles(count: int, fitting: int, area: Box) -> list[Box]:
    """Rows that overlap and leave each title bar in sight. With more, the columns overlap too."""
    height = min(MIN_HEIGHT, area.height)
    down = area.height - height
    least_width = min(MIN_WIDTH, area.width)
    columns = max(fitting, min(parts(count, down // STEP + 1), area.width - least_width + 1))
    width = max(least_width, area.width // columns)
    rows = parts(count, columns)
    return [
        Box(
            index % columns * (area.width - width) // max(1, columns - 1),
            index // columns * down // max(1, rows - 1),
            width,
            height,
        )
        for index in range(count)
    ]


def parts(count: int, size: int) -> int:
    """How many groups of `size` it takes to hold `count`."""
    return (count + size - 1) // size


def stride(count: int, room: int, longest: int) -> int:
    """The distance between `count` places that must lie within `room`."""
    return min(longest, room // max(1, count - 1))
