"""Check and lower a program's modules, each to a tree for Transcrypt or to its refusals."""

import ast
from dataclasses import dataclass
from pathlib import Path

from parlour.compile import imports
from parlour.compile.lower import lower, survey
from parlour.compile.lower.context import Program
from parlour.compile.lower.joining import joined_runtime
from parlour.compile.lower.scopes import Fault
from parlour.compile.source import Module

RUNTIME = "org.transcrypt.__runtime__"


@dataclass(frozen=True, order=True)
class Refusal:
    path: Path
    line: int
    reason: str
    instead: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.reason}. Write instead: {self.instead}"


def translate(files: list[Module]) -> tuple[dict[str, ast.Module], list[Refusal]]:
    """The trees for Transcrypt by module name, which are of use only if nothing is refused."""
    from parlour.compile.typed import add_types  # Only a build needs mypy installed.

    add_types(files)
    modules = {file.name: file for file in files if file.path.suffix == ".py"}
    stubs = [file.tree for file in files if file.path.suffix == ".pyi"]
    program = survey({name: module.tree for name, module in modules.items()}, stubs)
    trees = {RUNTIME: joined_runtime(program.all_keywords)}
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
