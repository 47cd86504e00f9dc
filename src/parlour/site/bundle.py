"""A page's scripts, in their two forms. These few lines are all that doesn't come from Python.

A host gets ES modules, as short as they can be. Browsers refuse module files from disk, so there
the same code comes packed in classic scripts, readable and under the names of its Python files.
"""

import hashlib
import json
import re
from dataclasses import dataclass
from itertools import groupby

from parlour.compile.link.constants import without_constants
from parlour.compile.link.shake import Chunk, Program, Symbol
from parlour.compile.link.write import Writer

NOTICE = "// Generated from Parlour's Python by Transcrypt: see transcrypt-licence.txt.\n"
# Asks Chromium to compile the functions while the file arrives, and not at their first calls.
EAGER = "//# allFunctionsCalledOnLoad\n"

# It names no release, so a cached copy can't pair a new page with old modules.
LOADER = """\
// Generated. Loads the game's modules from a host, or its packed script from disk.
{
const find = query => document.querySelector(query), notice = find("#cannot-start").dataset;
const fail = () => notice.start = "failed", script = document.createElement("script");
notice.start = "loading";
addEventListener("error", fail);
addEventListener("unhandledrejection", fail);
script.onerror = fail;
script.onload = () => notice.start == "loading" && (notice.start = "loaded");
if (location.protocol == "file:") {
  script.src = "packed/%(game)s.js";
} else {
  script.type = "module";
  script.src = find("#first-module").href;
}
document.head.append(script);
}
"""
# They come with the page, while the line would otherwise wait for the first module.
CONSTANTS = 'const $=JSON.parse(document.querySelector("meta[name=constants]").content);'
# A failed import() stays failed, so the files are fetched first. That also gets them side by side.
HOSTED_PARTS = """
globalThis.loadPart=async name=>{\
const files=%(files)s[name].map(number=>import.meta.url.replace(/js$/,number+".js"));\
await Promise.all(files.map(async file=>{\
const answer=await fetch(file);if(!answer.ok)throw answer;await answer.blob()}));\
return(await import(files.pop())).start};"""
PACKED_PARTS = """\
const files = %(files)s, added = {};
const add = number => added[number] ??= new Promise((onload, fail) => document.head.append(
  Object.assign(document.createElement("script"), {
    src: `packed/%(game)s.${number}.js`, onload, onerror() { delete added[number]; fail() }})));
globalThis.loadPart = async name => {
  for (const number of files[name]) await add(number);
  return globalThis[%(starts)s[name]];
};"""
# A script for each Python module, so that errors and the debugger name it.
PACKED = """\
for (const [name, code] of [
%(modules)s
]) document.head.appendChild(Object.assign(document.createElement("script"), {
  text: `"use strict";${code}\\n//# source` + `URL=${name}.py`})).remove();
"""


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
    by_name: dict[str, str]
    in_one: str
    first_load: set[Symbol]
    reached: set[Symbol]

    def files(self) -> dict[str, str]:
        return self.by_name

    def whole(self) -> str:
        return self.in_one


def page_scripts(program: Program, game: str, entries: list[str]) -> Scripts:
    made = Bundler(program, game, entries)
    first = {(each.module, name) for each in made.chunks[0].statements for name in each.defines}
    address, reached = f"modules/{made.stem}.js", set(made.writer.long)
    return Scripts(game, address, made.constants, made.files(), made.whole(), first, reached)


