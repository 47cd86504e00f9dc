"""Indexes and slices: to read, to write and to delete."""

import ast

from parlour.compile.lower.context import INTS, Context, Value
from parlour.compile.lower.imports import is_type
from parlour.compile.lower.nodes import assign, constant, index, operator, runtime


def key_of(cx: Context, owner: Value, node: ast.expr) -> Value:
    """An index can't be near 2**53, so sums in one need no care."""
    if owner.is_a("list", "tuple", "str") and isinstance(node, ast.BinOp):
        if isinstance(node.op, ast.Add | ast.Sub):
            left, right = key_of(cx, owner, node.left), key_of(cx, owner, node.right)
            if left.kinds | right.kinds <= INTS:
                sign = "+" if isinstance(node.op, ast.Add) else "-"
                return Value(operator(sign, left.node, right.node), INTS)
            return cx.value(ast.BinOp(left, node.op, right))
    if isinstance(node, ast.Tuple) and any(isinstance(part, ast.Slice) for part in node.elts):
        return cx.refuse("the browser has no slices in a tuple", "one index at a time")
    return cx.value(node)


def bounds(cx: Context, node: ast.Slice) -> list[ast.expr]:
    return [
        cx.expr(part) if part else constant(None) for part in (node.lower, node.upper, node.step)
    ]


def load(cx: Context, node: ast.Subscript) -> ast.expr:
    owner = cx.value(node.value)
    if is_type(cx, node.value) and isinstance(node.value, ast.Name):
        return owner.node  # As in `list[int]()`.
    if isinstance(node.slice, ast.Slice):
        start, stop, step = bounds(cx, node.slice)
        if node.slice.step is None and (owner.is_a("str") or owner.is_a("list", "tuple")):
            return runtime("cut_text" if owner.is_a("str") else "cut", owner.node, start, stop)
        return runtime(
            "stride" if owner.is_a("str", "list", "tuple") else "slice_any",
            owner.node,
            start,
            stop,
            step,
        )
    key = key_of(cx, owner, node.slice)
    if owner.is_a("list", "tuple") and key.kinds <= INTS:
        if isinstance(key.node, ast.Constant) and str(key.node.value).startswith("-"):
            return runtime("item_at", owner.node, key.node)
        # As fast as JavaScript where there is an item. The runtime sees to the rest.
        (items, same_items), (place, same_place) = cx.twice(owner), cx.twice(key)
        found = index(items.node, place.node)
        return operator("??", found, runtime("item_at", same_items.node, same_place.node))
    if owner.is_a("foreign"):
        return index(owner.node, key.node)
    if owner.is_a("str") and key.kinds <= INTS:
        return runtime("letter_at", owner.node, key.node)
    return runtime("entry_of" if owner.is_a("dict") else "get_any", owner.node, key.node)


def store(cx: Context, node: ast.Subscript, value: ast.expr) -> ast.stmt:
    owner = cx.value(node.value)
    if isinstance(node.slice, ast.Slice):
        return ast.Expr(runtime("set_slice", owner.node, *bounds(cx, node.slice), value))
    key = key_of(cx, owner, node.slice)
    if owner.is_a("list") and key.kinds <= INTS:
        items, again = cx.twice(owner)
        return assign(index(items.node, runtime("place_for", again.node, key.node)), value)
    if owner.is_a("foreign"):
        return assign(index(owner.node, key.node), value)
    return ast.Expr(
        runtime("set_entry" if owner.is_a("dict") else "set_any", owner.node, key.node, value)
    )


def delete(cx: Context, node: ast.Subscript) -> ast.stmt:
    owner = cx.value(node.value)
    if isinstance(node.slice, ast.Slice):
        return ast.Expr(runtime("delete_slice", owner.node, *bounds(cx, node.slice)))
    return ast.Expr(
        runtime("dict_pop" if owner.is_a("dict") else "delete_any", owner.node, cx.expr(node.slice))
    )
