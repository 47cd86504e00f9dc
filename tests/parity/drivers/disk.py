"""A disk on which records stay objects, since JSON is the browser's own."""


def copied(value: object) -> object:
    if isinstance(value, dict):
        return {key: copied(value[key]) for key in value}
    return [copied(each) for each in value] if isinstance(value, list) else value


class Disk:
    """A text is the number of its record."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.records: list[object] = []
        self.is_full = False

    def read(self, key: str) -> str:
        return self.texts.get(key, "")

    def write(self, key: str, text: str) -> bool:
        if not self.is_full:
            self.texts[key] = text
        return not self.is_full

    def erase(self, key: str) -> None:
        if key in self.texts:
            del self.texts[key]

    def listing(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix)]

    def parse(self, text: str) -> object:
        return copied(self.records[int(text)]) if text != "" else None

    def dump(self, record: object) -> str:
        self.records.append(copied(record))
        return str(len(self.records) - 1)
