"""What a visit loads in each language, and what seven more languages add to it."""

import gzip
import shutil
import tempfile
from pathlib import Path

from bench.table import heading, row
from parlour.builder import build
from support.project import copy_project, packed_size, page_names

MORE = ["sk", "pl", "uk", "hr", "bs", "sr", "lt"]  # They have as many plural forms as Czech.


def visit(site, name, language):
    game = "home" if name == "index" else name
    words = [path.read_bytes() for path in site.glob(f"words/{game}.*.{language}.js")]
    return (packed_size(site, name) + sum(len(gzip.compress(each, 6)) for each in words)) / 1000


def report(page, rounds):
    with tempfile.TemporaryDirectory() as scratch:
        project = copy_project(Path(scratch))
        locale = project / "src" / "games" / "locale"
        for code in MORE:
            shutil.copy(locale / "cs.po", locale / f"{code}.po")
        build(project, project / "site")
        heading("First load, KB", "English", "Slovenian", "Czech", "English, of ten", "Ratio")
        for name in page_names():
            sizes = [visit(page.site, name, language) for language in ("en", "sl", "cs")]
            of_ten = visit(project / "site", name, "en")
            row(name, *(f"{size:.1f}" for size in [*sizes, of_ten]), f"{of_ten / sizes[0]:.3f}")
