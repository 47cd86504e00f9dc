"""Files to and from the player's device."""

from games.web.browser import Blob, Handler, construct, document, window


def download(file_name: str, kind: str, text: str) -> None:
    address = window.URL.createObjectURL(construct(window.Blob, [text], {"type": kind}))
    link = document.createElement("a")
    link.setAttribute("href", address)
    link.setAttribute("download", file_name)
    link.click()
    window.setTimeout(lambda: window.URL.revokeObjectURL(address), 60000)


async def read_text(file: Blob) -> str:
    """UTF-8, or UTF-16 with a byte order mark. "" if the file can't be read."""
    reader = construct(window.FileReader)
    reader.readAsText(file)

    def listen(resolve: Handler, reject: Handler) -> None:
        reader.addEventListener("loadend", resolve)

    await construct(window.Promise, listen)
    return reader.result or ""
