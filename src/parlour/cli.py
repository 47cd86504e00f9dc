"""The installed `parlour` command."""

import argparse
import os
import shutil
import sys
import webbrowser
from pathlib import Path

from parlour import ParlourError, __version__
from parlour.export import export

SITE = Path(__file__).resolve().with_name("built")
SNAP_ADVICE = """\
A browser from a snap, such as Ubuntu's Firefox, is not allowed to read that folder.
If it shows an error, run `parlour --export ~/Parlour` and open ~/Parlour/index.html."""


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="parlour", description="Open Parlour's games in your browser."
    )
    parser.add_argument(
        "--export",
        metavar="DIR",
        help="write the site to DIR, for a web host or a USB stick, instead of opening it",
    )
    parser.add_argument("--version", action="version", version=f"parlour {__version__}")
    options = parser.parse_args(arguments)
    try:
        if not SITE.is_dir():
            raise ParlourError("This copy holds no built games. In a checkout, run build.py.")
        if options.export is None:
            show(SITE, open_browser=True)
        else:
            folder = export_folder(options.export)
            export(SITE, folder)
            show(folder, open_browser=False)
    except (ParlourError, OSError) as error:
        print(f"parlour: {error}", file=sys.stderr)
        return 1
    return 0


def export_folder(text: str) -> Path:
    if text.strip() == "":
        raise ParlourError('--export needs the name of a folder. For this one, write "."')
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise ParlourError(f"Nothing was written. There is no home folder for {text}") from None


def show(site: Path, open_browser: bool) -> None:
    address = (site / "index.html").resolve().as_uri()
    print(f"Parlour is at {address}", flush=True)
    if open_browser and has_screen():
        if shutil.which("snap") and not snaps_can_read(site):
            print(SNAP_ADVICE, flush=True)
        webbrowser.open(address)


def snaps_can_read(site: Path) -> bool:
    """A snap sees the home folder, except for the hidden folders at its top, such as ~/.local."""
    site, home = site.resolve(), Path(os.path.expanduser("~")).resolve()
    return site.is_relative_to(home) and not site.relative_to(home).as_posix().startswith(".")


def has_screen() -> bool:
    # Without a screen, webbrowser would start a text browser, which can't play.
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))
