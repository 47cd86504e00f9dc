"""Names that don't exist in the browser, or mean something else there."""

import ast
import builtins
from collections.abc import Iterator

from parlour.subset.source import (
    Comprehension,
    Fault,
    Function,
    Module,
    bindings,
    defaults,
    mentions,
)

BROWSER = "games.web.browser"
BUILTINS = set(
    """AssertionError AttributeError BaseException DeprecationWarning Exception IndexError KeyError
    NotImplementedError RuntimeWarning StopIteration TypeError UserWarning ValueError Warning
    __name__ abs all any bin bool bytearray bytes callable chr classmethod delattr dict dir divmod
    enumerate filter float getattr hasattr hex int isinstance issubclass iter len list map max min
    next object oct ord pow print property range repr reversed round set setattr sorted
    staticmethod str sum super tuple type zip""".split()
)
# JavaScript's reserved words, less Python's own and those that Transcrypt renames.
RESERVED = set(
    """catch const debugger delete do enum eval export extends function implements instanceof
    interface let null package private protected public static super this throw typeof var
    void""".split()
)
RENAMED = set(
    """arguments case clear copy deepcopy default enumerate fromkeys get items iter keys name new
    next pop popitem replace reversed selector setdefault sort split switch type update
    values""".split()
)
# The compiled form of these literals calls the built-in by name.
MAKERS: dict[type, str] = {
    ast.Dict: "dict",
    ast.DictComp: "dict",
    ast.Set: "set",
    ast.Tuple: "tuple",
}


def faults(module: Module) -> Iterator[Fault]:
    known = BUILTINS.union(module.globals)
    if module.name == BROWSER:
        known |= {"globalThis", "__new__"}
    if "*" in known:
        return  # Refused as an import, and it could bring any name.
    for node, local in module.nodes:
        if isinstance(node, ast.Name):
            if node.id not in known and node.id not in local:
                yield node.lineno, *unknown(node.id)
        elif isinstance(node, ast.Module | Function | Comprehension):
            yield from scope(node)
        elif isinstance(node, ast.expr) and (maker := MAKERS.get(type(node))):
            if maker in local or maker in module.globals:
                yield node.lineno, f"this literal needs the built-in `{maker}`", "no such variable"


def unknown(name: str) -> tuple[str, str]:
    if name in ("globalThis", "__new__"):
        return f"`{name}` is for games/web/browser.py only", f"an import from {BROWSER}"
    if hasattr(builtins, name):
        return f"Transcrypt has no `{name}`", "a function or a class of your own"
    return f"`{name}` is not defined", "a definition or an import, outside the typing header"


def scope(node: ast.Module | Function | Comprehension) -> Iterator[Fault]:
    local = bindings(node)
    for name in RESERVED.intersection(local):
        yield local[name], f"`{name}` is reserved in JavaScript", "another name"
    if isinstance(node, Function):
        if node.args.posonlyargs:
            yield node.lineno, "parameters before `/` get lost", "ordinary parameters"
        for name in mentions(*defaults(node)).intersection(local):
            yield (
                node.lineno,
                f"the default reads the function's own `{name}`",
                "a factory function",
            )


def stub_faults(stub: Module) -> Iterator[Fault]:
    """mypy holds the pages to the stub, so a name that isn't in it can't be used by mistake."""
    for node in stub.tree.body:
        if isinstance(node, ast.ClassDef):
            for name, line in bindings(node).items():
                if name in RENAMED:
                    yield line, f"Transcrypt renames the member `{name}`", f"js_{name}"
