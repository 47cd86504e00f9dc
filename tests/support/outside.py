"""The outside programs that check and measure the site. None of them is part of it."""

import shutil
import subprocess
from pathlib import Path

VERSIONS = {
    "@mdn/browser-compat-data": "8.1.9",
    "axe-core": "4.14.1",
    "vnu-jar": "26.10.12",
    "winbox": "0.2.731",
}
TOOLS = Path(__file__).parents[2] / ".tools"


def package(name):
    """The package's folder, installed into .tools if it is not there yet."""
    pin = f"{name}@{VERSIONS[name]}"
    folder = TOOLS / pin / "node_modules" / name
    if not folder.is_dir():
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError(f"{name} comes from npm, and there is no npm on PATH.")
        quiet = ["--ignore-scripts", "--no-save", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run([npm, "install", "--prefix", TOOLS / pin, *quiet, pin], check=True)
    return folder


def firefox_102():
    """Its folder, with a driver, installed into .tools if it is not there yet."""
    folder = TOOLS / "firefox-102"
    if not (folder / "bin" / "FirefoxApp" / "firefox").exists():
        if shutil.which("micromamba") is None:
            raise RuntimeError("Firefox 102 comes from conda-forge, and micromamba is not on PATH.")
        create = ["micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge"]
        subprocess.run([*create, "firefox=102.15.1esr", "geckodriver=0.37.1"], check=True)
    return folder


if __name__ == "__main__":  # CI fetches them while it waits for other things.
    firefox_102()
    for name in VERSIONS:
        package(name)
