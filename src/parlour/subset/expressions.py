"""Operators, literals, indexes and f-strings."""

import ast
from collections.abc import Iterator

from parlour.subset.kinds import CONTAINERS, holds_containers, kind, may_act, whole
from parlour.subset.source import Comprehension, Fault, Function, defaults, mentions

KEY = "a dict key turns into a string", 'string keys such as f"{x},{y}", or a list'
IDENTITY = "lists, tuples, dicts and sets don't compare by content", "len(), strings or numbers"
FORMAT = "a format spec or conversion is ignored", "a plain f-string and a helper that pads"
BITS = "bit operations wrap at 2**31", "smaller numbers, or *, // and %"
TWICE = "the call runs twice", "a variable that holds its result"


def faults(node: ast.expr) -> Iterator[Fault]:
    line = node.lineno
    match node:
        case (
            ast.Attribute(ast.Await() | ast.Yield())
            | ast.Subscript(ast.Await() | ast.Yield())
            | ast.Call(ast.Await() | ast.Yield())
            | ast.Await(ast.BoolOp())
        ):
            yield line, "the brackets at `await` or `yield` are dropped", "a variable"
        case ast.Name() | ast.Attribute():
            return  # The commonest by far.
        case ast.Subscript(_, ast.UnaryOp(ast.USub())):
            yield line, "a negative index finds nothing", "a[len(a) - 1]"
        case ast.Subscript(ast.Name("tuple" | "dict"), ast.Tuple()):
            yield line, "a type alias fails on load", "the alias under `if TYPE_CHECKING:`"
        case ast.Subscript(_, ast.Tuple()):
            yield line, *KEY
        case ast.BinOp(left, operator, right):
            yield from operation(line, left, operator, right)
        case ast.Compare():
            yield from comparison(node)
        case ast.BoolOp(ast.And(), [first, *_, last]):
            texts = [
                side for side in (first, last) if kind(side) == "str" and type(side) is not ast.Call
            ]
            if texts and not isinstance(first, ast.Compare | ast.UnaryOp):
                yield line, '`and` gives False in place of ""', "b if a else a"
        case ast.List(elements) | ast.Tuple(elements) | ast.Set(elements):
            if any(isinstance(element, ast.Starred) for element in elements):
                if isinstance(getattr(node, "ctx", None), ast.Store):
                    yield line, "a starred assignment doesn't compile", "an index and a slice"
                else:
                    yield line, "a starred element ends up nested", "list(a), then extend(b)"
        case ast.Dict(keys):
            if None in keys:
                yield line, "`**` in a dict doesn't compile", "dict(a), then update(b)"
            if any(kind(key) in ("number", "tuple") for key in keys):
                yield line, *KEY
        case ast.DictComp(key, _, clauses):
            counters = [ast.unparse(each.target) for each in clauses if bound(each.iter)]
            if kind(key) in ("number", "tuple") or ast.unparse(key) in counters:
                yield line, *KEY
        case ast.JoinedStr(parts):
            for part in parts:
                if isinstance(part, ast.FormattedValue):
                    if part.format_spec or part.conversion not in (-1, ord("s")):
                        yield line, *FORMAT
                elif isinstance(part, ast.Constant) and {"{", "}"} & set(str(part.value)):
                    yield line, "a brace in an f-string's text doesn't compile", '"{" + text + "}"'
        case ast.NamedExpr():
            yield line, "`:=` fails on load", "an assignment on a line of its own"
        case ast.Constant(complex()):
            yield line, "complex numbers are missing", "two floats"
    if whole(node) > 2**53:
        yield line, "integers past 2**53 are rounded", "a smaller number"
    if isinstance(node, ast.Set | ast.SetComp) and holds_containers(node):
        yield line, *IDENTITY
    if isinstance(node, Comprehension):
        if mentions(node.generators[0].target) & mentions(node.generators[0].iter):
            yield line, "the loop variable hides what it loops over", "another name"
        for clause in node.generators:
            yield from loop(node, clause.target, clause.iter)


def operation(
    line: int, left: ast.expr, operator: ast.operator, right: ast.expr
) -> Iterator[Fault]:
    kinds = {kind(left), kind(right)}
    match operator:
        case ast.Mod() if kind(left) == "str":
            yield line, "% formatting gives NaN", "an f-string"
        case ast.Mult() if "str" in kinds:
            yield line, "repeating a string gives NaN", '"".join([text for _ in range(n)])'
        case ast.Mult() if kinds & CONTAINERS:
            yield line, "repeating a list gives a number", "[value for _ in range(n)]"
        case ast.Add() if kinds & CONTAINERS:
            yield line, "adding lists or tuples gives a string", "append() or extend()"
        case _ if kinds & CONTAINERS:
            yield line, "operators on sets and dicts give a number", "update() or a comprehension"
        case ast.LShift() if (whole(left) or 1) << min(whole(right), 31) >= 2**31:
            yield line, *BITS
        case ast.RShift() if whole(right) > 31:
            yield line, *BITS
        case ast.BitAnd() | ast.BitOr() | ast.BitXor() if max(whole(left), whole(right)) >= 2**31:
            yield line, *BITS


def comparison(node: ast.Compare) -> Iterator[Fault]:
    line = node.lineno
    sides = [node.left, *node.comparators]
    if any(may_act(side) for side in sides[1:-1]):
        yield line, *TWICE
    for left, operator, right in zip(sides, node.ops, sides[1:], strict=False):
        kinds = {kind(left), kind(right)}
        if isinstance(operator, ast.In | ast.NotIn):
            if kind(left) in CONTAINERS or holds_containers(right):
                yield line, *IDENTITY
            elif isinstance(right, ast.GeneratorExp):
                yield line, "`in` finds nothing in a generator", "a list comprehension"
        elif kinds & CONTAINERS:
            yield line, *IDENTITY
        elif kinds == {"str", "number"}:
            yield line, 'in the browser "1" equals 1', "str() or int() on one side"


def bound(values: ast.expr) -> ast.expr | None:
    """Where a range() stops."""
    match values:
        case ast.Call(ast.Name("range"), [stop] | [_, stop, *_]):
            return stop
    return None


def loop(node: ast.For | Comprehension, target: ast.expr, values: ast.expr) -> Iterator[Fault]:
    """What `for` statements and comprehensions have in common."""
    stop = bound(values)
    if stop and may_act(stop):
        yield stop.lineno, "range() makes this call on every round", "a variable for the bound"
    counters = mentions(target)
    for part in ast.walk(node):
        if isinstance(part, Function) and counters & mentions(*defaults(part)):
            yield part.lineno, "a default is read at the call, too late", "a factory function"
