"""Code that most visits never need: a game's ui/extra.py, which is built into a script apart."""

from games.web.browser import Handler, construct, document, window

LOADING: list[object] = []
WAITING: list[Handler] = []


async def load_extra(game: str) -> object:
    """What the extra's `start` hands over. Callers go on in the order in which they came."""

    def fetch(resolve: Handler, reject: Handler) -> None:
        WAITING.append(resolve)
        script = document.createElement("script")
        script.src = f"{game}-extra.js"
        script.addEventListener("error", lambda event: LOADING.pop())  # The next call tries again.
        script.addEventListener("error", reject)
        document.body.appendChild(script)

    if len(LOADING) == 0:
        LOADING.append(construct(window.Promise, fetch))
    return await LOADING[0]  # type: ignore[misc]


def hand_over(value: object) -> None:
    WAITING.pop()(value)  # type: ignore[arg-type]
