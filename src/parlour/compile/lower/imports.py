"""Imports. The program's own are hoisted, and the library's lead to the runtime."""

import ast

from parlour.compile.lower.advice import plain_form
from parlour.compile.lower.context import Context, Value
from parlour.compile.lower.nodes import assign, name, operator, runtime_name, variable
from parlour.compile.lower.scopes import Scope

LIBRARY = {"dataclasses", "math"}
# What comes from these serves annotations only.
TYPING = {"__future__", "collections.abc", "typing"}


def imported(cx: Context, identifier: str) -> str:
    """The dotted path that a name stands for, if an import is what binds it. Otherwise ""."""
    home = cx.scope.home_of(identifier)
    return paths(home).get(identifier, "") if home else ""


def paths(scope: Scope) -> dict[str, str]:
    if scope.paths is None:
        scope.paths = {}
        for node in scope.nodes:
            if isinstance(node, ast.Import):
                for alias in node.names:
                    top = alias.name.split(".")[0]
                    scope.paths[alias.asname or top] = alias.name if alias.asname else top
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    scope.paths[alias.asname or alias.name] = f"{node.module}.{alias.name}"
    return scope.paths


def path_of(cx: Context, node: ast.expr) -> str:
    """Such as "math.pi" for `math.pi`, and for `pi` after `from math import pi`."""
    if isinstance(node, ast.Attribute):
        owner = path_of(cx, node.value)
        return f"{owner}.{node.attr}" if is_module(cx, owner) else ""
    return imported(cx, node.id) if isinstance(node, ast.Name) else ""


def is_module(cx: Context, path: str) -> bool:
    return path in cx.program.modules or path in LIBRARY or path in TYPING or path == "collections"


def is_typing(path: str) -> bool:
    return path.rpartition(".")[0] in TYPING


def fetch(cx: Context, path: str, known_as: str = "") -> ast.expr:
    """A module, or a name in one."""
    source, _, member = path.rpartition(".")
    if source in LIBRARY:
        if f"{source}_{member}" not in cx.program.runtime:
            return cx.refuse(f"the browser has no `{path}`", plain_form(source, [member])).node
        return name(runtime_name(f"{source}_{member}"))
    if is_typing(path):
        return cx.refuse(f"`{member}` serves annotations only", "a plain class or function").node
    known_as = known_as or path.replace(".", "$") + "$"
    if path in cx.program.modules:
        cx.imports[known_as] = ast.Import([ast.alias(path, known_as)])
    elif is_module(cx, path):
        cx.refuse(f"`{path}` is not a value in the browser", "the names in it")
    else:
        original = variable(member)
        alias = ast.alias(original, None if known_as == original else known_as)
        cx.imports[known_as] = ast.ImportFrom(source, [alias], 0)
    return name(known_as)


def store_name(cx: Context, identifier: str, value: ast.expr) -> ast.stmt:
    if cx.scope.home_of(identifier) is cx.scope:
        return assign(variable(identifier), value)
    return ast.Expr(operator("=", name(variable(identifier)), value))


def whole(cx: Context, node: ast.Import) -> list[ast.stmt]:
    for alias in node.names:
        if alias.name in cx.program.modules:
            fetch(cx, alias.name)
    return []


def some(cx: Context, node: ast.ImportFrom) -> list[ast.stmt]:
    steps = []
    for alias in node.names:
        cx.line = alias.lineno
        path, known_as = f"{node.module}.{alias.name}", alias.asname or alias.name
        if path in cx.program.modules:
            fetch(cx, path)
        elif node.module in LIBRARY:
            steps.append(store_name(cx, known_as, fetch(cx, path)))
        elif node.module in cx.program.modules:
            # JavaScript's import is a constant of the whole module, and follows its source.
            fixed = cx.scope.names[known_as] == 1 and alias.name not in cx.program.rebound
            if cx.scope.outer is None and fixed:
                fetch(cx, path, variable(known_as))
            else:
                steps.append(store_name(cx, known_as, fetch(cx, path)))
    return steps


def is_for_types(cx: Context, node: ast.expr) -> bool:
    """Is it something like `list[int] | None` or `TypeVar("T")`?"""
    match node:
        case ast.BinOp(left, ast.BitOr(), right):
            return any(is_for_types(cx, side) or is_type(cx, side) for side in (left, right))
        case ast.Subscript(owner):
            return is_for_types(cx, owner) or is_type(cx, owner)
        case ast.Call(maker):
            return path_of(cx, maker) in ("typing.TypeVar", "typing.ParamSpec")
    return not isinstance(node, Value) and is_typing(path_of(cx, node))


def is_type(cx: Context, node: ast.expr) -> bool:
    names = "bool", "dict", "float", "frozenset", "int", "list", "set", "str", "tuple", "type"
    if isinstance(node, ast.Name):
        return node.id in names and cx.scope.home_of(node.id) is None
    return isinstance(node, ast.Constant) and node.value is None
