"""Attributes, and the methods of the built-in types."""

import ast
import builtins
from types import GeneratorType

from parlour.compile.lower.context import Context, Value
from parlour.compile.lower.imports import fetch, path_of
from parlour.compile.lower.names import built_in
from parlour.compile.lower.nodes import (
    call,
    constant,
    dot,
    name,
    runtime,
    runtime_name,
    table,
    variable,
)
from parlour.compile.lower.scopes import Function

# Each type that has methods, and the type whose methods serve it.
FAMILIES = {
    **{kind: kind for kind in ("dict", "float", "generator", "int", "list", "set", "str")},
    **{"bool": "int", "frozenset": "set", "range": "list", "tuple": "list"},
    **{"bytearray": "bytes", "bytes": "bytes", "dict_items": "set", "dict_keys": "set"},
}
UNNAMED = {"dict_items": type({}.items()), "dict_keys": type({}.keys()), "generator": GeneratorType}
TYPES = {kind: UNNAMED.get(kind) or getattr(builtins, kind) for kind in FAMILIES}
OF_THE_TYPE = {"fromkeys", "maketrans"}  # They take no instance.
ALWAYS_THERE = {"__cause__", "__init__"}


def spelled(cx: Context, attribute: str) -> str:
    """Its name in JavaScript. `js_from` is the way to a member that is a keyword in Python."""
    owner = next((s.node for s in cx.scope.chain() if isinstance(s.node, ast.ClassDef)), None)
    if owner and attribute.startswith("__") and not attribute.endswith("__"):
        return f"_{owner.name.lstrip('_')}{attribute}"
    return attribute.removeprefix("js_")


def candidates(cx: Context, node: ast.Attribute, owner: Value) -> dict[str, str]:
    """The runtime's version of this method, for each built-in type that the owner may be of."""
    having = [kind for kind in FAMILIES if hasattr(TYPES[kind], node.attr)]
    methods = {kind: f"{FAMILIES[kind]}_{node.attr}" for kind in having}
    offered = {kind: methods[kind] for kind in having if methods[kind] in cx.program.runtime}
    if node.attr in OF_THE_TYPE:
        offered = {}
    hint = {
        "int" if kind == "small" else kind for kind in cx.hint(node.value) | owner.kinds - {"any"}
    }
    is_special = node.attr.startswith("__") and node.attr.endswith("__")
    missing = hint.intersection(having) - offered.keys()
    if node.attr not in cx.program.members | ALWAYS_THERE and not offered and "foreign" not in hint:
        missing |= {"an object"} if is_special else set(having[:1])
    if missing and node.attr not in ALWAYS_THERE:
        advice = "an operator or a built-in function" if is_special else "a function of your own"
        cx.refuse(f"in the browser, {min(missing)} has no `{node.attr}`", advice)
    if "any" in owner.kinds:
        return {} if is_self(cx, node.value) else offered
    return {kind: offered[kind] for kind in offered if kind in hint}


def is_self(cx: Context, node: ast.expr) -> bool:
    home = cx.scope.home_of("self") if isinstance(node, ast.Name) and node.id == "self" else None
    return bool(home and home.outer and isinstance(home.outer.node, ast.ClassDef))


def only_method(owner: Value, methods: dict[str, str]) -> str:
    """The one method that serves all that the owner may be, or ""."""
    kinds = {"int" if kind == "small" else kind for kind in owner.kinds - {"None"}}
    chosen = {methods.get(kind, "") for kind in kinds}
    return chosen.pop() if len(chosen) == 1 else ""


def choices(methods: dict[str, str]) -> ast.expr:
    return table({kind: name(runtime_name(each)) for kind, each in methods.items()})


def without_owner(cx: Context, node: ast.Attribute) -> ast.expr | None:
    """`math.pi`, `str.lower` and `super().draw`, in which what is before the dot is no value."""
    if path := path_of(cx, node):
        return fetch(cx, path)
    kind = built_in(cx, node.value)
    if kind in FAMILIES and node.attr != "__name__":
        if (
            hasattr(TYPES[kind], node.attr)
            and f"{FAMILIES[kind]}_{node.attr}" in cx.program.runtime
        ):
            return name(runtime_name(f"{FAMILIES[kind]}_{node.attr}"))
        return cx.refuse(
            f"in the browser, {kind} has no `{node.attr}`", "a function of your own"
        ).node
    if isinstance(node.value, ast.Call) and built_in(cx, node.value.func) == "super":
        given = [cx.expr(argument) for argument in node.value.args] or own_class(cx)
        if len(given) == 2:
            return runtime("inherited", *given, constant(spelled(cx, node.attr)))
    return None


def own_class(cx: Context) -> list[ast.expr]:
    """The arguments that `super()` leaves out."""
    for scope in cx.scope.chain():
        if scope.outer and scope.outer.alias and isinstance(scope.node, Function):
            parameters = [*scope.node.args.posonlyargs, *scope.node.args.args]
            return [name(scope.outer.alias), *[name(variable(each.arg)) for each in parameters[:1]]]
    return []


def load(cx: Context, node: ast.Attribute) -> ast.expr:
    if found := without_owner(cx, node):
        return found
    owner = cx.value(node.value)
    if node.attr in ("__class__", "__name__"):
        return runtime("py_type" if node.attr == "__class__" else "name_of", owner.node)
    methods = candidates(cx, node, owner)
    if only := only_method(owner, methods):
        return call(dot(name(runtime_name(only)), "bind"), constant(None), owner.node)
    if methods:
        return runtime("member", owner.node, constant(node.attr), choices(methods))
    if node.attr in cx.program.methods and owner.kinds & {"any", "instance"}:
        if cx.hint(node) & {"any", "function"}:
            return runtime("method_of", owner.node, constant(spelled(cx, node.attr)))
    return dot(owner.node, spelled(cx, node.attr))
