"""Large constants, such as the tables of words, as JSON that can travel apart from the code."""

import json
from dataclasses import replace

from parlour.compile.link.parse import Statement
from parlour.compile.link.tokens import Token

SHORTEST = 100  # characters


def without_constants(statements: list[Statement], name: str) -> tuple[list[Statement], list[str]]:
    """The statements with `name[0]`, `name[1]` and so on for their constants, and the constants."""
    kept: list[Statement] = []
    constants: list[str] = []
    for statement in statements:
        value = as_json(statement.tokens)
        if len(value) >= SHORTEST:
            head, end = statement.tokens[:3], statement.tokens[-1]
            lookup = replace(end, text=f"{name}[{len(constants)}]", kind="lookup")
            statement = replace(statement, tokens=[*head, lookup, end])
            constants.append(value)
        kept.append(statement)
    return kept, constants


def as_json(tokens: list[Token]) -> str:
    """The value in `var name = value;`, or "" if JSON can't say it."""
    if [token.kind for token in tokens[:3]] != ["var", "identifier", "="]:
        return ""
    text = "".join(
        f'"{token.text}"' if token.kind == "property_identifier" else token.text
        for token in tokens[3:-1]
    )
    try:
        json.loads(text, parse_constant=int)  # Which refuses NaN and Infinity.
    except ValueError:
        return ""
    return text
