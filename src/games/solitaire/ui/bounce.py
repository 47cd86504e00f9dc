"""The win: the cards leap off their foundations, and leave trails. Loaded at the first win."""

from games.solitaire.rules import RANKS
from games.web.browser import Element, document, window
from games.web.dom import find, find_in

TICK_MS = 16  # A card leaves one print a tick, whatever the screen's rate.
TICKS_APART = 22
MOST_TICKS = 4  # In one frame, so that a tab that comes back into sight has no backlog.
# Speeds are in card widths a tick.
GRAVITY = 0.011
BOUNCE = 0.78


def let_bounce(cards: list[Element]) -> None:
    Cascade(cards).ask_for_frame()


class Leap:
    def __init__(self, node: Element, canvas: Element) -> None:
        box = node.getBoundingClientRect()
        frame = canvas.getBoundingClientRect()
        scale = canvas.width / frame.width
        self.node = node
        self.x = (box.left - frame.left) * scale
        self.y = (box.top - frame.top) * scale
        self.width = box.width * scale
        self.height = box.height * scale
        self.across = (0.05 + 0.08 * window.Math.random()) * (
            1 if window.Math.random() < 0.3 else -1
        )
        self.down = -0.14 * window.Math.random()
        self.stamp = document.createElement("canvas")
        self.is_ready = False
        _ = self.print_stamp()

    async def print_stamp(self) -> None:
        """Drawing an SVG is slow, so it is drawn once."""
        image = document.createElement("img")
        image.src = picture_of(self.node)
        await image.decode()
        self.stamp.width = round(self.width)
        self.stamp.height = round(self.height)
        self.stamp.getContext("2d").drawImage(image, 0, 0, self.stamp.width, self.stamp.height)
        self.is_ready = True

    def tick(self, canvas: Element) -> None:
        self.node.classList.add("gone")
        self.x += self.across * self.width
        self.y += self.down * self.width
        self.down += GRAVITY
        if self.y > canvas.height - self.height:
            self.y = canvas.height - self.height
            self.down *= -BOUNCE
        canvas.getContext("2d").drawImage(self.stamp, round(self.x), round(self.y))


class Cascade:
    """It ends when the last card has left, or its canvas is taken out of the page."""

    def __init__(self, cards: list[Element]) -> None:
        self.waiting = [cards[RANKS * suit + rank] for rank in range(RANKS) for suit in range(4)]
        self.leaps: list[Leap] = []
        self.ticks = 0
        self.time = window.performance.now()
        self.canvas = document.createElement("canvas")
        self.canvas.setAttribute("aria-hidden", "true")
        find("#board").appendChild(self.canvas)
        sharpness = min(2, window.devicePixelRatio)
        self.canvas.width = round(self.canvas.offsetWidth * sharpness)
        self.canvas.height = round(self.canvas.offsetHeight * sharpness)

    def ask_for_frame(self) -> None:
        if self.canvas.isConnected and len(self.waiting) + len(self.leaps) > 0:
            window.requestAnimationFrame(self.on_frame)

    def on_frame(self, now: float) -> None:
        self.time = max(self.time, now - MOST_TICKS * TICK_MS)
        while self.time < now and self.canvas.width * self.canvas.offsetWidth > 0:
            self.time += TICK_MS
            self.tick()
        self.ask_for_frame()

    def tick(self) -> None:
        if self.ticks % TICKS_APART == 0 and len(self.waiting) > 0:
            self.leaps.append(Leap(self.waiting.pop(), self.canvas))
        self.ticks += 1
        for leap in self.leaps:
            if leap.is_ready:
                leap.tick(self.canvas)
        self.leaps = [leap for leap in self.leaps if -leap.width < leap.x < self.canvas.width]


def picture_of(card: Element) -> str:
    face = find_in(card, "svg")
    colour = window.getComputedStyle(face).getPropertyValue("color")
    paper = (
        '<rect x="-49.5" y="-69.5" width="99" height="139" rx="7" fill="#fffdf8" stroke="#555"/>'
    )
    size = 'width="100" height="140" viewBox="-50 -70 100 140"'
    shapes = find("#art").innerHTML + paper + face.innerHTML
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} color="{colour}">{shapes}</svg>'
    return "data:image/svg+xml," + window.encodeURIComponent(svg)
