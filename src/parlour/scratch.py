"""A scratch folder for files that are then renamed into place."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4


@contextmanager
def scratch_in(parent: Path, prefix: str) -> Iterator[Path]:
    """On Windows, files from `tempfile`'s folders stay their owner's (cpython issue 134587)."""
    folder = parent / f"{prefix}{uuid4().hex[:8]}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
