"""The type of every expression, from mypy."""

import ast
import os
import re
from collections import defaultdict
from typing import Any

from mypy import build, nodes, types
from mypy.errors import CompileError
from mypy.modulefinder import BuildSource
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions

from parlour.compile.lower.context import ANY, Kinds, Known
from parlour.compile.narrowing import doubts
from parlour.compile.source import Module

BUILT_IN = set("bool bytearray bytes dict float frozenset int list range set str tuple".split())
# What the rest is made of. The lowering works out the kinds of operators and literals itself.
NODES: dict[type, type] = {
    nodes.NameExpr: ast.Name,
    nodes.MemberExpr: ast.Attribute,
    nodes.CallExpr: ast.Call,
    nodes.IndexExpr: ast.Subscript,
    nodes.AwaitExpr: ast.Await,
}
# Without these, a type may be no more than mypy's guess from the first assignment.
STRICT = """disallow_any_generics disallow_incomplete_defs disallow_untyped_calls
    disallow_untyped_defs disallow_untyped_decorators check_untyped_defs warn_return_any"""
FILLING = {"add", "append", "extend", "insert", "setdefault", "update"}
PLAIN = Known(frozenset())
UNCHECKED = re.compile(r"^# mypy:|\A\s*# type: ignore", re.MULTILINE)


Found = tuple[dict[ast.AST, Known], list[int]]  # with the lines of narrowing.py's doubts


def find_types(names: list[str], files: list[Module]) -> dict[str, Found] | None:
    """Those of the named modules, sure only where mypy can vouch for them. None if it gives up."""
    options = Options()
    options.python_version = (3, 11)
    options.export_types = options.preserve_asts = options.no_site_packages = True
    options.incremental = False
    options.cache_dir = os.devnull
    for flag in STRICT.split():
        setattr(options, flag, True)
    # A stub stands in for the module beside it.
    chosen = {file.name: file for file in sorted(files, key=lambda file: file.path.suffix)}
    # Of the others only the outside matters, so mypy may skip the bodies of their functions.
    others = {"ignore_errors": True, "preserve_asts": False}
    options.per_module_options = {name: dict(others) for name in chosen if name not in names}
    sources = [BuildSource(str(it.path), it.name, it.readable.text) for it in chosen.values()]
    try:
        result = build.build(sources, options)
    except CompileError:
        return None
    stubs = {file.name for file in files if file.path.suffix == ".pyi"}
    reader = Reader(set(chosen) - stubs, stubs)
    faulty = {
        os.path.abspath(path)
        for path, found in result.manager.errors.error_info_map.items()
        if any(each.severity == "error" for each in found)
    }
    found = {}
    for file in (chosen[name] for name in names if name not in stubs):
        passes = os.path.abspath(file.path) not in faulty
        is_clean = passes and not UNCHECKED.search(file.text)
        known, lines = reader.match(file, result.files[file.name], result.types, is_clean)
        found[file.name] = known, lines if passes else []  # Or mypy has vouched for nothing.
    return found


def place_of(node: Any, kind: type) -> tuple[object, ...]:
    if isinstance(node, ast.expr):
        return kind, node.lineno, node.col_offset, node.end_lineno, node.end_col_offset
    return kind, node.line, node.column, node.end_line, node.end_column


