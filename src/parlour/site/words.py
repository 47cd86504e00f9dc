"""Stop the build on a word that a language lacks, or that a page asks for and no table has."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from parlour import ParlourError
from parlour.compile.link.shake import Symbol
from parlour.compile.source import Module
from parlour.site.assets import Line

LANGUAGES = ["English", "Slovenian", "Czech"]
ATTRIBUTE = re.compile(r"""\b(data-(?:word|label|lines))\s*=\s*["']?([^"'\s>]*)""")


def word_tables(files: list[Module]) -> dict[Symbol, set[str]]:
    """The keys of every table, once all the tables and all calls of `say` are found in order."""
    spoken = {
        ast.unparse(each) for _, call in calls(files, "speak", "add_words") for each in call.args
    }
    tables, faults = {}, []
    for file in files:
        path = file.path
        for name, table in dictionaries(file.tree):
            lists = any(isinstance(value, ast.List) for value in table.values)
            if name.endswith("WORDS") or name in spoken or (path.name == "words.py" and lists):
                faults += [f"{path}:{line}: {fault}" for line, fault in table_faults(table)]
                keys = {key.value for key in table.keys if isinstance(key, ast.Constant)}
                tables[file.name, name] = set(map(str, keys))
    known = set().union(*tables.values())
    for path, call in calls(files, "say"):
        if call.args and isinstance(key := call.args[0], ast.Constant) and key.value not in known:
            faults.append(f"{path}:{call.lineno}: no table has the word {key.value!r}")
    if faults:
        raise ParlourError("\n".join(faults))
    return tables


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


def table_faults(table: ast.Dict) -> Iterator[tuple[int, str]]:
    for key, value in zip(table.keys, table.values, strict=True):
        word = f"the word {ast.unparse(key or value)}"
        if isinstance(value, ast.Constant | ast.List):
            texts = value.elts if isinstance(value, ast.List) else [value]
            if len(texts) != len(LANGUAGES):
                wanted = "one each in English, Slovenian and Czech"
                yield value.lineno, f"{word} needs 3 texts, {wanted}, and has {len(texts)}"
            for language, text in zip(LANGUAGES, texts, strict=False):
                if isinstance(text, ast.Constant) and not str(text.value or "").strip():
                    yield text.lineno, f"{word} is missing in {language}"


def check_page(page: list[Line], held: set[Symbol], tables: dict[Symbol, set[str]]) -> None:
    """`held` is what the page first loads, since its words are put in as it starts."""
    known = {key for table in held & tables.keys() for key in tables[table]}
    faults = [
        str(line.fault(f'{attribute}="{key}" is in no table that {page[0].path.name} starts with'))
        for line in page
        for attribute, key in ATTRIBUTE.findall(line.text)
        if key not in known
    ]
    if faults:
        raise ParlourError("\n".join(faults))
