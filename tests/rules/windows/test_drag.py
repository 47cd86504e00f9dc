"""Dragging a window by its title bar or its edges (W15, W16)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chance import Chance
from games.windows.drag import Drag
from games.windows.geometry import MIN_HEIGHT, MIN_WIDTH, REACH_X, REACH_Y, Box, edge_at
from games.windows.rules import Shell

START = (300, 200, 360, 176)
EDGES = {
    "nw": (300, 200),
    "n": (480, 201),
    "ne": (659, 210),
    "e": (659, 290),
    "se": (650, 375),
    "s": (480, 375),
    "sw": (300, 375),
    "w": (301, 290),
}


def grab(edge="", x=400, y=210, maximized=False):
    shell = Shell(Chance("seed"), 1200, 700)
    shell.reshape(shell.active(), Box(*START), maximized)
    return Drag(shell, shell.active(), edge, x, y)


def after(drag, *points):
    for point in points:
        drag.follow(*point)
    return tuple(vars(drag.window.box).values())


def test_a_window_does_not_jump_when_grabbed_and_follows_the_pointer():
    assert after(grab(), (400, 210)) == START
    assert after(grab(), (401, 208)) == (301, 198, 360, 176)


def test_it_can_be_pushed_partly_off_screen_and_comes_back_under_the_pointer():
    drag = grab()
    assert after(drag, (-5000, -5000))[:2] == (REACH_X - 360, 0)
    assert after(drag, (5000, 5000))[:2] == (1200 - REACH_X, 700 - REACH_Y)
    assert after(drag, (400, 210)) == START


def test_wider_buttons_keep_more_of_the_title_bar_in_reach():
    drag = grab()
    drag.shell.reach = 150
    assert after(drag, (-5000, 210))[0] == 150 - 360


def test_a_window_stranded_by_a_smaller_browser_moves_only_inwards_and_without_a_jump():
    drag = grab()
    drag.shell.set_area(350, 210)
    assert after(drag, (450, 260)) == START
    assert after(drag, (399, 209))[:2] == (299, 199)


@pytest.mark.parametrize("edge", EDGES)
def test_each_edge_moves_only_itself(edge):
    assert edge_at(Box(*START), *EDGES[edge]) == edge
    x, y, width, height = after(grab(edge), (407, 215))
    moves = {"w": x - 300, "n": y - 200, "e": x + width - 660, "s": y + height - 376}
    assert moves == {side: (7 if side in "we" else 5) * (side in edge) for side in "wnes"}


def test_resizing_stops_at_the_least_size_and_at_the_screen():
    assert after(grab("nw"), (5000, 5000)) == (380, 216, MIN_WIDTH, MIN_HEIGHT)
    assert after(grab("se"), (5000, 5000)) == (300, 200, 900, 500)


def test_a_maximised_window_ignores_a_tremble_and_its_edges():
    for drag, point in [
        (grab("", maximized=True), (402, 212)),
        (grab("e", maximized=True), (9, 9)),
    ]:
        assert after(drag, point) == START and drag.window.maximized


def test_dragging_a_maximised_window_restores_it_under_the_pointer():
    drag = grab("", 900, 10, maximized=True)
    assert after(drag, (900, 60)) == (900 - 270, 50, 360, 176)
    assert not drag.window.maximized


@pytest.mark.parametrize("maximized", [False, True])
def test_cancelling_puts_it_back(maximized):
    drag = grab(maximized=maximized)
    drag.follow(0, 500)
    drag.cancel()
    assert (after(drag), drag.window.maximized) == (START, maximized)


def test_the_end_of_a_drag_asks_for_one_more_drawing():
    drag = grab()
    drag.shell.take_changed()
    drag.end()
    assert drag.shell.take_changed() == [drag.window]


def test_dropped_on_a_tab_it_arrives_at_its_old_place():
    drag = grab()
    drag.follow(100, -10)
    drag.drop_on(drag.shell.desktops[1])
    assert (after(drag), drag.window.desktop.number, drag.shell.current.number) == (START, 2, 1)


@pytest.mark.parametrize(("edge", "tab"), [("", 0), ("n", 1)])
def test_its_own_tab_or_a_resize_sends_it_nowhere(edge, tab):
    drag = grab(edge)
    drag.follow(100, -10)
    drag.drop_on(drag.shell.desktops[tab])
    assert after(drag) != START and drag.window.desktop.number == 1


def test_a_window_closed_in_mid_drag_stays_closed():
    drag = grab()
    drag.shell.close(drag.window)
    drag.drop_on(drag.shell.desktops[1])
    assert after(drag, (0, 0)) == START and drag.window not in drag.shell.windows


STEPS = st.integers(-1500, 1500)


@given(st.lists(st.tuples(st.sampled_from(["", "", "", *EDGES]), STEPS, STEPS), min_size=5))
def test_any_drags_leave_the_title_bar_in_reach(drags):
    first = grab()
    for edge, dx, dy in drags:
        x, y, width, height = after(Drag(first.shell, first.window, edge, 0, 0), (dx, dy))
        assert width >= MIN_WIDTH and height >= MIN_HEIGHT
        assert REACH_X - width <= x <= 1200 - REACH_X and 0 <= y <= 700 - REACH_Y
