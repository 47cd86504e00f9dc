"""The compiler around Transcrypt. docs/programmers/python.md says what it promises.

source.py reads the modules, typed.py asks mypy for their types, lower/ rewrites them into the forms
that Transcrypt compiles rightly, transcrypt.py runs it, and link/ keeps what a page can reach.
runtime/ holds Python's built-ins for the browser.
"""

from parlour import ParlourError
from parlour.cache import Cache, cache_at
from parlour.compile.link.shake import Program
from parlour.compile.source import Module
from parlour.compile.transcrypt import javascript
from parlour.compile.translation import translate


def compile_program(files: list[Module], cache: Cache | None = None) -> Program:
    """The files as JavaScript, ready to be linked. It raises if any of them is refused."""
    cache = cache or cache_at()
    trees, refusals = translate(files, cache)
    if refusals:
        raise ParlourError("\n".join(map(str, refusals)))
    return Program(cache.each("javascript", trees, lambda names: javascript(names, trees)))
