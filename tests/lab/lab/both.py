"""State that two later parts share, and the first load doesn't need."""

STARTS: list[str] = []


def note(name: str) -> str:
    STARTS.append(name)
    return "edition one started " + " and ".join(STARTS)
