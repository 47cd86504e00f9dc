"""A compiled module as top-level statements, each with what it defines and uses."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TYPE_CHECKING

from parlour import ParlourError
from parlour.compile.link.tokens import FUNCTIONS, Scope, Token, text, tokens
from parlour.compile.marks import MARK

if TYPE_CHECKING:
    from tree_sitter import Node

# Loading it does nothing but define things.
RUNTIME = "org.transcrypt.__runtime__"
# The runtime's functions that make a value of their arguments, and do nothing else.
MAKERS = {"__class__", "tuple", "$from_pairs", "$py_set", "$real"}
MAKERS |= {"$py_classmethod", "$py_property", "$py_staticmethod"}
ATOMS = set("false identifier null number property_identifier string true undefined".split())
WRITES = {"=", "+=", "-=", "*=", "/=", "%=", "**=", "|=", "&=", "^=", "<<=", ">>=", "++", "--"}


@dataclass(eq=False)
class Statement:
    module: str
    tokens: list[Token]
    defines: set[str]
    names: set[str]
    # An inert statement may be left out, or run later than its module, without anyone noticing.
    inert: bool


@dataclass
class Module:
    needs: list[str] = field(default_factory=list)
    imports: dict[str, tuple[str, str]] = field(default_factory=dict)  # alias: (module, name)
    declared: set[str] = field(default_factory=set)
    changing: set[str] = field(default_factory=set)
    exports: list[str] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)


def namespace(name: str, exports: list[str]) -> str:
    """The module "name.*", which stands in for `import * as alias`."""
    getters = ", ".join(f"get {export} () {{return {export};}}" for export in exports)
    return f"import {{{', '.join(exports)}}} from './{name}.js'; var __whole__ = {{{getters}}};"


def parse(name: str, code: str) -> Module:
    import tree_sitter_javascript  # Only a build needs these installed.
    from tree_sitter import Language, Parser

    source, marks = apart(code)
    program = Parser(Language(tree_sitter_javascript.language())).parse(source).root_node
    if program.has_error:
        raise ParlourError(f"{name}: Transcrypt made something of it that is not JavaScript")
    module = Module()
    for node in program.named_children:
        declaration = node.child_by_field_name("declaration")
        if node.type == "import_statement":
            note_import(module, node)
        elif declaration or node.type not in ("comment", "empty_statement", "export_statement"):
            top = Scope(None, True)
            first, node = node.start_byte, declaration or node
            found = tokens(source, marks, node, top)
            found[0].mark = marks.get(first, "")  # It may have stood before `export`.
            names = {token.text for token in found if token.is_outer_name()}
            inert = bool(top.names) and (name == RUNTIME or is_inert(node))
            module.statements.append(Statement(name, found, set(top.names), names, inert))
            module.declared |= top.names.keys()
            module.exports += top.names if declaration else []
    module.changing = reassigned(module)
    return module


def apart(code: str) -> tuple[bytes, dict[int, str]]:
    """The code without its marks, and each mark by the byte that it stood before."""
    pieces = MARK.split(code)
    runs = [run.encode() for run in pieces[::2]]
    return b"".join(runs), dict(zip(accumulate(map(len, runs)), pieces[1::2], strict=False))


def note_import(module: Module, node: Node) -> None:
    source = text(node.child_by_field_name("source"))[1:-1].removeprefix("./").removesuffix(".js")
    module.needs.append(source)
    for clause in node.named_children[:-1]:
        for names in clause.named_children:
            if names.type == "namespace_import":
                module.needs.append(f"{source}.*")
                module.imports[text(names.named_children[0])] = (f"{source}.*", "__whole__")
                continue
            for item in names.named_children:
                original = item.child_by_field_name("name")
                alias = item.child_by_field_name("alias") or original
                module.imports[text(alias)] = (source, text(original))


def is_inert(node: Node) -> bool:
    kind, inner = node.type, node.named_children
    if kind in FUNCTIONS or kind in ATOMS:
        return True
    if kind == "unary_expression":
        return inner[0].type == "number"
    if kind == "call_expression":
        # Only of literals: a list held in a variable might have changed by then.
        arguments = inner[1].named_children
        literal = all(argument.type != "identifier" for argument in arguments)
        return text(inner[0]) in MAKERS and literal and all(map(is_inert, arguments))
    plain = ("array", "object", "pair", "variable_declaration", "variable_declarator")
    return kind in plain and all(map(is_inert, inner))


def reassigned(module: Module) -> set[str]:
    """The module's variables that get a value more than once."""
    writes = Counter(
        token.text
        for statement in module.statements
        for token, following in zip(statement.tokens, statement.tokens[1:], strict=False)
        if following.text in WRITES | {"of", "in"} and token.is_outer_name()
    )
    return {name for name, count in writes.items() if count > 1}
