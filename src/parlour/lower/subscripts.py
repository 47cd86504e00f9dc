"""Indexes and slices: to read, to write and to delete."""

import ast

from parlour.lower.context import INTS, Context, Value
from parlour.lower.imports import is_type
from parlour.lower.nodes import assign, constant, index, mend, operator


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
            return mend("cut_text" if owner.is_a("str") else "cut", owner.node, start, stop)
        return mend(
            "stride" if owner.is_a("str", "list", "tuple") else "slice_any",
            owner.node,
            start,
            stop,
            step,
        )
    key = key_of(cx, owner, node.slice)
    if owner.is_a("list", "tuple") and key.kinds <= INTS:
        if isinstance(key.node, ast.Constant) and str(key.node.value).startswith("-"):
            return mend("item_at", owner.node, key.node)
        # As fast as JavaScript where there is an item. The mend sees to the rest.
        (items, same_items), (place, same_place) = cx.twice(owner), cx.twice(key)
        found = index(items.node, place.node)
        return operator("??", found, mend("item_at", same_items.node, same_place.node))
    if owner.is_a("foreign"):
        return index(owner.node, key.node)
    if owner.is_a("str") and key.kinds <= INTS:
        return mend("letter_at", owner.node, key.node)
    return mend("entry_of" if owner.is_a("dict") else "get_any", owner.node, key.node)


def store(cx: Context, node: ast.Subscript, value: ast.expr) -> ast.stmt:
    owner = cx.value(node.value)
    if isinstance(node.slice, ast.Slice):
        return ast.Expr(mend("set_slice", owner.node, *bounds(cx, node.slice), value))
    key = key_of(cx, owner, node.slice)
    if owner.is_a("list") and key.kinds <= INTS:
        items, again = cx.twice(owner)
        return assign(index(items.node, mend("place_for", again.node, key.node)), value)
    if owner.is_a("foreign"):
        return assign(index(owner.node, key.node), value)
    return ast.Expr(
        mend("set_entry" if owner.is_a("dict") else "set_any", owner.node, key.node, value)
    )


def delete(cx: Context, node: ast.Subscript) -> ast.stmt:
    owner = cx.value(node.value)
    if isinstance(node.slice, ast.Slice):
        return ast.Expr(mend("delete_slice", owner.node, *bounds(cx, node.slice)))
    return ast.Expr(
        mend("dict_pop" if owner.is_a("dict") else "delete_any", owner.node, cx.expr(node.slice))
    )
