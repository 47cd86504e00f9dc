"""Lets CPython import a released name from where it used to be."""

import pkgutil
import sys
import tomllib
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

MOVES = tomllib.loads(Path(__file__).with_name("moves.toml").read_text("utf-8"))
MODULES: dict[str, str] = MOVES["modules"]
NAMES: dict[str, dict[str, str]] = MOVES["names"]


class ReleasedModule(ModuleType):
    """It looks up what it lacks only when asked, so live code never loads an old name."""

    def __getattr__(self, name: str) -> object:
        moved = NAMES.get(self.__name__, {})
        if name in moved:
            return pkgutil.resolve_name(":".join(moved[name].rsplit(".", 1)))
        if name == "__all__":
            return [each for each in dir(self) if not each.startswith("_")]
        if f"{self.__name__}.{name}" in MODULES:
            return import_module(f"{self.__name__}.{name}")
        if self.__name__ in MODULES:
            return getattr(import_module(MODULES[self.__name__]), name)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __dir__(self) -> list[str]:
        home = import_module(MODULES.get(self.__name__, self.__name__))
        return sorted({*vars(home), *NAMES.get(self.__name__, {})})


class Loader(SourceFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return ReleasedModule(spec.name)


class Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:  # It has no code left, so it gets this package's, which is none.
            empty = str(Path(__file__).with_name("__init__.py"))
            return ModuleSpec(name, Loader(name, empty), is_package=True)
        spec = PathFinder.find_spec(name, path) if name in NAMES else None
        if spec and spec.origin:
            spec.loader = Loader(name, spec.origin)
        return spec


def install() -> None:
    sys.meta_path.insert(0, Finder())
