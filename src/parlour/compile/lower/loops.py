"""`for` and `while`."""

import ast

from parlour.compile.lower.assignments import store
from parlour.compile.lower.context import INTS, Context, Value
from parlour.compile.lower.names import built_in
from parlour.compile.lower.nodes import call, constant, name, runtime, variable
from parlour.compile.lower.operators import test


class Source(ast.expr):
    """What a loop reads, lowered: a start and a stop if there is a step, or else the values."""

    def __init__(self, values: list[ast.expr], step: int = 0) -> None:
        self.values, self.step = values, step


def source_of(cx: Context, node: ast.expr) -> Source:
    if isinstance(node, Source):
        return node
    if isinstance(node, ast.Call) and built_in(cx, node.func) == "range" and not node.keywords:
        if 1 <= len(node.args) <= 3 and not any(
            isinstance(each, ast.Starred) for each in node.args
        ):
            values = [cx.value(each) for each in node.args]
            given = [v.node if v.kinds <= INTS else runtime("as_bound", v.node) for v in values]
            start, stop, step, *_ = [
                *([constant(0)] if len(given) == 1 else []),
                *given,
                constant(1),
            ]
            if isinstance(step, ast.Constant) and type(step.value) is int and step.value:
                return Source([start, stop], step.value)
            return Source([runtime("counting", start, stop, step)])
    value = cx.value(node)
    return Source(
        [value.node if value.is_a("list", "tuple", "str") else runtime("each", value.node)]
    )


def for_loop(cx: Context, node: ast.For) -> list[ast.stmt]:
    source, steps = source_of(cx, node.iter), list[ast.stmt]()
    target = node.target
    if source.step:
        # JavaScript's loop reads its bound on every round, and would see a change to its counter.
        bounds = [
            cx.keep(Value(each), steps).node if needs_keeping(each, source) else each
            for each in source.values
        ]
        values = call(name("range"), *bounds, constant(source.step))
    else:
        values = source.values[0]
    if not source.step and isinstance(target, ast.Name) and cx.scope.home_of(target.id) is cx.scope:
        current, first = variable(target.id), []
    else:
        current = cx.temporary()
        first = store(cx, target, Value(name(current)))
    body, otherwise = first + cx.block(node.body), cx.block(node.orelse)
    return [*steps, ast.For(ast.Name(current, ast.Store()), values, body, otherwise)]


def needs_keeping(bound: ast.expr, source: Source) -> bool:
    if isinstance(bound, ast.Name):
        return bound is source.values[1] and not bound.id.startswith("$")
    return True


def while_loop(cx: Context, node: ast.While) -> list[ast.stmt]:
    return [ast.While(test(cx, node.test), cx.block(node.body), cx.block(node.orelse))]
