"""The board of the Corsi blocks. Every tap looks and sounds alike, right or wrong."""

from games.sequence.blocks import BlockRun
from games.sequence.ui.board import FLOW_MS, Board
from games.sequence.ui.places import (
    animate,
    draw_phase,
    light_place,
    mark,
    name_places,
    place,
    take_focus,
)
from games.web.dom import announce, find, set_text
from games.web.language import say
from games.web.sound import play_sound

LEAD_MS = 1000  # To take the hand away from the screen.
PRACTICE_MS = 2500  # To read how the practice went.


class Blocks(Board):
    def __init__(self, run: BlockRun) -> None:
        super().__init__("blocks", LEAD_MS)
        self.run = run
        name_places("block")

    def draw(self, is_running: bool) -> None:
        is_over = self.run.phase == "over"
        draw_phase(self.run, is_running)
        set_text(find("#block-span"), str(self.run.longest) if is_over else "")
        set_text(find("#block-total"), str(self.run.total()) if is_over else "")

    def clear(self) -> None:
        take_focus()

    def light(self, symbol: str) -> None:
        mark("tapped", "")
        light_place(symbol)

    def show_tap(self, block: str) -> None:
        animate(place(block), "tapped")
        play_sound("put")

    def tell(self, is_told: bool, is_practice: bool) -> tuple[int, str]:
        run = self.run
        if run.phase == "over":
            announce(f"{say('finished')}. {say('block-scores', run.longest, run.total())}")
            find("#block-result").focus()
        if not is_practice:
            return FLOW_MS, ""
        play_sound("pair" if run.is_hit else "miss")
        how = say("practice-hit" if run.is_hit else "practice-slip")
        hint = f"{how} {say('practice-again' if run.is_practice() else 'trials-begin')}"
        announce(hint)
        return PRACTICE_MS, hint
