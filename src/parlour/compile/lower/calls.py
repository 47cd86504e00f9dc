"""Calls. One to a built-in must fit the parameters of its namesake in the runtime."""

import ast

from parlour.compile.lower import members
from parlour.compile.lower.context import INTS, NUMBERS, Context, Value
from parlour.compile.lower.imports import path_of
from parlour.compile.lower.names import built_in
from parlour.compile.lower.nodes import array, call, constant, dot, operator, runtime, spread
from parlour.compile.lower.operators import BOOL, SMALL

# These read all of a generator at once, and a list is faster.
EAGER = {"dict", "frozenset", "join", "list", "max", "min", "set", "sorted", "sum", "tuple"}
KINDS = {
    kind: [kind] for kind in ("bool", "dict", "float", "frozenset", "list", "set", "str", "tuple")
}
KINDS["int"] = ["int", "bool"]
CALLABLE_WITHOUT_NEW = {"Array", "BigInt", "Boolean", "Number", "Object", "String", "Symbol"}


def lower(cx: Context, node: ast.Call) -> ast.expr | Value:
    if path_of(cx, node.func) == "typing.cast" and len(node.args) == 2:
        return cx.expr(node.args[1])
    called = built_in(cx, node.func)
    plain = not node.keywords and not any(isinstance(each, ast.Starred) for each in node.args)
    if called == "isinstance" and plain and len(node.args) == 2:
        return Value(instance_test(cx, cx.value(node.args[0]), node.args[1]), BOOL)
    if isinstance(node.func, ast.Attribute):
        function = members.without_owner(cx, node.func)
        if function is None:
            return method(cx, node, node.func)
    else:
        function = cx.expr(node.func)
    values = arguments(cx, node, called)
    if plain and (short := shortcut(called, values)):
        return short
    match called, nodes := [value.node for value in values]:
        case "hasattr", [_, ast.Constant(str(attribute))]:
            having = [
                constant(kind) for kind, cls in members.TYPES.items() if hasattr(cls, attribute)
            ]
            return runtime("has_member", *nodes, array(having))
        case "getattr", [_, ast.Constant(str(attribute)), *fallback]:
            if any(hasattr(cls, attribute) for cls in members.TYPES.values()):
                if not fallback:
                    return cx.value(ast.Attribute(values[0], attribute, ast.Load()))
                if attribute not in cx.program.members:
                    cx.refuse(
                        "getattr() doesn't find a built-in type's method", "hasattr() and a dot"
                    )
    if isinstance(function, ast.Name):
        check_fit(cx, function.id.removeprefix("$") if function.id[0] == "$" else "", node, 0)
    return call(function, *nodes)


def arguments(cx: Context, node: ast.Call, called: str) -> list[Value]:
    values = []
    for given in node.args:
        if isinstance(given, ast.Starred):
            values.append(Value(spread(runtime("each", cx.expr(given.value)))))
        elif isinstance(given, ast.GeneratorExp) and called in EAGER:
            values.append(cx.value(ast.ListComp(given.elt, given.generators)))
        else:
            values.append(cx.value(given))
    if node.keywords:
        keys = [constant(each.arg) if each.arg else None for each in node.keywords]
        named = cx.expr(ast.Dict(keys, [each.value for each in node.keywords]))
        values.append(
            Value(
                spread(runtime("any_keywords", named))
                if None in keys
                else runtime("keywords", named)
            )
        )
    return values


def shortcut(called: str, values: list[Value]) -> Value | None:
    """Less than the whole built-in, where the types allow: faster, and less for a page to load."""
    nodes = [value.node for value in values]
    numeric = all(value.kinds <= NUMBERS for value in values)
    match called, values:
        case "len", [value] if value.is_a("list", "tuple"):
            return Value(dot(value.node, "length"), SMALL)
        case "len", [value] if value.is_a("str"):
            return Value(dot(runtime("letters", value.node), "length"), SMALL)
        case "len", [value]:
            return Value(runtime("py_len", value.node), SMALL)
        case "str", [value] if value.is_a("str"):
            return value
        case "round", [value] if numeric:
            return Value(runtime("round_whole", value.node), frozenset({"int"}))
        case "sum", [value] if value.items <= INTS:
            return Value(runtime("sum_ints", value.node), INTS)
        case "sum", [value] if value.items <= NUMBERS:
            return Value(runtime("sum_numbers", value.node), NUMBERS)
        case "min" | "max", [a, b] if numeric:
            return Value(
                runtime("lesser" if called == "min" else "greater", *nodes), a.kinds | b.kinds
            )
    return None


