"""Check and lower a program's modules, each to a tree for Transcrypt or to its refusals."""

import ast
import pickle
import sys
from dataclasses import dataclass
from pathlib import Path

from parlour.cache import Cache, checksum
from parlour.compile import imports
from parlour.compile.lower import lower, survey
from parlour.compile.lower.context import Known, Program
from parlour.compile.lower.joining import joined_runtime
from parlour.compile.lower.scopes import Fault, mentions
from parlour.compile.marks import mark_all
from parlour.compile.source import Module, needed_by

RUNTIME = "org.transcrypt.__runtime__"
STALE = (
    "a call or an alias may have changed this value since it was checked or set, so the build "
    "trusts no types, and its code is larger and slower. To avoid that, keep it in a local variable"
)


@dataclass(frozen=True, order=True)
class Refusal:
    path: Path
    line: int
    reason: str
    instead: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.reason}. Write instead: {self.instead}"


def translate(files: list[Module], cache: Cache) -> tuple[dict[str, bytes], list[Refusal]]:
    """Each module's tree, pickled for Transcrypt. They are of use only if nothing is refused."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 10000))  # A long chain of `elif`s is a deep tree.
    try:
        return Translator(files, cache, is_typed=True).translate()
    except Untypable:  # Types only make the code faster and smaller.
        return Translator(files, Cache(None), is_typed=False).translate()
    finally:
        sys.setrecursionlimit(limit)


class Untypable(Exception):
    """mypy gave up on the whole program."""


class Translator:
    def __init__(self, files: list[Module], cache: Cache, is_typed: bool) -> None:
        self.files, self.cache, self.is_typed = files, cache, is_typed
        self.modules = {file.name: file for file in files if file.path.suffix == ".py"}
        self.program = survey(self.modules, [node for file in files for node in file.nodes])
        self.program.members.update(*(file.readable.lost for file in files))
        # A module's types follow from its own text, and from those of all that it needs.
        self.texts = {
            name: checksum([file.checksum for file in needed_by([name], files)])
            for name in self.modules
        }
        self.found = cache.each("types", self.texts, self.types)
        doubts = [(name, line) for name in self.found for line in self.found[name][1]]
        self.is_settled = not doubts
        for name, line in doubts:
            print(f"{self.modules[name].path}:{line}: {STALE}", file=sys.stderr)

    def translate(self) -> tuple[dict[str, bytes], list[Refusal]]:
        facts, keywords = checksum(self.program.facts()), self.program.all_keywords
        inputs = {name: [facts, texts, self.is_settled] for name, texts in self.texts.items()}
        lowered = self.cache.each("lowered", inputs, self.lower)
        runtime = self.cache.one(
            "runtime", sorted(keywords), lambda: pickle.dumps(joined_runtime(keywords))
        )
        refusals = {Refusal(file.path, *fault) for file in self.files for fault in file.faults}
        for name, (_, faults) in lowered.items():
            refusals |= {Refusal(self.modules[name].path, *fault) for fault in faults}
        trees = {name: tree for name, (tree, _) in lowered.items()}
        return {RUNTIME: runtime, **trees}, sorted(refusals)

    def lower(self, names: list[str]) -> dict[str, tuple[bytes, list[Fault]]]:
        lowered = {}
        for name in names:
            module = self.modules[name]
            module.types = {
                module.nodes[place]: known if self.is_settled else unsure(known)
                for place, known in self.found[name][0].items()
            }
            tree, faults = translate_module(module, self.modules, self.program)
            lowered[name] = pickle.dumps(tree), faults
        return lowered

    def types(self, names: list[str]) -> dict[str, tuple[dict[int, Known], list[int]]]:
        """By each node's place among the module's nodes, which outlasts this process."""
        from parlour.compile.typed import find_types  # Only a build needs mypy installed.

        found = find_types(names, needed_by(names, self.files)) if self.is_typed else {}
        if found is None:
            raise Untypable
        placed = {}
        for name in names:
            known, doubts = found.get(name, ({}, []))
            nodes = enumerate(self.modules[name].nodes)
            placed[name] = {at: known[node] for at, node in nodes if node in known}, doubts
        return placed


def unsure(known: Known) -> Known:
    return known._replace(is_sure=known.kinds == {"foreign"})


def translate_module(
    module: Module, modules: dict[str, Module], program: Program
) -> tuple[ast.Module, list[Fault]]:
    mark_all(module.nodes, module.name, module.readable.text)
    has_star = any(each.name == "*" for each in module.imports)  # It could bring any name.
    unseen = mentions(module.tree) if has_star else module.readable.lost
    tree, found = lower(program, module.name, module.tree, module.types, unseen)
    return tree, [*found, *imports.faults(module, modules)]
