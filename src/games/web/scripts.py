"""Data that comes in a script, the only kind of file that a page can read from disk."""

from games.web.browser import Handler, construct, document, window


async def data_of(address: str) -> object:
    """What the script leaves on its own element, or None if it can't be had."""
    script = document.createElement("script")
    script.src = address

    def load(resolve: Handler, reject: Handler) -> None:
        script.addEventListener("load", resolve)
        script.addEventListener("error", resolve)
        document.body.appendChild(script)

    await construct(window.Promise, load)
    script.remove()
    return script.data
