"""Cascade and tile."""

from games.windows.geometry import MIN_HEIGHT, MIN_WIDTH, Box, new_box

STEP = 26  # Enough to show the title bar behind.


def cascade(count: int, area: Box) -> list[Box]:
    """Stairs down from the top left. At the bottom a new flight starts, further to the right."""
    size = new_box(area)
    steps = (area.height - size.height) // STEP + 1
    boxes = []
    for index in range(count):
        down = index % steps * STEP
        x = (down + index // steps * 4 * STEP) % (area.width - size.width + 1)
        boxes.append(Box(x, down, size.width, size.height))
    return boxes


def tile(count: int, area: Box) -> list[Box]:
    """A grid that fills the area. More windows than fit at the least size lie in layers."""
    most_columns = max(1, area.width // MIN_WIDTH)
    most_rows = max(1, area.height // MIN_HEIGHT)
    columns = 1
    while columns < most_columns and columns * min(columns, most_rows) < count:
        columns += 1
    cells = min(count, columns * most_rows)
    rows = (cells + columns - 1) // columns
    boxes = []
    for index in range(count):
        row = index % cells // columns
        across = min(columns, cells - row * columns)  # A short last row spreads out.
        column = index % cells % columns
        x = column * area.width // across
        y = row * area.height // rows
        width = (column + 1) * area.width // across - x
        boxes.append(Box(x, y, width, (row + 1) * area.height // rows - y))
    return boxes
