"""Assignments and `del`, with each part worked out once and in Python's order."""

import ast

from parlour.compile.lower import subscripts
from parlour.compile.lower.calls import for_browser
from parlour.compile.lower.context import Context, Value
from parlour.compile.lower.imports import is_for_types, path_of, store_name
from parlour.compile.lower.members import spelled
from parlour.compile.lower.nodes import assign, constant, dot, index, runtime, variable
from parlour.compile.lower.operators import NAMES, in_place


def acts(node: ast.AST) -> bool:
    """Could working it out change anything?"""
    acting = ast.Call | ast.NamedExpr | ast.Await | ast.Yield | ast.YieldFrom
    return any(isinstance(part, acting) for part in ast.walk(node))


def store(cx: Context, target: ast.expr, value: Value) -> list[ast.stmt]:
    if isinstance(target, ast.Name):
        return [store_name(cx, target.id, value.node)]
    if isinstance(target, ast.Subscript):
        return [subscripts.store(cx, target, value.node)]
    if isinstance(target, ast.Attribute):
        if path_of(cx, target):
            cx.refuse("a module can't set another's variable", "a function there that sets it")
        owner = cx.value(target.value)
        if cx.hint(target.value) == {"class"} and value.kinds & {"any", "function"}:
            # A function becomes a method.
            return [
                ast.Expr(
                    runtime("define", owner.node, constant(spelled(cx, target.attr)), value.node)
                )
            ]
        given = for_browser(value) if "foreign" in owner.kinds else value.node
        return [assign(dot(owner.node, spelled(cx, target.attr)), given)]
    if isinstance(target, ast.Starred):
        return store(cx, target.value, value)
    parts: list[ast.expr] = getattr(target, "elts", [])
    stars = [constant(place) for place, part in enumerate(parts) if isinstance(part, ast.Starred)]
    steps: list[ast.stmt] = []
    items = cx.keep(Value(runtime("unpack", value.node, constant(len(parts)), *stars)), steps)
    for place, part in enumerate(parts):
        steps += store(cx, part, Value(index(items.node, constant(place))))
    return steps


def plain(cx: Context, node: ast.Assign) -> list[ast.stmt]:
    steps: list[ast.stmt] = []
    match node:
        case ast.Assign([ast.Name() as alias], given) if is_for_types(cx, given):
            return store(cx, alias, Value(constant(None)))
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(given)) if len(targets) == len(given):
            if not any(isinstance(part, ast.Starred) for part in [*targets, *given]):
                values = [cx.keep(cx.value(each), steps) for each in given]
                for target, value in zip(targets, values, strict=True):
                    steps += store(cx, target, value)
                return steps
    value = cx.value(node.value)
    first = node.targets[0]
    # JavaScript works out the target first.
    is_simple = isinstance(first, ast.Name | ast.Tuple) or (
        isinstance(first, ast.Attribute) and isinstance(first.value, ast.Name)
    )
    if len(node.targets) > 1 or not is_simple and (acts(first) or acts(node.value)):
        value = cx.keep(value, steps)
    return steps + [step for target in node.targets for step in store(cx, target, value)]


def annotated(cx: Context, node: ast.AnnAssign) -> list[ast.stmt]:
    if node.value:
        return plain(cx, ast.Assign([node.target], node.value))
    if isinstance(node.target, ast.Name):
        cx.scope.declared.append(variable(node.target.id))
    return []


def augmented(cx: Context, node: ast.AugAssign) -> list[ast.stmt]:
    steps: list[ast.stmt] = []

    def once(part: ast.expr) -> ast.expr:
        if isinstance(part, ast.Slice):
            return ast.Slice(*[each and once(each) for each in (part.lower, part.upper, part.step)])
        return (
            part
            if isinstance(part, ast.Name) or path_of(cx, part)
            else cx.keep(cx.value(part), steps)
        )

    target: ast.expr = node.target
    if isinstance(target, ast.Attribute):
        target = ast.Attribute(once(target.value), target.attr, ast.Load())
    elif isinstance(target, ast.Subscript):
        target = ast.Subscript(once(target.value), once(target.slice), ast.Load())
    if node.target in cx.types:
        cx.types[target] = cx.types[node.target]
    result = in_place(cx, NAMES[type(node.op)], cx.value(target), cx.value(node.value))
    return steps + store(cx, target, result)


def delete(cx: Context, node: ast.Delete) -> list[ast.stmt]:
    steps: list[ast.stmt] = []
    for target in node.targets:
        if isinstance(target, ast.Subscript):
            steps.append(subscripts.delete(cx, target))
        elif isinstance(target, ast.Attribute):
            steps.append(ast.Delete([dot(cx.expr(target.value), spelled(cx, target.attr))]))
        elif isinstance(target, ast.Tuple | ast.List):
            steps += delete(cx, ast.Delete(target.elts))
    return steps
