"""A build goes on past a fault, so that one run names all that it can find."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from parlour import ParlourError

Made = TypeVar("Made")


class Faults:
    def __init__(self) -> None:
        self.found: list[str] = []

    def note(self, path: Path, line: int, cause: str) -> None:
        self.found.append(f"{path}:{line}: {cause}")

    def attempt(self, step: Callable[[], Made]) -> Made | None:
        """What the step gives. If it fails, its faults are noted."""
        try:
            return step()
        except ParlourError as error:
            self.found.append(str(error))
            return None

    def refuse_any(self) -> None:
        """Each is named once, though several pages may include its file."""
        if self.found:
            raise ParlourError("\n".join(dict.fromkeys(self.found)))
