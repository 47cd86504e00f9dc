"""The guard against slips of the hand: a second tap never lands on what the first one revealed.

It goes by the time and place of each press. A click's `detail` and `pointerType` won't do, since
iOS gives neither. The same control pressed twice is no slip, unless it lies in an element with
`data-taps="once"`; `data-taps="many"` takes that back. With `data-comfort` on <html> every quick
repeat is a slip, and a press that slides a little still clicks.
"""

from games.web.browser import Element, Event, Point, construct, document, window
from games.web.comfort import is_comfort
from games.web.dom import attribute
from games.web.tab import note_for_tab, tab_note

QUICK_MS = 400  # From the end of one tap to the start of the next.
NEAR_PX = 24
SLACK_PX = 12
COMFORT_QUICK_MS = 600
COMFORT_NEAR_PX = 40
COMFORT_SLACK_PX = 32
STILL_PX = 6  # Browsers make a click of this much by themselves.
LINK = "link-tap"  # Its time and place, since a second tap may land on the next page.
CONTROLS = 'a, button, label, summary, [role="button"], [role="tab"]'


class Press:
    def __init__(self, down: Event) -> None:
        self.down = down
        self.control = control_at(down.target)
        area = down.target.closest("[data-taps]")
        self.rule = "" if area is None else attribute(area, "data-taps")
        self.has_comfort = is_comfort()  # The tap may be the one that turns it off.
        self.ended = down.timeStamp
        self.is_down = True
        self.slid = 0.0
        self.is_repeat = False
        self.is_stray = False  # It is on what the tap before it revealed.
        self.is_slip = False
        self.scroll = scrolled()  # As the tap has left it.
        self.is_clicked = False  # By the guard, so the browser's own click would be a second.


class Guard:
    def __init__(self) -> None:
        self.press: Press | None = None  # the latest
        self.tap: Press | None = None  # the latest that was no slip
        window.addEventListener("pointerdown", self.on_down, True)
        window.addEventListener("pointermove", self.on_move, True)
        window.addEventListener("pointerup", lambda event: self.on_up(event, event))
        # Once a finger starts to scroll, only touch events still tell of it.
        window.addEventListener("touchmove", lambda event: self.follow(event.changedTouches[0]))
        window.addEventListener("touchend", lambda end: self.on_up(end, end.changedTouches[0]))
        for kind in ["mousedown", "click", "dblclick"]:
            window.addEventListener(kind, self.on_mouse, True)
        window.addEventListener("keydown", self.on_key, True)
        window.addEventListener("click", lambda event: self.note_scroll())

    def note_scroll(self) -> None:
        if self.tap is not None:
            self.tap.scroll = scrolled()

    def on_down(self, event: Event) -> None:
        if not event.isPrimary or event.button != 0:
            return
        press = Press(event)
        self.press = press
        tap = self.tap
        if tap is not None and follows(tap, event):
            press.is_repeat = True
            press.is_stray = press.control is not tap.control and has_changed(tap)
            is_once = is_comfort() or tap.has_comfort or tap.rule == "once"
            press.is_slip = is_once or tap.rule == "" and press.is_stray
        elif tap is None and follows_link(event):
            press.is_stray = True
            press.is_slip = True
        if not press.is_slip:
            self.tap = press

    def on_move(self, event: Event) -> None:
        if event.buttons != 0:
            self.follow(event)
        elif self.tap is not None and not is_comfort() and apart(self.tap.down, event) > STILL_PX:
            self.tap = None  # A mouse that has moved on is being aimed anew.

    def follow(self, point: Point) -> None:
        if self.press is not None and self.press.is_down:
            self.press.slid = max(self.press.slid, apart(self.press.down, point))

    def on_up(self, event: Event, point: Point) -> None:
        self.follow(point)
        press = self.press
        if press is None or not press.is_down:
            return
        press.is_down = False
        press.ended = event.timeStamp
        if is_comfort() and STILL_PX < press.slid <= slack() and not press.is_slip:
            press.is_clicked = True
            click_on(press.down.target)

    def on_mouse(self, event: Event) -> None:
        """A repeat on one control keeps its `dblclick`, and its selection of a word."""
        press = self.press
        if press is None or not event.isTrusted or not by_pointer(event):
            return
        # A drop-down acts on `mousedown`, and would close again.
        acts = event.js_type == "click" or event.target.matches("select")
        is_spare = acts and (press.is_slip or press.is_clicked)
        if is_spare or press.is_slip and press.is_stray:
            event.preventDefault()  # Of `mousedown` too, which would move the focus.
            event.stopPropagation()
        elif event.js_type == "click" and press.control.matches("a"):
            note_for_tab(LINK, f"{window.Date.now()} {round(event.clientX)} {round(event.clientY)}")

    def on_key(self, event: Event) -> None:
        self.press = None
        self.tap = None
        is_held = event.repeat and event.key in ("Enter", " ")
        if is_held and event.target.matches("button, input"):
            event.preventDefault()


