"""The frog's pond, where pictures, movement and notes say everything."""

from games.sequence.frog import FRIENDS, FrogRun
from games.sequence.ui.board import Board
from games.sequence.ui.places import (
    animate,
    draw_phase,
    light_place,
    mark,
    name_places,
    place,
    take_focus,
)
from games.web.dom import announce, attribute, find
from games.web.language import say
from games.web.sound import ask_for_sound, play_note, play_sound

# By the pads' numbers. The scale is pentatonic, so every path is a tune. Higher up sounds higher.
NOTES_HZ = [880, 1047, 784, 659, 523, 587, 440, 392, 330]
CHEER_MS = 2400
SLIP_MS = 2000
TUNE_AFTER = 0.55  # Seconds, like the next.
TUNE_STEP = 0.13


class Pond(Board):
    def __init__(self, run: FrogRun) -> None:
        super().__init__("pond", 0)
        self.run = run
        name_places("lily-pad")
        find("#frog").setAttribute("data-at", "")

    def draw(self, is_running: bool) -> None:
        run = self.run
        draw_phase(run, is_running)
        for number, friend in enumerate(find("#friends").children):
            friend.classList.toggle("won", number < run.friends())
        find("#friends").setAttribute("aria-label", say("friends", run.friends(), FRIENDS))
        self.guide()

    def guide(self) -> None:
        """Until the first friend is won, a hand points the way. That is the instruction."""
        run = self.run
        is_guided = run.phase == "answering" and run.friends() == 0
        find("#hand").setAttribute("data-at", run.sequence[len(run.taps)] if is_guided else "")

    def clear(self) -> None:
        ask_for_sound()
        take_focus()

    def light(self, symbol: str) -> None:
        find("#frog").setAttribute("data-mood", "")
        for name in ["tapped", "meant"]:
            mark(name, "")
        light_place(symbol)
        hop(symbol)

    def ask(self) -> None:
        play_sound("croak")

    def show_tap(self, block: str) -> None:
        hop(block)
        if self.run.sequence.startswith(self.run.taps):
            animate(place(block), "tapped")
        self.guide()

    def tell(self, is_told: bool, is_practice: bool) -> tuple[int, str]:
        run = self.run
        find("#frog").setAttribute("data-mood", "glad" if run.is_hit else "puzzled")
        if not run.is_hit:
            mark("meant", run.sequence[len(run.taps) - 1])
            play_sound("wonder", TUNE_AFTER)
            announce(say("frog-slip"))
            return SLIP_MS, ""
        for number, pad in enumerate(run.sequence):
            play_note(note_of(pad), TUNE_AFTER + number * TUNE_STEP)
        is_won = run.phase == "over"
        play_sound("win" if is_won else "pair", TUNE_AFTER + (len(run.sequence) + 1) * TUNE_STEP)
        announce(say("frog-won") if is_won else say("friends", run.friends(), FRIENDS))
        if is_won:
            hop("")
            find("#start").focus()
        return CHEER_MS, ""


def note_of(pad: str) -> int:
    return NOTES_HZ[int(pad) - 1]


def hop(pad: str) -> None:
    """With "", back to its stone."""
    frog = find("#frog")
    if pad != "":
        play_note(note_of(pad), 0)
    if attribute(frog, "data-at") != pad:
        frog.setAttribute("data-at", pad)
        animate(frog, "hopping")
