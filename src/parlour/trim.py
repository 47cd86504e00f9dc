"""Cut the parts of compiled statements that the program as a whole can never use."""

import re

RUNTIME = "org.transcrypt.__runtime__"

STRING = re.compile(r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*\"""")
# With -k, every function starts by looking for keywords among its arguments.
KEYWORD_SEARCH = re.compile(
    r"^(\t+)if \(arguments \[__ilastarg0__\] &&.*\n(?:\1\t.*\n)+\1\}\n", re.MULTILINE
)
EMPTY_PROLOGUE = re.compile(
    r"^\t+if \(arguments\.length\) \{\n.*__ilastarg0__ = .*\n\t+\}\n\t+else \{\n\t+\}\n",
    re.MULTILINE,
)
DICT_METHOD = re.compile(
    r"^(?:\s+__setproperty__ \(instance, '(py_\w+|__[gs]etitem__)'|dict\.(py_\w+) =).*\n",
    re.MULTILINE,
)
# Both return nothing. Loops over a dict go through py_keys instead.
DICT_ITERATOR = re.compile(r"^.*\{new __(?:Py|Js)Iterator__ \(this\.py_keys.*\n", re.MULTILINE)
# A block of the runtime, by its first line, and the sign in the program that it is needed.
OPTIONAL_BLOCKS = {
    r"if \('__getattr__' in this": "__[gs]etattr__",
    r"for \(let symbol of Object\.getOwnPropertySymbols": "__iter__|__next__",
    r"if \(anObject\.__len__ instanceof": "__len__",
    r"if \(args\[args\.length-1\] && ": r"__kwargtrans__ \(",  # Keywords of min and max.
}
TRUTH_HOOKS = re.compile(r"^ +target\.__(?:bool|len)__ instanceof .*\n", re.MULTILINE)
# -t asks for the truth of every condition, also where it is a plain comparison.
SURE_TRUTH = re.compile(
    r"__t__ (\((?:[\w.]+|len \([\w.]+\)) (?:[<>]=?|[=!]==?) (?:[\w.]+|'[\w-]*')\))"
)


def trim(sources: dict[str, str]) -> dict[str, str]:
    program = "".join(code for name, code in sources.items() if name not in (RUNTIME, "copy"))
    keywords = passed_keywords(program)
    trimmed = {}
    for name, code in sources.items():
        if "__module__" not in program.replace("__module__: __name__", ""):
            code = re.sub(r"\t__module__: __name__,\n", "", code)
        if name == RUNTIME:
            code = without_hooks(without_dict_methods(code, program), program)
        else:
            code = SURE_TRUTH.sub(r"\1", code)
            if keywords is not None:
                code = without_keyword_searches(code, keywords)
        trimmed[name] = code
    return trimmed


def without_hooks(runtime: str, program: str) -> str:
    for opening, sign in OPTIONAL_BLOCKS.items():
        if not re.search(sign, program):
            runtime = re.sub(rf"(?m)^( +){opening}.*\n(?:.*\n)+?\1\}}\n", "", runtime)
    return runtime if re.search("__bool__|__len__", program) else TRUTH_HOOKS.sub("", runtime)


def without_dict_methods(runtime: str, program: str) -> str:
    def unless_used(line: re.Match[str]) -> str:
        method = line[1] or line[2]
        return line[0] if method == "py_keys" or f".{method}" in program else ""

    return DICT_METHOD.sub(unless_used, DICT_ITERATOR.sub("", runtime))


def passed_keywords(program: str) -> set[str] | None:
    """Every name that some call may pass as a keyword. None if `**options` could pass any."""
    if re.search(r"__mergekwargtrans__ \(|__kwargtrans__ \((?!\{)", program):
        return None
    return set(re.findall(r"(?:__kwargtrans__ \(\{|, )(\w+): ", STRING.sub("", program)))


def without_keyword_searches(code: str, keywords: set[str]) -> str:
    def unless_needed(search: re.Match[str]) -> str:
        parameters = set(re.findall(r"case '(\w+)'", search[0]))
        return search[0] if parameters & keywords or "default:" in search[0] else ""

    return EMPTY_PROLOGUE.sub("", KEYWORD_SEARCH.sub(unless_needed, code))
