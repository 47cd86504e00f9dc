"""A window's node: an error report, or a game in an <iframe>."""

from games.web.address import parameter
from games.web.browser import Element, construct
from games.web.browser import window as browser
from games.web.desktop import FRAME_NAME, HIDDEN, SHOWN
from games.web.dom import attribute, clone, find, find_in
from games.web.language import say
from games.windows.programs import page_scale
from games.windows.rules import Window
from games.windows.words import WORDS

ERRORS = [key for key in WORDS if key.startswith("error-")]  # After the first, they make a dozen.


class Frame:
    def __init__(self, window: Window, node: Element) -> None:
        self.window = window
        self.node = node
        self.box = window.box  # as last drawn
        self.maximized = False
        node.setAttribute("data-number", str(window.number))
        title = say("window", window.number) if window.program == "" else say(window.program)
        node.setAttribute("aria-label", title)
        find_in(node, ".title").textContent = title

    def draw(self, is_visible: bool) -> None:
        window = self.window
        box = window.box
        self.box = box
        self.node.hidden = not is_visible
        self.node.style.cssText = (
            f"left:{box.x}px;top:{box.y}px;width:{box.width}px;height:{box.height}px;"
            f"z-index:{window.layer}"
        )
        if window.maximized != self.maximized:
            self.maximized = window.maximized
            self.node.classList.toggle("maximized", window.maximized)
            label = say("restore" if window.maximized else "maximize")
            find_in(self.node, ".maximize").setAttribute("aria-label", label)
        if window.program != "" and self.node.isConnected:
            self.tell_game()

    def slide(self) -> None:
        """During a move. A transform costs the browser neither layout nor paint."""
        box = self.window.box
        self.node.style.transform = f"translate({box.x - self.box.x}px,{box.y - self.box.y}px)"

    def tell_game(self) -> None:
        """A game on another desktop waits, as in a hidden tab."""
        news = HIDDEN if self.node.hidden else SHOWN
        find_in(self.node, "iframe").contentWindow.postMessage(news, "*")


class Models:
    """The errors' nodes, each drawn once and then copied."""

    def __init__(self) -> None:
        self.errors: list[Element | None] = [None for _ in range(len(ERRORS) + 1)]

    def node(self, window: Window) -> Element:
        if window.program != "":
            return game_node(window.program)
        # By number and not by chance, which would change where a seed puts the windows.
        which = (window.number - 1) % len(self.errors)
        model = self.errors[which]
        if model is None:
            model = error_node(which)
            self.errors[which] = model
        return model.cloneNode(True)


def error_node(which: int) -> Element:
    """The template holds the first text."""
    node = clone("#window")
    if which > 0:
        lines = say(ERRORS[which - 1]).split("\n")
        for part, line in zip(find_in(node, ".message").children, lines):
            part.textContent = line
            part.removeAttribute("data-word")
    return node


def game_node(program: str) -> Element:
    node = clone("#window")
    node.classList.add("program")
    stage = clone("#game")
    page = stage.firstElementChild
    page.setAttribute("name", FRAME_NAME)
    page.setAttribute("title", say(program))
    page.src = game_address(program)
    find_in(node, ".buttons").remove()
    find_in(node, ".message").remove()
    node.insertBefore(stage, node.lastElementChild)
    construct(browser.ResizeObserver, lambda: refit(stage)).observe(stage)
    return node


def refit(stage: Element) -> None:
    """In the next frame: resizing the page within this one is an error to its own observers."""
    browser.requestAnimationFrame(lambda time: fit(stage))


def fit(stage: Element) -> None:
    if stage.clientHeight > 0:  # Or it is on another desktop.
        stage.style.setProperty("--scale", str(page_scale(stage.clientWidth, stage.clientHeight)))


def game_address(program: str) -> str:
    """The menu's link, which carries the language, with the view that fits any size."""
    link = attribute(find(f'#menu [data-program="{program}"]'), "href")
    address = link + ("&" if "?" in link else "?") + "view=large"
    seed = parameter("seed")
    return address if seed == "" else f"{address}&seed={browser.encodeURIComponent(seed)}"