class Bundler:
    """`entries` are the page's module, then any that start after it on a host."""

    def __init__(self, program: Program, game: str, entries: list[str]) -> None:
        self.program, self.game, self.entries = program, game, entries
        self.chunks = program.chunks(entries)
        self.writer = Writer(program, self.chunks)
        # Each part's chunks by number, with its own one last.
        self.parts: dict[str, list[int]] = {}
        for number, chunk in enumerate(self.chunks):
            for part in chunk.parts:
                self.parts.setdefault(part, []).append(number)
        self.first, constants = without_constants(self.chunks[0].statements, "$")
        self.constants = f"[{','.join(constants)}]"
        # The name changes with any of the files, so that no cache can mix two releases.
        self.code = self.modules(game)
        self.stem = f"{game}.{digest(''.join([*self.code, self.constants]))}"

    def files(self) -> dict[str, str]:
        files = {f"{self.game}.js": LOADER % {"game": self.game}}
        for number, code in enumerate(self.code):
            code = code.replace(f'}}from"./{self.game}.', f'}}from"./{self.stem}.')
            files[f"modules/{file_name(self.stem, number)}"] = code
            files[f"packed/{file_name(self.game, number)}"] = self.packed(self.chunks[number])
        return files

    def whole(self) -> str:
        """The page with every part in it, short, and fit to stand inside a <script>."""
        short = self.writer.short
        code = self.writer.compact([each for chunk in self.chunks for each in chunk.statements])
        starts = ",".join(f'"{part}":{short[part, "start"]}' for part in self.parts)
        code += f"\nglobalThis.loadPart=async name=>({{{starts}}})[name];"
        code += f"{short[self.entries[0], 'start']}()"
        # These can only stand in a string or a pattern, where the escape means the same.
        return enclosed(re.sub(r"(?i)<(?=/script|!--)", r"\\x3c", code))

    def modules(self, stem: str) -> list[str]:
        short = self.writer.short
        holds = [
            {(each.module, name) for each in chunk.statements for name in each.defines}
            for chunk in self.chunks
        ]
        needs = [
            {symbol for each in chunk.statements for symbol in self.program.uses(each)}
            | {(part, "start") for part in chunk.parts if len(chunk.parts) == 1}
            for chunk in self.chunks
        ]
        modules = []
        for number, chunk in enumerate(self.chunks):
            code = NOTICE if number else EAGER + NOTICE + CONSTANTS
            for other in range(number):
                if names := sorted(short[symbol] for symbol in needs[number] & holds[other]):
                    code += f'import{{{",".join(names)}}}from"./{file_name(stem, other)}";'
            code += self.writer.compact(chunk.statements if number else self.first)
            wanted = set().union(*needs[number + 1 :]) & holds[number]
            names = sorted(short[symbol] for symbol in wanted)
            if len(chunk.parts) == 1:
                names.append(f"{short[chunk.parts[0], 'start']} as start")
            code += f"\nexport{{{','.join(names)}}};"
            if number == 0:
                code += HOSTED_PARTS % {"files": to_json(self.parts)} if self.parts else ""
                code += "".join(f"{short[entry, 'start']}();" for entry in self.entries)
            modules.append(code + "\n")
        return modules

    def packed(self, chunk: Chunk) -> str:
        modules = [
            (name.replace(".", "/"), "\n".join(map(self.writer.readable, group)))
            for name, group in groupby(chunk.statements, lambda statement: statement.module)
        ]
        if not chunk.parts:
            starts = {part: self.writer.long[part, "start"] for part in self.parts}
            values = {"files": to_json(self.parts), "starts": to_json(starts), "game": self.game}
            offer = f"{{\n{PACKED_PARTS % values}\n}}\n" if self.parts else ""
            modules.append(("start", f"{offer}{self.writer.long[self.entries[0], 'start']}();"))
        listed = ",\n".join(f'["{name}", `\n{quote(code)}`]' for name, code in modules)
        return NOTICE + PACKED % {"modules": listed}


def file_name(stem: str, number: int) -> str:
    return f"{stem}.{number}.js" if number else f"{stem}.js"


def digest(content: str | bytes) -> str:
    data = content.encode() if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:10]


def to_json(value: object) -> str:
    """Safe inside a <script> too."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def quote(code: str) -> str:
    """For a template literal."""
    return re.sub(r"\\|`|\$\{", r"\\\g<0>", code)