class Reader:
    def __init__(self, modules: set[str], stubs: set[str]) -> None:
        self.modules, self.stubs = modules, stubs

    def match(
        self,
        file: Module,
        checked: nodes.MypyFile,
        found: dict[nodes.Expression, types.Type],
        is_clean: bool,
    ) -> Found:
        """mypy has a tree of its own, so the two are matched by position."""
        places: dict[tuple[object, ...], list[types.Type]] = defaultdict(list)
        for expression in get_subexpressions(checked):
            if type(expression) in NODES and expression in found:
                places[place_of(expression, NODES[type(expression)])].append(found[expression])
        known: dict[ast.AST, Known] = {}
        unions: dict[ast.expr, frozenset[str]] = {}
        for statement in file.tree.body:
            parts = list(ast.walk(statement))
            typed = {
                node: options
                for node in parts
                if isinstance(node, ast.expr)
                and (options := places.get(place_of(node, type(node))))
            }
            # An `Any` can slip into a variable of any type, and so can what mypy is told to ignore.
            lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
            is_sure = is_clean and not any(line in checked.ignored_lines for line in lines)
            loose = {node for node in typed if is_any(typed[node])}
            is_sure = is_sure and not (loose and any(lets_in(node, loose) for node in parts))
            # In a `finally`, mypy keeps what it found for the case that nothing was raised.
            finals = [
                each for node in parts if isinstance(node, ast.Try) for each in node.finalbody
            ]
            doubtful = {part for final in finals for part in ast.walk(final)}
            for node, options in typed.items():
                kinds = self.kinds(*options)
                unions[node] = frozenset(map(spelt, flattened(tuple(options))))
                # A call may have set an attribute that mypy still takes for None.
                holds = is_sure and node not in doubtful and kinds != {"None"}
                known[node] = Known(kinds, self.items(*options), holds or kinds == {"foreign"})
        return known, doubts(file.tree, unions, self.active(file, known, checked, found))

    def active(
        self,
        file: Module,
        known: dict[ast.AST, Known],
        checked: nodes.MypyFile,
        found: dict[nodes.Expression, types.Type],
    ) -> set[ast.AST]:
        """What runs a property, a generator, or a class's own operator."""
        properties = {
            place_of(each, ast.Attribute)
            for each in get_subexpressions(checked)
            if isinstance(each, nodes.MemberExpr) and is_property(found.get(each.expr), each.name)
        }
        active: set[ast.AST] = set()
        for node in file.nodes:
            source = getattr(node, "iter", None)
            if source is not None and known.get(source, PLAIN).kinds & {"instance", "any"}:
                active.add(source)
            if isinstance(node, ast.Attribute) and place_of(node, ast.Attribute) in properties:
                active.add(node)
            if any(known.get(part, PLAIN).kinds & {"instance", "any"} for part in operands(node)):
                active.add(node)
        return active

    def kinds(self, *options: types.Type) -> Kinds:
        return frozenset(self.kind(each) for each in flattened(options)) or ANY

    def items(self, *options: types.Type) -> Kinds:
        held: list[types.Type] = []
        for each in flattened(options):
            if isinstance(each, types.TupleType):
                held += each.items
            elif isinstance(each, types.Instance) and self.kind(each) in ("list", "tuple", "set"):
                held += each.args
            else:
                return ANY
        return self.kinds(*held)

    def kind(self, found: types.ProperType) -> str:
        if isinstance(found, types.NoneType):
            return "None"
        if isinstance(found, types.TypedDictType):
            return "dict"
        if isinstance(found, types.FunctionLike):
            if found.is_type_obj():
                return "class" if found.type_object().module_name in self.modules else "any"
            return "function"
        if isinstance(found, types.TupleType):
            found = found.partial_fallback
        if isinstance(found, types.LiteralType):
            found = found.fallback
        if not isinstance(found, types.Instance):
            return "any"
        cls = found.type
        if cls.module_name == "builtins" and cls.name in BUILT_IN:
            return cls.name
        if cls.module_name in self.stubs:
            return "any" if cls.get("__len__") else "foreign"
        is_plain = not cls.is_protocol and not cls.is_newtype
        return "instance" if cls.module_name in self.modules and is_plain else "any"


def spelt(found: types.ProperType) -> str:
    """A generic function has another type at each call, and none is narrower."""
    return "function" if isinstance(found, types.FunctionLike) else str(found)


def is_property(owner: types.Type | None, name: str) -> bool:
    classes = [
        each.type
        for each in flattened((owner,) if owner else ())
        if isinstance(each, types.Instance)
    ]
    members = [getattr(cls.get(name), "node", None) for cls in classes]
    return any(isinstance(each, nodes.Decorator | nodes.OverloadedFuncDef) for each in members)


def operands(node: ast.AST) -> list[ast.expr]:
    """Those whose special methods the node calls."""
    match node:
        case ast.BinOp(left, _, right):
            return [left, right]
        case ast.Compare(left, signs, rest) if not isinstance(signs[0], ast.Is | ast.IsNot):
            return [left, *rest]
        case ast.Subscript(value) | ast.FormattedValue(value) | ast.Starred(value):
            return [value]
        case ast.Call(_, given):
            return given
    return []


def lets_in(node: ast.AST, loose: set[ast.expr]) -> bool:
    """Might it put one of the `loose` values where mypy has inferred a firmer type?"""
    match node:
        case (
            ast.Assign([target, *_], value)
            | ast.AugAssign(target, _, value)
            | ast.NamedExpr(target, value)
        ):
            return target not in loose and reads(value, loose)
        case ast.Call(ast.Attribute(_, method), given) if method in FILLING:
            return any(reads(value, loose) for value in given)
    return False


def reads(value: ast.expr, loose: set[ast.expr]) -> bool:
    """mypy calls a loop's `_` Any, which does no harm unless it is read."""
    parts = loose.intersection(ast.walk(value))
    return any(not isinstance(getattr(part, "ctx", None), ast.Store) for part in parts)


def is_any(options: list[types.Type]) -> bool:
    return any(isinstance(each, types.AnyType) for each in flattened(tuple(options)))


def flattened(options: tuple[types.Type, ...]) -> list[types.ProperType]:
    return types.get_proper_types(types.flatten_nested_unions(list(options)))
