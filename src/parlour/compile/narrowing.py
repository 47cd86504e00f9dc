"""Find where mypy relies on a check or an assignment that may no longer hold.

After `box.value = 1`, mypy takes an `int | str` for an `int`, though a call or an alias may change
it. From there the false type can reach any function, so one such doubt unsettles a whole program.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping

Types = Mapping[ast.expr, frozenset[str]]  # the members of each expression's union
Place = ast.Name | ast.Attribute | ast.Subscript  # what mypy narrows
Function = ast.FunctionDef | ast.AsyncFunctionDef
Loop = ast.For | ast.While | ast.ListComp | ast.SetComp | ast.DictComp
Later = ast.Lambda | ast.GeneratorExp
Leaving = ast.Return | ast.Raise
Switch = ast.Call | ast.Await | ast.Yield | ast.YieldFrom | ast.With
# What these call is given no chance to change anything.
HARMLESS = {"isinstance", "len"}


def doubts(tree: ast.Module, types: Types, active: set[ast.AST]) -> list[int]:
    """The lines with such a read. The `active` nodes may run the program's code without a call."""
    shared = {
        name
        for node in ast.walk(tree)
        if isinstance(node, ast.Global | ast.Nonlocal)
        for name in node.names
    }
    scopes = [tree, *(node for node in ast.walk(tree) if isinstance(node, Function))]
    return sorted({line for scope in scopes for line in Body(scope, types, active).doubts(shared)})


class Body:
    """A function's nodes, in the order in which they are done."""

    def __init__(self, scope: ast.AST, types: Types, active: set[ast.AST]) -> None:
        self.types, self.active = types, active
        self.nodes: list[ast.AST] = []
        self.around: dict[ast.AST, list[ast.AST]] = {}
        self.walk(scope, [])
        self.order = {node: place for place, node in enumerate(self.nodes)}

    def walk(self, node: ast.AST, around: list[ast.AST]) -> None:
        self.around[node] = around
        if not around or not isinstance(node, Function):
            for child in sorted(ast.iter_child_nodes(node), key=lambda each: is_last(each, node)):
                self.walk(child, [*around, node])
        self.nodes.append(node)

    def doubts(self, shared: set[str]) -> Iterator[int]:
        mentions: dict[str, list[ast.expr]] = defaultdict(list)
        for node in self.nodes:
            if isinstance(node, Place):
                mentions[ast.unparse(node)].append(node)
        for same in mentions.values():
            for read in same:
                wider = [other for other in same if self.is_narrowed(read, other)]
                if wider and self.is_stale(read, wider[0], same, shared):
                    yield read.lineno

    def is_narrowed(self, read: ast.expr, other: ast.expr) -> bool:
        """A value that is only taken for not None is safe to look into: None would raise anyway."""
        if is_written(read) or read not in self.types or self.order[other] >= self.order[read]:
            return False
        own, before = self.types[read], self.types.get(other, self.types[read])
        holder = self.around[read][-1]
        is_looked_into = isinstance(holder, Place | ast.Call) and read in (
            getattr(holder, "value", None),
            getattr(holder, "func", None),
        )
        return own != before and not (is_looked_into and own == before - {"None"})

    def is_stale(
        self, read: ast.expr, first: ast.expr, same: list[ast.expr], shared: set[str]
    ) -> bool:
        """Might it have changed since the `first` mention that can have narrowed it?"""
        is_local = isinstance(read, ast.Name) and read.id not in shared
        own = [each for each in self.around[read] if each not in self.around[first]]
        if any(isinstance(each, Later) for each in own):
            later = [each for each in same if self.order[each] > self.order[read]]
            return not is_local or any(map(is_written, later))
        end = max([self.order[read], *(self.order[each] for each in own if isinstance(each, Loop))])
        between = self.nodes[self.order[first] + 1 : end]
        return not is_local and any(self.may_change(node, read) for node in between)

    def may_change(self, node: ast.AST, read: ast.expr) -> bool:
        around = self.around[node]
        is_apart = any(
            isinstance(each, Leaving) and each not in self.around[read] for each in around
        )
        if is_apart and not any(isinstance(each, ast.Try) for each in around):
            return False
        if any(sets(each, read) for each in around if each not in self.around[read]):
            return False  # Whatever it does, mypy sees the value that is set after it.
        if isinstance(node, ast.Call) and ast.unparse(node.func) in HARMLESS:
            return node in self.active
        if isinstance(node, ast.Attribute | ast.Subscript) and is_written(node):
            return node in self.active or is_alias(node, read)
        return isinstance(node, Switch | ast.AugAssign) or node in self.active


def is_last(child: ast.AST, parent: ast.AST) -> bool:
    """The tree has these before what is done first."""
    if isinstance(parent, ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp):
        return not isinstance(child, ast.comprehension)
    if isinstance(parent, ast.IfExp):
        return child is not parent.test
    return isinstance(parent, ast.Assign | ast.AnnAssign) and child is not parent.value


def sets(node: ast.AST, read: ast.expr) -> bool:
    return isinstance(node, ast.Assign) and list(map(ast.unparse, node.targets)) == [
        ast.unparse(read)
    ]


def is_written(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def is_alias(written: ast.Attribute | ast.Subscript, read: ast.expr) -> bool:
    """mypy follows a write that is spelt as the read is, and no other."""
    parts = [part for part in ast.walk(read) if isinstance(part, type(written))]
    if isinstance(written, ast.Attribute):
        parts = [part for part in parts if getattr(part, "attr", "") == written.attr]
    return any(ast.unparse(part) != ast.unparse(written) for part in parts)
