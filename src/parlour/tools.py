"""Get what a command needs: pinned Python packages in .venv, and a browser for the tests."""

import configparser
import os
import platform
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from parlour import ParlourError

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def pins(root: Path, groups: list[str]) -> list[str]:
    config = configparser.ConfigParser()
    config.read(root / "setup.cfg", encoding="utf-8")
    return [pin for group in groups for pin in config["options.extras_require"][group].split()]


def installed(pin: str) -> bool:
    name, version = pin.split("==")
    return any(found.version == version for found in metadata.distributions(name=name))


def python_with(root: Path, groups: list[str]) -> str:
    """The Python to carry on in: this one if it has the tools, otherwise that of .venv."""
    missing = [pin for pin in pins(root, groups) if not installed(pin)]
    if not missing:
        return sys.executable
    home = root / ".venv"
    if Path(sys.prefix).resolve() == home.resolve():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        run(f"Installing {', '.join(missing)} into .venv", [*pip, *missing])
        return sys.executable
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    # Without pip it is a half-made environment, left by a run that was interrupted.
    if not all(shutil.which(name, path=programs) for name in ("python", "pip")):
        run("Making .venv", [sys.executable, "-m", "venv", "--clear", str(home)])
    return str(programs / "python")


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def can_fetch_browser() -> bool:
    """On Linux, Selenium Manager can be counted on only with x86-64."""
    return sys.platform != "linux" or platform.machine() == "x86_64"


def provide_chromium() -> None:
    if find_chromium() and (can_fetch_browser() or shutil.which("chromedriver")):
        return
    if is_root() and shutil.which("apt-get"):
        run("No Chromium with a driver on PATH. Updating apt's lists", ["apt-get", "update", "-qq"])
        packages = ["chromium", "chromium-driver", "fonts-liberation", "fonts-dejavu-core"]
        install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages]
        run("Installing Debian's Chromium", install)
    elif can_fetch_browser():
        print("No Chromium or Chrome on PATH. Selenium Manager will fetch one.", flush=True)
    else:
        raise ParlourError(
            f"The tests need chromium and chromedriver on PATH on {platform.machine()} Linux. "
            "On Debian or Raspberry Pi OS, run: "
            "sudo apt-get install chromium chromium-driver"
        )


def run(what: str, command: list[str]) -> None:
    print(what, flush=True)
    if subprocess.call(command) != 0:
        raise ParlourError(f"This failed: {' '.join(command)}")
