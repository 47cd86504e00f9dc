"""A page's scripts, in their two forms.

A host gets ES modules, as short as they can be. Browsers refuse module files from disk, so there
the same code comes packed in classic scripts, and readable. For debugging, the modules are readable
too, and each script names its source map.
"""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from parlour.compile.link.constants import Constants
from parlour.compile.link.parse import Statement
from parlour.compile.link.shake import Chunk, Program, Symbol
from parlour.compile.link.write import Writer
from parlour.compile.marks import unmarked
from parlour.site.loaders import (
    CONSTANTS,
    EAGER,
    HOSTED_PARTS,
    LOADER,
    LONG_TRACES,
    NOTICE,
    PACKED,
    PACKED_PADDING,
    PACKED_PARTS,
)
from parlour.site.maps import link_to_map

STARTER = "games.web.starter"  # It fetches the page's language, and then starts the page.


def classic(program: Program, entry: str, *arguments: object) -> str:
    """One classic script that calls the entry's `start`."""
    return unmarked(marked_classic(program, entry, arguments, debug=False))


def marked_classic(program: Program, entry: str, arguments: Sequence[object], debug: bool) -> str:
    [chunk] = program.chunks([entry])
    names, write = style(Writer(program, [chunk]), debug)
    return enclosed(
        f"{write(chunk.statements)}\n{names[entry, 'start']}({to_json(arguments)[1:-1]})"
    )


def style(
    writer: Writer, debug: bool
) -> tuple[dict[Symbol, str], Callable[[list[Statement]], str]]:
    """How a host's scripts name the top-level variables, and how they are written."""
    return (writer.long, writer.readable) if debug else (writer.short, writer.compact)


def enclosed(code: str) -> str:
    return f'{NOTICE}(()=>{{"use strict";{code}}})();\n'


@dataclass
class Scripts:
    """All that the site needs of one page's code."""

    game: str
    first_module: str
    constants: str  # JSON, which that module reads from the page
    files: dict[str, str]
    marked: dict[str, str]  # what the browser runs for each file of code, for its source map
    in_one: str
    first_load: set[Symbol]
    reached: set[Symbol]


def page_scripts(program: Program, game: str, entries: list[str], debug: bool = False) -> Scripts:
    made = Bundler(program, game, entries, debug)
    module = f"modules/{made.file_name(made.stem, made.first)}"
    first, reached = defined_in(made.first), set(made.writer.long)
    marked = made.marked()
    files = {name: file_of(name, code, debug) for name, code in marked.items()}
    files[f"{game}.js"] = LOADER % {"game": game}
    return Scripts(game, module, made.constants, files, marked, made.whole(), first, reached)


def file_of(name: str, marked: str, debug: bool) -> str:
    code, link = unmarked(marked), link_to_map(name) if debug else ""
    if name.startswith("packed/"):
        return PACKED % {"code": quote(code.removeprefix(PACKED_PADDING)), "map": link}
    return code + link


class Bundler:
    """`entries` are the page's module, any STARTER, and any that start after those on a host."""

    def __init__(self, program: Program, game: str, entries: list[str], debug: bool) -> None:
        self.program, self.game, self.debug = program, game, debug
        self.chunks = program.chunks(entries)
        self.first, *self.later = self.chunks
        self.writer = Writer(program, self.chunks)
        self.names, self.write = style(self.writer, debug)
        # Each part's chunks by number, with its own one last.
        self.parts: dict[str, list[int]] = {}
        for number, chunk in enumerate(self.later, 1):
            for part in chunk.parts:
                self.parts.setdefault(part, []).append(number)
        constants = Constants("$")
        self.lean = [it if debug else constants.take_from(it) for it in self.first.statements]
        self.constants = constants.as_json()
        # The name changes with any of the files, so that no cache can mix two releases.
        self.code = [self.module(chunk) for chunk in self.chunks]
        everything = "".join([*self.code, self.constants])
        self.stem = f"{game}.{digest(everything if debug else unmarked(everything))}"

    def file_name(self, stem: str, chunk: Chunk) -> str:
        return f"{stem}.js" if chunk is self.first else f"{stem}.{self.chunks.index(chunk)}.js"

    def marked(self) -> dict[str, str]:
        files = {}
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
        return enclosed(re.sub(r"(?i)<(?=/script|!--)", r"\\x3c", unmarked(code)))

    def start(self, names: dict[Symbol, str]) -> str:
        page = names[self.first.entries[0], "start"]
        return (
            f"{names[STARTER, 'start']}({page});" if STARTER in self.first.entries else f"{page}();"
        )

    def passed(self, giver: Chunk, taker: Chunk) -> set[str]:
        """The names that one module imports from another."""
        needs = {symbol for each in taker.statements for symbol in self.program.uses(each)}
        needs |= {(name, "start") for name in taker.parts[:1]}
        return {self.names[symbol] for symbol in needs & defined_in(giver)}

    def module(self, chunk: Chunk) -> str:
        place = self.chunks.index(chunk)
        code = NOTICE if place else EAGER + NOTICE + (LONG_TRACES if self.debug else CONSTANTS)
        for other in self.chunks[:place]:
            if names := sorted(self.passed(other, chunk)):
                code += f'import{{{",".join(names)}}}from"./{self.file_name(self.game, other)}";'
        code += self.write(chunk.statements if place else self.lean)
        names = sorted(
            {name for other in self.chunks[place + 1 :] for name in self.passed(chunk, other)}
        )
        if len(chunk.parts) == 1:
            names.append(f"{self.names[chunk.parts[0], 'start']} as start")
        code += f"\nexport{{{','.join(names)}}};"
        if chunk is self.first and self.parts:
            code += HOSTED_PARTS % {"files": to_json(self.parts)}
        if chunk is self.first:
            later = [entry for entry in chunk.entries[1:] if entry != STARTER]
            code += self.start(self.names) + "".join(
                f"{self.names[it, 'start']}();" for it in later
            )
        return code + "\n"

    def packed(self, chunk: Chunk) -> str:
        code = f'{PACKED_PADDING}"use strict";{LONG_TRACES if self.debug else ""}'
        code += self.writer.readable(chunk.statements)
        if chunk is self.first and self.parts:
            code += self.packed_parts()
        return code + self.start(self.writer.long) if chunk is self.first else code

    def packed_parts(self) -> str:
        starts = {part: self.writer.long[part, "start"] for part in self.parts}
        values = {"files": to_json(self.parts), "starts": to_json(starts), "game": self.game}
        return f"{{\n{PACKED_PARTS % values}\n}}\n"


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
    escaped = re.sub(r"[\\']", r"\\\g<0>", code)
    return "'" + escaped.replace("\n", "\\n\\\n") + "'"
