"""A module as the browser gets it: without its typing header, and what runs only as a script."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from parlour.lower.context import Known
from parlour.lower.scopes import Fault, Scope, children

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


@dataclass
class Module:
    path: Path
    name: str
    text: str
    tree: ast.Module
    faults: list[Fault]  # found while reading
    parsed: bool = True
    types: dict[ast.AST, Known] = field(default_factory=dict)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Each node that runs."""
        found: list[ast.AST] = [self.tree]
        for node in found:
            found += children(node)
        return found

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
        found = []
        for node in self.nodes:
            if isinstance(node, ast.Import):
                for alias in node.names:
                    known_as = alias.asname or alias.name
                    found.append(Import(node.lineno, alias.name, "", known_as))
            elif isinstance(node, ast.ImportFrom):
                source = "." * node.level + (node.module or "")
                for alias in node.names:
                    found.append(
                        Import(alias.lineno, source, alias.name, alias.asname or alias.name)
                    )
        return found


def read(path: Path, package: Path) -> Module:
    name = ".".join([package.name, *path.relative_to(package).with_suffix("").parts])
    name = name.removesuffix(".__init__")
    try:
        text = path.read_text("utf-8-sig")
        tree = ast.parse(text, path, feature_version=(3, 11))
        compile(tree, path, "exec", dont_inherit=True)  # The parser lets a stray `break` through.
    except UnicodeDecodeError as error:
        fault = error.object.count(b"\n", 0, error.start) + 1, "this is not UTF-8", "UTF-8 text"
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        fault = line, f"syntax error: {getattr(error, 'msg', error)}", "valid Python 3.11"
    else:
        faults = list(cut_header(tree, text))
        tree.body = [kept for node in tree.body for kept in running(node)]
        return Module(path, name, text, tree, faults)
    return Module(path, name, "", ast.Module([], []), [fault], parsed=False)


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
