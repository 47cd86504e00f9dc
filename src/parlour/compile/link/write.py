"""Write statements of many modules into one scope: readably, or as short as is safe.

Only spaces, comments, needless brackets and the names of variables change. The text keeps the
tokens' marks, so it is not yet JavaScript.
"""

import string
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count, groupby, islice, product

from parlour.compile.link.parse import Statement
from parlour.compile.link.shake import Chunk, Program, Symbol
from parlour.compile.link.slots import Slots
from parlour.compile.link.tokens import Token
from parlour.compile.marks import NOWHERE

RESERVED = set("as do if in of for get let new set try var".split())


class Writer:
    def __init__(self, program: Program, chunks: list[Chunk]) -> None:
        self.program = program
        uses: Counter[Symbol] = Counter()
        spelled: set[str] = set()
        taken, self.slots = set(RESERVED), Slots()
        for statement in (statement for chunk in chunks for statement in chunk.statements):
            for token in (token for token in statement.tokens if token.kind == "identifier"):
                spelled.add(token.text)
                if home := token.scope.home_of(token.text):
                    self.slots.note_use(token, home)
                elif symbol := program.symbol(statement.module, token.text):
                    uses[symbol] += 1
                else:
                    taken.add(token.text)
        # Capitals for the top level and small letters for the rest, so that none hides another.
        self.locals = list(islice(short_names(string.ascii_lowercase, taken), self.slots.most()))
        commonest = [symbol for symbol, _ in uses.most_common()]
        self.short = dict(zip(commonest, short_names(string.ascii_uppercase, taken), strict=False))
        # On disk these are globals. The $ keeps them apart from the browser's.
        self.long: dict[Symbol, str] = {}
        for module, name in uses:
            candidates = (f"{name}${number or ''}" for number in count())
            self.long[module, name] = next(each for each in candidates if each not in spelled)
            spelled.add(self.long[module, name])

    def readable(self, statements: list[Statement]) -> str:
        pieces = []
        for module, group in groupby(statements, lambda statement: statement.module):
            pieces.append(f"\n// {module}\n")
            for statement in group:
                for token in statement.tokens:
                    symbol = token.is_outer_name() and self.program.symbol(module, token.text)
                    pieces += [token.gap, token.mark, self.long[symbol] if symbol else token.text]
                pieces += [NOWHERE, "\n"]
        return "".join(pieces)

    def compact(self, statements: list[Statement]) -> str:
        pieces: list[str] = []
        last = " "
        for statement in statements:
            spaced, mark = True, NOWHERE
            for token in statement.tokens:
                word, mark = self.shortened(statement.module, token), token.mark or mark
                spaced = spaced or token.gap != "" or word == ""
                if word == "":
                    continue
                if token.kind == "}" and last == ";":
                    pieces.pop()
                elif spaced and would_fuse(last, word):
                    pieces.append(" ")
                pieces.append(mark + word)
                spaced, mark, last = False, "", word
        return "".join(pieces) + NOWHERE

    def shortened(self, module: str, token: Token) -> str:
        if token.kind != "identifier":
            return "" if token.kind == "needless" else token.text
        if home := token.scope.home_of(token.text):
            return self.locals[self.slots.of(home)[token.text]]
        symbol = self.program.symbol(module, token.text)
        return self.short[symbol] if symbol else token.text


def short_names(initials: str, taken: set[str]) -> Iterator[str]:
    for length in count():
        for letters in product(initials, *[string.ascii_lowercase] * length):
            if "".join(letters) not in taken:
                yield "".join(letters)


@cache
def would_fuse(before: str, after: str) -> bool:
    """Would two tokens read as something else without a space between them?"""
    last, first = before[-1], after[0]
    wordy = [sign.isalnum() or sign in "_$" or not sign.isascii() for sign in (last, first)]
    return (
        all(wordy)
        or last + first in ("++", "--", "//", "<!", "->")
        or (before[0].isdigit() and (first == "." or wordy[1]))
        or (last == "/" and len(before) > 1 and wordy[1])
    )
