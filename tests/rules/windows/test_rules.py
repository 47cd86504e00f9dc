"""Windows and desktops: numbering, stacking, breeding and limits (W5, W8 to W21)."""

from hypothesis import given
from hypothesis import strategies as st

from games.chance import Chance
from games.windows.programs import launch, page_scale
from games.windows.restart import Restart
from games.windows.rules import Shell


def new_shell():
    return Shell(Chance("seed"), 1200, 700)


def numbers(shell):
    return [window.number for window in shell.visible()]


def place(window):
    return tuple(vars(window.box).values())


def test_two_windows_and_two_desktops_at_first():
    shell = new_shell()
    assert (numbers(shell), shell.active().number) == ([1, 2], 2)
    assert [desktop.number for desktop in shell.desktops] == [1, 2]


def test_windows_stack_in_the_order_of_their_last_use():
    shell = new_shell()
    shell.open(2)
    first, second, *_ = shell.windows
    shell.activate(second)
    shell.activate(first)
    assert numbers(shell) == [3, 4, 2, 1] and shell.active() is first


def test_a_closing_opens_two_and_only_once():
    shell = new_shell()
    first = shell.windows[0]
    assert [shell.close(first), shell.close(first)] == ["", ""]
    assert numbers(shell) == [2, 3, 4]


def test_maximising_keeps_the_place_to_restore():
    shell = new_shell()
    window = shell.windows[0]
    before = place(window)
    shell.toggle_maximized(window)
    assert window.maximized and shell.active() is window
    shell.move(window, 10, 10)
    shell.resize(window, 10, 10)
    shell.toggle_maximized(window)
    assert not window.maximized and place(window) == before


def test_a_double_click_opens_a_window_under_the_pointer_and_on_screen():
    shell = new_shell()
    for x, y in [(600, 350), (0, 0), (1199, 699)]:
        shell.open_at(x, y)
    assert [place(window)[:2] for window in shell.windows[2:]] == [(420, 262), (0, 0), (840, 524)]


def test_the_keyboard_moves_and_resizes():
    shell = new_shell()
    shell.open_at(600, 350)
    shell.move(shell.active(), -10, 10)
    shell.resize(shell.active(), 20, -500)
    assert place(shell.active()) == (410, 272, 380, 160)


def test_numbering_carries_on_across_desktops_and_windows_keep_their_places():
    shell = new_shell()
    before = [place(window) for window in shell.windows]
    shell.switch_to(shell.desktops[1])
    assert shell.active() is None
    shell.open_at(5, 5)
    assert numbers(shell) == [3]
    shell.switch_to(shell.desktops[0])
    assert [place(window) for window in shell.visible()] == before
    assert shell.active().number == 2


def test_a_smaller_browser_moves_nothing_until_windows_are_brought_back():
    shell = new_shell()
    shell.open_at(1199, 699)
    shell.set_area(500, 300)
    assert place(shell.active()) == (840, 524, 360, 176)
    shell.bring_back()
    assert place(shell.active()) == (140, 124, 360, 176)


def test_a_window_sent_to_another_desktop_arrives_on_top():
    shell = new_shell()
    first = shell.windows[0]
    shell.switch_to(shell.neighbour(1))
    shell.open(1)
    shell.send(first, shell.current)
    assert numbers(shell) == [3, 1]


def test_plus_adds_a_desktop_and_shows_it_up_to_fifty():
    shell = new_shell()
    assert [shell.add_desktop() for _ in range(49)] == [""] * 48 + ["desktop-limit"]
    assert shell.current.number == len(shell.desktops) == 50
    assert shell.neighbour(1).number == 1


def test_a_removed_desktop_leaves_its_windows_to_its_neighbour():
    shell = new_shell()
    shell.add_desktop()
    shell.open(1)
    assert shell.remove_desktop() == ""
    assert (shell.current.number, numbers(shell)) == (2, [3])
    shell.switch_to(shell.desktops[0])
    shell.remove_desktop()
    assert (shell.current.number, numbers(shell)) == (2, [1, 2, 3])
    assert shell.remove_desktop() == "last-desktop"


def test_a_desktop_takes_a_name_of_up_to_thirty_characters():
    shell = new_shell()
    assert shell.rename_desktop(" " + "🐎" * 30) == ""
    assert shell.rename_desktop("x" * 31) == "long-name"
    assert shell.current.title == "🐎" * 30
    assert (shell.rename_desktop(" "), shell.current.title) == ("", "")


def test_arranging_restores_this_desktops_windows_and_no_others():
    shell = new_shell()
    shell.open(1)
    away = shell.active()
    before = place(away)
    shell.send(away, shell.desktops[1])
    shell.toggle_maximized(shell.active())
    shell.arrange("tile")
    assert [place(window) for window in shell.visible()] == [(0, 0, 600, 700), (600, 0, 600, 700)]
    assert not shell.active().maximized and place(away) == before


