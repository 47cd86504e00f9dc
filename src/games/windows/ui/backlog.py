"""When hundreds of windows change at once, the browser paints their insides a batch a frame.

All are at their places from the first frame, and the page answers meanwhile.
"""

from games.web.browser import Element, window

BATCH = 100


class Backlog:
    def __init__(self) -> None:
        self.nodes: list[Element] = []  # that are blank, the nearest last
        self.handle = 0

    def spread(self, nodes: list[Element]) -> None:
        if len(nodes) <= BATCH:
            return
        self.fill(len(self.nodes))
        self.nodes = nodes
        for node in nodes:
            node.classList.add("blank")
        window.cancelAnimationFrame(self.handle)
        self.handle = window.requestAnimationFrame(self.on_frame)

    def on_frame(self, time: float) -> None:
        self.fill(min(BATCH, len(self.nodes)))
        if len(self.nodes) > 0:
            self.handle = window.requestAnimationFrame(self.on_frame)

    def fill(self, count: int) -> None:
        for _ in range(count):
            self.nodes.pop().classList.remove("blank")
