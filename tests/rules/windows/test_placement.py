"""Where new windows go (W13), and cascade and tile."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chance import Chance
from games.windows.geometry import MIN_HEIGHT, MIN_WIDTH, Box, new_box
from games.windows.layouts import cascade, tile
from games.windows.placement import place

AREAS = st.builds(Box, st.just(0), st.just(0), st.integers(200, 1600), st.integers(150, 900))
OTHERS = st.lists(
    st.builds(
        Box, st.integers(-200, 1500), st.integers(0, 800), st.integers(280, 600), st.just(176)
    ),
    max_size=8,
)


def overlap(a, b):
    across = a.x < b.x + b.width and b.x < a.x + a.width
    return across and a.y < b.y + b.height and b.y < a.y + a.height


def inside(box, area):
    return 0 <= box.x <= area.width - box.width and 0 <= box.y <= area.height - box.height


def free_places(others, area):
    """A free window can be slid up and left until it touches something, so try only those."""
    size = new_box(area)
    boxes = [
        Box(x, y, size.width, size.height)
        for x in [0, *(other.x + other.width for other in others)]
        for y in [0, *(other.y + other.height for other in others)]
    ]
    return [b for b in boxes if inside(b, area) and not any(overlap(b, o) for o in others)]


@given(OTHERS, AREAS)
def test_one_window_takes_free_space_if_there_is_any(others, area):
    (box,) = place(1, others, area, Chance(str(area.width)))
    assert inside(box, area)
    assert any(overlap(box, other) for other in others) == (not free_places(others, area))


@given(OTHERS, AREAS)
def test_two_windows_lie_apart_wherever_two_fit_and_take_free_space_first(others, area):
    first, second = place(2, others, area, Chance(str(area.width)))
    assert inside(first, area) and inside(second, area)
    two_fit = area.width >= 2 * first.width or area.height >= 2 * first.height
    assert overlap(first, second) != two_fit
    if any(not overlap(a, b) for a, b in combinations(free_places(others, area), 2)):
        assert not any(overlap(box, other) for box in (first, second) for other in others)


@pytest.mark.parametrize("size", [(720, 200), (380, 352), (320, 440)])
def test_two_windows_lie_apart_where_they_only_just_fit(size):
    for seed in range(30):
        assert not overlap(*place(2, [], Box(0, 0, *size), Chance(str(seed))))


@pytest.mark.parametrize("size", [(320, 180), (320, 440), (800, 500)])
def test_no_window_lies_exactly_on_another(size):
    boxes = []
    chance = Chance("crowd")
    for _ in range(100):
        boxes += place(2, boxes, Box(0, 0, *size), chance)
    assert len({(box.x, box.y) for box in boxes}) == 200


@pytest.mark.parametrize("count", [0, 1, 2])
def test_even_a_desktop_of_one_pixel_gets_its_windows(count):
    assert len(place(count, [Box(0, 0, 1, 1)], Box(0, 0, 1, 1), Chance(""))) == count


def test_a_cascade_steps_down_and_then_starts_a_new_flight():
    boxes = cascade(4, Box(0, 0, 800, 240))
    assert [(box.x, box.y) for box in boxes] == [(0, 0), (26, 26), (52, 52), (104, 0)]


def test_a_short_last_row_of_tiles_spreads_out():
    boxes = [tuple(vars(box).values()) for box in tile(3, Box(0, 0, 801, 600))]
    assert boxes == [(0, 0, 400, 300), (400, 0, 401, 300), (0, 300, 801, 300)]


@given(st.sampled_from([cascade, tile]), st.integers(0, 60), AREAS)
def test_a_layout_puts_every_window_on_screen(layout, count, area):
    assert [inside(box, area) for box in layout(count, area)] == [True] * count


@given(st.sampled_from([cascade, tile]), st.integers(1, 1000), st.integers(320, 1920), st.data())
def test_a_layout_never_puts_a_window_exactly_on_another(layout, count, width, data):
    area = Box(0, 0, width, data.draw(st.integers(276, 1100)))
    boxes = layout(count, area)
    assert len({(box.x, box.y) for box in boxes}) == count
    assert all(inside(box, area) for box in boxes)


@given(st.integers(2, 200), AREAS)
def test_a_cascade_never_turns_back(count, area):
    boxes = cascade(count, area)
    assert all(b.x >= a.x for a, b in pairwise(boxes) if b.y > a.y)
    starts = [box.x for box in boxes if box.y == 0]
    assert starts == sorted(set(starts))


def test_tiles_that_do_not_fit_overlap_evenly_and_show_every_title_bar():
    boxes = [tuple(vars(box).values()) for box in tile(5, Box(0, 0, 360, 596))]
    assert boxes == [(0, 109 * row, 360, 160) for row in range(5)]


@given(st.integers(1, 30), AREAS)
def test_as_many_tiles_as_fit_fill_the_desktop(count, area):
    room = max(1, area.width // MIN_WIDTH) * max(1, area.height // MIN_HEIGHT)
    boxes = tile(min(count, room), area)
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert sum(box.width * box.height for box in boxes) == area.width * area.height
    assert min(box.width for box in boxes) >= min(MIN_WIDTH, area.width)
    assert min(box.height for box in boxes) >= min(MIN_HEIGHT, area.height)
