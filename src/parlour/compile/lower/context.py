"""What the lowering of one module knows, and what it has found so far."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from parlour.compile.lower.nodes import assign, call, name, operator
from parlour.compile.lower.scopes import Fault, Scope
from parlour.compile.marks import marked

# A kind is a built-in type's name, "None", "function", "class", "instance" (of a Python class),
# "foreign" (of a class in a .pyi), "small" (an int far below 2**53) or "any".
Kinds = frozenset[str]
ANY = frozenset({"any"})
INTS = frozenset({"int", "bool", "small"})
NUMBERS = INTS | {"float"}


class Known(NamedTuple):
    """What an expression may be, and what it may hold."""

    kinds: Kinds = ANY
    items: Kinds = ANY
    is_sure: bool = False  # Otherwise it is enough to refuse by, but not to compile by.


class Value(ast.expr):
    """An expression that is lowered already. It may stand in a tree that is yet to be."""

    def __init__(self, node: ast.expr, kinds: Kinds = ANY, items: Kinds = ANY) -> None:
        self.node, self.kinds, self.items = node, kinds, items

    def is_a(self, *kinds: str) -> bool:
        return self.kinds <= set(kinds)


@dataclass
class Program:
    """What one module's code depends on in all the others."""

    runtime: dict[str, ast.arguments | None]
    modules: set[str] = field(default_factory=set)
    keywords: set[str] = field(default_factory=set)  # of its own functions; "**" for all
    all_keywords: set[str] = field(default_factory=set)  # of built-ins too
    members: set[str] = field(default_factory=set)  # of its classes and stubs
    methods: set[str] = field(default_factory=set)
    rebound: set[str] = field(default_factory=set)  # in a `global` statement
    names_functions: bool = False  # Is a function ever asked for its `__name__`?

    def facts(self) -> list[object]:
        """All of it that comes from the modules, in a fixed order."""
        found = [value for name, value in vars(self).items() if name != "runtime"]
        return [sorted(value) if isinstance(value, set) else value for value in found]


Rule = Callable[["Context", Any], Any]


class Context:
    def __init__(
        self,
        program: Program,
        rules: dict[type, Rule],
        module: str,
        tree: ast.Module,
        types: dict[ast.AST, Known],
        unseen: set[str],
    ) -> None:
        self.program, self.rules, self.module = program, rules, module
        self.types = types
        self.unseen = unseen  # Names that code which is refused already may define.
        self.scope = Scope(tree, None)
        self.faults: list[Fault] = []
        self.imports: dict[str, ast.stmt] = {}  # by the variable that each gives
        self.line = 1
        self.temporaries = 0

    def refuse(self, reason: str, instead: str) -> Value:
        self.faults.append((self.line, reason, instead))
        return Value(name("undefined"))

    def hint(self, node: ast.AST) -> Kinds:
        return self.types.get(node, Known()).kinds

    def apply(self, node: ast.AST) -> Any:
        outer = self.line
        self.line = getattr(node, "lineno", outer)
        result = self.rules[type(node)](self, node)
        self.line = outer
        for made in result if isinstance(result, list) else [result]:
            marked(made.node if isinstance(made, Value) else made, node)
        return result

    def value(self, node: ast.expr) -> Value:
        if isinstance(node, Value):
            return node
        result = self.apply(node)
        if isinstance(result, Value):
            return result
        known = self.types.get(node, Known())
        return Value(result, known.kinds, known.items) if known.is_sure else Value(result)

    def expr(self, node: ast.expr) -> ast.expr:
        return self.value(node).node

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [lowered for statement in statements for lowered in self.apply(statement)]

    def temporary(self) -> str:
        self.temporaries += 1
        return f"${self.temporaries}"

    def declared(self) -> str:
        """A temporary that an expression can assign to."""
        self.scope.with_variables().declared.append(self.temporary())
        return self.scope.with_variables().declared[-1]

    def twice(self, value: Value) -> tuple[Value, Value]:
        """The first and the later uses of a value that must be worked out only once."""
        if isinstance(value.node, ast.Name | ast.Constant):
            return value, value
        held = name(self.declared())
        first = operator("=", held, value.node)
        return Value(first, value.kinds, value.items), Value(held, value.kinds, value.items)

    def keep(self, value: Value, steps: list[ast.stmt]) -> Value:
        """Add a step that works the value out now."""
        if isinstance(value.node, ast.Constant):
            return value
        held = self.temporary()
        steps.append(assign(held, value.node))
        return Value(name(held), value.kinds, value.items)

    @contextmanager
    def entering(self, node: ast.AST) -> Iterator[Scope]:
        outer = self.scope
        self.scope = Scope(node, outer)
        yield self.scope
        self.scope = outer

    def declarations(self) -> list[ast.stmt]:
        names = map(name, dict.fromkeys(self.scope.declared))
        return [ast.Expr(call(name("$declare"), *names))] if self.scope.declared else []
