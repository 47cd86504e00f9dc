"""Imports point one way, and importing a module starts nothing."""

import ast
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "src"
GAMES = {page.parent.name for page in SOURCE.glob("games/*/page.py")}
TREES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for path in sorted(SOURCE.glob("games/**/[!.]*.py"))
}
# All that a module may call while it loads.
BUILDERS = set("chr dataclass dict enumerate len list max min range sorted str sum zip".split())
BUILDERS |= {
    "classmethod",
    "property",
    "staticmethod",
    "field",
    "join",
    "split",
    "startswith",
    "key_of",
}
BUILDERS |= {
    "Item",
    "Kind",
    "Measure",
    "Numbering",
    "row",
    "grid",
    "grids",
    "Scoring",
    "Setting",
    "ParamSpec",
    "TypeVar",
}  # Descriptions, which do nothing.


def imported(tree: ast.Module) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                names.add(inner if {inner, f"{inner}.__init__"} & set(TREES) else node.module)
    return names


IMPORTS = [(module, target) for module, tree in TREES.items() for target in sorted(imported(tree))]


def game(module: str) -> str | None:
    parts = module.split(".")
    return parts[1] if parts[0] == "games" and parts[1:] and parts[1] in GAMES else None


def is_pure(module: str) -> bool:
    parts = module.split(".")
    is_shared_ui = parts[1:2] in (["web"], ["panels"])
    is_own_ui = parts[2:3] in (["page"], ["ui"])
    return parts[0] != "games" or not (is_shared_ui or is_own_ui)


def reach(module: str) -> set[str]:
    found = {module}
    while more := {target for source, target in IMPORTS if source in found} - found:
        found |= more
    return found


def calls_on_load(node: ast.AST) -> list[ast.Call]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        return calls_on_load(node.args)
    inner = [call for child in ast.iter_child_nodes(node) for call in calls_on_load(child)]
    return [node, *inner] if isinstance(node, ast.Call) else inner


def test_the_modules_are_found_and_told_apart():
    assert GAMES >= {"sequence", "memory", "cards", "windows", "solitaire"}
    assert ("games.memory.rules", "games.chance") in IMPORTS
    assert all(map(is_pure, ["games.chance", "games.memory.rules", "games.memory.words"]))
    assert not any(map(is_pure, ["games.web.dom", "games.memory.page", "games.memory.ui.board"]))


def test_pure_modules_import_no_web_page_or_ui():
    assert [(a, b) for a, b in IMPORTS if is_pure(a) and not is_pure(b)] == []


def test_no_game_imports_another():
    assert [(a, b) for a, b in IMPORTS if game(a) and game(b) not in (None, game(a))] == []


def test_shared_modules_and_web_import_no_game():
    assert [(a, b) for a, b in IMPORTS if game(b) and not game(a)] == []


def test_games_never_import_parlour():
    assert [(a, b) for a, b in IMPORTS if b.split(".")[0] == "parlour"] == []


def test_rules_import_no_words_even_indirectly():
    rules = [module for module in TREES if module.endswith(".rules")]
    assert len(rules) >= 4
    assert [(a, b) for a in rules for b in reach(a) if b.endswith(".words")] == []


def test_nothing_starts_on_import():
    assert [
        f"{module}:{call.lineno}: {ast.unparse(call)}"
        for module, tree in TREES.items()
        for call in calls_on_load(tree)
        if ast.unparse(call.func).split(".")[-1] not in BUILDERS
    ] == []


def test_no_two_modules_import_each_other_even_for_their_types():
    assert [(a, b) for a, b in IMPORTS if a < b and (b, a) in IMPORTS] == []


def test_only_the_store_touches_the_disk():
    users = [module for module, tree in TREES.items() if ".disk" in ast.unparse(tree)]
    assert users == ["games.records"]
