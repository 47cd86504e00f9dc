"""Read source maps by the standard alone, with none of the builder's code."""

import json
import re
from typing import NamedTuple

BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


class Segment(NamedTuple):
    """All count from 0. Code that comes from no Python has no source."""

    line: int
    column: int
    source: str = ""
    source_line: int = 0
    source_column: int = 0
    name: str = ""


def numbers(segment):
    for digits in re.findall("[g-z0-9+/]*[A-Za-f]", segment):
        value = sum((BASE64.index(digit) & 31) << 5 * at for at, digit in enumerate(digits))
        yield -(value >> 1) if value & 1 else value >> 1


class SourceMap:
    def __init__(self, text):
        self.fields = json.loads(text)
        sources = [name.replace("../", "") for name in self.fields["sources"]]
        self.texts = dict(zip(sources, self.fields["sourcesContent"], strict=True))
        self.segments, state = [], [0, 0, 0, 0, 0]
        for line, segments in enumerate(self.fields["mappings"].split(";")):
            state[0] = 0
            for segment in filter(None, segments.split(",")):
                steps = list(numbers(segment))
                for at, step in enumerate(steps):
                    state[at] += step
                origin = [sources[state[1]], *state[2:4]] if steps[1:] else []
                origin += [self.fields["names"][state[4]]] if steps[4:] else []
                self.segments.append(Segment(line, state[0], *origin))

    def origin(self, line, column):
        """The Python's file and line, from 1, for a place in the script. None if it has none."""
        before = [each for each in self.segments if each.line == line and each.column <= column]
        found = before[-1] if before else Segment(line, column)
        return (found.source, found.source_line + 1) if found.source else None

    def start_of(self, source, line):
        """Where a debugger puts the breakpoint of a Python line."""
        found = [it for it in self.segments if (it.source, it.source_line + 1) == (source, line)]
        return min(found, key=lambda each: each.source_column)
