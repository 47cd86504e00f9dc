"""Lower Python to the small part of it that Transcrypt compiles rightly, plus runtime calls.

RULES is the allow-list of syntax, and runtime/ that of built-ins. What neither covers is
refused, in the same pass, so the check and the build can't disagree.
"""

import ast
from collections.abc import Iterable

from parlour.compile.lower import (
    assignments,
    calls,
    classes,
    displays,
    functions,
    imports,
    loops,
    members,
    names,
    operators,
    statements,
    subscripts,
)
from parlour.compile.lower.context import Context, Known, Program, Rule
from parlour.compile.lower.joining import signatures
from parlour.compile.lower.nodes import assign, name, variable
from parlour.compile.lower.scopes import Definition, Fault, bindings, children, inside


def look_inside(cx: Context, node: ast.AST) -> None:
    for child in children(node):
        if type(child) in cx.rules:
            cx.apply(child)
        else:
            look_inside(cx, child)


def refusing(reason: str, instead: str, look: Rule = look_inside) -> Rule:
    """For a statement. It may hold further faults."""

    def rule(cx: Context, node: ast.stmt) -> list[ast.stmt]:
        cx.refuse(reason, instead)
        look(cx, node)
        return []

    return rule


RULES: dict[type, Rule] = {
    ast.Name: names.load,
    ast.Constant: names.literal,
    ast.NamedExpr: names.walrus,
    ast.BinOp: operators.binary,
    ast.UnaryOp: operators.unary,
    ast.BoolOp: operators.either,
    ast.IfExp: operators.choice,
    ast.Compare: operators.comparison,
    ast.Subscript: subscripts.load,
    ast.Attribute: members.load,
    ast.Call: calls.lower,
    ast.Lambda: functions.make,
    ast.Dict: displays.mapping,
    ast.JoinedStr: displays.template,
    ast.FormattedValue: displays.field,
    **dict.fromkeys([ast.List, ast.Tuple, ast.Set], displays.listing),
    **dict.fromkeys(
        [ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp], displays.comprehension
    ),
    **dict.fromkeys([ast.Await, ast.Yield, ast.YieldFrom], displays.waiting),
    ast.Assign: assignments.plain,
    ast.AnnAssign: assignments.annotated,
    ast.AugAssign: assignments.augmented,
    ast.Delete: assignments.delete,
    ast.For: loops.for_loop,
    ast.While: loops.while_loop,
    ast.Expr: statements.expression,
    ast.If: statements.condition,
    ast.Return: statements.returning,
    ast.Raise: statements.raising,
    ast.Assert: statements.asserting,
    ast.Try: statements.trying,
    ast.With: statements.managing,
    ast.Import: imports.whole,
    ast.ImportFrom: imports.some,
    ast.ClassDef: classes.definition,
    **dict.fromkeys([ast.FunctionDef, ast.AsyncFunctionDef], functions.definition),
    **dict.fromkeys([ast.Break, ast.Continue], lambda cx, node: [type(node)()]),
    **dict.fromkeys([ast.Pass, ast.Global, ast.Nonlocal], lambda cx, node: []),
    ast.Match: refusing("the browser has no `match`", "`if` and `elif`"),
    ast.TryStar: refusing("the browser has no `except*`", "a plain `except`", statements.trying),
    ast.AsyncFor: refusing("the browser has no `async for`", "`await` in a plain loop"),
    ast.AsyncWith: refusing("the browser has no `async with`", "`try` and `finally`"),
}


def survey(modules: Iterable[str], nodes: list[ast.AST]) -> Program:
    """`nodes` are those of all the modules and stubs."""
    program = Program(signatures(), set(modules))
    defined = {node.name for node in nodes if isinstance(node, Definition | ast.ClassDef)}
    defined |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    telling = ast.ClassDef, ast.Attribute, ast.Global, ast.Call
    for node in [node for node in nodes if isinstance(node, telling)]:
        match node:
            case ast.ClassDef(body=body):
                targets = [
                    t
                    for each in body
                    for t in [*getattr(each, "targets", []), getattr(each, "target", each)]
                ]
                program.members.update(bindings(list(targets)))
                program.methods.update(
                    each.name
                    for each in body
                    if isinstance(each, Definition) and not each.decorator_list
                )
            case ast.Attribute(_, attribute, ast.Store()):
                program.members.add(attribute)
            case ast.Attribute(
                ast.Call(ast.Name("type")) | ast.Attribute(_, "__class__") | ast.Name("cls")
            ):
                pass
            case ast.Attribute(_, "__name__"):
                program.names_functions = True
            case ast.Global(rebound):
                program.rebound.update(rebound)
            case ast.Call(function, _, [_, *_] as keywords):
                passed = {each.arg or "**" for each in keywords}
                program.all_keywords |= passed
                called = getattr(function, "id", getattr(function, "attr", ""))
                if called in defined or called not in ("max", "min", "sort", "sorted", "zip"):
                    program.keywords |= passed
    return program


def lower(
    program: Program, module: str, tree: ast.Module, types: dict[ast.AST, Known], unseen: set[str]
) -> tuple[ast.Module, list[Fault]]:
    cx = Context(program, RULES, module, tree, types, unseen)
    body = cx.block(tree.body)
    # Transcrypt exports a variable only if a plain statement of the module is the first to set it.
    seen, ahead = set(cx.imports), []
    for statement in body:
        found = bindings([statement, *inside(statement)])
        ahead += [] if isinstance(statement, ast.Assign) else [n for n in found if n not in seen]
        seen.update(found)
    ahead += [
        variable(each)
        for each in cx.scope.names
        if variable(each) not in seen and each not in imports.paths(cx.scope)
    ]
    exported = [assign(each, name("undefined")) for each in ahead if not each.startswith("$")]
    # It writes the imports last first.
    return ast.Module(
        [*reversed(cx.imports.values()), *exported, *cx.declarations(), *body], []
    ), cx.faults
