"""Copy the site into a folder without harming what else is there, or into a zip file."""

import hashlib
import zipfile
from contextlib import ExitStack, suppress
from pathlib import Path

from parlour import ParlourError
from parlour.scratch import scratch_in

# The checksums of what an export wrote. They let a later one tell its own files from others'.
RECEIPT = ".parlour-export"
HEADING = "Parlour export, format 1"


def export(site: Path, folder: Path) -> None:
    if folder.is_file():
        raise ParlourError(f"Nothing was written. {folder} is a file, not a folder.")
    files = contents(site)
    receipt = folder / RECEIPT
    earlier = receipt.read_text("utf-8", "replace").split("\n") if receipt.is_file() else []
    lines = [HEADING, *(receipt_line(name, data) for name, data in files.items())]
    blocked = [name for name in [*files, RECEIPT] if in_the_way(folder, name, {*lines, *earlier})]
    if blocked:
        raise ParlourError(
            f"Nothing was written. Parlour would overwrite what is not its own in {folder}: "
            f"{', '.join(blocked)}. Choose another folder, or move these away."
        )
    # Pages after what they load, for a folder that is being served. The receipt last: until then
    # every file is either in the old receipt or the same as the new one, so a retry is allowed.
    files = dict(sorted(files.items(), key=lambda file: file[0].endswith(".html")))
    files[RECEIPT] = "\n".join(lines).encode() + b"\n"
    try:
        write_all(folder, files)
    except OSError as error:
        cause = error.strerror or error
        raise ParlourError(f"Could not export to {folder}: {cause}. Nothing changed.") from error


def write_all(folder: Path, files: dict[str, bytes]) -> None:
    """All or nothing: every byte is on the disk before the first file takes its place."""
    with ExitStack() as undo:
        make_folder(folder, undo)
        scratch = undo.enter_context(scratch_in(folder, ".parlour-"))
        for number, data in enumerate(files.values()):
            (scratch / f"new-{number}").write_bytes(data)
        with ExitStack() as moves:
            for number, name in enumerate(files):
                path = folder / name
                make_folder(path.parent, moves)
                if path.exists():
                    moves.callback(path.rename(scratch / f"old-{number}").replace, path)
                moves.callback((scratch / f"new-{number}").rename(path).unlink)
            moves.pop_all()


def make_folder(folder: Path, undo: ExitStack) -> None:
    """On `undo` it is removed again, if it is new and still empty."""

    def remove() -> None:
        with suppress(OSError):
            folder.rmdir()

    if not folder.is_dir():
        make_folder(folder.parent, undo)
        folder.mkdir(exist_ok=True)
        undo.callback(remove)


def package(site: Path, archive: Path) -> None:
    """The same site gives the same bytes: nothing of the clock or the machine goes in."""
    archive.parent.mkdir(parents=True, exist_ok=True)
    with scratch_in(archive.parent, ".parlour-") as scratch:
        new = Path(scratch, archive.name)
        with zipfile.ZipFile(new, "w") as packed:
            for name, data in contents(site).items():
                entry = zipfile.ZipInfo(name)  # dated 1980
                entry.create_system, entry.external_attr = 3, 0o100644 << 16  # Unix, rw-r--r--
                packed.writestr(entry, data, zipfile.ZIP_DEFLATED, 9)
        new.replace(archive)


def contents(site: Path) -> dict[str, bytes]:
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    return {name: files[name].read_bytes() for name in sorted(files)}


def receipt_line(name: str, data: bytes) -> str:
    return f"{hashlib.sha256(data).hexdigest()}  {name}"


def in_the_way(folder: Path, name: str, ours: set[str]) -> bool:
    path = folder / name
    above = [folder / step for step in Path(name).parents[:-1]]
    if path.is_symlink() or path.is_dir() or any(p.is_symlink() or p.is_file() for p in above):
        return True
    if not path.exists():
        return False
    data = path.read_bytes()
    if name == RECEIPT:
        return not data.startswith(HEADING.encode())
    return receipt_line(name, data) not in ours
