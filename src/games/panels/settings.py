"""A game's controls, each with its setting's key for an id, and `#undo-new`."""

from collections.abc import Callable

from games.midend.life import MidEnd
from games.settings import Setting
from games.web.browser import Action, Element, Event, document
from games.web.dom import announce, on_each
from games.web.language import say


class SettingsPanel:
    def __init__(
        self,
        midend: MidEnd,
        change: Callable[[str, str], None],
        on_preference: Action = lambda: None,
    ) -> None:
        self.midend = midend
        self.preferences: dict[str, str] = {}
        self.on_preference = on_preference
        for setting in midend.game.settings:
            on_each(control(setting), "change", lambda event: self.on_setting(event, change))
        for setting in midend.game.preferences:
            on_each(control(setting), "change", self.on_choice)
        self.draw_preferences()

    def on_setting(self, event: Event, change: Callable[[str, str], None]) -> None:
        was_under_way = self.midend.play.is_under_way()
        change(event.target.id, value_of(event.target))
        if was_under_way:
            announce(say("put-aside"))

    def on_choice(self, event: Event) -> None:
        self.prefer(event.target.id, value_of(event.target))

    def prefer(self, key: str, value: str) -> None:
        self.preferences[key] = value
        self.midend.choices.remember({key: value})
        self.on_preference()

    def draw_preferences(self) -> None:
        self.preferences = self.midend.choices.current()
        show(self.midend.game.preferences, self.preferences)

    def draw(self) -> None:
        show(self.midend.game.settings, self.midend.play.settings)
        for button in document.querySelectorAll("#undo-new"):
            is_none = self.midend.before() is None
            if is_none and button is document.activeElement:
                button.parentElement.focus()  # A hidden button would drop the focus.
            button.hidden = is_none

    def caption(self) -> str:
        """The settings on show, in words."""
        queries = [f"{control(setting)}:enabled :checked" for setting in self.midend.game.settings]
        options = [node for query in queries for node in document.querySelectorAll(query)]
        return " · ".join([option.textContent for option in options])


def control(setting: Setting) -> str:
    return f"#{setting.key}"


def value_of(node: Element) -> str:
    if node.matches('[type="checkbox"]'):
        return "on" if node.checked else "off"
    return node.value


def show(settings: list[Setting], values: dict[str, str]) -> None:
    for setting in settings:
        for node in document.querySelectorAll(control(setting)):
            if node.matches('[type="checkbox"]'):
                node.checked = values[setting.key] == "on"
            else:
                node.value = values[setting.key]
