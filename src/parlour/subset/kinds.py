"""What an expression plainly is, going by its syntax. A variable could be anything."""

import ast

CONTAINERS = {"list", "tuple", "dict", "set"}
RESULTS = {name: name for name in CONTAINERS} | {"sorted": "list", "str": "str", "chr": "str"}
RESULTS |= dict.fromkeys(["abs", "float", "int", "len", "ord", "round", "sum"], "number")
HARMLESS = {*RESULTS, "min", "max", "range"}


def kind(node: ast.AST | None) -> str:
    """One of CONTAINERS, "str", "number", or "" when it doesn't show."""
    match node:
        case ast.List() | ast.ListComp():
            return "list"
        case ast.Tuple():
            return "tuple"
        case ast.Dict() | ast.DictComp():
            return "dict"
        case ast.Set() | ast.SetComp():
            return "set"
        case ast.Constant(str()) | ast.JoinedStr():
            return "str"
        case ast.Constant(int() | float()) | ast.UnaryOp(ast.USub()):
            return "number"
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            return kind(right) or kind(left)
        case ast.Call(ast.Name(name)):
            return RESULTS.get(name, "")
    return ""


def holds_containers(node: ast.AST) -> bool:
    match node:
        case ast.List(elements) | ast.Tuple(elements) | ast.Set(elements):
            return any(kind(element) in CONTAINERS for element in elements)
        case ast.ListComp(element) | ast.SetComp(element) | ast.GeneratorExp(element):
            return kind(element) in CONTAINERS
    return False


def may_act(node: ast.AST) -> bool:
    """Could it matter how often this is evaluated?"""
    return any(
        isinstance(part, ast.Call) and ast.unparse(part.func) not in HARMLESS
        for part in ast.walk(node)
    )


def whole(node: ast.AST) -> int:
    """The value of a literal like 5 or 2**31, otherwise 0."""
    match node:
        case ast.Constant(int(value)):
            return value
        case ast.BinOp(ast.Constant(int(base)), ast.Pow(), ast.Constant(int(power))):
            return int(base ** min(power, 64))
    return 0
