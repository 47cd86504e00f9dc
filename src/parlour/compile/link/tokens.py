"""JavaScript's tokens, each variable with the scope that it belongs to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from parlour.compile.link.brackets import are_needless

if TYPE_CHECKING:
    from tree_sitter import Node

FUNCTIONS = {
    "arrow_function",
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "method_definition",
}
BLOCKS = {"catch_clause", "for_in_statement", "for_statement", "statement_block", "switch_body"}
DECLARATIONS = {"class_declaration", "function_declaration", "generator_function_declaration"}
SHORTHANDS = {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
# The statements that end in a semicolon, which a line break may stand in for.
TERMINATED = {
    "break_statement",
    "continue_statement",
    "do_statement",
    "expression_statement",
    "lexical_declaration",
    "return_statement",
    "throw_statement",
    "variable_declaration",
}
STATEMENT_LISTS = {"program", "statement_block", "switch_case", "switch_default"}


@dataclass(eq=False)
class Scope:
    outer: Scope | None
    holds_vars: bool
    names: dict[str, int] = field(default_factory=dict)  # numbered as they are declared

    def declare(self, name: str, is_var: bool = False) -> None:
        if is_var and not self.holds_vars and self.outer is not None:
            self.outer.declare(name, is_var)
        else:
            self.names.setdefault(name, len(self.names))

    def home_of(self, name: str) -> Scope | None:
        """None for a name that no function or block declares: it is the module's, or a global."""
        if self.outer is None:
            return None
        return self if name in self.names else self.outer.home_of(name)


@dataclass(slots=True)
class Token:
    gap: str  # the spaces and comments before it
    text: str
    kind: str
    scope: Scope
    mark: str = ""

    def is_outer_name(self) -> bool:
        return self.kind == "identifier" and self.scope.home_of(self.text) is None


def text(node: Node | None) -> str:
    return "" if node is None or node.text is None else node.text.decode()


def bound(pattern: Node | None) -> Iterator[str]:
    """The names that a declaration or a list of parameters introduces."""
    if pattern is None:
        return
    if pattern.type == "identifier" or pattern.type in SHORTHANDS:
        yield text(pattern)
    elif pattern.type in ("assignment_pattern", "object_assignment_pattern"):
        yield from bound(pattern.child_by_field_name("left"))
    elif pattern.type == "pair_pattern":
        yield from bound(pattern.child_by_field_name("value"))
    elif pattern.type == "variable_declarator":
        yield from bound(pattern.child_by_field_name("name"))
    else:
        for child in pattern.named_children:
            yield from bound(child)


def enter(node: Node, scope: Scope) -> Scope:
    """Note what the node declares, and return the scope of what is inside it."""
    kind, part = node.type, node.child_by_field_name
    if kind in DECLARATIONS:
        scope.declare(text(part("name")))
    elif kind in ("function_expression", "generator_function", "class") and part("name"):
        scope = Scope(scope, False, {text(part("name")): 0})
    if kind in FUNCTIONS or kind in BLOCKS:
        scope = Scope(scope, kind in FUNCTIONS)
        for name in bound(part("parameters") or part("parameter")):
            scope.declare(name)
    if kind in ("variable_declaration", "lexical_declaration"):
        for name in bound(node):
            scope.declare(name, kind == "variable_declaration")
    elif kind == "for_in_statement" and part("kind"):
        for name in bound(part("left")):
            scope.declare(name, text(part("kind")) == "var")
    return scope


def tokens(source: bytes, marks: dict[int, str], statement: Node, top: Scope) -> list[Token]:
    """With every semicolon and shorthand written out, so that spaces and names are free to go."""
    found: list[Token] = []
    end = statement.start_byte

    def walk(node: Node, outside: Scope) -> None:
        nonlocal end
        kind = node.type
        if kind == "comment":
            return
        if node.child_count == 0 or kind in ("string", "regex", "empty_statement"):
            gap, word = source[end : node.start_byte].decode(), text(node)
            end = node.end_byte
            if kind == "empty_statement":
                listed = node.parent and node.parent.type in STATEMENT_LISTS
                in_header = node.parent and node != node.parent.child_by_field_name("body")
                is_for = node.parent and node.parent.type == "for_statement"
                word = "" if listed else ";" if is_for and in_header else "{}"
            elif (
                kind == "string" and node.parent and node.parent.child_by_field_name("key") == node
            ):
                kind = "key"
            elif kind in SHORTHANDS:
                found.append(Token(gap, f"{word}:", "key", outside))
                gap, kind = "", "identifier"
            found.append(Token(gap, word, kind, outside, marks.get(node.start_byte, "")))
            return
        inside = enter(node, outside)
        name = node.child_by_field_name("name") if kind in DECLARATIONS else None
        first = len(found)
        for child in node.children:
            walk(child, outside if child == name else inside)
        if kind == "parenthesized_expression" and are_needless(node):
            found[first].kind = found[-1].kind = "needless"
        if kind in TERMINATED and found[-1].text != ";":
            found.append(Token("", ";", ";", outside))

    walk(statement, top)
    return found
