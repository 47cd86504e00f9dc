"""A held key and a double tap must not act on what their first press brought up."""

from games.web.browser import Event, document

# A mouse's double click is counted by the browser. Not every phone counts a double tap.
DOUBLE_MS = 400
DOUBLE_PX = 16


def ignore_slips() -> None:
    last: Event | None = None

    def on_click(event: Event) -> None:
        nonlocal last
        if not event.detail:  # A key or a script, not a pointer.
            return
        if last is not None and is_second_tap(last, event):
            event.preventDefault()
            event.stopPropagation()
        last = event

    document.addEventListener("click", on_click, True)
    document.addEventListener("keydown", ignore_held_key, True)


def is_second_tap(first: Event, second: Event) -> bool:
    """At the same spot, but on a button that a message box has brought or uncovered."""
    reach = max(abs(second.clientX - first.clientX), abs(second.clientY - first.clientY))
    button = second.target.closest("button")
    is_other = button is not None and not button.contains(first.target)
    is_modal = any([click.target.closest("dialog") is not None for click in [first, second]])
    is_quick = second.timeStamp - first.timeStamp < DOUBLE_MS
    is_double = (
        second.detail > 1 or second.pointerType != "mouse" and is_quick and reach <= DOUBLE_PX
    )
    return is_other and is_modal and is_double


def ignore_held_key(event: Event) -> None:
    if event.repeat and event.key in ("Enter", " ") and event.target.matches("button, input"):
        event.preventDefault()
