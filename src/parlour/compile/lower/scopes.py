"""Which names a module, a class or a function binds."""

import ast
from collections import Counter
from functools import cache

Fault = tuple[int, str, str]  # the line, the reason, and what to write instead
Definition = ast.FunctionDef | ast.AsyncFunctionDef
Function = Definition | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Named = Definition | ast.ClassDef | ast.ExceptHandler | ast.MatchAs | ast.MatchStar


def children(node: ast.AST) -> list[ast.AST]:
    """Without annotations, which never run."""
    found = []
    for field in running(node._fields):
        value = getattr(node, field, None)
        if isinstance(value, list):
            found += [child for child in value if isinstance(child, ast.AST)]
        elif isinstance(value, ast.AST):
            found.append(value)
    return found


@cache
def running(fields: tuple[str, ...]) -> list[str]:
    return [field for field in fields if field not in ("annotation", "returns", "ctx")]


def everything_in(tree: ast.AST) -> list[ast.AST]:
    """Each node that runs."""
    found = [tree]
    for node in found:
        found += children(node)
    return found


def inside(scope: ast.AST) -> list[ast.AST]:
    """The nodes of a scope, without what lies within the scopes that it holds."""
    found = children(scope)
    for node in found:
        if isinstance(node, Comprehension):
            # `:=` there binds a name of the function around it.
            found += [part.target for part in ast.walk(node) if isinstance(part, ast.NamedExpr)]
        elif not isinstance(node, Function | ast.ClassDef):
            found += children(node)
    return found


def bindings(nodes: list[ast.AST]) -> Counter[str]:
    """How often each name is bound."""
    found: Counter[str] = Counter()
    for node in nodes:
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Store):
                found[node.id] += 1
        elif isinstance(node, ast.arg):
            found[node.arg] += 1
        elif isinstance(node, ast.alias):
            found[node.asname or node.name.split(".")[0]] += 1
        elif isinstance(node, Named) and node.name:
            found[node.name] += 1
        elif isinstance(node, ast.MatchMapping) and node.rest:
            found[node.rest] += 1
    return found


def global_names(node: ast.AST) -> list[str]:
    """Those in `global` statements, at any depth."""
    if isinstance(node, ast.Global):
        return node.names
    inner = [child for child in children(node) if not isinstance(child, ast.expr)]
    return [name for child in inner for name in global_names(child)]


def mentions(*nodes: ast.AST) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}


class Scope:
    def __init__(self, node: ast.AST, outer: "Scope | None") -> None:
        self.node, self.outer = node, outer
        self.nodes = inside(node)
        self.names = bindings(self.nodes)
        self.globals = {
            n for each in self.nodes if isinstance(each, ast.Global) for n in each.names
        }
        shared = {n for each in self.nodes if isinstance(each, ast.Nonlocal) for n in each.names}
        if isinstance(node, Comprehension):
            shared = {each.target.id for each in ast.walk(node) if isinstance(each, ast.NamedExpr)}
        if outer is None:
            self.names.update(global_names(node))
            self.globals = set()
        for name in self.globals | shared:
            del self.names[name]
        self.declared: list[str] = []  # Variables that only expressions assign to.
        self.handling: list[str] = []  # What holds the exception, for each `except` that is open.
        self.fields: dict[str, str] = {}  # In a class: what holds each name that its body reads.
        self.alias = ""  # In a class: what holds the class, for `super()`.
        self.counters: set[str] | None = None  # See names.counters.
        self.paths: dict[str, str] | None = None  # What its imports bind, once that is asked.

    def home_of(self, name: str, is_first: bool = True) -> "Scope | None":
        """The scope whose variable this is. Methods don't see the names of their class."""
        if isinstance(self.node, ast.ClassDef):
            if is_first and name in self.fields:
                return self
        elif name in self.names:
            return self
        if self.outer is None:
            return None
        return (
            self.chain()[-1].home_of(name)
            if name in self.globals
            else self.outer.home_of(name, False)
        )

    def chain(self) -> list["Scope"]:
        return [self, *self.outer.chain()] if self.outer else [self]

    def with_variables(self) -> "Scope":
        """A class body becomes one expression, and borrows the variables of the scope around."""
        return next(scope for scope in self.chain() if not isinstance(scope.node, ast.ClassDef))
