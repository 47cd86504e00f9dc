"""Builders for the trees that Transcrypt is given. run_transcrypt.py explains those with a `$`."""

import ast
from typing import Any

# Words that JavaScript reserves, or that Transcrypt or the lowered code gives a meaning.
RESERVED = set(
    """Infinity NaN arguments case catch const debugger default delete do enum eval export extends
    false function globals implements instanceof interface let new null package private property
    protected public range static super switch this throw true tuple type typeof undefined var
    void""".split()
)
# Under Transcrypt's names for them, which the linker knows to have no effects.
MAKERS = {"make_class": "__class__", "as_tuple": "tuple"}


def variable(identifier: str) -> str:
    return f"{identifier}$" if identifier in RESERVED else identifier


def runtime_name(identifier: str) -> str:
    return MAKERS.get(identifier, f"${identifier}")


def name(identifier: str) -> ast.expr:
    return ast.Name(identifier, ast.Load())


def constant(value: Any) -> ast.expr:
    return ast.Constant(value)


def call(function: ast.expr, *arguments: ast.expr) -> ast.expr:
    return ast.Call(function, list(arguments), [])


def runtime(identifier: str, *arguments: ast.expr) -> ast.expr:
    return call(name(runtime_name(identifier)), *arguments)


def dot(owner: ast.expr, attribute: str) -> ast.expr:
    return ast.Attribute(owner, attribute, ast.Load())


def index(owner: ast.expr, key: ast.expr) -> ast.expr:
    return ast.Subscript(owner, key, ast.Load())


def array(items: list[ast.expr]) -> ast.expr:
    return ast.List(items, ast.Load())


def spread(values: ast.expr) -> ast.expr:
    return ast.Starred(values, ast.Load())


def table(entries: dict[str, ast.expr]) -> ast.expr:
    return ast.Dict([constant(key) for key in entries], list(entries.values()))


def operator(sign: str, first: ast.expr, *others: ast.expr) -> ast.expr:
    """One of JavaScript's own, between the values."""
    match first:
        case ast.Call(ast.Name("$operator"), [ast.Constant("+"), *earlier]) if sign == "+":
            return call(name("$operator"), constant(sign), *earlier, *others)
    return call(name("$operator"), constant(sign), first, *others) if others else first


def negation(test: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), test)


def assign(target: str | ast.expr, value: ast.expr) -> ast.stmt:
    """To a name, this declares it too."""
    return ast.Assign([ast.Name(target, ast.Store()) if isinstance(target, str) else target], value)


def when(test: ast.expr, body: list[ast.stmt], otherwise: list[ast.stmt] | None = None) -> ast.stmt:
    return ast.If(test, body, otherwise or [])


def function(parameters: list[str], body: list[ast.stmt], is_async: bool = False) -> ast.Lambda:
    """A lambda that has statements for its body."""
    listed = ast.arguments([], [ast.arg(each) for each in parameters], None, [], [], None, [])
    made: Any = ast.Lambda(listed, constant(None))
    made.body, made.is_async = body, is_async
    lambda_node: ast.Lambda = made
    return lambda_node
