"""A game, such as one of cards or of dice, as it describes itself to the mid-end."""

from collections.abc import Callable

from games.measure import Scoring
from games.play import PLAYED, SEEN, UNSEEN, Play
from games.records import Migration
from games.settings import Setting

Outcome = tuple[dict[str, str], dict[str, int]]  # A result's texts and counts.


class Game:
    """`lay` deals a play, replays its moves and draws it. If the moves don't fit, it changes
    nothing and returns False. It may fill the play's `setup` and `people`, and correct its
    settings.
    """

    def __init__(
        self,
        name: str,
        settings: list[Setting],
        scoring: Scoring,
        lay: Callable[[Play], bool],
        preferences: list[Setting] | None = None,
        parameters: list[str] | None = None,
        waits_for_start: bool = False,
        stage: Callable[[Play], str] | None = None,
        keeps_result: bool = False,
        is_named: Callable[[Play], bool] = lambda play: False,
        given_up: Callable[[Play], Outcome | None] = lambda play: None,
        play_migrations: list[Migration] | None = None,
        settings_migrations: list[Migration] | None = None,
    ) -> None:
        self.name = name
        self.settings = settings  # Changing one deals anew.
        self.scoring = scoring
        self.lay = lay
        self.preferences = preferences or []  # These leave the game alone.
        # Further parameters that name a game. Those in the query reach its first play's `setup`.
        self.parameters = parameters or []
        self.waits_for_start = waits_for_start  # The first move only starts it.
        self.stage = stage or self.stage_by_moves  # UNSEEN, SEEN or PLAYED
        self.keeps_result = keeps_result  # A reload lays a finished play again.
        # Does its address name just this play, as a day does? The address then shows it even once
        # it is over, and a new game leaves that address.
        self.is_named = is_named
        self.given_up = given_up  # The result of a play that its player gives up, if any.
        self.play_migrations = play_migrations or []
        self.settings_migrations = settings_migrations or []

    def stage_by_moves(self, play: Play) -> str:
        stages = [UNSEEN, SEEN] if self.waits_for_start else [SEEN]
        return stages[len(play.moves)] if len(play.moves) < len(stages) else PLAYED
