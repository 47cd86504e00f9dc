"""Copies of the project, for tests that build, break or install it."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def copy_project(folder):
    litter = shutil.ignore_patterns("__pycache__", "*.egg-info", "site")
    for name in ("src", "static"):
        shutil.copytree(ROOT / name, folder / name, ignore=litter)
    for name in ("build.py", "setup.cfg", "pyproject.toml", "MANIFEST.in", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
