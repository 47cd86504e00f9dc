"""Source maps (ECMA-426), made from the marks in a script's text. Each holds its Python."""

import json
import string
from functools import cache
from pathlib import Path, PurePosixPath

from parlour.cache import Cache
from parlour.compile.lower.joining import FOLDER, PACKAGE
from parlour.compile.marks import MARK, NOWHERE, place_of, width
from parlour.compile.source import Module, read_text

DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def link_to_map(script: str) -> str:
    return f"//# sourceMappingURL={PurePosixPath(script).name}.map\n"


def source_maps(scripts: dict[str, str], files: list[Module], cache: Cache) -> dict[str, bytes]:
    """By file name, for `scripts` that are still marked."""
    runtime = [
        Module(path, f"{PACKAGE}.{path.stem}", read_text(path)) for path in FOLDER.glob("*.py")
    ]
    modules = {file.name: file for file in [*files, *runtime] if file.path.suffix == ".py"}
    found = cache.each("maps", scripts, lambda names: {it: mappings(scripts[it]) for it in names})
    maps = {}
    for script, (sources, names, encoded) in found.items():
        # Out of site/, to where the files lie, so that an editor's debugger finds them too.
        source = Path(*[".."] * len(PurePosixPath(script).parts), "src")
        fields = {
            "version": 3,
            "file": PurePosixPath(script).name,
            "sources": [(source / path_of(modules[name])).as_posix() for name in sources],
            "sourcesContent": [modules[name].text for name in sources],
            # A debugger steps over these, and folds them away in a trace.
            "ignoreList": [at for at, name in enumerate(sources) if name.startswith(PACKAGE)],
            "names": names,
            "mappings": encoded,
        }
        maps[f"{script}.map"] = json.dumps(fields, ensure_ascii=False).encode()
    return maps


def path_of(module: Module) -> Path:
    folders = module.name.split(".")
    return Path(*(folders if module.path.stem == "__init__" else folders[:-1]), module.path.name)


def mappings(script: str) -> tuple[list[str], list[str], str]:
    """The modules that it comes from, the names of its functions, and the map's `mappings`."""
    modules: dict[str, int] = {}
    names: dict[str, int] = {}
    lines, mark, before = [], NOWHERE, [0, 0, 0, 0]
    for line in script.split("\n"):
        segments, column, last_column, last_mark = [], 0, 0, NOWHERE
        for piece in MARK.split(line):
            if MARK.match(piece):
                mark = piece
                continue
            if mark != last_mark and piece.strip():
                start = column + len(piece) - len(piece.lstrip())
                steps = [start - last_column]
                if place := place_of(mark):
                    now = [modules.setdefault(place.module, len(modules)), place.line, place.column]
                    now += [names.setdefault(place.name, len(names))] if place.name else []
                    steps += [new - old for new, old in zip(now, before, strict=False)]
                    before[: len(now)] = now
                segments.append("".join(map(vlq, steps)))
                last_column, last_mark = start, mark
            column += width(piece)
        lines.append(",".join(segments))
    return list(modules), list(names), ";".join(lines)


@cache
def vlq(number: int) -> str:
    """Five bits to a digit, the lowest first, with the sign as the lowest bit of all."""
    bits, digits = abs(number) * 2 + (number < 0), ""
    while bits >= 32:
        digits += DIGITS[32 + bits % 32]
        bits //= 32
    return digits + DIGITS[bits]
