"""Drop the compiled code that a page cannot reach.

This is no JavaScript parser. It relies on the shape of the pinned Transcrypt's output, where every
top-level statement starts in the first column. When in doubt it keeps a statement.
"""

import re
from dataclasses import dataclass, field

import rjsmin

RUNTIME = "org.transcrypt.__runtime__"

IMPORT = re.compile(r"import (?:\{(.*)\}|\* as (\w+)) from '\./(.+)\.js';")
STRING = re.compile(r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*\"""")
# What the runtime adds to JavaScript's own types: needed if any kept code says `.member`.
MEMBER = re.compile(
    r"(?:__setproperty__\()?(?:Array|String|Uint8Array|Function)\.prototype\W+(\w+)"
)
# The definition of a name, or a later addition to the thing that it names.
DEFINITION = re.compile(
    r"(?:export )?(?:var |function[ *])(\w+)|(\w+)(?:\.\w+)+=|Object\.defineProperty\((\w+),"
)
# The lines with which -k starts every function, in case a caller passes keywords.
KEYWORD_PROLOGUE = re.compile(
    r"^(\t+)if \(arguments\.length\) \{\n(?:\1\t.*\n)+\1\}\n\1else \{\n\1\}\n", re.MULTILINE
)
DICT_METHOD = re.compile(r"^\s+__setproperty__ \(instance, '(py_\w+)'.*\n", re.MULTILINE)


@dataclass
class Statement:
    code: str
    defines: str | None  # "name", ".member", or None for a statement that always runs
    names: set[str]  # with "a.b" for every use of a name's attribute
    members: set[str]
    kept: bool = False


@dataclass
class Module:
    imports: dict[str, tuple[str, str]] = field(default_factory=dict)  # alias: (module, name or *)
    statements: list[Statement] = field(default_factory=list)


def shake(sources: dict[str, str], entry: str) -> dict[str, Module]:
    """The modules that `entry.start` needs, each cut down to what it needs of them."""
    program = "".join(code for name, code in sources.items() if name != RUNTIME)
    modules = {name: parse(trim(name, code, program)) for name, code in sources.items()}
    needed = {(entry, "start")}
    done: set[tuple[str, str]] = set()
    while needed:
        home, name = needed.pop()
        done.add((home, name))
        needed |= keep(modules[home], home, name) - done
    return {
        name: Module(
            {
                alias: source
                for alias, source in module.imports.items()
                if (name, alias) in done or source[1] == "*" and used(module, alias)
            },
            [statement for statement in module.statements if statement.kept],
        )
        for name, module in sorted(modules.items())
        if any(statement.kept for statement in module.statements)
    }


def used(module: Module, alias: str) -> bool:
    return any(statement.kept and alias in statement.names for statement in module.statements)


def keep(module: Module, home: str, name: str) -> set[tuple[str, str]]:
    """Keep the statements that define `name`, and return the (module, name)s that they need."""
    if name in module.imports:
        return {module.imports[name]}
    needs = set()
    for statement in module.statements:
        if statement.kept or statement.defines not in (name, None):
            continue
        statement.kept = True
        needs |= {(RUNTIME, member) for member in statement.members}
        for path in statement.names:
            alias, _, attribute = path.partition(".")
            source, imported = module.imports.get(alias, (home, alias))
            needs.add((source, attribute) if imported == "*" else (home, alias))
    return needs


def trim(name: str, code: str, program: str) -> str:
    """Cut what whole statements can't: unused dict methods, and prologues that no call needs."""
    if name == RUNTIME:
        wanted = set(re.findall(r"\.(py_\w+)", program)) | {"py_keys"}
        return DICT_METHOD.sub(lambda line: line[0] if line[1] in wanted else "", code)
    # A call with `**options` can pass any keyword at all.
    if re.search(r"__mergekwargtrans__ \(|__kwargtrans__ \((?!\{)", program):
        return code
    calls = "".join(re.findall(r"__kwargtrans__ \(\{.*", program))
    keywords = set(re.findall(r"(\w+): ", STRING.sub("", calls)))
    # Keywords after a lambda or a comprehension stand on a later line.
    keywords |= set(re.findall(r", (\w+): ", STRING.sub("", program)))

    def unless_needed(prologue: re.Match[str]) -> str:
        parameters = set(re.findall(r"case '(\w+)'", prologue[0]))
        return prologue[0] if parameters & keywords or "default:" in prologue[0] else ""

    return KEYWORD_PROLOGUE.sub(unless_needed, code)


def parse(source: str) -> Module:
    module = Module()
    for text in re.split(r"\n(?=[A-Za-z_])", source)[1:]:  # The first line is a timestamp.
        if found := IMPORT.match(text):
            for item in found[1].split(", ") if found[1] else [f"* as {found[2]}"]:
                name, _, alias = item.partition(" as ")
                module.imports[alias or name] = (found[3], name)
            continue
        code = rjsmin.jsmin(text)
        bare = STRING.sub("''", code).replace("...", " ")
        if member := MEMBER.match(code):
            defines = f".{member[1]}"
        else:
            found = DEFINITION.match(code)
            defines = found and next(filter(None, found.groups()))
        paths = re.findall(r"(?<![.\w])[A-Za-z_]\w*(?:\.\w+)?", bare)
        names = {*paths, *(path.partition(".")[0] for path in paths)}
        module.statements.append(Statement(text, defines, names, set(re.findall(r"\.\w+", bare))))
    return module
