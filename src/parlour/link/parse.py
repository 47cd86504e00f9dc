"""A compiled module as top-level statements, each with what it defines and uses."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from parlour import ParlourError
from parlour.link.tokens import FUNCTIONS, Scope, Token, text, tokens

RUNTIME = "org.transcrypt.__runtime__"
# Transcrypt's own modules. Loading them does nothing but define things.
LIBRARY = {RUNTIME, "copy", "math"}
# The runtime's functions that make a value of their arguments, and do nothing else.
MAKERS = {"__class__", "dict", "tuple"}
ATOMS = {
    "comment",
    "false",
    "identifier",
    "null",
    "number",
    "property_identifier",
    "string",
    "true",
}
WRITES = {"=", "+=", "-=", "*=", "/=", "%=", "**=", "|=", "&=", "^=", "<<=", ">>=", "++", "--"}
ANY_MEMBER = ".*"


@dataclass(eq=False)
class Statement:
    module: str
    tokens: list[Token]
    defines: set[str]  # names, or ".member" for what the runtime adds to JavaScript's own types
    names: set[str]
    members: set[str]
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


def parse_all(sources: dict[str, str]) -> dict[str, Module]:
    modules = {name: parse(name, source) for name, source in sources.items()}
    for whole in {need for module in modules.values() for need in module.needs} - modules.keys():
        name = whole.removesuffix(".*")
        modules[whole] = parse(whole, namespace(name, modules[name].exports))
    return modules


def namespace(name: str, exports: list[str]) -> str:
    """The module "name.*", which stands in for `import * as alias`."""
    getters = ", ".join(f"get {export} () {{return {export};}}" for export in exports)
    return f"import {{{', '.join(exports)}}} from './{name}.js'; var __whole__ = {{{getters}}};"


def parse(name: str, code: str) -> Module:
    source = code.encode()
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
            node = declaration or node
            found = tokens(source, node, top)
            names = {token.text for token in found if token.is_outer_name()}
            defines = set(top.names) or (additions(node) if name in LIBRARY else set())
            inert = bool(defines) and (name in LIBRARY or is_inert(node))
            module.statements.append(
                Statement(name, found, defines, names, set(members(found)), inert)
            )
            module.declared |= top.names.keys()
            module.exports += top.names if declaration else []
    module.changing = reassigned(module) if name not in LIBRARY else set()
    return module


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


def additions(statement: Node) -> set[str]:
    """The owner of `owner.field = ...`, or the ".member" that is given to a built-in type."""
    action = statement.named_children[0]
    if action.type == "assignment_expression":
        path = text(action.child_by_field_name("left")).split(".")
    elif text(action.child_by_field_name("function")) == "__setproperty__":
        owner, member, _ = action.named_children[1].named_children
        path = [*text(owner).split("."), text(member)[1:-1]]
    else:
        return set()
    built_in = path[0] in ("Array", "Function", "String", "Uint8Array")
    return {f".{path[-1]}" if built_in else path[0]}


def is_inert(node: Node) -> bool:
    kind, inner = node.type, node.named_children
    if kind in FUNCTIONS or kind in ATOMS:
        return True
    if kind == "call_expression":
        # Only of literals: a list held in a variable might have changed by then.
        arguments = inner[1].named_children
        literal = all(argument.type != "identifier" for argument in arguments)
        return text(inner[0]) in MAKERS and literal and all(map(is_inert, arguments))
    plain = ("array", "object", "pair", "variable_declaration", "variable_declarator")
    return kind in plain and all(map(is_inert, inner))


def members(found: list[Token]) -> Iterator[str]:
    """Every member that the code might look up: by name, by a string, or by getattr."""
    for place, token in enumerate(found):
        if token.kind == "property_identifier" and found[place - 1].text in (".", "?."):
            yield f".{token.text}"
        elif token.kind == "string" and token.text[1:-1].isidentifier():
            yield f".{token.text[1:-1]}"
        elif token.text in ("getattr", "hasattr") and found[place - 1].text != "function":
            call = found[place + 1 : place + 6]
            if [part.kind for part in call] == ["(", "identifier", ",", "string", ")"]:
                yield f".py_{call[3].text[1:-1]}"
            else:
                yield ANY_MEMBER


def reassigned(module: Module) -> set[str]:
    """The module's variables that get a value more than once."""
    writes = Counter(
        token.text
        for statement in module.statements
        for token, following in zip(statement.tokens, statement.tokens[1:], strict=False)
        if following.text in WRITES | {"of", "in"} and token.is_outer_name()
    )
    return {name for name, count in writes.items() if count > 1}
