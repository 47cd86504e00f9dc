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


def classic(program: Program, entry: str, *arguments: object) -> str:
    """One classic script that calls the entry's `start`."""
    [chunk] = program.chunks([[entry]])
    writer = Writer(program, [chunk])
    call = f"{writer.short[entry, 'start']}({to_json(arguments)[1:-1]})"
    return enclosed(f"{writer.compact(chunk.statements)}\n{call}")


def enclosed(code: str) -> str:
    return f'{NOTICE}(()=>{{"use strict";{code}}})();\n'


@dataclass
class Scripts:
    """All that the site needs of one page's code."""

    game: str
    first_modules: list[str]  # The page's own is the last.
    constants: str  # JSON, which those read from the page
    by_name: dict[str, str]
    in_one: str
    first_load: set[Symbol]
    reached: set[Symbol]

    def files(self) -> dict[str, str]:
        return self.by_name

    def whole(self) -> str:
        return self.in_one


def page_scripts(program: Program, game: str, stages: list[list[str]]) -> Scripts:
    made = Bundler(program, game, stages)
    first = set().union(*map(defined_in, made.first))
    modules = [f"modules/{made.file_name(made.stem, chunk)}" for chunk in made.first]
    reached = set(made.writer.long)
    return Scripts(game, modules, made.constants, made.files(), made.whole(), first, reached)


class Bundler:
    """`stages` are the page's opening, if it has one, and the page.

    Each is the module to start, and then any that start after it on a host.
    """

    def __init__(self, program: Program, game: str, stages: list[list[str]]) -> None:
        self.program, self.game = program, game
        self.chunks = program.chunks(stages)
        self.first, self.later = self.chunks[: len(stages)], self.chunks[len(stages) :]
        self.writer = Writer(program, self.chunks)
        # Each part's chunks by number, with its own one last.
        self.parts: dict[str, list[int]] = {}
        for number, chunk in enumerate(self.later, 1):
            for part in chunk.parts:
                self.parts.setdefault(part, []).append(number)
        constants = Constants("$")
        self.lean = {chunk: [*map(constants.take_from, chunk.statements)] for chunk in self.first}
        self.constants = constants.as_json()
        # The name changes with any of the files, so that no cache can mix two releases.
        self.code = [self.module(chunk) for chunk in self.chunks]
        self.stem = f"{game}.{digest(''.join([*self.code, self.constants]))}"

    def file_name(self, stem: str, chunk: Chunk) -> str:
        if chunk in self.later:
            return f"{stem}.{self.later.index(chunk) + 1}.js"
        return f"{stem}.js" if chunk is self.first[-1] else f"{stem}.opening.js"

    def files(self) -> dict[str, str]:
        files = {f"{self.game}.js": LOADER % {"game": self.game}}
        for chunk, code in zip(self.chunks, self.code, strict=True):
            code = code.replace(f'}}from"./{self.game}.', f'}}from"./{self.stem}.')
            files[f"modules/{self.file_name(self.stem, chunk)}"] = code
        for chunks in [self.first, *([chunk] for chunk in self.later)]:
            files[f"packed/{self.file_name(self.game, chunks[-1])}"] = self.packed(chunks)
        return files

    def whole(self) -> str:
        """The page with every part in it, short, and fit to stand inside a <script>."""
        short = self.writer.short
        code = self.writer.compact([each for chunk in self.chunks for each in chunk.statements])
        starts = ",".join(f'"{part}":{short[part, "start"]}' for part in self.parts)
        code += f"\nglobalThis.loadPart=async name=>({{{starts}}})[name];"
        code += ";".join(f"{short[chunk.entries[0], 'start']}()" for chunk in self.first)
        # These can only stand in a string or a pattern, where the escape means the same.
        return enclosed(re.sub(r"(?i)<(?=/script|!--)", r"\\x3c", code))

    def passed(self, giver: Chunk, taker: Chunk) -> set[str]:
        """The names that one module imports from another."""
        needs = {symbol for each in taker.statements for symbol in self.program.uses(each)}
        needs |= {(name, "start") for name in [*taker.entries, *taker.parts[:1]]}
        names = {self.writer.short[symbol] for symbol in needs & defined_in(giver)}
        return names | {"$"} if taker.entries else names

    def module(self, chunk: Chunk) -> str:
        short, place = self.writer.short, self.chunks.index(chunk)
        code = (EAGER if chunk.entries else "") + NOTICE + ("" if place else CONSTANTS)
        for other in self.chunks[:place]:
            if names := sorted(self.passed(other, chunk)):
                code += f'import{{{",".join(names)}}}from"./{self.file_name(self.game, other)}";'
        code += self.writer.compact(self.lean.get(chunk, chunk.statements))
        names = sorted(
            {name for other in self.chunks[place + 1 :] for name in self.passed(chunk, other)}
        )
        if len(chunk.parts) == 1:
            names.append(f"{short[chunk.parts[0], 'start']} as start")
        code += f"\nexport{{{','.join(names)}}};"
        if chunk is self.first[-1] and self.parts:
            code += HOSTED_PARTS % {"files": to_json(self.parts)}
        return code + "".join(f"{short[entry, 'start']}();" for entry in chunk.entries) + "\n"

    def packed(self, chunks: list[Chunk]) -> str:
        long, modules = self.writer.long, []
        for chunk in chunks:
            for name, group in groupby(chunk.statements, lambda statement: statement.module):
                modules.append(
                    (name.replace(".", "/"), "\n".join(map(self.writer.readable, group)))
                )
            if chunk is self.first[-1] and self.parts:
                modules.append(("parts", self.packed_parts()))
            modules += [("start", f"{long[entry, 'start']}();") for entry in chunk.entries[:1]]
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
