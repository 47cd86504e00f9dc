"""Join runtime/ into one module. Its operators are JavaScript's, so little is lowered."""

import ast
import builtins
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from parlour.compile.lower.functions import defaults_of, prologue
from parlour.compile.lower.nodes import (
    assign,
    constant,
    function,
    name,
    operator,
    runtime,
    runtime_name,
    variable,
)
from parlour.compile.lower.scopes import Function, Scope
from parlour.compile.marks import mark_all, marked, marked_function

FOLDER = Path(__file__).parents[1] / "runtime"
PACKAGE = "parlour.compile.runtime"
SIGNS: dict[type, str] = {ast.Mod: "%", ast.Pow: "**", ast.And: "&&", ast.Or: "||"}


def read_runtime() -> ast.Module:
    """Each file after those that it imports."""
    texts = {path.stem: path.read_text("utf-8") for path in sorted(FOLDER.glob("*.py"))}
    trees = {stem: ast.parse(text) for stem, text in texts.items()}
    for stem, tree in trees.items():
        mark_all(ast.walk(tree), f"{PACKAGE}.{stem}", texts[stem])
    needs = {
        stem: [str(n.module).split(".")[-1] for n in tree.body if isinstance(n, ast.ImportFrom)]
        for stem, tree in trees.items()
    }
    order = [stem for stem in TopologicalSorter(needs).static_order() if stem in trees]
    kept = ast.FunctionDef | ast.Assign | ast.AnnAssign
    return ast.Module([n for stem in order for n in trees[stem].body if isinstance(n, kept)], [])


@cache
def signatures() -> dict[str, ast.arguments | None]:
    tree = read_runtime()
    functions = {node.name: node.args for node in tree.body if isinstance(node, ast.FunctionDef)}
    return {each: functions.get(each) for each in Scope(tree, None).names}


def joined_runtime(keywords: set[str]) -> ast.Module:
    """`keywords` are all that the program passes to any function."""
    tree = read_runtime()
    own = {each.arg or "" for each in ast.walk(tree) if isinstance(each, ast.keyword)}
    joined: ast.Module = Joiner(Scope(tree, None), keywords | own).visit(tree)
    return joined


class Joiner(ast.NodeTransformer):
    def __init__(self, scope: Scope, keywords: set[str]) -> None:
        self.scope, self.keywords = scope, keywords

    def visit(self, node: ast.AST) -> Any:
        return marked(super().visit(node), node)

    def spelled(self, identifier: str) -> str:
        home = self.scope.home_of(identifier)
        if home:
            return variable(identifier) if home.outer else runtime_name(identifier)
        is_pythons = hasattr(builtins, identifier) and not identifier.startswith("__")
        return runtime_name(f"py_{identifier}") if is_pythons else identifier

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Name(self.spelled(node.id), node.ctx)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        return ast.Attribute(self.visit(node.value), node.attr.removeprefix("js_"), node.ctx)

    def function(self, node: Function, body: list[ast.stmt]) -> ast.expr:
        """Of a built-in's parameters, only those with a default go by keyword."""
        defaults = {each: self.visit(value) for each, value in defaults_of(node.args).items()}
        named = set(defaults) - {each.arg for each in node.args.posonlyargs}
        parameters, steps = prologue(node.args, named, self.keywords, defaults, False)
        outer, self.scope = self.scope, Scope(node, self.scope)
        steps += self.visit(ast.Module(body, [])).body
        self.scope = outer
        return marked_function(function(parameters, steps), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        return assign(self.spelled(node.name), self.function(node, node.body))

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        return self.function(node, [ast.Return(node.body)])

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        return assign(self.visit(node.target), self.visit(node.value or constant(None)))

    def visit_Tuple(self, node: ast.Tuple) -> ast.expr:
        return ast.List([self.visit(each) for each in node.elts], node.ctx)

    def visit_For(self, node: ast.For) -> ast.AST:
        counts = isinstance(node.iter, ast.Call) and ast.unparse(node.iter.func) == "range"
        self.generic_visit(node)
        if counts and isinstance(node.iter, ast.Call):
            node.iter.func = name("range")
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        given = [self.visit(each) for each in node.args]
        if ast.unparse(node.func) == "__instanceof__":
            return operator("instanceof", *given)
        if node.keywords:
            keys: list[ast.expr | None] = [constant(each.arg) for each in node.keywords]
            given.append(
                runtime("keywords", ast.Dict(keys, [self.visit(k.value) for k in node.keywords]))
            )
        return ast.Call(self.visit(node.func), given, [])

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        if type(node.op) in SIGNS:
            return operator(SIGNS[type(node.op)], self.visit(node.left), self.visit(node.right))
        return self.generic_visit(node)

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        return operator(SIGNS[type(node.op)], *map(self.visit, node.values))

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        match node:
            case ast.Compare(left, [ast.Is() | ast.IsNot() as sign], [ast.Constant(None)]):
                word = "==" if isinstance(sign, ast.Is) else "!="
                return operator(word, self.visit(left), constant(None))
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        parts = [
            self.visit(p.value if isinstance(p, ast.FormattedValue) else p) for p in node.values
        ]
        starts_as_text = isinstance(node.values[0], ast.Constant)
        return operator("+", *([] if starts_as_text else [constant("")]), *parts)

    def visit_Try(self, node: ast.Try) -> ast.AST:
        self.generic_visit(node)
        for handler in node.handlers:
            if handler.type:
                caught = runtime("catches", name("$error"), handler.type)
                handler.body = [ast.If(caught, handler.body, [ast.Raise(name("$error"), None)])]
            handler.type, handler.name = None, "$error"
        return node

    def visit_Raise(self, node: ast.Raise) -> ast.stmt:
        thrown = runtime("raised", self.visit(node.exc)) if node.exc else name("$error")
        return ast.Raise(thrown, None)
