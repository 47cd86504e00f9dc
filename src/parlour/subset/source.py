"""A module as Transcrypt sees it: without its annotations and its typing header."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

Fault = tuple[int, str, str]  # the line, the reason, and what to write instead
Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Scope = Function | Comprehension | ast.ClassDef
Named = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.ExceptHandler | ast.MatchAs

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


class Import(NamedTuple):
    line: int
    source: str
    name: str  # "" when the module is imported whole
    known_as: str


@dataclass
class Module:
    path: Path
    name: str
    tree: ast.Module
    faults: list[Fault]  # found while reading
    parsed: bool = True

    @cached_property
    def nodes(self) -> list[tuple[ast.AST, frozenset[str]]]:
        """Each node that runs, with the local names that it can see."""
        found: list[tuple[ast.AST, frozenset[str]]] = []

        def visit(node: ast.AST, local: frozenset[str], outer: frozenset[str]) -> None:
            """`outer` is `local` without a class's names, which its methods can't see."""
            found.append((node, local))
            for decorator in getattr(node, "decorator_list", []):
                visit(decorator, local, outer)
            if isinstance(node, Scope):
                local = outer.union(bindings(node))
                outer = outer if isinstance(node, ast.ClassDef) else local
            for child in children(node):
                visit(child, local, outer)

        visit(self.tree, frozenset(), frozenset())
        return found

    @cached_property
    def globals(self) -> dict[str, int]:
        return bindings(self.tree)

    @cached_property
    def exports(self) -> set[str]:
        """Only a package's __init__.py passes on what it imports."""
        kept: tuple[type, ...] = ast.Assign, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
        if self.path.stem == "__init__":
            kept += (ast.ImportFrom,)
        body = [node for node in self.tree.body if type(node) in kept]
        return set(bindings(ast.Module(body, [])))

    @cached_property
    def imports(self) -> list[Import]:
        found = []
        for node, _ in self.nodes:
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
        return Module(path, name, tree, list(cut_header(tree, text)))
    return Module(path, name, ast.Module([], []), [fault], parsed=False)


def cut_header(tree: ast.Module, text: str) -> Iterator[Fault]:
    """Take the typing header out of the tree, and refuse every other pragma."""
    header = HEADER.search(text)
    first, last = (text.count("\n", 0, at) + 1 for at in header.span()) if header else (0, 0)
    for pragma in PRAGMA.finditer(text):
        line = text.count("\n", 0, pragma.start()) + 1
        if line not in (first, last):
            yield line, "a pragma changes the code behind this check's back", "the typing header"
    for node in [node for node in tree.body if first < node.lineno < last]:
        tree.body.remove(node)
        if ast.unparse(node).split("\n")[0] not in HEADER_LINES:
            yield node.lineno, "the browser skips this line", "the same line below the header"


def children(node: ast.AST) -> list[ast.AST]:
    """Without annotations, which are dropped, and decorators, which belong to the scope around."""
    found = []
    for field in running(node._fields):
        value = getattr(node, field)
        if isinstance(value, list):
            found += [child for child in value if isinstance(child, ast.AST)]
        elif isinstance(value, ast.AST):
            found.append(value)
    return found


@cache
def running(fields: tuple[str, ...]) -> list[str]:
    left_out = "annotation", "returns", "decorator_list", "ctx"
    return [field for field in fields if field not in left_out]


@lru_cache(maxsize=4096)
def inside(scope: ast.AST) -> list[ast.AST]:
    """The nodes of a scope, without what lies within the scopes that it holds."""
    found = children(scope)
    for node in found:
        if not isinstance(node, Scope):
            found += children(node)
    return found


def bindings(scope: ast.AST) -> dict[str, int]:
    """The names that a scope binds, each with a line that does so."""
    found: dict[str, int] = {}
    for node in inside(scope):
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Store):
                found.setdefault(node.id, node.lineno)
        elif isinstance(node, ast.arg):
            found[node.arg] = node.lineno
        elif isinstance(node, ast.alias):
            found[node.asname or node.name.split(".")[0]] = node.lineno
        elif isinstance(node, Named) and node.name:
            found[node.name] = node.lineno
    return found


def mentions(*nodes: ast.AST) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}


def defaults(function: Function) -> list[ast.expr]:
    return [*function.args.defaults, *filter(None, function.args.kw_defaults)]
