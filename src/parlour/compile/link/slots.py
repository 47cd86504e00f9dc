"""Numbers for local variables. Each function starts from 0, so like code compresses alike."""

from collections import defaultdict
from itertools import count

from parlour.compile.link.tokens import Scope, Token


class Slots:
    """Note every use first."""

    def __init__(self) -> None:
        self.borrowed: dict[Scope, set[tuple[Scope, str]]] = defaultdict(set)
        self.numbers: dict[Scope, dict[str, int]] = {}
        self.homes: set[Scope] = set()

    def note_use(self, token: Token, home: Scope) -> None:
        self.homes.add(home)
        scope: Scope | None = token.scope
        while scope is not None and scope is not home:
            self.borrowed[scope].add((home, token.text))
            scope = scope.outer

    def of(self, scope: Scope) -> dict[str, int]:
        """A variable may hide any outer one that its scope doesn't use."""
        if scope not in self.numbers:
            taken = {self.of(home)[name] for home, name in self.borrowed[scope]}
            if not scope.holds_vars and scope.outer is not None and scope.outer.outer is not None:
                taken |= set(self.of(scope.outer).values())  # A `let` can't hide a parameter.
            free = (number for number in count() if number not in taken)
            self.numbers[scope] = dict(zip(scope.names, free, strict=False))
        return self.numbers[scope]

    def most(self) -> int:
        return max((1 + max(self.of(home).values()) for home in self.homes), default=0)
