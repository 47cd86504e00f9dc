"""Lists, tuples, sets, dicts, comprehensions and f-strings."""

import ast
import re

from parlour.compile.lower.context import ANY, Context, Kinds, Value
from parlour.compile.lower.loops import Source, source_of
from parlour.compile.lower.nodes import (
    array,
    assign,
    call,
    constant,
    dot,
    function,
    name,
    operator,
    runtime,
    table,
)
from parlour.compile.lower.operators import STR
from parlour.compile.lower.scopes import Comprehension
from parlour.compile.marks import marked

CONVERSIONS = {ord("s"): "py_str", ord("r"): "py_repr", ord("a"): "py_ascii"}


def collected(kind: str, items: ast.expr, held: Kinds) -> Value:
    maker = {"tuple": "as_tuple", "set": "py_set", "dict": "from_pairs"}.get(kind)
    return Value(runtime(maker, items) if maker else items, frozenset({kind}), held)


def listing(cx: Context, node: ast.List | ast.Tuple | ast.Set) -> Value:
    kind = type(node).__name__.lower()
    if any(isinstance(each, ast.Starred) for each in node.elts):
        runs = [
            cx.expr(e.value) if isinstance(e, ast.Starred) else array([cx.expr(e)])
            for e in node.elts
        ]
        return collected(kind, runtime("joined", *runs), ANY)
    values = [cx.value(each) for each in node.elts]
    held = frozenset(kind for value in values for kind in value.kinds)
    return collected(kind, array([value.node for value in values]), held or ANY)


def mapping(cx: Context, node: ast.Dict) -> Value:
    pairs = list(zip(node.keys, node.values, strict=True))
    names = [
        getattr(key, "value", None) if isinstance(key, ast.Constant) else None for key in node.keys
    ]
    # JavaScript would move "7" to the front, and takes "__proto__" for an order.
    if all(isinstance(each, str) and not re.fullmatch("[0-9]+|__proto__", each) for each in names):
        entries = ast.Dict(
            [constant(each) for each in names], [cx.expr(each) for each in node.values]
        )
        return Value(entries, frozenset({"dict"}))
    if None not in node.keys:
        rows = [array([cx.expr(key), cx.expr(value)]) for key, value in pairs if key]
        return collected("dict", array(rows), ANY)
    result = table({})
    for key, value in pairs:
        result = runtime("absorb", result, cx.expr(ast.Dict([key], [value]) if key else value))
    return Value(result, frozenset({"dict"}))


def comprehension(cx: Context, node: Comprehension) -> Value:
    """A function of its own, which is given what its first loop reads."""
    if any(clause.is_async for clause in node.generators):
        cx.refuse("the browser has no `async for`", "`await` in a plain loop")
    is_lazy = isinstance(node, ast.GeneratorExp)
    outside = set(ast.walk(node.generators[0].iter))
    awaits = any(isinstance(part, ast.Await) for part in set(ast.walk(node)) - outside)
    if is_lazy and awaits:
        cx.refuse("a generator can't wait in the browser", "a list comprehension")
    first = source_of(cx, node.generators[0].iter)
    parameters = [cx.temporary() for _ in first.values]
    result = cx.temporary()
    with cx.entering(node):
        if isinstance(node, ast.DictComp):
            element, item = node.key, Value(array([cx.expr(node.key), cx.expr(node.value)]))
        else:
            element, item = node.elt, cx.value(node.elt)
        step = ast.Yield(item.node) if is_lazy else call(dot(name(result), "push"), item.node)
        body: list[ast.stmt] = [marked(ast.Expr(Value(step)), element)]
        for clause in reversed(node.generators):
            for condition in reversed(clause.ifs):
                body = [marked(ast.If(condition, body, []), condition)]
            passed = Source([name(each) for each in parameters], first.step)
            values = passed if clause is node.generators[0] else clause.iter
            body = [marked(ast.For(clause.target, values, body, []), clause.target)]
        body = cx.block(body)
        if not is_lazy:
            body = [assign(result, array([])), *body, ast.Return(name(result))]
        lowered = call(function(parameters, cx.declarations() + body, awaits), *first.values)
    kind = {ast.ListComp: "list", ast.SetComp: "set", ast.DictComp: "dict"}.get(type(node), "any")
    return collected(
        kind, ast.Await(lowered) if awaits else lowered, ANY if kind == "dict" else item.kinds
    )


def template(cx: Context, node: ast.JoinedStr) -> Value:
    return Value(operator("+", *[cx.expr(part) for part in node.values or [constant("")]]), STR)


def field(cx: Context, node: ast.FormattedValue) -> Value:
    value = cx.value(node.value)
    if node.conversion in CONVERSIONS:
        value = Value(runtime(CONVERSIONS[node.conversion], value.node), STR)
    if node.format_spec:
        return Value(runtime("py_format", value.node, cx.expr(node.format_spec)), STR)
    if value.is_a("str"):
        return value
    return Value(
        runtime("py_format" if "__format__" in cx.program.members else "py_str", value.node), STR
    )


def waiting(cx: Context, node: ast.Await | ast.Yield | ast.YieldFrom) -> ast.expr:
    value = cx.expr(node.value) if node.value else constant(None)
    if isinstance(node, ast.Await):
        return ast.Await(value)
    if isinstance(cx.scope.node, ast.AsyncFunctionDef):
        cx.refuse("the browser has no `async` generators", "a function that returns a list")
    return (
        ast.Yield(value)
        if isinstance(node, ast.Yield)
        else ast.YieldFrom(runtime("delegate", value))
    )
