"""Compile Python rightly or refuse it by name. docs/python.md says what holds."""

import ast
from dataclasses import dataclass
from pathlib import Path

from parlour.lower import lower, survey
from parlour.lower.runtime import runtime
from parlour.subset import imports
from parlour.subset.source import read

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
    faults = {(file.path, *fault) for file in files for fault in file.faults}
    for name, module in modules.items():
        trees[name], found = lower(program, name, module.tree, module.types, module.trusted)
        about_imports = list(imports.faults(module, modules))
        if any(each.name == "*" for each in module.imports):
            found = []  # It could bring any name.
        faults |= {(module.path, *fault) for fault in [*found, *about_imports]}
    return trees, sorted(Refusal(*fault) for fault in faults)
