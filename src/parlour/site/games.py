"""The Python of src/games. What the cache has seen before is not even parsed."""

import re
from functools import cached_property
from pathlib import Path

from parlour.cache import Cache
from parlour.compile import compile_program
from parlour.compile.link.shake import Program
from parlour.compile.source import Module, needed_by, read_modules
from parlour.faults import Faults
from parlour.site import offline
from parlour.site.bundle import STARTER, Scripts, page_scripts
from parlour.site.maps import source_maps
from parlour.site.words import Tables, check_words, keys_in, word_tables


class Games:
    def __init__(self, folder: Path, cache: Cache) -> None:
        self.files, self.cache = read_modules(folder), cache
        self.sums = [file.checksum for file in self.files]
        pages = [file for file in self.files if re.fullmatch(r"games\.[^.]+\.page", file.name)]
        self.pages = {page.name.split(".")[1]: page for page in pages}

    @cached_property
    def needed(self) -> list[Module]:
        starts = [page.name for page in self.pages.values()]
        return needed_by([*starts, STARTER, offline.REGISTRAR, offline.WORKER], self.files)

    @cached_property
    def program(self) -> Program:
        """It raises if any module is refused."""
        cache = self.cache
        return Program(
            cache.one("games", self.sums, lambda: compile_program(self.needed, cache).sources)
        )

    def check(self) -> None:
        """What the compiler doesn't. It raises, so that no fault is cached with its path."""

        def run() -> None:
            faults = Faults()
            for page in self.pages.values():
                if "start" not in page.exports | page.readable.lost:
                    faults.note(page.path, 1, "there is no function `start` for the page to call")
            check_words(self.needed, faults)
            faults.refuse_any()

        self.cache.one("checked", self.sums, run)

    def tables(self) -> Tables:
        return self.cache.one("words", self.sums, lambda: word_tables(self.needed))

    def possible_keys(self, game: str) -> set[str]:
        """For a page that can't be linked: those of every table that it might speak."""
        return keys_in(needed_by([self.pages[game].name, STARTER], self.files))

    def scripts(self, debug: bool) -> dict[str, Scripts]:
        """Of each page that has a `start`."""
        program = self.program
        shared = sorted(program.startable & {STARTER, offline.REGISTRAR})
        entries = {
            game: [page.name, *shared]
            for game, page in self.pages.items()
            if page.name in program.startable
        }
        return self.cache.each(
            "scripts",
            {game: [debug, program.within_reach(entries[game])] for game in entries},
            lambda games: {it: page_scripts(program, it, entries[it], debug) for it in games},
        )

    def maps(self, marked: dict[str, str]) -> dict[str, bytes]:
        return source_maps(marked, self.files, self.cache)


def marked_scripts(linked: dict[str, Scripts]) -> dict[str, str]:
    return {name: code for each in linked.values() for name, code in each.marked.items()}
