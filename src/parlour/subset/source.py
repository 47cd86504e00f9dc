"""Read one file, for parlour.subset.faults."""

from pathlib import Path

from parlour.compile.source import Module, module_name, read_text

__all__ = ["Module", "read"]


def read(path: Path, package: Path) -> Module:
    return Module(path, module_name(path, package), read_text(path))
