"""Built-in functions and methods that are missing, or do less than Python's."""

import ast
import re
from collections.abc import Iterator

from parlour.subset.expressions import FORMAT
from parlour.subset.kinds import CONTAINERS, holds_containers, kind
from parlour.subset.source import Fault, Module

MISSING_METHODS = set(
    """bit_count bit_length casefold center count encode expandtabs format_map is_integer isascii
    isidentifier isprintable istitle ljust maketrans partition removeprefix removesuffix rindex
    rjust rpartition swapcase title translate zfill""".split()
)
# These work only with so many arguments, and without keywords.
LIMITS = {
    "sum": (1, "start + sum(values)"),
    "int": (1, "a loop over the digits"),
    "pow": (2, "a loop that multiplies and takes %"),
    "round": (2, "round(value, places)"),
    "zip": (99, "zip(a, b), after comparing the lengths"),
    ".index": (1, "index() on a slice"),
    ".split": (2, "split(separator, most)"),
    ".strip": (0, "startswith(), endswith() and a slice"),
    ".lstrip": (0, "startswith() and a slice"),
    ".rstrip": (0, "endswith() and a slice"),
}
NEED_LISTS = {"max", "min", "set", "sorted", "tuple", ".extend"}
SORTS = {"max", "min", "sorted", ".sort"}
CALLABLE_WITHOUT_NEW = {"Array", "BigInt", "Boolean", "Number", "Object", "String", "Symbol"}


def methods(module: Module) -> Iterator[str]:
    for node, _ in module.nodes:
        if isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, ast.FunctionDef | ast.AsyncFunctionDef):
                    yield member.name


def faults(node: ast.Call, module: Module, own_methods: set[str]) -> Iterator[Fault]:
    line = node.lineno
    match node.func:
        case ast.Name(name) if name not in module.globals:
            pass
        case ast.Attribute(ast.Name("window"), name) if name[0].isupper():
            if name not in CALLABLE_WITHOUT_NEW:
                yield line, "a JavaScript class needs `new`", f"construct(window.{name}, ...)"
            return
        case ast.Attribute(ast.Constant(str(text)), "format"):
            if re.search(r"\{\w*[:!]", text):
                yield line, *FORMAT
            return
        case ast.Attribute(owner, method):
            # Without types, a method of ours can't be told from a built-in one of the same name.
            if not kind(owner) and (method in own_methods or is_ours(owner, module)):
                return
            if method in MISSING_METHODS or (method == "index" and kind(owner) == "str"):
                yield line, f"{method}() is missing", "a helper, a comprehension or find()"
            name = f".{method}"
        case _:
            return
    yield from arguments(node, name)


def is_ours(owner: ast.expr, module: Module) -> bool:
    """Is it `self` or a module? An imported name in capitals is a constant."""
    if not isinstance(owner, ast.Name) or owner.id.isupper():
        return False
    return owner.id == "self" or any(owner.id == item.known_as for item in module.imports)


def arguments(node: ast.Call, name: str) -> Iterator[Fault]:
    line = node.lineno
    shown = name.lstrip(".")
    if name in LIMITS and (len(node.args) > LIMITS[name][0] or node.keywords):
        yield line, f"{shown}() mishandles this argument", LIMITS[name][1]
    if name in NEED_LISTS and any(isinstance(value, ast.GeneratorExp) for value in node.args):
        yield line, f"{shown}() can't read a generator", "a list comprehension"
    if name in SORTS and orders_containers(node):
        yield line, "tuples and lists are ordered as strings", "a key that is one number"
    if name == "isinstance" and any(isinstance(value, ast.BinOp) for value in node.args[1:]):
        yield line, "isinstance() fails on a union", "a tuple of classes"


def orders_containers(node: ast.Call) -> bool:
    for keyword in node.keywords:
        if keyword.arg == "key":
            return isinstance(keyword.value, ast.Lambda) and kind(keyword.value.body) in CONTAINERS
    if len(node.args) > 1:
        return any(kind(value) in CONTAINERS for value in node.args)
    return any(holds_containers(value) for value in node.args)
