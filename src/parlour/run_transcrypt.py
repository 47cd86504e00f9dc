"""Transcrypt's command line, with the `ast` names that it needs and Python 3.14 removed."""

import ast
import runpy
import sys

if __name__ == "__main__":
    if sys.version_info >= (3, 14):
        for name in ("Str", "Bytes", "Num", "NameConstant"):
            setattr(ast, name, type(name, (ast.Constant,), {}))
        for name in ("s", "n"):
            setattr(ast.Constant, name, property(lambda node: node.value))
    runpy.run_module("transcrypt", run_name="__main__")
