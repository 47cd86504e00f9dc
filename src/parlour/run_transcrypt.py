"""Transcrypt's command line, mended for Python 3.14 and made faster."""

import ast
import importlib
import sys
from collections.abc import Callable
from typing import Any


def restore_ast_names() -> None:
    """Python 3.14 removed these."""
    for name in ("Str", "Bytes", "Num", "NameConstant"):
        setattr(ast, name, type(name, (ast.Constant,), {}))
    for name in ("s", "n"):
        setattr(ast.Constant, name, property(lambda node: node.value))


def remembering(rename: Callable[[Any, str], str]) -> Callable[[Any, str], str]:
    """Transcrypt tries 140 patterns on each use of each name, which is most of its time."""
    known: dict[object, str] = {}

    def filter_id(generator: Any, name: str) -> str:
        key = (name, generator.idFiltering, *generator.aliases)
        if key not in known:
            known[key] = rename(generator, name)
        return known[key]

    return filter_id


if __name__ == "__main__":
    if sys.version_info >= (3, 14):
        restore_ast_names()
    transcrypt = importlib.import_module("transcrypt.__main__")
    generator = transcrypt.compiler.Generator
    generator.filterId = remembering(generator.filterId)
    sys.exit(transcrypt.main())
