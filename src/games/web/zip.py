"""The text files inside a zip file, unpacked by the browser."""

from games.web.browser import Blob, Bytes, construct, window

END = 0x06054B50  # Each starts a record of the format.
ENTRY = 0x02014B50
END_LENGTH = 22
LONGEST_COMMENT = 65535
DEFLATED = 8


class TooLarge(Exception):
    pass


class Zip:
    """Reading a damaged one raises whatever the browser raises, and so does a browser too old."""

    def __init__(self, file: Blob, data: Bytes) -> None:
        self.file = file
        self.view = construct(window.DataView, data)
        self.entries: dict[str, int] = {}  # by lower-case path, their places in the directory
        end = file.size - END_LENGTH
        while self.long(end) != END and end > file.size - END_LENGTH - LONGEST_COMMENT:
            end -= 1
        place = self.long(end + 16)
        decoder = construct(window.TextDecoder, "utf-8")
        while place < end and self.long(place) == ENTRY:
            start = place + 46
            path = decoder.decode(data.slice(start, start + self.short(place + 28)))
            self.entries[path.lower().replace("\\", "/")] = place
            place = start + sum([self.short(place + offset) for offset in (28, 30, 32)])

    def short(self, place: int) -> int:
        return self.view.getUint16(place, True)

    def long(self, place: int) -> int:
        return self.view.getUint32(place, True)

    def has(self, path: str) -> bool:
        return path.lower() in self.entries

    async def text(self, path: str, most_bytes: int) -> str:
        """The bytes are counted as they come, since the sizes that a file states may be false."""
        entry = self.entries[path.lower()]
        header = self.long(entry + 42)
        start = header + 30 + self.short(header + 26) + self.short(header + 28)
        stream = self.file.slice(start, start + self.long(entry + 20)).stream()
        if self.short(entry + 10) == DEFLATED:
            stream = stream.pipeThrough(construct(window.DecompressionStream, "deflate-raw"))
        reader = stream.getReader()
        decoder = construct(window.TextDecoder, "utf-8")
        pieces = []
        size = 0
        chunk = await reader.read()
        while not chunk.done:
            size += chunk.value.byteLength
            if size > most_bytes:
                await reader.cancel()
                raise TooLarge()
            pieces.append(decoder.decode(chunk.value, {"stream": True}))
            chunk = await reader.read()
        return "".join(pieces)
