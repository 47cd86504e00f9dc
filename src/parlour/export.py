"""Copy the site into a folder without harming what else is there."""

import hashlib
from pathlib import Path

from parlour import ParlourError

# The checksums of what an export wrote. They let a later one tell its own files from others'.
RECEIPT = ".parlour-export"
HEADING = "Parlour export, format 1"


def export(site: Path, folder: Path) -> None:
    if folder.is_file():
        raise ParlourError(f"Nothing was written. {folder} is a file, not a folder.")
    files = {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in sorted(site.rglob("*"))
        if path.is_file()
    }
    lines = [HEADING, *(receipt_line(name, data) for name, data in files.items())]
    files[RECEIPT] = "\n".join(lines).encode() + b"\n"
    receipt = folder / RECEIPT
    ours = {
        *lines,
        *(receipt.read_text("utf-8", "replace").split("\n") if receipt.is_file() else []),
    }
    blocked = [name for name in files if in_the_way(folder, name, ours)]
    if blocked:
        raise ParlourError(
            f"Nothing was written. Parlour would overwrite what is not its own in {folder}: "
            f"{', '.join(blocked)}. Choose another folder, or move these away."
        )
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def receipt_line(name: str, data: bytes) -> str:
    return f"{hashlib.sha256(data).hexdigest()}  {name}"


def in_the_way(folder: Path, name: str, ours: set[str]) -> bool:
    path = folder / name
    if path.is_symlink() or path.is_dir() or path.parent.is_file():
        return True
    if path.parent != folder and path.parent.is_symlink():
        return True
    if not path.exists():
        return False
    data = path.read_bytes()
    if name == RECEIPT:
        return not data.startswith(HEADING.encode())
    return receipt_line(name, data) not in ours