guard: Guard | None = None  # A page has one, however many of its parts ask for it.


def guard_taps() -> None:
    global guard
    guard = guard or Guard()


def click_on(node: Element) -> None:
    """As the browser would have, had the press not slid."""
    if node.matches("input, select, textarea"):
        node.focus()
    if node.matches("select:enabled"):
        try:
            node.showPicker()
        except Exception:  # Refused in a frame from disk. Safari lacks it, and opens on focus.
            pass
    options = {"bubbles": True, "cancelable": True}
    node.dispatchEvent(construct(window.MouseEvent, "click", options))


def latest_press() -> Press | None:
    return None if guard is None else guard.press


def is_slip() -> bool:
    """Is the latest press one? For a game that acts before the click."""
    press = latest_press()
    return press is not None and press.is_slip


def is_double(click: Event) -> bool:
    """For a button that is pressed again and again. A mouse says itself what is a double click."""
    press = latest_press()
    if press is None or not press.is_repeat or not by_pointer(click):
        return False
    return press.down.pointerType != "mouse" or click.detail > 1


def by_pointer(click: Event) -> bool:
    """Or else it comes from a key or a screen reader."""
    press = latest_press()
    return press is not None and (press.is_down or click.timeStamp - press.ended < QUICK_MS)


def slack() -> int:
    """How far a press may slide and still be meant as a tap."""
    return COMFORT_SLACK_PX if is_comfort() else SLACK_PX


def follows(tap: Press, down: Event) -> bool:
    """A tap that slid may have scrolled the page by itself, which is no new aim."""
    quick, near = (COMFORT_QUICK_MS, COMFORT_NEAR_PX) if tap.has_comfort else (QUICK_MS, NEAR_PX)
    is_quick = down.timeStamp - tap.ended < quick
    if tap.is_clicked:
        return is_quick and apart(tap.down, down) <= near + tap.slid
    is_same_spot = apart(tap.down, down) <= near and scrolled() == tap.scroll
    return is_quick and tap.slid <= slack() and is_same_spot


def follows_link(down: Event) -> bool:
    ended, x, y = [int(number) for number in (tab_note(LINK) or "0 0 0").split()]
    is_near = max(abs(down.clientX - x), abs(down.clientY - y)) <= NEAR_PX
    return is_near and 0 <= window.Date.now() - ended < QUICK_MS


def has_changed(tap: Press) -> bool:
    """If the tapped control is still there, a press beside it is meant for its neighbour."""
    there = document.elementFromPoint(tap.down.clientX, tap.down.clientY)
    return there is None or control_at(there) is not tap.control


def scrolled() -> float:
    """Whoever scrolls between two taps has aimed anew."""
    holders = document.querySelectorAll("html, #screens, .screen")
    return sum([each.scrollTop + each.scrollLeft for each in holders])


def control_at(node: Element) -> Element:
    return node.closest(CONTROLS) or node


def apart(one: Point, other: Point) -> float:
    return max(abs(one.clientX - other.clientX), abs(one.clientY - other.clientY))
