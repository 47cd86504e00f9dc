"""Refuse Python that Transcrypt would miscompile. docs/python.md describes the subset."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from parlour.subset import calls, expressions, imports, names, statements
from parlour.subset.source import Fault, Module, read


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
    files = [
        read(path, package)
        for package in packages
        for path in sorted([*package.rglob("*.py"), *package.rglob("*.pyi")])
        if not any(part.startswith(".") for part in path.relative_to(package).parts)
    ]
    modules = {file.name: file for file in files if file.path.suffix == ".py"}
    methods = {method for file in files for method in calls.methods(file)}
    return sorted(
        {
            Refusal(file.path, line, reason, instead)
            for file in files
            for line, reason, instead in faults(file, modules, methods)
        }
    )


def faults(file: Module, modules: dict[str, Module], methods: set[str]) -> Iterator[Fault]:
    yield from file.faults
    if file.path.suffix == ".pyi":
        yield from names.stub_faults(file)
        return
    yield from names.faults(file)
    yield from imports.faults(file, modules)
    for node, _ in file.nodes:
        if isinstance(node, ast.Call):
            yield from calls.faults(node, file, methods)
        if isinstance(node, ast.expr):
            yield from expressions.faults(node)
        elif isinstance(node, ast.stmt):
            yield from statements.faults(node, file)
