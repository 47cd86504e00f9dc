"""Programs written for an earlier release: their imports are led to where each name is now.

Only text changes, and every line keeps its number, so the rest of the compiler never meets an old
name. The table is games/released/moves.toml.
"""

import ast
import re
import tomllib
from pathlib import Path

Texts = dict[Path, str]
Edits = dict[ast.stmt | ast.expr, str]


class Moves:
    def __init__(self, table: Path) -> None:
        read = tomllib.loads(table.read_text("utf-8"))
        self.modules: dict[str, str] = read["modules"]
        self.names: dict[str, str] = {
            f"{module}.{name}": home
            for module, names in read["names"].items()
            for name, home in names.items()
        }

    def home(self, path: str) -> str:
        """Of a module or a name in one, by its dotted path."""
        module, _, name = path.rpartition(".")
        moved = self.names.get(path) or self.modules.get(path)
        return moved or (f"{self.modules[module]}.{name}" if module in self.modules else path)

    def may_concern(self, text: str) -> bool:
        words = set(re.findall(r"\w+", text))
        return any(words.issuperset(path.split(".")) for path in [*self.modules, *self.names])


def with_live_names(texts: Texts) -> Texts:
    """The sources with their old names replaced, and only as much of released/ as they use."""
    tables = (path.with_name("moves.toml") for path in texts if path.parent.name == "released")
    table = next((path for path in tables if path.exists()), None)
    if table is None:
        return texts
    moves, released = Moves(table), table.parent
    kept = {
        path: renamed(text, moves) for path, text in texts.items() if released not in path.parents
    }
    kept[released.with_name("__init__.py")] = ""  # It sets up the same for CPython.
    waiting = [text for text in kept.values() if "games.released" in text]
    while waiting:
        for path in files_named(waiting.pop(), released):
            if path in texts and path not in kept:
                kept[path] = texts[path]
                waiting.append(texts[path])
    extra = released / "web" / "extra.py"
    if extra in kept:  # A part is built only if some code holds its name.
        games = [path.parts[-3] for path in texts if path.match("ui/extra.py")]
        parts = [f"games.{game}.ui.extra" for game in games]
        kept[extra] = kept[extra].replace("PARTS: list[str] = []", f"PARTS: list[str] = {parts}")
    return kept


def files_named(text: str, released: Path) -> list[Path]:
    """Those in released/ that the text may import, with the packages around them."""
    files = []
    for dotted, name in re.findall(r"\bgames\.(released[\w.]*)(?: import (\w+))?", text):
        place = released.parent
        for step in filter(None, [*dotted.split("."), name]):
            place /= step
            files += [place / "__init__.py", place.with_suffix(".py")]
    return files


def renamed(text: str, moves: Moves) -> str:
    if not moves.may_concern(text):
        return text
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):
        return text  # The compiler names the line.
    edits = Renaming(tree, moves).edits
    lines = [line.encode() for line in text.split("\n")]  # The tree counts columns in bytes.
    for node in sorted(edits, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = [before + edits[node].encode() + after] + [b""] * (last - first)
    return b"\n".join(lines).decode()


class Renaming(ast.NodeVisitor):
    """Finds the `edits`: the new text of each import, and of each `module.name`, that needs one."""

    def __init__(self, tree: ast.Module, moves: Moves) -> None:
        self.moves = moves
        self.edits: Edits = {}
        self.bound: dict[str, tuple[str, ast.stmt]] = {}  # a name's old path, and its import
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                self.take_import(node)
        self.visit(tree)

    def take_import(self, node: ast.Import | ast.ImportFrom) -> None:
        lines, is_old = [], False
        for alias in node.names:
            if isinstance(node, ast.ImportFrom):
                old, known_as = f"{node.module}.{alias.name}", alias.asname or alias.name
                source, _, name = self.moves.home(old).rpartition(".")
                lines.append(f"from {source} import {name} as {known_as}".removesuffix(" as *"))
                self.bound[known_as] = old, node
            else:
                old, top = alias.name, alias.name.split(".")[0]
                lines.append(f"import {ast.unparse(ast.alias(self.moves.home(old), alias.asname))}")
                self.bound[alias.asname or top] = old if alias.asname else top, node
            is_old |= self.moves.home(old) != old
        if is_old:
            self.edits[node] = "; ".join(lines)

    def visit_Constant(self, node: ast.Constant) -> None:
        """`load_later` is given a module's name."""
        if node.value in self.moves.modules:
            self.edits[node] = repr(self.moves.home(str(node.value)))

    def visit_Attribute(self, node: ast.Attribute) -> None:
        first, _, rest = ast.unparse(node).partition(".")
        start, statement = self.bound.get(first, ("", None))
        old = f"{start}.{rest}"
        if statement and (old in self.moves.names or old in self.moves.modules):
            home = self.edits[node] = self.moves.home(old)
            module = home.rpartition(".")[0] if old in self.moves.names else home
            imports = self.edits.get(statement, ast.unparse(statement))
            self.edits[statement] = f"{imports}; import {module}"
        else:
            self.generic_visit(node)
