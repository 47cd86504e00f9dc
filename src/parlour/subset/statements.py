"""Statements, functions and classes."""

import ast
from collections.abc import Iterator

from parlour.subset.expressions import TWICE, bound, loop, operation
from parlour.subset.kinds import kind, may_act
from parlour.subset.source import Fault, Module, inside, mentions

SPECIAL_METHODS = {
    f"__{name}__" for name in "bool contains getattr init iter len next repr str".split()
}
RESIZERS = {"append", "clear", "extend", "insert", "pop", "remove"}
PLAIN_CLASS = "a plain class with __init__"


def faults(node: ast.stmt, module: Module) -> Iterator[Fault]:
    line = node.lineno
    match node:
        case ast.AugAssign(target, operator, value):
            yield from operation(line, target, operator, value)
            if isinstance(operator, ast.FloorDiv | ast.Mod | ast.Pow) and may_act(target):
                yield line, *TWICE
        case ast.Delete(targets):
            for place in [target.slice for target in targets if isinstance(target, ast.Subscript)]:
                if isinstance(place, ast.Slice) or kind(place) == "number":
                    yield line, "`del` doesn't shorten a list", "pop(index), or a slice"
        case ast.For(target, values):
            yield from loop(node, target, values)
            yield from counting(node)
        case ast.Assert():
            yield line, "`assert` is skipped", "`if` and `raise`"
        case ast.Match():
            yield line, "`match` fails on load", "`if` and `elif`"
        case ast.AsyncFor() | ast.AsyncWith() | ast.TryStar():
            yield line, "Transcrypt doesn't know this statement", "plain `for` or `try`"
        case ast.Expr(ast.Constant(value)) if value is ...:
            yield line, "`...` doesn't compile", "`pass` or a docstring"
        case ast.Raise(ast.Name(name)) if name[0].isupper():
            yield line, "a class that is raised uncalled is never caught", f"raise {name}()"
        case ast.Try():
            yield from handlers(node, module.name.startswith("games.web."))
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            yield from returns(node)
        case ast.ClassDef():
            yield from members(node)
            yield from self_uses(node)


def counting(node: ast.For) -> Iterator[Fault]:
    """A loop over a range() becomes JavaScript's `for (i = 0; i < stop; i++)`."""
    stop = bound(node.iter)
    if stop is None:
        return
    read = [part for part in ast.walk(stop) if isinstance(part, ast.Name | ast.Attribute)]
    watched = {ast.unparse(part) for part in [*read, node.target]}
    for part in (part for statement in node.body for part in ast.walk(statement)):
        match part:
            case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                changed: ast.expr = part
            case ast.Call(ast.Attribute(changed, method)) if method in RESIZERS:
                pass
            case _:
                continue
        if ast.unparse(changed) in watched and not is_comprehension_variable(changed, node):
            yield changed.lineno, "this changes a range()'s counter or bound", "a separate variable"


def is_comprehension_variable(name: ast.expr, within: ast.AST) -> bool:
    loops = [part for part in ast.walk(within) if isinstance(part, ast.comprehension)]
    return any(name in ast.walk(part.target) for part in loops)


def handlers(node: ast.Try, in_web: bool) -> Iterator[Fault]:
    for handler in node.handlers:
        line = handler.lineno
        if handler.type is None:
            if not in_web:
                yield line, "a bare `except:` is for games/web/ only", "the exception's class"
        elif in_web and mentions(handler.type) & {"Exception", "BaseException"}:
            yield line, "this doesn't catch JavaScript's errors", "a bare `except:`"
    if node.orelse:
        yield node.orelse[0].lineno, "errors in a `try`'s `else` get lost", "code after the `try`"


def returns(node: ast.FunctionDef | ast.AsyncFunctionDef) -> Iterator[Fault]:
    exits = [part for part in inside(node) if isinstance(part, ast.Return)]
    if any(part.value and getattr(part.value, "value", "") is not None for part in exits):
        lines = [part.lineno for part in exits if part.value is None]
        for line in lines if ends(node.body) else [*lines, node.lineno]:
            yield line, "an implicit result fails the test `is None`", "`return None`"


def ends(block: list[ast.stmt]) -> bool:
    """Is the end of the block out of reach?"""
    match block[-1:]:
        case [ast.Return() | ast.Raise() | ast.Match()]:
            return True
        case [ast.If(_, body, otherwise)]:
            return ends(body) and ends(otherwise)
        case [ast.With(_, body)]:
            return ends(body)
        case [ast.Try(body, catches, otherwise, final)]:
            return ends(final) or (ends(otherwise or body) and all(ends(c.body) for c in catches))
        case [ast.While(ast.Constant(True), body)]:
            return not any(map(breaks, body))
        case [ast.For(body=body, orelse=otherwise) | ast.While(body=body, orelse=otherwise)]:
            return ends(otherwise) and not any(map(breaks, body))
    return False


def breaks(node: ast.AST) -> bool:
    inner = node.orelse if isinstance(node, ast.For | ast.While) else ast.iter_child_nodes(node)
    return isinstance(node, ast.Break) or any(map(breaks, inner))


def members(node: ast.ClassDef) -> Iterator[Fault]:
    for decorator in node.decorator_list:
        match decorator:
            case ast.Call(maker, _, [_, *_]) if ast.unparse(maker).endswith("dataclass"):
                yield decorator.lineno, "a dataclass's options don't work", PLAIN_CLASS
    assigned: set[str] = set()
    for member in node.body:
        line = member.lineno
        match member:
            case ast.AnnAssign(value=None):
                yield line, "a field without a value fails on load", PLAIN_CLASS
            case ast.FunctionDef("__post_init__"):
                yield line, "__post_init__ is never called", PLAIN_CLASS
            case ast.FunctionDef(name) if name.startswith("__") and name.endswith("__"):
                if name not in SPECIAL_METHODS:
                    yield line, f"{name} is ignored or misused", "a method with an ordinary name"
            case ast.Assign([target, *_], value) | ast.AnnAssign(target, _, ast.expr() as value):
                if assigned & mentions(value):
                    yield line, "a class body can't read its own fields", "a module constant"
                assigned |= mentions(target)


def self_uses(node: ast.ClassDef) -> Iterator[Fault]:
    methods = {
        member.name
        for member in node.body
        if isinstance(member, ast.FunctionDef) and not member.decorator_list
    }
    for part in ast.walk(node):
        match part:
            case ast.Attribute(ast.Name("self"), "length", ast.Store()):
                yield part.lineno, "an object's `length` is read-only", "another name"
                continue
            case ast.Compare(left, _, others):
                compared = [left, *others]
            case ast.Call(ast.Attribute(_, "removeEventListener"), compared):
                pass
            case _:
                continue
        for value in compared:
            match value:
                case ast.Attribute(ast.Name("self"), name) if name in methods:
                    yield value.lineno, "a method never equals itself", "a variable that keeps it"
