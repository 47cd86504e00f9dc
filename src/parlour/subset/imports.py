"""Imports that fail in the compiler, or only when the page loads."""

import ast
from collections.abc import Iterator

from parlour.subset.source import Fault, Module

LIBRARY = {
    "dataclasses": {"dataclass"},
    "math": set(
        """acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees e exp expm1 floor
        hypot inf isclose isnan log log10 log1p log2 modf nan pi pow radians sin sinh sqrt tan tanh
        trunc""".split()
    ),
}
ADVICE = {
    "__future__": "the typing header",
    "collections": "lists and dicts, or for types the typing header",
    "dataclasses": "a plain class with __init__",
    "enum": "string constants",
    "json": "games.web.storage",
    "random": "games.chance",
    "typing": "the typing header",
}


def faults(module: Module, modules: dict[str, Module]) -> Iterator[Fault]:
    whole = {}  # The modules that are imported whole, by the name that they go by.
    for line, source, name, known_as in module.imports:
        if source.startswith("."):
            yield line, "a relative import doesn't compile", "the module's full name"
        elif name == "*":
            yield line, "`import *` hides undefined names", "the names that you use"
        elif f"{source}.{name}" in modules:
            whole[known_as] = f"{source}.{name}"
        else:
            yield from lookup(line, source, name, modules)
            if not name and (source in modules or source in LIBRARY):
                whole[known_as] = source
    for node, local in module.nodes if whole else []:
        if isinstance(node, ast.Attribute) and (owner := ast.unparse(node.value)) in whole:
            if owner not in local and f"{whole[owner]}.{node.attr}" not in modules:
                yield from lookup(node.lineno, whole[owner], node.attr, modules)
    cleared: set[str] = set()
    for target, line in targets(module, modules).items():
        if path := route(target, module.name, modules, cleared):
            cycle = " -> ".join([module.name, *path])
            yield line, f"import cycle: {cycle}", "a third module for what they share"


def lookup(line: int, source: str, name: str, modules: dict[str, Module]) -> Iterator[Fault]:
    """Can the module, and the name in it unless that is "", be had in the browser?"""
    top = source.split(".")[0]
    advice = ADVICE.get(top, "code of your own")
    if source in LIBRARY:
        if name and name not in LIBRARY[source]:
            yield line, f"{source}.{name} is missing or broken in Transcrypt", advice
    elif not any(other.split(".")[0] == top for other in modules):
        yield line, f"the module `{source}` is missing or different in the browser", advice
    elif source not in modules:
        yield line, f"there is no module `{source}`", "the name of one that exists"
    elif name and modules[source].parsed and name not in modules[source].exports:
        if name in modules[source].globals:
            yield (
                line,
                f"{source} doesn't export `{name}`, which is annotated, imported or in a block",
                f"a plain top-level `{name} = ...` there, or an import from its first home",
            )
        else:
            yield line, f"{source} has no `{name}`", "a name that it defines"


def targets(module: Module, modules: dict[str, Module]) -> dict[str, int]:
    """The modules of ours that it imports, each with a line that does so."""
    found: dict[str, int] = {}
    for line, source, name, _ in module.imports:
        target = f"{source}.{name}" if f"{source}.{name}" in modules else source
        if target in modules:
            found.setdefault(target, line)
    return found


def route(start: str, goal: str, modules: dict[str, Module], seen: set[str]) -> list[str]:
    """A chain of imports from `start` to `goal`, or an empty one."""
    if start == goal:
        return [goal]
    if start not in seen:
        seen.add(start)
        for target in targets(modules[start], modules):
            if path := route(target, goal, modules, seen):
                return [start, *path]
    return []
