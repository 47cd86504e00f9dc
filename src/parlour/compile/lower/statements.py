"""Conditions, exceptions and `with`."""

import ast

from parlour.compile.lower.assignments import store
from parlour.compile.lower.calls import as_statement
from parlour.compile.lower.context import Context, Value
from parlour.compile.lower.imports import path_of, store_name
from parlour.compile.lower.nodes import assign, call, constant, dot, name, negation, runtime, when
from parlour.compile.lower.operators import test
from parlour.compile.marks import marked


def expression(cx: Context, node: ast.Expr) -> list[ast.stmt]:
    return (
        []
        if isinstance(node.value, ast.Constant)
        else [ast.Expr(as_statement(cx.expr(node.value)))]
    )


def condition(cx: Context, node: ast.If) -> list[ast.stmt]:
    if path_of(cx, node.test) == "typing.TYPE_CHECKING":
        return cx.block(node.orelse)
    return [when(test(cx, node.test), cx.block(node.body), cx.block(node.orelse))]


def returning(cx: Context, node: ast.Return) -> list[ast.stmt]:
    return [ast.Return(cx.expr(node.value) if node.value else constant(None))]


def raising(cx: Context, node: ast.Raise) -> list[ast.stmt]:
    if node.exc is None:
        if not cx.scope.handling:
            cx.refuse("a bare `raise` works only inside `except`", "`raise error`")
        return [ast.Raise(name(each), None) for each in cx.scope.handling[-1:]]
    given = [cx.expr(part) for part in (node.exc, node.cause) if part]
    return [ast.Raise(runtime("raised", *given), None)]


def asserting(cx: Context, node: ast.Assert) -> list[ast.stmt]:
    failed = negation(test(cx, node.test))
    error = runtime("py_AssertionError", *([cx.expr(node.msg)] if node.msg else []))
    return [when(failed, [ast.Raise(runtime("raised", error), None)])]


def attempt(
    body: list[ast.stmt], error: str, handler: list[ast.stmt], final: list[ast.stmt]
) -> ast.stmt:
    """JavaScript's `try`, with one handler for everything."""
    return ast.Try(body, [ast.ExceptHandler(None, error, handler)] if error else [], [], final)


def trying(cx: Context, node: ast.Try) -> list[ast.stmt]:
    steps = cx.block(node.body)
    if node.handlers:
        error = cx.temporary()
        cx.scope.handling.append(error)
        chain: list[ast.stmt] = [ast.Raise(name(error), None)]
        for handler in reversed(node.handlers):
            exception = runtime("caught", name(error))
            body = [store_name(cx, handler.name, exception)] if handler.name else []
            body += cx.block(handler.body)
            chain = (
                [when(runtime("catches", name(error), cx.expr(handler.type)), body, chain)]
                if handler.type
                else body
            )
            chain = [marked(step, handler) for step in chain]
        cx.scope.handling.pop()
        if node.orelse:
            passed = cx.temporary()
            tried = attempt([*steps, assign(passed, constant(True))], error, chain, [])
            steps = [
                assign(passed, constant(False)),
                tried,
                when(name(passed), cx.block(node.orelse)),
            ]
        else:
            steps = [attempt(steps, error, chain, [])]
    return (
        [attempt(steps, "", [], cx.block(node.finalbody) or [ast.Pass()])]
        if node.finalbody
        else steps
    )


def managing(cx: Context, node: ast.With) -> list[ast.stmt]:
    first, *others = node.items
    steps: list[ast.stmt] = []
    manager = cx.keep(cx.value(first.context_expr), steps).node
    entered = cx.keep(Value(call(dot(manager, "__enter__"))), steps)
    body = store(cx, first.optional_vars, entered) if first.optional_vars else []
    body += managing(cx, ast.With(others, node.body)) if others else cx.block(node.body)
    error, is_open = cx.temporary(), cx.temporary()
    handled = runtime("py_bool", runtime("leave", manager, name(error)))
    handler = [
        assign(is_open, constant(False)),
        when(negation(handled), [ast.Raise(name(error), None)]),
    ]
    final = when(name(is_open), [ast.Expr(runtime("leave", manager, constant(None)))])
    return [*steps, assign(is_open, constant(True)), attempt(body, error, handler, [final])]
