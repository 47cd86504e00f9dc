"""The deck editor, which the page loads when someone first needs it."""

from games.memory.ui.editor import Editor
from games.memory.ui.words import WORDS
from games.web.extra import hand_over
from games.web.language import learn


def start() -> None:
    learn(WORDS)
    hand_over(Editor())
