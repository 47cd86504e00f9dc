"""The modules that a browser starts: each game's page, and the parts that load later."""

import ast
from collections.abc import Iterator
from pathlib import Path

from parlour import ParlourError
from parlour.assets import read

Trees = dict[Path, ast.Module]


def read_trees(games: Path) -> Trees:
    trees = {}
    for path in sorted(games.rglob("[!.]*.py")):
        try:
            trees[path] = ast.parse(read(path))
        except SyntaxError as error:
            raise ParlourError(f"{path}:{error.lineno}: {error.msg}") from None
    return trees


def calls(trees: Trees, *functions: str) -> Iterator[tuple[Path, ast.Call]]:
    for path, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call):
                if getattr(node.func, "id", getattr(node.func, "attr", "")) in functions:
                    yield path, node


def module_name(games: Path, path: Path) -> str:
    return ".".join(path.relative_to(games.parent).with_suffix("").parts)


def module_path(games: Path, name: str) -> Path:
    return games.parent.joinpath(*name.split(".")).with_suffix(".py")


def later_modules(games: Path, trees: Trees) -> list[str]:
    found = {module_name(games, path) for path in games.glob("*/ui/extra.py")}
    known = {module_name(games, path) for path in trees}
    for path, call in calls(trees, "load_later"):
        if path == games / "web" / "extra.py":
            continue  # It loads the ui/extra.py of whichever game asks.
        name = getattr(call.args[0], "value", None) if call.args else None
        if not isinstance(name, str):
            raise ParlourError(f"{path}:{call.lineno}: load_later takes a name written in quotes")
        if name not in known:
            raise ParlourError(f"{path}:{call.lineno}: there is no module `{name}` to load later")
        found.add(name)
    return sorted(found)


def check_starts(games: Path, trees: Trees, entries: list[str]) -> None:
    for path in (module_path(games, entry) for entry in entries):
        functions = (ast.FunctionDef, ast.AsyncFunctionDef)
        if not any(isinstance(n, functions) and n.name == "start" for n in trees[path].body):
            raise ParlourError(f"{path}:1: there is no function `start` for the page to call")
