"""Transcrypt's command line, reading the trees of lower/ from standard input.

Those trees use a few forms that Python lacks, which the methods below teach to its generator:

- a lambda whose body is statements
- `$operator("??", a, b)`, for any operator of JavaScript's
- `$declare(a, b)`, for `var a, b`

A node's `mark`, which marks.py explains, is written before each run of that node's own code.
"""

import ast
import importlib
import json
import pickle
import sys
from typing import Any

CLOSING = {"", ";", ",", ")", "]", "}}"}  # Nothing happens there, so they need no mark.


def restore_ast_names() -> None:
    """Python 3.14 removed these."""
    for name in ("Str", "Bytes", "Num", "NameConstant"):
        setattr(ast, name, type(name, (ast.Constant,), {}))
    for name in ("s", "n"):
        setattr(ast.Constant, name, property(lambda node: node.value))


def generator_class(base: Any) -> type:
    class Generator(base):  # type: ignore[misc]
        mark = written = ""

        def emit(self, fragment: str, *values: object) -> None:
            if self.mark != self.written and fragment.strip() not in CLOSING:
                code = fragment.lstrip()
                fragment, self.written = fragment.removesuffix(code) + self.mark + code, self.mark
            super().emit(fragment, *values)

        def filterId(self, name: str) -> str:
            return name  # The lowering has renamed what had to be.

        def visit_Module(self, node: ast.Module) -> None:
            """Import no more of the runtime than the module names."""
            program = self.module.program
            runtime = program.moduleDict[program.runtimeModuleName]
            outer = getattr(runtime, "exportedNames", [])  # An importer's, which is under way.
            targets = [target for each in runtime.parseTree.body for target in each.targets]
            runtime.exportedNames = names_in([node]) & names_in(targets)
            super().visit_Module(node)
            runtime.exportedNames = outer

        def listed(self, nodes: list[ast.expr], separator: str) -> None:
            for place, node in enumerate(nodes):
                if place:
                    self.emit(separator)
                self.bracketed(node, ast.BinOp, ast.Compare)

        def bracketed(self, node: ast.expr, *kinds: type) -> None:
            """With brackets around what Transcrypt would leave without."""
            if isinstance(node, kinds):
                self.emit("(")
            self.visit(node)
            if isinstance(node, kinds):
                self.emit(")")

        def visit_Call(self, node: ast.Call) -> None:
            match node:
                case ast.Call(ast.Name("$operator"), [ast.Constant(sign), *values]):
                    self.emit("(")
                    self.listed(values, f" {sign!s} ")
                    self.emit(")")
                case ast.Call(ast.Name("$declare"), names):
                    self.emit("var ")
                    self.listed(names, ", ")
                case ast.Call(ast.Name("__new__" | "__typeof__")):
                    super().visit_Call(node)
                case _:
                    self.bracketed(node.func, ast.Lambda)
                    self.emit(" (")
                    self.listed(node.args, ", ")
                    self.emit(")")

        def visit_Starred(self, node: ast.Starred) -> None:
            self.emit("...")
            self.visit(node.value)

        def visit_Attribute(self, node: ast.Attribute) -> None:
            self.bracketed(
                node.value, ast.BinOp, ast.Compare, ast.Constant, ast.Dict, ast.Lambda, ast.UnaryOp
            )
            self.emit(".{}", node.attr)

        def visit_Expr(self, node: ast.Expr) -> None:
            match node.value:
                case ast.Call(ast.Name("$operator"), [ast.Constant("="), *sides]):
                    self.listed(sides, " = ")
                case value:
                    self.bracketed(value, ast.Dict, ast.Lambda)

        def visit_Lambda(self, node: Any) -> None:
            self.emit("async function" if node.is_async else "function")
            star = self.fragmentIndex
            self.emit(" ")
            self.visit(node.args)
            self.inscope(ast.FunctionDef("", node.args, [], []))
            self.emitBody(node.body)
            self.dedent()
            if self.getScope().containsYield:
                self.targetFragments[star] = "* "
            self.descope()
            self.written = getattr(node, "last_mark", "") or self.mark
            super().emit(self.written + "}}")

        def visit_Dict(self, node: ast.Dict) -> None:
            self.emit("{{")
            for place, (key, value) in enumerate(zip(node.keys, node.values, strict=True)):
                text = getattr(key, "value", "")
                self.emitComma(place)
                self.emit("{}: ", text if text.isidentifier() and text.isascii() else quoted(text))
                self.visit(value)
            self.emit("}}")

        def visit_Constant(self, node: ast.Constant) -> None:
            if isinstance(node.value, str):
                self.emit("{}", quoted(node.value))
            else:
                super().visit_Constant(node)

        def visit_Raise(self, node: Any) -> None:
            self.emit("throw ")
            self.visit(node.exc)

        def visit_Try(self, node: ast.Try) -> None:
            parts = [("try", node.body), *[(f"catch ({h.name})", h.body) for h in node.handlers]]
            for opening, body in parts + [("finally", node.finalbody)] * bool(node.finalbody):
                self.emit("{} {{\n", opening)
                self.indent()
                self.emitBody(body)
                self.dedent()
                self.emit("}}\n")

        def visit(self, node: ast.AST) -> None:
            is_loose = isinstance(node, ast.Await | ast.Yield | ast.YieldFrom)
            outer, self.mark = self.mark, getattr(node, "mark", self.mark)
            if isinstance(node, ast.stmt):
                self.written = ""  # The linker may drop the statement before, with its mark.
            if is_loose:
                self.emit("(")
            ast.NodeVisitor.visit(self, node)
            if is_loose:
                self.emit(")")
            self.mark = outer

    return Generator


def names_in(nodes: list[ast.AST]) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}


def quoted(text: str) -> str:
    """Python's own quoting has escapes that JavaScript reads differently."""
    plain = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in plain)


def main() -> int:
    if sys.version_info >= (3, 14):
        restore_ast_names()
    sys.setrecursionlimit(10000)
    trees: dict[str, bytes] = pickle.load(sys.stdin.buffer)

    def parse(module: Any) -> None:
        is_given = module.name in trees
        module.parseTree = pickle.loads(trees[module.name]) if is_given else ast.Module([], [])
        for statement in module.parseTree.body:
            statement.parentNode = module.parseTree

    transcrypt = importlib.import_module("transcrypt.__main__")
    transcrypt.compiler.Module.parse = parse
    transcrypt.compiler.Generator = generator_class(transcrypt.compiler.Generator)
    return int(transcrypt.main())


if __name__ == "__main__":
    sys.exit(main())
