"""What earlier builds worked out, kept under a checksum of all that went into it."""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import TypeVar

Made = TypeVar("Made")
MOST_BYTES = 200_000_000
TOOLS = ["mypy", "transcrypt", "tree-sitter", "tree-sitter-javascript"]


def cache_at(usual: Path | None = None) -> "Cache":
    """PARLOUR_CACHE names another folder, which several projects may share."""
    chosen = os.environ.get("PARLOUR_CACHE")
    return Cache(Path(chosen) if chosen else usual)


class Cache:
    """With no folder, or one that can't be used, all is worked out anew."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder

    def one(self, step: str, inputs: object, make: Callable[[], Made]) -> Made:
        return self.each(step, {"": inputs}, lambda names: {"": make()})[""]

    def each(
        self, step: str, inputs: Mapping[str, object], make: Callable[[list[str]], dict[str, Made]]
    ) -> dict[str, Made]:
        """A result for each name. `make` is asked once, for those whose inputs are new."""
        if self.folder is None:
            return make(list(inputs))
        paths = {n: self.folder / checksum([builder(), step, n, inputs[n]]) for n in inputs}
        found: dict[str, Made] = {}
        for name, path in paths.items():
            with suppress(Exception):  # A damaged pickle may raise anything.
                found[name] = pickle.loads(path.read_bytes())
                path.touch()
        if missing := [name for name in inputs if name not in found]:
            for name, made in make(missing).items():
                found[name] = made
                keep(paths[name], pickle.dumps(made))
        return {name: found[name] for name in inputs}

    def trim(self) -> None:
        """Drop what has gone unused the longest."""
        with suppress(OSError):  # Another build may be trimming too.
            ours = self.folder.glob("[0-9a-f]" * 64) if self.folder else []
            files, size = {path: path.stat() for path in ours}, 0
            for path in sorted(files, key=lambda path: -files[path].st_mtime):
                size += files[path].st_size
                if size > MOST_BYTES:
                    path.unlink()


def keep(path: Path, data: bytes) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        new = path.with_suffix(f".{os.getpid()}")  # Another build must never read half of it.
        new.write_bytes(data)
        new.replace(path)


def checksum(inputs: object) -> str:
    """Of strings, bytes, and lists or dicts of them. A set has no fixed order."""
    return hashlib.sha256(ascii(inputs).encode()).hexdigest()


@cache
def builder() -> str:
    """A change to the builder or its tools makes all results old."""
    code = [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py"))]
    tools = [found.version for name in TOOLS for found in metadata.distributions(name=name)]
    return checksum([sys.version, tools, code])
