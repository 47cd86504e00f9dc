"""Classes. A class body becomes one table of members."""

import ast

from parlour.compile.lower.context import Context
from parlour.compile.lower.functions import decorated, make
from parlour.compile.lower.imports import is_for_types, path_of, store_name
from parlour.compile.lower.members import FAMILIES, spelled
from parlour.compile.lower.names import built_in
from parlour.compile.lower.nodes import (
    array,
    constant,
    name,
    operator,
    runtime,
    runtime_name,
    table,
    variable,
)
from parlour.compile.lower.operators import NAMES
from parlour.compile.lower.scopes import Definition, mentions
from parlour.compile.marks import marked

SPECIAL_METHODS = {
    f"__{verb}__"
    for verb in """abs bool contains delitem enter eq exit float format ge getattr getitem gt hash
    init int invert iter le len lt ne neg next pos post_init repr reversed round setitem
    str""".split()
    + [prefix + verb for verb in NAMES.values() for prefix in ("", "r", "i")]
}
# Bases that only type checkers care about.
IGNORED_BASES = {"typing.Generic", "typing.Protocol"}


def definition(cx: Context, node: ast.ClassDef) -> list[ast.stmt]:
    return [store_name(cx, node.name, make_class(cx, node))]


def make_class(cx: Context, node: ast.ClassDef) -> ast.expr:
    if node.keywords:
        cx.refuse("the browser has no metaclasses", "a plain class")
    bases = [base for each in node.bases for base in base_of(cx, each)] or [
        name(runtime_name("py_object"))
    ]
    # `super()` finds the class by its name, unless that may come to mean something else.
    is_named = cx.scope.names[node.name] == 1 and cx.scope is cx.scope.with_variables()
    alias = variable(node.name) if is_named and not node.decorator_list else cx.declared()
    with cx.entering(node) as scope:
        scope.alias = alias
        members = body_of(cx, node)
    if "__getattr__" in members:
        members["__made__"] = runtime("py_staticmethod", name(runtime_name("with_fallback")))
    if "__eq__" in members and "__hash__" not in members and not node.decorator_list:
        members["__hash__"] = constant(None)
    base = bases[0] if len(bases) == 1 else runtime("mixed", array(bases))
    made = runtime("make_class", constant(node.name), array([base]), table(members))
    if alias.startswith("$"):
        made = operator("=", name(alias), made)
    return decorated(cx, node.decorator_list, made)


def base_of(cx: Context, node: ast.expr) -> list[ast.expr]:
    plain = node.value if isinstance(node, ast.Subscript) else node
    if built_in(cx, plain) in {*FAMILIES, "type"}:
        kind = built_in(cx, plain)
        cx.refuse(f"a class can't extend {kind} in the browser", f"a class that holds a {kind}")
    return [] if path_of(cx, plain) in IGNORED_BASES else [cx.expr(plain)]


def body_of(cx: Context, node: ast.ClassDef) -> dict[str, ast.expr]:
    members: dict[str, ast.expr] = {}
    read = names_read(node)
    annotated = []

    def add(member: str, value: ast.expr) -> None:
        if member in read:
            cx.scope.fields[member] = cx.declared()
            value = operator("=", name(cx.scope.fields[member]), value)
        key = spelled(cx, member)
        members[key] = operator(",", members[key], value) if key in members else value

    for statement in node.body:
        cx.line = statement.lineno
        match statement:
            case ast.FunctionDef(member) | ast.AsyncFunctionDef(member):
                if (
                    member.startswith("__")
                    and member.endswith("__")
                    and member not in SPECIAL_METHODS
                ):
                    cx.refuse(f"the browser never calls {member}", "a method with an ordinary name")
                add(member, decorated(cx, statement.decorator_list, make(cx, statement)))
            case ast.ClassDef(member):
                add(member, marked(make_class(cx, statement), statement))
            case ast.Assign() if pairs := assigned(statement):
                for member, value in pairs:
                    add(member, attribute(cx, value))
            case ast.AnnAssign(ast.Name(member), annotation, given):
                annotated += [] if "ClassVar" in ast.unparse(annotation) else [member]
                if given:
                    add(member, attribute(cx, given))
            case ast.Pass() | ast.Expr(ast.Constant()):
                pass
            case _:
                cx.refuse(
                    "a class body holds only methods and `name = value`",
                    "this code outside the class",
                )
    makers = [each.func if isinstance(each, ast.Call) else each for each in node.decorator_list]
    if any(path_of(cx, maker) == "dataclasses.dataclass" for maker in makers):
        members["__fields__"] = array([constant(spelled(cx, member)) for member in annotated])
        members["__qualname__"] = constant(qualified(cx))
    return members


def assigned(node: ast.Assign) -> list[tuple[str, ast.expr]]:
    """The names and values of `a = 1`, `a = b = 1` or `a, b = 1, 2`."""
    targets, values = node.targets, [node.value]
    match node:
        case ast.Assign([ast.Tuple(parts)], ast.Tuple(given)) if len(parts) == len(given):
            targets, values = parts, given if not mentions(*parts) & mentions(*given) else []
        case ast.Assign([_, _, *_], ast.Constant()):
            values *= len(targets)
    names = [each.id for each in targets if isinstance(each, ast.Name)]
    return (
        list(zip(names, values, strict=True)) if len(names) == len(values) == len(targets) else []
    )


def qualified(cx: Context) -> str:
    parts = [
        getattr(scope.node, "name", "")
        + (".<locals>" if isinstance(scope.node, Definition) else "")
        for scope in reversed(cx.scope.chain()[:-1])
    ]
    return ".".join(parts)


def attribute(cx: Context, value: ast.expr) -> ast.expr:
    if is_for_types(cx, value):
        return constant(None)
    # A built-in function doesn't become a method.
    return runtime("py_staticmethod", cx.expr(value)) if built_in(cx, value) else cx.expr(value)


def names_read(node: ast.ClassDef) -> set[str]:
    """By the class body itself, and not by its methods."""
    parts: list[ast.AST] = []
    for statement in node.body:
        if isinstance(statement, Definition):
            parts += [*statement.decorator_list, statement.args]
        else:
            parts.append(statement)
    names = [each for part in parts for each in ast.walk(part) if isinstance(each, ast.Name)]
    return {each.id for each in names if isinstance(each.ctx, ast.Load)}
