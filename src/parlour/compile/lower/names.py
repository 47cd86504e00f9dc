"""Names and constants."""

import ast
import builtins
import math

from parlour.compile.lower.context import Context, Value
from parlour.compile.lower.imports import fetch, imported, is_module, is_typing
from parlour.compile.lower.nodes import (
    array,
    constant,
    name,
    operator,
    runtime,
    runtime_name,
    variable,
)
from parlour.compile.lower.scopes import Scope

BROWSER = "games.web.browser"
ADVICE = {
    "complex": "two floats",
    "hash": "it only in `__hash__`, or else a dict or a set",
    "id": "`is`",
    "input": "a field on the page",
    "open": "games.web.storage",
    "slice": "a[start:stop]",
    "super": "super().method(...), in a method",
}


def built_in(cx: Context, node: ast.expr) -> str:
    """The name, if it is one that the program leaves to Python."""
    return node.id if isinstance(node, ast.Name) and not cx.scope.home_of(node.id) else ""


def load(cx: Context, node: ast.Name) -> ast.expr | Value:
    home = cx.scope.home_of(node.id)
    if home is None:
        return undefined_here(cx, node.id)
    if isinstance(home.node, ast.ClassDef):
        return name(home.fields[node.id])
    path = imported(cx, node.id)
    if path == "typing.TYPE_CHECKING":
        return constant(False)
    if is_module(cx, path) or is_typing(path):
        return fetch(cx, path)
    if node.id in counters(home) and not cx.scope.home_of("range"):
        return Value(name(variable(node.id)), frozenset({"small"}))
    return name(variable(node.id))


def counters(scope: Scope) -> set[str]:
    """The local variables that nothing binds but loops that count from 0."""
    if scope.counters is None:
        loops = [node for node in scope.nodes if isinstance(node, ast.For | ast.comprehension)]
        found = []
        for loop in loops:
            match loop.target, loop.iter:
                case ast.Name(counter), ast.Call(
                    ast.Name("range"), [ast.expr()] | [ast.Constant(0 | 1), _]
                ):
                    found.append(counter)
        shared = (
            {
                n
                for each in ast.walk(scope.node)
                if isinstance(each, ast.Nonlocal)
                for n in each.names
            }
            if found
            else set()
        )
        scope.counters = {each for each in found if found.count(each) == scope.names[each]} - shared
    return scope.counters


def undefined_here(cx: Context, identifier: str) -> ast.expr | Value:
    if identifier == "__name__":
        return name(identifier)
    if identifier in ("globalThis", "__new__"):
        if cx.module == BROWSER:
            return name(identifier)
        return cx.refuse(
            f"`{identifier}` is for games/web/browser.py only", f"an import from {BROWSER}"
        )
    if not hasattr(builtins, identifier):
        if identifier in cx.unseen:
            return name(identifier)
        advice = "a definition or an import, outside the typing header"
        return cx.refuse(f"`{identifier}` is not defined", advice)
    in_hash = any(getattr(scope.node, "name", "") == "__hash__" for scope in cx.scope.chain())
    if f"py_{identifier}" in cx.program.runtime and (identifier != "hash" or in_hash):
        return name(runtime_name(f"py_{identifier}"))
    advice = ADVICE.get(identifier, "a function or a class of your own")
    return cx.refuse(f"the browser has no `{identifier}`", advice)


def literal(cx: Context, node: ast.Constant) -> Value:
    value = node.value
    kind = "None" if value is None else type(value).__name__
    lowered: ast.expr = constant(value)
    if isinstance(value, complex):
        return cx.refuse("the browser has no complex numbers", "two floats")
    if isinstance(value, bytes):
        lowered = runtime("py_bytes", array([constant(byte) for byte in value]))
    elif isinstance(value, float):
        lowered = name("Infinity") if math.isinf(value) else lowered
        lowered = runtime("real", lowered) if value.is_integer() else lowered
    elif type(value) is int:
        kind = "small" if value < 2**31 else kind
        lowered = lowered if value < 2**53 else name(f"{value:#x}n")
    elif value is ...:
        return cx.refuse("`...` is not a value in the browser", "None")
    return Value(lowered, frozenset({kind}))


def walrus(cx: Context, node: ast.NamedExpr) -> Value:
    value = cx.value(node.value)
    home = cx.scope.home_of(node.target.id)
    if home is None:
        return cx.refuse("`:=` doesn't work in a class body", "an assignment")
    home.declared.append(variable(node.target.id))
    return Value(
        operator("=", name(variable(node.target.id)), value.node), value.kinds, value.items
    )
