"""Texts and large constants, such as tables of words, as JSON that travels apart from the code."""

import json
from dataclasses import replace

from parlour.compile.link.parse import Statement
from parlour.compile.link.tokens import Token

# In characters. What is shorter packs better than a lookup does.
SHORTEST_VALUE = 100
SHORTEST_TEXT = 6


class Constants:
    """A list that the code knows by `name`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.listed: list[str] = []

    def as_json(self) -> str:
        return f"[{','.join(self.listed)}]"

    def take_from(self, statement: Statement) -> Statement:
        """The statement with `name[0]`, `name[1]` and so on for its constants."""
        tokens = statement.tokens
        is_definition = [token.kind for token in tokens[:3]] == ["var", "identifier", "="]
        value = as_json(tokens[3:-1]) if is_definition else ""
        if len(value) >= SHORTEST_VALUE:
            self.listed.append(value)  # Even if an equal one is there, since either may change.
            kept = [*tokens[:3], self.lookup(tokens[3], len(self.listed) - 1), tokens[-1]]
        else:
            kept = [self.take_text(token) for token in tokens]
        return replace(statement, tokens=kept)

    def take_text(self, token: Token) -> Token:
        text = as_json([token]) if token.kind == "string" else ""
        if len(text) < SHORTEST_TEXT:
            return token
        if text not in self.listed:
            self.listed.append(text)
        return self.lookup(token, self.listed.index(text))

    def lookup(self, token: Token, number: int) -> Token:
        return replace(token, gap=" ", text=f"{self.name}[{number}]", kind="lookup")


def as_json(tokens: list[Token]) -> str:
    """Their value, or "" if JSON can't say it."""
    text = "".join(
        f'"{token.text}"' if token.kind == "property_identifier" else token.text for token in tokens
    )
    try:
        json.loads(text, parse_constant=int)  # Which refuses NaN and Infinity.
    except ValueError:
        return ""
    return text
