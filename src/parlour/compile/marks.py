"""Marks, which say where in the Python a piece of code comes from.

Each node of a module gets one. It passes to what the node is lowered to, then into Transcrypt's
text, the linker's tokens and the text of a script. A mark holds until the next one. Being text,
marks outlast any joining of code, and no code can be taken for one: its strings hold these
control characters only as escapes.
"""

import ast
import re
from collections.abc import Iterable
from typing import TypeVar

MARK = re.compile("(\x01[^\x02]*\x02)")
NOWHERE = "\x01\x02"  # What follows comes from no Python.
Place = tuple[str, int, int]  # a module, and a line and a column as a source map counts them
Node = TypeVar("Node", bound=ast.AST)


def mark_all(nodes: Iterable[ast.AST], module: str, text: str) -> None:
    lines = text.encode().split(b"\n")
    for node in nodes:
        if isinstance(node, ast.stmt | ast.expr | ast.ExceptHandler):
            line, offset = start_of(node)
            column = width(lines[line - 1][:offset].decode(errors="ignore"))
            vars(node)["mark"] = f"\x01{module}:{line - 1}:{column}\x02"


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


def place_of(mark: str) -> Place | None:
    if mark == NOWHERE:
        return None
    module, line, column = mark[1:-1].rsplit(":", 2)
    return module, int(line), int(column)


def unmarked(code: str) -> str:
    return MARK.sub("", code)


def width(text: str) -> int:
    """JavaScript counts an emoji as two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2
