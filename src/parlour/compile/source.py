"""A module as the browser gets it: without its typing header, and what runs only as a script."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from parlour.cache import checksum
from parlour.compile.lower.context import Known
from parlour.compile.lower.scopes import Fault, Scope, everything_in
from parlour.compile.parts import name_parts
from parlour.compile.salvage import Salvaged, salvage

PRAGMA = re.compile(r"^.*#\s*__(?::|pragma__).*", re.MULTILINE)
HEADER = re.compile(
    r"""^# __pragma__\(["']skip["']\)$.*?^# __pragma__\(["']noskip["']\)$""",
    re.MULTILINE | re.DOTALL,
)
HEADER_LINES = {
    "from __future__ import annotations",
    "from typing import TYPE_CHECKING",
    "TYPE_CHECKING = False",
    "if TYPE_CHECKING:",
}
NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}


class Import(NamedTuple):
    line: int
    source: str
    name: str  # "" when the module is imported whole
    known_as: str


class Parsed(NamedTuple):
    tree: ast.Module
    faults: list[Fault]
    for_types: list[Import]  # what it imports for mypy alone


@dataclass
class Module:
    path: Path
    name: str
    text: str
    types: dict[ast.AST, Known] = field(default_factory=dict)

    @cached_property
    def checksum(self) -> str:
        return checksum([self.name, self.path.name, self.text])

    @cached_property
    def readable(self) -> Salvaged:
        return salvage(self.path, self.text)

    @cached_property
    def parsed(self) -> Parsed:
        return parse(self.path, self.readable.text)

    @property
    def tree(self) -> ast.Module:
        return self.parsed.tree

    @property
    def faults(self) -> list[Fault]:
        return [*self.readable.faults, *self.parsed.faults]

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return everything_in(self.tree)

    @cached_property
    def globals(self) -> set[str]:
        return set(Scope(self.tree, None).names)

    @cached_property
    def exports(self) -> set[str]:
        """Only a package's __init__.py passes on what it imports."""
        if self.path.stem == "__init__":
            return self.globals
        imports = [n for n in self.tree.body if isinstance(n, ast.Import | ast.ImportFrom)]
        return self.globals - set(Scope(ast.Module(list(imports), []), None).names)

    @cached_property
    def imports(self) -> list[Import]:
        return imports_in(self.nodes)

    @cached_property
    def mentions(self) -> set[str]:
        """All that may be the name of a module that it needs: to run, to load later or for mypy."""
        found = {self.name.rpartition(".")[0], *self.readable.lost}
        for each in [*self.imports, *self.parsed.for_types]:
            for source in each.source, self.meant_by(each.source):
                found |= {source, f"{source}.{each.name}"}
        texts = [node.value for node in self.nodes if isinstance(node, ast.Constant)]
        return found | {text for text in texts if isinstance(text, str)}

    def meant_by(self, source: str) -> str:
        """The full name for `.rules`, `rules` or `src.games.dice.rules`, which are all refused."""
        if source.startswith("src."):
            return source.removeprefix("src.")
        steps, name = self.name.split("."), source.lstrip(".")
        ups = max(1, len(source) - len(name)) - (self.path.stem == "__init__")
        return ".".join([*steps[: len(steps) - ups], name]).rstrip(".")


def needed_by(names: Iterable[str], files: list[Module]) -> list[Module]:
    """The modules with these names, and all that they need."""
    known = {file.name for file in files}
    found, more = set(), set(names)
    while more:
        found |= more
        more = {n for file in files if file.name in more for n in needs(file, known)} - found
    return [file for file in files if file.name in found]


def needs(file: Module, known: set[str]) -> set[str]:
    """A misspelt import may mean any module beside the file, so that it hides no fault there."""
    top = file.name.partition(".")[0]
    if all(it.source in known for it in file.imports if it.source.startswith(f"{top}.")):
        return file.mentions & known
    package = file.name.rpartition(".")[0]
    return file.mentions & known | {name for name in known if name.rpartition(".")[0] == package}


def read_modules(*packages: Path) -> list[Module]:
    """The build's one way to Python files. The packages are folders, and may import each other."""
    return [
        Module(path, module_name(path, package), read_text(path))
        for package in packages
        for path in sorted([*package.rglob("*.py"), *package.rglob("*.pyi")])
        if not any(part.startswith(".") for part in path.relative_to(package).parts)
    ]


def read_text(path: Path) -> str:
    """What is not UTF-8 is kept, for `salvage` to refuse."""
    return path.read_text("utf-8-sig", "surrogateescape")


def module_name(path: Path, package: Path) -> str:
    name = ".".join([package.name, *path.relative_to(package).with_suffix("").parts])
    return name.removesuffix(".__init__")


def parse(path: Path, text: str) -> Parsed:
    tree = ast.parse(text, path, feature_version=(3, 11))
    written = list(tree.body)
    faults = list(cut_header(tree, text))
    tree.body = [kept for node in tree.body for kept in running(node)]
    left_out = [node for node in written if node not in tree.body]
    for_types = imports_in([part for node in left_out for part in ast.walk(node)])
    if "load_part" in text:
        paths = {it.known_as: f"{it.source}.{it.name}".rstrip(".") for it in for_types}
        faults += name_parts(tree, paths)
    return Parsed(tree, faults, for_types)


def imports_in(nodes: list[ast.AST]) -> list[Import]:
    found = []
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                found.append(Import(node.lineno, alias.name, "", alias.asname or alias.name))
        elif isinstance(node, ast.ImportFrom):
            source = "." * node.level + (node.module or "")
            for alias in node.names:
                found.append(Import(alias.lineno, source, alias.name, alias.asname or alias.name))
    return found


def running(node: ast.stmt) -> list[ast.stmt]:
    is_dead = isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE
    return getattr(node, "orelse", []) if is_dead else [node]


def cut_header(tree: ast.Module, text: str) -> Iterator[Fault]:
    """Take the typing header out of the tree, and refuse every other pragma."""
    header = HEADER.search(text)
    first, last = (text.count("\n", 0, at) + 1 for at in header.span()) if header else (0, 0)
    for pragma in PRAGMA.finditer(text):
        line = text.count("\n", 0, pragma.start()) + 1
        if line not in (first, last):
            yield line, "Transcrypt never sees a pragma", "plain Python"
    for node in [node for node in tree.body if first < node.lineno < last]:
        tree.body.remove(node)
        if ast.unparse(node).split("\n")[0] not in HEADER_LINES:
            yield node.lineno, "the browser skips this line", "the same line below the header"
