"""Imports that fail in the compiler, or only when the page loads."""

import ast
from collections.abc import Iterator

from parlour.compile.lower.advice import plain_form
from parlour.compile.lower.imports import LIBRARY, TYPING
from parlour.compile.lower.scopes import Fault
from parlour.compile.source import Module


def faults(module: Module, modules: dict[str, Module]) -> Iterator[Fault]:
    whole = {}  # The modules that are imported whole, by the name that they go by.
    for line, source, name, known_as in module.imports:
        meant = module.meant_by(source)
        if source.startswith("."):
            yield line, "the build doesn't follow relative imports", f"the full name, `{meant}`"
        elif name == "*":
            yield line, "`import *` hides undefined names", "the names that you use"
        elif f"{source}.{name}" in modules:
            whole[known_as] = f"{source}.{name}"
        elif source in LIBRARY | TYPING:
            pass  # The lowering knows their names.
        elif not any(other.split(".")[0] == source.split(".")[0] for other in modules):
            advice = plain_form(source, [name] if name else used_of(known_as, module))
            advice = f"the full name, `{meant}`" if meant in modules else advice
            yield line, f"the browser has no module `{source}`", advice
        else:
            yield from lookup(line, source, name, modules)
            if not name and source in modules:
                whole[known_as] = source
    bound = {
        node.id
        for node in module.nodes
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    bound |= {node.arg for node in module.nodes if isinstance(node, ast.arg)}
    for node in module.nodes if whole else []:
        if isinstance(node, ast.Attribute) and (owner := ast.unparse(node.value)) in whole:
            if owner not in bound and f"{whole[owner]}.{node.attr}" not in modules:
                yield from lookup(node.lineno, whole[owner], node.attr, modules)
    cleared: set[str] = set()
    for target, line in targets(module, modules).items():
        if path := route(target, module.name, modules, cleared):
            cycle = " -> ".join([module.name, *path])
            yield line, f"import cycle: {cycle}", "a third module for what they share"


def used_of(known_as: str, module: Module) -> list[str]:
    attributes = [node for node in module.nodes if isinstance(node, ast.Attribute)]
    return sorted(node.attr for node in attributes if ast.unparse(node.value) == known_as)


def lookup(line: int, source: str, name: str, modules: dict[str, Module]) -> Iterator[Fault]:
    """Is there such a module of ours, with the name in it unless that is ""?"""
    if source not in modules:
        yield line, f"there is no module `{source}`", "the name of one that exists"
    elif name and name not in modules[source].exports | modules[source].readable.lost:
        if name in modules[source].globals:
            yield line, f"{source} only imports `{name}` itself", "an import from its first home"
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
