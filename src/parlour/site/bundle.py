"""A page's scripts, in their two forms.

A host gets ES modules, as short as they can be. Browsers refuse module files from disk, so there
the same code comes packed in classic scripts, readable and under the names of its Python files.
"""

import hashlib
import json
import re
from dataclasses import dataclass
from itertools import groupby

from parlour.compile.link.constants import Constants
from parlour.compile.link.shake import Chunk, Program, Symbol
from parlour.compile.link.write import Writer
from parlour.site.loaders import (
    CONSTANTS,
    EAGER,
    HOSTED_PARTS,
    LOADER,
    NOTICE,
    PACKED,
    PACKED_PARTS,
)

STARTER = "games.web.starter"  # It fetches the page's language, and then starts the page.


def classic(program: Program, entry: str, *arguments: object) -> str:
    """One classic script that calls the entry's `start`."""
    [chunk] = program.chunks([entry])
    writer = Writer(program, [chunk])
    call = f"{writer.short[entry, 'start']}({to_json(arguments)[1:-1]})"
    return enclosed(f"{writer.compact(chunk.statements)}\n{call}")


def enclosed(code: str) -> str:
    return f'{NOTICE}(()=>{{"use strict";{code}}})();\n'


@dataclass
class Scripts:
    """All that the site needs of one page's code."""

    game: str
    first_module: str
    constants: str  # JSON, which that module reads from the page
    files: dict[str, str]
    in_one: str
    first_load: set[Symbol]
    reached: set[Symbol]


def page_scripts(program: Program, game: str, entries: list[str]) -> Scripts:
    made = Bundler(program, game, entries)
    module = f"modules/{made.file_name(made.stem, made.first)}"
    first, reached = defined_in(made.first), set(made.writer.long)
    return Scripts(game, module, made.constants, made.files(), made.whole(), first, reached)


class Bundler:
    """`entries` are the page's module, any STARTER, and any that start after those on a host."""

    def __init__(self, program: Program, game: str, entries: list[str]) -> None:
        self.program, self.game = program, game
        self.chunks = program.chunks(entries)
        self.first, *self.later = self.chunks
        self.writer = Writer(program, self.chunks)
        # Each part's chunks by number, with its own one last.
        self.parts: dict[str, list[int]] = {}
        for number, chunk in enumerate(self.later, 1):
            for part in chunk.parts:
                self.parts.setdefault(part, []).append(number)
        constants = Constants("$")
        self.lean = [*map(constants.take_from, self.first.statements)]
        self.constants = constants.as_json()
        # The name changes with any of the files, so that no cache can mix two releases.
        self.code = [self.module(chunk) for chunk in self.chunks]
        self.stem = f"{game}.{digest(''.join([*self.code, self.constants]))}"

    def file_name(self, stem: str, chunk: Chunk) -> str:
        return f"{stem}.js" if chunk is self.first else f"{stem}.{self.chunks.index(chunk)}.js"

    def files(self) -> dict[str, str]:
        files = {f"{self.game}.js": LOADER % {"game": self.game}}
        for chunk, code in zip(self.chunks, self.code, strict=True):
            code = code.replace(f'}}from"./{self.game}.', f'}}from"./{self.stem}.')
            files[f"modules/{self.file_name(self.stem, chunk)}"] = code
            files[f"packed/{self.file_name(self.game, chunk)}"] = self.packed(chunk)
        return files

    def whole(self) -> str:
        """The page with every part in it, short, and fit to stand inside a <script>."""
        short = self.writer.short
        code = self.writer.compact([each for chunk in self.chunks for each in chunk.statements])
        starts = ",".join(f'"{part}":{short[part, "start"]}' for part in self.parts)
        code += f"\nglobalThis.loadPart=async name=>({{{starts}}})[name];"
        code += self.start(short)
        # These can only stand in a string or a pattern, where the escape means the same.
        return enclosed(re.sub(r"(?i)<(?=/script|!--)", r"\\x3c", code))

    def start(self, names: dict[Symbol, str]) -> str:
        page = names[self.first.entries[0], "start"]
        return (
            f"{names[STARTER, 'start']}({page});" if STARTER in self.first.entries else f"{page}();"
        )

    def passed(self, giver: Chunk, taker: Chunk) -> set[str]:
        """The names that one module imports from another."""
        needs = {symbol for each in taker.statements for symbol in self.program.uses(each)}
        needs |= {(name, "start") for name in taker.parts[:1]}
        return {self.writer.short[symbol] for symbol in needs & defined_in(giver)}

    def module(self, chunk: Chunk) -> str:
        short, place = self.writer.short, self.chunks.index(chunk)
        code = NOTICE if place else EAGER + NOTICE + CONSTANTS
        for other in self.chunks[:place]:
            if names := sorted(self.passed(other, chunk)):
                code += f'import{{{",".join(names)}}}from"./{self.file_name(self.game, other)}";'
        code += self.writer.compact(chunk.statements if place else self.lean)
        names = sorted(
            {name for other in self.chunks[place + 1 :] for name in self.passed(chunk, other)}
        )
        if len(chunk.parts) == 1:
            names.append(f"{short[chunk.parts[0], 'start']} as start")
        code += f"\nexport{{{','.join(names)}}};"
        if chunk is self.first and self.parts:
            code += HOSTED_PARTS % {"files": to_json(self.parts)}
        if chunk is self.first:
            later = [entry for entry in chunk.entries[1:] if entry != STARTER]
            code += self.start(short) + "".join(f"{short[it, 'start']}();" for it in later)
        return code + "\n"

    def packed(self, chunk: Chunk) -> str:
        modules = [
            (name.replace(".", "/"), "\n".join(map(self.writer.readable, group)))
            for name, group in groupby(chunk.statements, lambda statement: statement.module)
        ]
        if chunk is self.first and self.parts:
            modules.append(("parts", self.packed_parts()))
        if chunk is self.first:
            modules.append(("start", self.start(self.writer.long)))
        listed = ",\n".join(f'["{name}", {quote(code)}]' for name, code in modules)
        return NOTICE + PACKED % {"modules": listed}

    def packed_parts(self) -> str:
        starts = {part: self.writer.long[part, "start"] for part in self.parts}
        values = {"files": to_json(self.parts), "starts": to_json(starts), "game": self.game}
        return f"{{\n{PACKED_PARTS % values}\n}}"


def defined_in(chunk: Chunk) -> set[Symbol]:
    return {(each.module, name) for each in chunk.statements for name in each.defines}


def digest(content: str | bytes) -> str:
    data = content.encode() if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:10]


def to_json(value: object) -> str:
    """Safe inside a <script> too."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def quote(code: str) -> str:
    """A string that keeps the code's lines. Browsers read it faster than a template literal."""
    escaped = re.sub(r"[\\']", r"\\\g<0>", f"\n{code}")
    return "'" + escaped.replace("\n", "\\n\\\n") + "'"
