"""The commands of build.py."""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

from parlour import ParlourError, tools
from parlour.cli import show
from parlour.export import package

TOOL_GROUPS = {
    "build": ["build"],
    "package": ["build"],
    "translations": ["build"],
    "test": ["build", "test", "fit"],
    "bench": ["build", "test"],
    "fit": ["build", "fit"],
    "lint": ["build", "fit", "lint"],
}
ON_ALL_CORES = ["-n", "auto", "--dist", "loadgroup", "--no-loadscope-reorder"]


def main(root: Path, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="build.py",
        description="Build the games into site/ and open them.",
        epilog="`package` also writes dist/parlour.zip. "
        "`translations` brings src/games/locale up to date, and with a code such as de adds to it. "
        "`fit` writes the weights of Solitaire's fair player. "
        "Further arguments of `test` go to pytest. `bench` and `fit` have their own.",
        allow_abbrev=False,
    )
    parser.add_argument("command", nargs="?", default="build", choices=list(TOOL_GROUPS))
    parser.add_argument("--no-open", action="store_true", help="only build")
    parser.add_argument("--debug", action="store_true", help="build with source maps")
    parser.add_argument("--watch", action="store_true", help="--debug, and again at every change")
    parser.add_argument(
        "--site-address",
        metavar="URL",
        type=site_address,
        default="",
        help="a hosted Parlour, for the links that this one makes when it is opened from disk",
    )
    options, rest = parser.parse_known_args(arguments)
    if rest and options.command not in ("test", "bench", "fit", "translations"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.debug and options.command != "build":
        parser.error(f"--debug is for building, and {options.command} needs the ordinary site")
    try:
        python = tools.python_with(root, TOOL_GROUPS[options.command])
        if python != sys.executable:
            return subprocess.call([python, str(root / "build.py"), *arguments])
        if options.command == "build":
            if options.watch:
                return watch(root, options.no_open, options.site_address)
            return once(root, options.no_open, options.debug, options.site_address)
        if options.command == "lint":
            checks = ["ruff check", "ruff format --check", "mypy"]
            return max(run_module(root, check.split()) for check in checks)
        if options.command == "translations":
            return translations(root, rest)
        if options.command == "package":
            once(root, no_open=True, address=options.site_address)
            package(root / "site", root / "dist" / "parlour.zip")
            print(f"Packed into {root / 'dist' / 'parlour.zip'}")
            return 0
        tools.provide_chromium()
        if options.command == "fit":
            from fitting.command import fit_weights

            return fit_weights(rest)
        once(root, no_open=True)
        os.environ["PARLOUR_SITE"] = str(root / "site")  # Or each test process would build its own.
        if options.command == "bench":
            return run_module(root, ["tests.bench", *rest])
        return run_module(root, ["pytest", *ON_ALL_CORES, *rest])
    except (ParlourError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def site_address(text: str) -> str:
    if text == "":
        return ""
    from games.hosted import (
        read_site,  # Not at the top: a fault in the games is the build's to name.
    )

    if read_site(text) == "":
        raise argparse.ArgumentTypeError(f"{text!r} is no web address, such as example.org/parlour")
    return read_site(text)


def run_module(root: Path, command: list[str]) -> int:
    return subprocess.call([sys.executable, "-m", *command], cwd=root)


def once(root: Path, no_open: bool, debug: bool = False, address: str = "") -> int:
    from parlour.builder import build  # Not at the top: it needs the build tools.

    build(root, root / "site", debug, address)
    show(root / "site", open_browser=not no_open)
    return 0


def translations(root: Path, new: list[str]) -> int:
    from parlour.builder import update_translations

    for path, waiting in update_translations(root, new).items():
        print(f"{path}: {waiting} to translate")
    return 0


def watch(root: Path, no_open: bool, address: str) -> int:
    built = None
    while True:
        sources = stamps(root)
        if sources != built:
            built = sources
            try:
                once(root, no_open, debug=True, address=address)
                no_open = True
            except (ParlourError, OSError) as error:
                print(error, file=sys.stderr)
            print("Watching src/games and static. Press Ctrl+C to stop.", flush=True)
        time.sleep(0.3)


def stamps(root: Path) -> dict[Path, int]:
    found = {}
    for path in [
        *root.glob("src/games/**/*.py"),
        *root.glob("src/games/**/*.pyi"),
        *root.glob("src/games/locale/*.po"),
        *root.glob("static/**/*"),
    ]:
        try:
            found[path] = path.stat().st_mtime_ns
        except FileNotFoundError:
            continue  # An editor is swapping the file; the next look will see it.
    return found
