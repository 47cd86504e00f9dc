"""The project and its built site, as files."""

import gzip
import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def copy_project(folder):
    litter = shutil.ignore_patterns("__pycache__", "*.egg-info", "built")
    for name in ("src", "static"):
        shutil.copytree(ROOT / name, folder / name, ignore=litter)
    for name in ("build.py", "setup.cfg", "pyproject.toml", "MANIFEST.in", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def page_names(folder=ROOT / "static"):
    return sorted(path.stem for path in folder.glob("*.html") if "prepared-" not in path.name)


def first_load(site, name):
    """The files that a page needs from a host before it can start."""
    html = (site / f"{name}.html").read_text("utf-8")
    return [f"{name}.html", *re.findall(r'(?:src|href)="([\w./-]+\.(?:css|js))[?"]', html)]


def packed_size(site, name):
    """The bytes of a page's HTML, style sheet and scripts, each gzipped as a host would."""
    return sum(len(gzip.compress((site / file).read_bytes(), 6)) for file in first_load(site, name))
