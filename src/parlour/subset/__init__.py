"""Compile Python rightly or refuse it by name. docs/programmers/python.md says what holds."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from parlour.lower import lower, survey
from parlour.lower.context import Program
from parlour.lower.runtime import runtime
from parlour.lower.scopes import Fault
from parlour.subset import imports
from parlour.subset.source import Module, read

RUNTIME = "org.transcrypt.__runtime__"


@dataclass(frozen=True, order=True)
class Refusal:
    path: Path
    line: int
    reason: str
    instead: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.reason}. Write instead: {self.instead}"


def check(*packages: Path) -> list[Refusal]:
    """Every refusal, by file and line. The packages are folders, and may import from each other."""
    return translate(*packages)[1]


def translate(*packages: Path) -> tuple[dict[str, ast.Module], list[Refusal]]:
    """The trees for Transcrypt by module name, which are of use only if nothing is refused."""
    from parlour.subset.typed import add_types  # Only a build needs mypy installed.

    files = [
        read(path, package)
        for package in packages
        for path in sorted([*package.rglob("*.py"), *package.rglob("*.pyi")])
        if not any(part.startswith(".") for part in path.relative_to(package).parts)
    ]
    add_types(files)
    modules = {file.name: file for file in files if file.path.suffix == ".py"}
    stubs = [file.tree for file in files if file.path.suffix == ".pyi"]
    program = survey({name: module.tree for name, module in modules.items()}, stubs)
    trees = {RUNTIME: runtime(program.all_keywords)}
    refusals = {Refusal(file.path, *fault) for file in files for fault in file.faults}
    for name, module in modules.items():
        trees[name], found = translate_module(module, modules, program)
        refusals |= {Refusal(module.path, *fault) for fault in found}
    return trees, sorted(refusals)


def translate_module(
    module: Module, modules: dict[str, Module], program: Program
) -> tuple[ast.Module, list[Fault]]:
    tree, found = lower(program, module.name, module.tree, module.types)
    if any(each.name == "*" for each in module.imports):
        found = []  # It could bring any name.
    return tree, [*found, *imports.faults(module, modules)]


def faults(file: Module, modules: dict[str, Module], methods: set[str]) -> Iterator[Fault]:
    """Those of one file, as far as they show without types. `methods` count as defined."""
    yield from file.faults
    if file.path.suffix == ".py":
        program = survey({name: module.tree for name, module in modules.items()}, [])
        program.members |= methods
        yield from translate_module(file, modules, program)[1]
