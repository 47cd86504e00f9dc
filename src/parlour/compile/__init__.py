"""The compiler around Transcrypt. docs/programmers/python.md says what it promises.

source.py reads the modules, typed.py asks mypy for their types, lower/ rewrites them into the forms
that Transcrypt compiles rightly, transcrypt.py runs it, and link/ keeps what a page can reach.
runtime/ holds Python's built-ins for the browser.
"""

import sys

from parlour import ParlourError
from parlour.compile.link.shake import Program
from parlour.compile.source import Module
from parlour.compile.transcrypt import javascript
from parlour.compile.translation import translate


def compile_program(files: list[Module]) -> Program:
    """The files as JavaScript, ready to be linked. It raises if any of them is refused."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 10000))  # A long chain of `elif`s is a deep tree.
    try:
        trees, refusals = translate(files)
        if refusals:
            raise ParlourError("\n".join(map(str, refusals)))
        return Program(javascript(trees))
    finally:
        sys.setrecursionlimit(limit)
