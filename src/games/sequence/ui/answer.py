"""Typing an answer, on the keypad with its telephone tones or on a keyboard."""

from games.panels.screens import is_watched
from games.sequence.rules import LONGEST_ANSWER, SYMBOLS
from games.text import units
from games.web.browser import Event, document
from games.web.dom import announce, attribute, find
from games.web.keys import digit_of
from games.web.language import say
from games.web.sound import ask_for_sound, play_chord, play_sound
from games.web.taps import by_pointer

# DTMF: a key sounds its row's frequency together with its column's.
ROW_HZ = [697, 770, 852, 941]
COLUMN_HZ = [1209, 1336, 1477]
TONE_SECONDS = 0.25


def start_typing() -> None:
    find("#keypad").addEventListener("click", on_click)
    find("#erase").addEventListener("click", lambda event: press("", event))
    document.addEventListener("keydown", on_key)


def on_click(event: Event) -> None:
    symbol = attribute(event.target, "data-key")
    if symbol != "" and not find("#answer").disabled:
        dial(symbol)
        press(symbol, event)


def refuse(hint: str) -> None:
    """The answer costs nothing, and can be mended."""
    find("#hint").textContent = hint
    announce(hint)
    find("#answer").focus()


def dial(symbol: str) -> None:
    if find("#tones").checked and ask_for_sound():
        index = SYMBOLS.find(symbol)
        play_chord([ROW_HZ[index // 3], COLUMN_HZ[index % 3]], TONE_SECONDS)
    else:
        play_sound("flip")


def symbol_name(symbol: str) -> str:
    return say(symbol) if symbol in ("*", "#") else symbol


def write_answer(symbol: str) -> None:
    """At the caret, or in place of the selection. With "" it erases, as Backspace does."""
    field = find("#answer")
    start, end = field.selectionStart, field.selectionEnd
    if symbol == "" and start == end:
        start = step_back(field.value, end)
    field.setRangeText(symbol, start, end, "end")
    if field.selectionEnd == units(field.value):
        field.scrollLeft = field.scrollWidth


def step_back(text: str, caret: int) -> int:
    """Over one whole character, so that no half of an emoji stays."""
    place = 0
    for character in text:
        if place + units(character) >= caret:
            break
        place += units(character)
    return place


def press(symbol: str, click: Event) -> None:
    field = find("#answer")
    write_answer(symbol)
    announce(" ".join(symbol_name(each) for each in field.value[:LONGEST_ANSWER]))
    if by_pointer(click):  # After that, Enter should check, not press again.
        field.focus()


def on_key(event: Event) -> None:
    """The answer takes its keys even if a visit to the toolbar has left the focus elsewhere."""
    field = find("#answer")
    is_command = event.ctrlKey or event.altKey or event.metaKey
    is_symbol = (event.key in list(SYMBOLS) or digit_of(event) != "") and not is_command
    if is_symbol and is_watched() and not event.target.matches("input, select, textarea"):
        field.focus()
    if field is document.activeElement:
        type_digit(event)


def type_digit(event: Event) -> None:
    """The top row types its digits on any layout."""
    is_plain = not (event.shiftKey or event.ctrlKey or event.altKey or event.metaKey)
    if is_plain and digit_of(event) != "" and event.key not in list(SYMBOLS):
        event.preventDefault()
        write_answer(digit_of(event))
