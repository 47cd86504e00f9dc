"""Drop the compiled code that a page cannot reach.

This is no JavaScript parser. It relies on the shape of the pinned Transcrypt's output, where every
top-level statement starts in the first column. When in doubt it keeps a statement.
"""

import re
from dataclasses import dataclass, field
from functools import cache

import rjsmin

from parlour.trim import RUNTIME, STRING

IMPORT = re.compile(r"import (?:\{(.*)\}|\* as (\w+)) from '\./(.+)\.js';")
# What the runtime adds to JavaScript's own types: needed if any kept code says `.member`.
MEMBER = re.compile(
    r"(?:__setproperty__\()?(?:Array|String|Uint8Array|Function)\.prototype\W+(\w+)"
)
# The definition of a name, or a later addition to the thing that it names.
DEFINITION = re.compile(
    r"(?:export )?(?:var |function[ *])(\w+)|(\w+)(?:\.\w+)+=|Object\.defineProperty\((\w+),"
)


@dataclass
class Statement:
    code: str
    defines: str | None  # "name", ".member", or None for a statement that always runs
    names: set[str]  # with "a.b" for every use of a name's attribute
    members: set[str]
    kept: bool = False


@dataclass
class Module:
    imports: dict[str, tuple[str, str]] = field(default_factory=dict)  # alias: (module, name or *)
    statements: list[Statement] = field(default_factory=list)


def shake(sources: dict[str, str], entries: list[str]) -> dict[str, Module]:
    """The modules that the entries' `start` functions need, each cut down to what is needed."""
    modules = {name: parse(code) for name, code in sources.items()}
    needed = {(entry, "start") for entry in entries}
    done: set[tuple[str, str]] = set()
    while needed:
        home, name = needed.pop()
        done.add((home, name))
        needed |= keep(modules[home], home, name) - done
    return {
        name: Module(
            {
                alias: source
                for alias, source in module.imports.items()
                if (name, alias) in done or source[1] == "*" and used(module, alias)
            },
            [statement for statement in module.statements if statement.kept],
        )
        for name, module in sorted(modules.items())
        if any(statement.kept for statement in module.statements)
    }


def used(module: Module, alias: str) -> bool:
    return any(statement.kept and alias in statement.names for statement in module.statements)


def keep(module: Module, home: str, name: str) -> set[tuple[str, str]]:
    """Keep the statements that define `name`, and return the (module, name)s that they need."""
    if name in module.imports:
        return {module.imports[name]}
    needs = set()
    for statement in module.statements:
        if statement.kept or statement.defines not in (name, None):
            continue
        statement.kept = True
        needs |= {(RUNTIME, member) for member in statement.members}
        for path in statement.names:
            alias, _, attribute = path.partition(".")
            source, imported = module.imports.get(alias, (home, alias))
            needs.add((source, attribute) if imported == "*" else (home, alias))
    return needs


def parse(source: str) -> Module:
    module = Module()
    for text in re.split(r"\n(?=[A-Za-z_])", source)[1:]:  # The first line is a timestamp.
        if found := IMPORT.match(text):
            for item in found[1].split(", ") if found[1] else [f"* as {found[2]}"]:
                name, _, alias = item.partition(" as ")
                module.imports[alias or name] = (found[3], name)
            continue
        module.statements.append(Statement(text, *analyse(text)))
    return module


@cache
def analyse(statement: str) -> tuple[str | None, set[str], set[str]]:
    """What it defines, and the names and members that it uses."""
    code = rjsmin.jsmin(statement)
    bare = STRING.sub("''", code).replace("...", " ")
    bare = re.sub(r"\bget \w+", "", bare)  # A method's own name is no use of a name.
    if member := MEMBER.match(code):
        defines: str | None = f".{member[1]}"
    else:
        found = DEFINITION.match(code)
        defines = next(filter(None, found.groups())) if found else None
    paths = re.findall(r"(?<![.\w])[A-Za-z_]\w*(?:\.\w+)?", bare)
    names = {*paths, *(path.partition(".")[0] for path in paths)}
    return defines, names, set(re.findall(r"\.\w+", bare))
