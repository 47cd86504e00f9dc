"""Parts that load later: `load_part(panel.start)` becomes `load_part("games.x.panel")`.

The module is imported only under TYPE_CHECKING, so mypy sees across the call while the page
doesn't load it. The linker makes a part of each module whose name a page's code holds.
"""

import ast
from collections.abc import Iterator

from parlour.compile.lower.scopes import Fault

ADVICE = "load_part(module.start), with the module imported under TYPE_CHECKING"


def name_parts(tree: ast.Module, for_types: dict[str, str]) -> Iterator[Fault]:
    """`for_types` gives the dotted path of each name that is imported for mypy alone."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("load_part") | ast.Attribute(_, "load_part"), given):
                written = ast.unparse(given[0]) if given else ""
                owner, _, name = written.rpartition(".")
                path = f"{for_types[owner]}.{name}" if owner in for_types else ""
                module, _, function = (path or for_types.get(written, "")).rpartition(".")
                if function != "start":
                    yield node.lineno, f"`{written}` can't be loaded later", ADVICE
                given[:1] = [ast.copy_location(ast.Constant(module), node)]