def instance_test(cx: Context, value: Value, wanted: ast.expr) -> ast.expr:
    options, kinds, others = [wanted], [], []
    for option in options:
        match option:
            case ast.Tuple(parts):
                options += parts
            case ast.BinOp(left, ast.BitOr(), right):
                options += [left, right]
            case ast.Constant(None):
                kinds.append("NoneType")
            case _ if built_in(cx, option) in KINDS:
                kinds += KINDS[built_in(cx, option)]
            case _:
                others.append(option)
    first, again = cx.twice(value) if len(others) + bool(kinds) > 1 else (value, value)
    tests = (
        [runtime("is_kind", first.node, array([constant(kind) for kind in kinds]))] if kinds else []
    )
    for other in others:
        cls = cx.value(other)
        how = "is_of" if cls.is_a("class") else "py_isinstance"
        tests.append(runtime(how, again.node if tests else first.node, cls.node))
    return operator("||", *tests) if tests else constant(False)


def method(cx: Context, node: ast.Call, function: ast.Attribute) -> ast.expr:
    if function.attr == "__class__":
        return call(cx.expr(function), *[value.node for value in arguments(cx, node, "")])
    if isinstance(function.value, ast.Name) and function.value.id == "window":
        if function.attr[0].isupper() and function.attr not in CALLABLE_WITHOUT_NEW:
            cx.refuse("a JavaScript class needs `new`", f"construct(window.{function.attr}, ...)")
    owner = cx.value(function.value)
    methods = members.candidates(cx, function, owner)
    only = members.only_method(owner, methods)
    values = arguments(cx, node, function.attr if only else "")
    given = [for_browser(value) if "foreign" in owner.kinds else value.node for value in values]
    if only:
        check_fit(cx, only, node, 1)
        return runtime(only, owner.node, *given)
    if methods:
        return runtime(
            "call_member", owner.node, constant(function.attr), members.choices(methods), *given
        )
    return call(dot(owner.node, members.spelled(cx, function.attr)), *given)


def for_browser(value: Value) -> ast.expr:
    """With whole floats out of their boxes, which some of the browser's functions won't open."""
    match value.node:
        case ast.Call(ast.Name("$real"), [number]):
            return number
        case ast.Dict(keys, parts):
            opened = [
                Value(part, NUMBERS if isinstance(part, ast.Call) else INTS) for part in parts
            ]
            return ast.Dict(keys, [for_browser(part) for part in opened])
    return runtime("unboxed", value.node) if "float" in value.kinds else value.node


def check_fit(cx: Context, identifier: str, node: ast.Call, bound: int) -> None:
    taken = cx.program.runtime.get(identifier)
    if taken is None:
        return
    positional = [each.arg for each in [*taken.posonlyargs, *taken.args]]
    required = len(positional) - len(taken.defaults)
    named = {*positional[required:], *(each.arg for each in taken.kwonlyargs), None}
    count = bound + len(node.args)
    if any(isinstance(each, ast.Starred) for each in node.args):
        count = required
    unknown = [each.arg for each in node.keywords if each.arg not in named and not taken.kwarg]
    shown = identifier.partition("_")[2]
    encodings = [each.value for each in node.keywords if each.arg == "encoding"]
    encodings += node.args[len(positional) - 1 - bound :] if positional[-1:] == ["encoding"] else []
    if any(
        str(getattr(each, "value", "")).lower() not in ("ascii", "utf-8", "utf8")
        for each in encodings[:1]
    ):
        cx.refuse("the browser has only UTF-8", '"utf-8", in quotes')
    if unknown:
        cx.refuse(
            f"in the browser, {shown}() takes no `{unknown[0]}=`", "the value by position, or none"
        )
    elif count < required or (count > len(positional) and not taken.vararg):
        usual = ", ".join(positional[bound:])
        cx.refuse(f"in the browser, {shown}() doesn't take these arguments", f"{shown}({usual})")


def as_statement(lowered: ast.expr) -> ast.expr:
    """Where the result isn't used, JavaScript's own method will do."""
    match lowered:
        case ast.Call(ast.Name("$list_append"), [items, value]):
            return call(dot(items, "push"), value)
    return lowered