def test_at_a_thousand_windows_only_as_many_open_as_fit():
    shell = new_shell()
    assert {shell.close(shell.windows[0]) for _ in range(998)} == {""}
    assert shell.close(shell.windows[0]) == "window-limit"
    assert len(set(map(place, shell.windows))) == 1000
    shell.add_desktop()
    assert [shell.open(1), shell.open_at(5, 5), launch(shell, "cards")] == ["window-limit"] * 3
    assert len(shell.windows) == 1000


def test_a_restart_begins_again():
    shell = new_shell()
    old = list(shell.windows)
    shell.add_desktop()
    shell.restart()
    assert all(window.closed for window in old)
    assert (numbers(shell), len(shell.desktops), shell.current.number) == ([1, 2], 2, 1)


def test_a_restart_can_be_undone():
    def state():
        windows = [(w.number, w.desktop, place(w), w.maximized, w.closed) for w in shell.windows]
        return windows, list(shell.desktops), shell.current

    shell = new_shell()
    shell.toggle_maximized(shell.windows[0])
    shell.add_desktop()
    shell.open(2)
    launch(shell, "memory")
    before = state()
    restart = Restart(shell)
    assert numbers(shell) == [1, 2]
    fresh = list(shell.windows)
    restart.undo()
    assert state() == before and all(window.closed for window in fresh)
    shell.add_desktop()
    shell.open(1)
    assert (shell.current.number, numbers(shell)) == (4, [5])


def test_a_game_opens_once_and_closes_without_errors():
    shell = new_shell()
    launch(shell, "memory")
    game = shell.active()
    shell.add_desktop()
    launch(shell, "cards")
    launch(shell, "memory")
    assert [window.program for window in shell.visible()] == ["cards", "memory"]
    assert shell.close(game) == "" and len(shell.windows) == 3


def test_a_game_changes_neither_the_numbers_nor_the_places_of_later_errors():
    plain, played = new_shell(), new_shell()
    launch(played, "memory")
    played.close(played.active())
    for shell in (plain, played):
        shell.close(shell.active())
    assert numbers(played) == [1, 3, 4]
    assert list(map(place, played.windows)) == list(map(place, plain.windows))


def test_a_game_fills_a_phone_and_is_scaled_only_in_a_very_small_window():
    for size, is_phone in [((375, 623), True), ((667, 331), True), ((800, 456), False)]:
        shell = Shell(Chance("seed"), *size)
        launch(shell, "memory")
        assert shell.active().maximized == is_phone
    sizes = [(320, 454), (752, 510), (280, 500), (500, 160)]
    assert [page_scale(*size) for size in sizes] == [1, 1, 0.875, 0.5]


def test_a_game_keeps_its_size_in_a_cascade():
    shell = new_shell()
    launch(shell, "memory")
    shell.arrange("cascade")
    assert place(shell.active()) == (52, 52, 760, 560)


def looks(shell, window):
    """All that the page draws of a window."""
    shown = not window.closed and window.desktop is shell.current
    return (place(window), window.maximized, window.layer) if shown else window.closed


KINDS = (
    "close activate toggle_maximized move resize send switch_to open open_at set_area "
    "cascade tile bring_back add_desktop remove_desktop restart launch undo"
).split()
MOVES = st.tuples(
    st.sampled_from(KINDS), st.integers(0, 99), st.integers(-1500, 1500), st.integers(-900, 900)
)


@given(st.lists(MOVES, min_size=10, max_size=40))
def test_any_moves_keep_the_invariants(moves):
    shell = new_shell()
    windows, desktops = [], []  # Closed and removed ones too: a late event may still name them.
    for kind, pick, x, y in moves:
        windows += [window for window in shell.windows if window not in windows]
        desktops += [desktop for desktop in shell.desktops if desktop not in desktops]
        window, desktop = windows[pick % len(windows)], desktops[pick % len(desktops)]
        before = {window: looks(shell, window) for window in windows}
        shell.take_changed()
        arguments = {
            **dict.fromkeys(["close", "activate", "toggle_maximized"], [window]),
            **dict.fromkeys(["move", "resize"], [window, x, y]),
            **dict.fromkeys(["open_at", "set_area"], [x, y]),
            "send": [window, desktop],
            "switch_to": [desktop],
            "open": [1],
        }
        if kind in ("cascade", "tile"):
            shell.arrange(kind)
        elif kind == "launch":
            launch(shell, "abcd"[pick % 4])
        elif kind == "undo":
            Restart(shell).undo()
        else:
            getattr(shell, kind)(*arguments.get(kind, []))

        changed = shell.take_changed()
        assert all(w in changed for w in windows if looks(shell, w) != before[w])
        assert all(w.closed != (w in shell.windows) for w in windows)
        assert shell.current in shell.desktops
        assert all(w.desktop in shell.desktops for w in shell.windows)
        assert len({w.number for w in shell.windows}) == len(shell.windows) >= 2
        layers = [w.layer for w in shell.windows]
        assert layers == sorted(set(layers))
        assert all(w.box.y >= 0 and min(w.box.width, w.box.height) > 0 for w in shell.windows)
        for new in set(shell.windows) - set(windows):
            left, top, width, height = place(new)
            assert new in changed
            assert 0 <= left <= shell.area.width - width and top <= shell.area.height - height
