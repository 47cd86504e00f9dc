"""Marks, which say where in the Python a piece of code comes from.

Each node of a module gets one. It passes to what the node is lowered to, then into Transcrypt's
text, the linker's tokens and the text of a script. A mark holds until the next one. Being text,
marks outlast any joining of code, and no code can be taken for one: its strings hold these
control characters only as escapes.
"""

import ast
import re
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

MARK = re.compile("(\x01[^\x02]*\x02)")
NOWHERE = "\x01\x02"  # What follows comes from no Python.
Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Node = TypeVar("Node", bound=ast.AST)


class Place(NamedTuple):
    module: str
    line: int  # From 0, as a source map counts.
    column: int
    name: str  # of the function that starts here, or ""


def mark_all(nodes: Iterable[ast.AST], module: str, text: str) -> None:
    lines = text.encode().split(b"\n")

    def mark(line: int, offset: int, name: str = "") -> str:
        column = width(lines[line - 1][:offset].decode(errors="ignore"))
        return f"\x01{module}:{line - 1}:{column}:{name}\x02"

    for node in nodes:
        if isinstance(node, ast.stmt | ast.expr | ast.ExceptHandler):
            vars(node)["mark"] = mark(*start_of(node))
        if isinstance(node, Function):
            vars(node.args)["mark"] = mark(*start_of(node), getattr(node, "name", "<lambda>"))
            vars(node)["last_mark"] = mark(node.end_lineno or 1, node.end_col_offset or 0)


def start_of(node: ast.stmt | ast.expr | ast.ExceptHandler) -> tuple[int, int]:
    """In a chain of several lines, each `.link()` is on its own line, as in CPython's traces."""
    link = node.func if isinstance(node, ast.Call) else node
    if isinstance(link, ast.Attribute) and link.end_lineno and link.end_lineno > link.lineno:
        return link.end_lineno, (link.end_col_offset or 0) - len(link.attr.encode())
    return node.lineno, node.col_offset


def marked(made: Node, source: ast.AST) -> Node:
    """It keeps a mark that it has, which is closer. A name or a constant does nothing to trace."""
    if hasattr(source, "mark") and not isinstance(made, ast.Name | ast.Constant):
        vars(made).setdefault("mark", source.mark)
    return made


def marked_function(made: ast.Lambda, source: Function) -> ast.expr:
    """A debugger takes its name from the bracket before its parameters, and needs its end."""
    marked(made.args, source.args)
    for parameter in made.args.args:
        marked(parameter, source)
    vars(made)["last_mark"] = getattr(source, "last_mark", "")
    return marked(made, source)


def place_of(mark: str) -> Place | None:
    if mark == NOWHERE:
        return None
    module, line, column, name = mark[1:-1].split(":")
    return Place(module, int(line), int(column), name)


def unmarked(code: str) -> str:
    return MARK.sub("", code)


def width(text: str) -> int:
    """JavaScript counts an emoji as two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2
