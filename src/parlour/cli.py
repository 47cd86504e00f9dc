"""The installed `parlour` command."""

import argparse
import os
import sys
import webbrowser
from pathlib import Path

from parlour import ParlourError, __version__
from parlour.export import export

SITE = Path(__file__).resolve().with_name("site")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="parlour", description="Open Sequence, Memory, Cards and Windows in your browser."
    )
    parser.add_argument(
        "--export",
        metavar="DIR",
        type=Path,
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
            folder = options.export.expanduser()
            export(SITE, folder)
            show(folder, open_browser=False)
    except (ParlourError, OSError) as error:
        print(f"parlour: {error}", file=sys.stderr)
        return 1
    return 0


def show(site: Path, open_browser: bool) -> None:
    address = (site / "index.html").resolve().as_uri()
    print(f"Parlour is at {address}", flush=True)
    if open_browser and has_screen():
        webbrowser.open(address)


def has_screen() -> bool:
    # Without a screen, webbrowser would start a text browser, which can't play.
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))
