"""The Sequence page: its modes, its Start, and what it adds to the frame."""

from games.panels.frontend import FrontEnd
from games.panels.screens import PLAY, show_screen, start_frame
from games.panels.share import Link
from games.panels.whose import draw_whose
from games.panels.words import FRAME, PANELS
from games.play import Play
from games.sequence.digits import DIGIT_MODES
from games.sequence.game import new_run, sequence
from games.sequence.moves import replay, write_skips
from games.sequence.rules import MODES
from games.sequence.setup import Setup
from games.sequence.ui.controls import draw_mode
from games.sequence.ui.report import ClientReport
from games.sequence.ui.rounds import Rounds
from games.sequence.ui.voice import draw_voice, is_spoken
from games.sequence.words import WORDS
from games.web.browser import Event, document
from games.web.dom import attribute, find, on_click, on_each
from games.web.language import reveal, say, speak
from games.words import COMMON, RECORDS


def start() -> None:
    speak(WORDS, COMMON, RECORDS, PANELS, FRAME)
    start_frame()
    Page().open()
    reveal()


class Page:
    def __init__(self) -> None:
        self.front = FrontEnd(
            sequence(self.lay, is_spoken),
            caption=self.caption,
            complete_link=self.complete_link,
            on_preference=self.on_voices,
            on_people=self.on_people,
            on_progress=lambda results: self.report.draw(results, self.front.viewed()),
        )
        self.report: ClientReport = ClientReport(self.front.midend)
        self.rounds: Rounds = Rounds(self.front)

    def open(self) -> None:
        self.front.open()
        draw_voice(self.on_voices)
        on_click("#start", self.begin)
        on_click("#restart", self.restart)
        on_each("#to-report, #block-note", "click", lambda event: self.to_note())
        on_each("[data-picks]", "click", self.on_picture)

    def lay(self, play: Play) -> bool:
        setup = Setup(play.setup)
        run = new_run(play.seed, play.settings["mode"], play.settings["speed"], setup.repeats)
        if not replay(run, play.moves):
            return False
        draw_mode(run.mode)
        self.rounds.lay(play, setup, run)
        return True

    def begin(self) -> None:
        if self.rounds.play.is_over:
            self.front.new_game()
        self.rounds.begin()

    def restart(self) -> None:
        self.front.new_game()
        show_screen(PLAY)
        self.rounds.begin()

    def on_picture(self, event: Event) -> None:
        mode = attribute(event.currentTarget, "data-picks")
        if mode != self.rounds.run.mode:
            self.front.change("mode", mode)
        show_screen(PLAY)

    def on_voices(self) -> None:
        draw_voice(self.on_voices)
        self.front.draw_progress()

    def on_people(self) -> None:
        """While the game waits for Start, the page says whose it is."""
        if not self.rounds.is_running:
            people = self.front.midend.people
            if self.rounds.play.is_over and not find("#verdict").open:
                draw_whose(people, [people.current()])
            self.rounds.wait()

    def to_note(self) -> None:
        find("#verdict").close()
        owner = self.front.midend.owner()
        if owner is not None:
            self.front.view(owner)
        show_screen("progress")
        for field in document.querySelectorAll("#runs > :first-child .field"):
            field.focus()

    async def complete_link(self, play: Play, link: Link) -> None:
        is_laid = play is self.rounds.play
        setup = self.rounds.setup if is_laid else Setup(play.setup)
        skips = write_skips(play.moves, setup.skips, is_laid and self.rounds.run.phase == "ready")
        if skips != "":
            link.query["skip"] = skips

    def caption(self) -> str:
        mode = self.rounds.run.mode
        if mode in DIGIT_MODES:
            return f"{say(mode)} · {say('given-spoken' if is_spoken() else 'given-shown')}"
        return self.front.settings.caption() if mode in MODES else say(mode)
