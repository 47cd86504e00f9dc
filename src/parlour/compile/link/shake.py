"""Find the statements that a page can reach, and share them out among its files."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from parlour import ParlourError
from parlour.compile.link.parse import Module, Statement, namespace, parse

Symbol = tuple[str, str]  # a top-level variable: its module, and its name there
QUOTED = re.compile(r"""["'](?:\./)?([\w.]+)(?=["'])""")
START = "export var start = "


@dataclass(eq=False)
class Chunk:
    """One file: of the first load, with the `entries` that it starts, or of what `parts` need."""

    statements: list[Statement]
    entries: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)


class Program:
    """Compiled modules by name. Each is parsed when a page first needs it."""

    def __init__(self, sources: dict[str, str]) -> None:
        self.sources = sources
        self.startable = {name for name, code in sources.items() if START in code}
        self.modules: dict[str, Module] = {}
        self.definitions: dict[Symbol, list[Statement]] = defaultdict(list)

    def load(self, name: str) -> Module:
        if name not in self.modules:
            whole = name.removesuffix(".*")
            code = self.sources.get(name) or namespace(whole, self.load(whole).exports)
            self.modules[name] = module = parse(name, code)
            for need in module.needs:
                self.load(need)
            for statement in module.statements:
                # What touches a variable that changes must run in its turn, and in the same file.
                if any(used in self.modules[home].changing for home, used in self.uses(statement)):
                    statement.inert = False
                for defined in statement.defines:
                    self.definitions[name, defined].append(statement)
        return self.modules[name]

    def within_reach(self, entries: list[str]) -> dict[str, str]:
        """The code of every module that linking these entries could look at. It parses nothing."""
        names = list(entries)
        for name in names:
            named = {text.removesuffix(".js") for text in QUOTED.findall(self.sources[name])}
            names += sorted(named.intersection(self.sources).difference(names))
        return {name: self.sources[name] for name in names}

    def symbol(self, module: str, name: str) -> Symbol | None:
        """Where a name is declared, or None for a global of the browser."""
        if name in self.modules[module].declared:
            return module, name
        if name not in self.modules[module].imports:
            return None
        source, original = self.modules[module].imports[name]
        found = self.symbol(source, original)
        if found is None:
            raise ParlourError(f"{module} imports `{original}`, which {source} doesn't have")
        return found

    def uses(self, statement: Statement) -> set[Symbol]:
        return {found for name in statement.names if (found := self.symbol(statement.module, name))}

    def load_order(self, entries: Iterable[str]) -> list[str]:
        """The entries and all that they import, in the order in which a browser would run them."""
        seen, order = set(), []

        def visit(name: str) -> None:
            if name not in seen:
                seen.add(name)
                for need in self.load(name).needs:
                    visit(need)
                order.append(name)

        for entry in entries:
            visit(entry)
        return order

    def reach(self, entries: list[str]) -> set[Statement]:
        """All that importing the entries and calling their `start` functions can run."""
        modules = [self.modules[name] for name in self.load_order(entries)]
        waiting = [each for module in modules for each in module.statements if not each.inert]
        waiting += [each for entry in entries for each in self.definitions[entry, "start"]]
        reached = set()
        while waiting:
            statement = waiting.pop()
            if statement not in reached:
                reached.add(statement)
                for symbol in self.uses(statement):
                    waiting += self.definitions.get(symbol, [])
        return reached

    def chunks(self, entries: list[str]) -> list[Chunk]:
        """The first load, then what its parts share, then each part."""
        parts = self.parts_of(entries)
        modules = [self.modules[name] for name in self.load_order([*entries, *parts])]
        left = [statement for module in modules for statement in module.statements]

        def take(wanted: set[Statement]) -> list[Statement]:
            taken = [each for each in left if each in wanted]
            left[:] = [each for each in left if each not in wanted]
            return taken

        chunks = [Chunk(take(self.reach(entries)), entries)]
        users = Counter(statement for reached in parts.values() for statement in reached)
        if shared := {statement for statement in left if users[statement] > 1}:
            chunks.append(Chunk(take(shared), parts=[p for p in parts if parts[p] & shared]))
        return chunks + [Chunk(take(parts[part]), parts=[part]) for part in parts]

    def parts_of(self, entries: list[str]) -> dict[str, set[Statement]]:
        """Each with what it reaches.

        A part is a module with a `start`, whose name stands in quotes in code that is reached.
        """
        parts: dict[str, set[Statement]] = {}
        waiting = [self.reach(entries)]
        while waiting:
            named = {
                token.text[1:-1]
                for statement in waiting.pop()
                if "__name__" not in statement.defines
                for token in statement.tokens
                if token.kind == "string"
            }
            for part in sorted((named & self.startable).difference(entries, parts)):
                parts[part] = self.reach([part])
                waiting.append(parts[part])
        return dict(sorted(parts.items()))
