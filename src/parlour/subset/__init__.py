"""Ask what the build would refuse, without building. docs/programmers/python.md says what holds."""

import ast
import pickle
from collections.abc import Iterator
from pathlib import Path

from parlour.cache import cache_at
from parlour.compile import translation
from parlour.compile.lower import survey
from parlour.compile.lower.scopes import Fault
from parlour.compile.source import Module, read_modules
from parlour.compile.translation import RUNTIME, Refusal, translate_module

__all__ = ["RUNTIME", "Refusal", "check", "faults", "translate", "translate_module"]


def check(*packages: Path) -> list[Refusal]:
    """Every refusal, by file and line. The packages are folders, and may import from each other."""
    return translate(*packages)[1]


def translate(*packages: Path) -> tuple[dict[str, ast.Module], list[Refusal]]:
    """The trees for Transcrypt by module name, which are of use only if nothing is refused."""
    trees, refusals = translation.translate(read_modules(*packages), cache_at())
    return {name: pickle.loads(tree) for name, tree in trees.items()}, refusals


def faults(file: Module, modules: dict[str, Module], methods: set[str]) -> Iterator[Fault]:
    """Those of one file, as far as they show without types. `methods` count as defined."""
    yield from file.faults
    if file.path.suffix == ".py":
        program = survey(modules, [node for module in modules.values() for node in module.nodes])
        program.members |= methods
        yield from translate_module(file, modules, program)[1]
