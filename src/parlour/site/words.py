"""The English of the games' tables. It stops the build on a word that no table has."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from parlour.compile.link.shake import Symbol
from parlour.compile.source import Module
from parlour.faults import Faults
from parlour.site.assets import Line

ATTRIBUTE = re.compile(r"""\b(data-(?:word|label|lines))\s*=\s*["']?([^"'\s>]*)""")
SLOT = re.compile(r"\{(\d)((?:\|[^{}|]*)*)\}")  # as `games.text.phrase` reads it
FOR_TRANSLATORS = "# Translators: "


@dataclass(frozen=True)
class Word:
    context: str  # its package and its key, by which a catalogue knows it
    english: str
    advice: str = ""  # for translators

    def forms(self) -> tuple[str, ...]:
        """The whole text. With a plural in it, that for one and that for several."""
        if not any(forms for _, forms in SLOT.findall(self.english)):
            return (self.english,)
        return tuple(self.with_form(number) for number in (1, 2))

    def with_form(self, number: int) -> str:
        return SLOT.sub(lambda it: it[2].split("|")[number] if it[2] else it[0], self.english)


Tables = dict[Symbol, dict[str, Word]]


def word_tables(files: list[Module]) -> Tables:
    return {(file.name, name): dict(words_in(file, it)) for file, name, it in written_tables(files)}


def written_tables(files: list[Module]) -> Iterator[tuple[Module, str, ast.Dict]]:
    speaking = calls(files, "speak", "add_words")
    spoken = {ast.unparse(each) for _, call in speaking for each in call.args}
    for file in files:
        for name, table in dictionaries(file.tree):
            if name.endswith("WORDS") or name in spoken or file.path.name == "words.py":
                yield file, name, table


def keys_in(files: list[Module]) -> set[str]:
    """Of all tables, sound or not. One may also be among what a syntax error made unreadable."""
    keys = [key for _, _, table in written_tables(files) for key in table.keys]
    found = {str(key.value) for key in keys if isinstance(key, ast.Constant)}
    return found.union(*(file.readable.lost for file in files))


def check_words(files: list[Module], faults: Faults) -> None:
    """The tables, and the calls of `say`."""
    for file, _, table in written_tables(files):
        for key, value in zip(table.keys, table.values, strict=True):
            if cause := text_fault(value):
                faults.note(
                    file.path, value.lineno, f"the word {ast.unparse(key or value)} {cause}"
                )
    known = keys_in(files)
    for path, call in calls(files, "say"):
        if call.args and isinstance(key := call.args[0], ast.Constant) and key.value not in known:
            faults.note(path, call.lineno, f"no table has the word {key.value!r}")


def calls(files: list[Module], *functions: str) -> Iterator[tuple[Path, ast.Call]]:
    for file in files:
        for node in file.nodes:
            if isinstance(node, ast.Call):
                if getattr(node.func, "id", getattr(node.func, "attr", "")) in functions:
                    yield file.path, node


def dictionaries(tree: ast.Module) -> Iterator[tuple[str, ast.Dict]]:
    for node in tree.body:
        if isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(node.value, ast.Dict):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            yield ast.unparse(target), node.value


def package_of(module: str) -> str:
    return module.rpartition(".")[0].removeprefix("games.")


def words_in(file: Module, table: ast.Dict) -> Iterator[tuple[str, Word]]:
    lines = file.text.split("\n")
    for key, value in zip(table.keys, table.values, strict=True):
        if isinstance(key, ast.Constant):
            context = f"{package_of(file.name)}.{key.value!s}"
            advice = lines[key.lineno - 2].partition(FOR_TRANSLATORS)[2]
            yield str(key.value), Word(context, str(getattr(value, "value", "")), advice)


def text_fault(value: ast.expr) -> str:
    text = value.value if isinstance(value, ast.Constant) else None
    if not isinstance(text, str) or not text.strip():
        return "must be one English text in quotes. Translations go in src/games/locale"
    plurals = [(number, forms) for number, forms in SLOT.findall(text) if forms]
    if set("{}") & set(SLOT.sub("", text)):
        return "has a brace that is no placeholder, as {0} and {0|pair|pairs} are"
    if any(forms.count("|") != 2 for _, forms in plurals):
        return "needs two forms in a plural, as in {0|pair|pairs}"
    if len({number for number, _ in plurals}) > 1:
        return "counts two things, which a translation can't. Make it two words"
    return ""


def check_page(name: str, page: list[Line], known: set[str], faults: Faults) -> None:
    """`known` are the keys that the page first loads, since its words are put in as it starts."""
    for line in page:
        for attribute, key in ATTRIBUTE.findall(line.text):
            if key not in known:
                cause = f'{attribute}="{key}" is in no table that {name} starts with'
                faults.note(line.path, line.number, cause)
