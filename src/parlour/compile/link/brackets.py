"""Which brackets change nothing. Every operation comes from the compiler in a pair of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node

# From the loosest to the tightest. Brackets stay in and around any operator that is not here.
OPERATORS = ["||", "&&", "== != === !==", "< <= > >=", "+ -", "* / %"]
BINDING = {sign: rank for rank, signs in enumerate(OPERATORS, 1) for sign in signs.split()}
TERNARY, UNARY = 0, len(OPERATORS) + 1
TIGHT = set("call_expression identifier member_expression number unary_expression".split())
ROOMY = {"arguments", "array", "pair", "parenthesized_expression", "return_statement"}
ROOMY |= {"assignment_expression", "throw_statement", "variable_declarator"}
DECLARING = (b"{", b"function", b"class", b"async")  # They would start a statement of another kind.


def are_needless(brackets: Node) -> bool:
    inner, outer = brackets.named_children[-1], brackets.parent
    if outer is None or (inner.text or b"").startswith(DECLARING):
        return False
    own = binding(inner)
    is_first = outer.children[0] == brackets
    if own is None or outer.type in ROOMY:
        return own is not None
    around = binding(outer)
    if outer.type == "ternary_expression":
        return own > TERNARY or not is_first
    if outer.type == "binary_expression" and around is not None:
        return own > around or own == around and is_first
    return outer.type == "unary_expression" and own == UNARY


def binding(node: Node) -> int | None:
    if node.type == "parenthesized_expression":  # Of two pairs, the inner one goes.
        return binding(node.named_children[-1])
    if node.type == "binary_expression":
        return BINDING.get(node.children[1].type)
    return UNARY if node.type in TIGHT else TERNARY if node.type == "ternary_expression" else None
