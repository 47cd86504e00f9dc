"""Pack a page's ES modules into one classic script.

Browsers refuse module files over file://. So the script holds the modules' text, gives each a data:
address through an import map, and starts the page. They stay real, separate modules, and each
carries the name of its Python file into error messages and the debugger. blob: addresses would
work too, but each is a trip to another process, and Memory then takes twice as long to load.
"""

import re
from graphlib import TopologicalSorter

import rjsmin

from parlour.shake import Module, shake
from parlour.trim import RUNTIME

# The last script imports every module, so that they load side by side and not level by level.
LOADER = """\
// Generated from Parlour's Python. Holds parts of the Transcrypt runtime: Apache License 2.0.
{
const modules={
%(modules)s
},imports={};
const run=(type,text)=>document.head.appendChild(\
Object.assign(document.createElement("script"),{type,text})).remove();
let all="";
for(const name in modules){
imports[name]=`data:text/javascript;module="${name}.py",`+encodeURIComponent(\
(name=="transcrypt"?"":'%(head)s')+modules[name]+"\\n//# source"+"URL="+name+".py");
all+=`import"${name}";`}
run("importmap",JSON.stringify({imports}));
run("module",all+'import{start}from"%(entry)s";start()')
}
"""
# Not every browser takes a second import map, so these modules get each other's addresses inline.
# Those are blob: addresses, since data: ones would hold one another whole.
EXTRA_LOADER = """\
// Generated from Parlour's Python.
{
const modules={
%(modules)s
},imports={};
for(const name in modules)imports[name]=URL.createObjectURL(new Blob(['%(head)s',\
modules[name].replace(/^(import.*from")(.+)";/gm,(_,head,from)=>head+(imports[from]??from)+'";'),\
"\\n//# source"+"URL="+name+".py"],{type:"text/javascript"}));
import(imports["%(entry)s"]).then(module=>module.start())
}
"""


def bundle(sources: dict[str, str], entry: str) -> str:
    return script(LOADER, shake(sources, [entry]), entry)


def bundle_with_extra(sources: dict[str, str], entry: str, extra: str) -> tuple[str, str]:
    """The page's script, and one for it to load later, with the modules that only `extra` needs."""
    modules = shake(sources, [entry, extra])
    first = {entry}
    while more := {source for name in first for source in imported(modules[name])} - first:
        first |= more
    return (
        script(LOADER, {name: modules[name] for name in first}, entry),
        script(EXTRA_LOADER, {name: modules[name] for name in modules.keys() - first}, extra),
    )


def imported(module: Module) -> list[str]:
    return sorted({source for source, _ in module.imports.values()})


def script(loader: str, modules: dict[str, Module], entry: str) -> str:
    """Each module follows those that it imports, and the runtime goes first: all count on it."""
    graph = TopologicalSorter({name: imported(modules[name]) for name in sorted(modules)})
    order = sorted(filter(modules.get, graph.static_order()), key=lambda name: name != RUNTIME)
    shared = builtins_for_all(modules)
    texts = [f'"{address(name)}":`\n{quote(write(name, modules[name], shared))}`' for name in order]
    head = f'import{{{",".join(sorted(shared))}}}from"{address(RUNTIME)}";'
    return loader % {"modules": ",\n".join(texts), "head": head, "entry": address(entry)}


def builtins_for_all(modules: dict[str, Module]) -> set[str]:
    """The runtime's names that one import line can give to every module, since none reuses them."""
    ours = [module for name, module in modules.items() if name != RUNTIME]
    imports = [(alias, *source) for module in ours for alias, source in module.imports.items()]
    builtins = {alias for alias, source, name in imports if (source, name) == (RUNTIME, alias)}
    taken = {alias for alias, source, name in imports if (source, name) != (RUNTIME, alias)}
    return builtins - taken - {line.defines for module in ours for line in module.statements}


def address(name: str) -> str:
    return "transcrypt" if name == RUNTIME else name.replace(".", "/")


def write(name: str, module: Module, shared: set[str]) -> str:
    lines = []
    lists: dict[str, list[str]] = {}
    for alias, (source, original) in module.imports.items():
        if original == "*":
            lines.append(f'import*as {alias} from"{address(source)}";')
        elif alias not in shared or source != RUNTIME:
            item = alias if alias == original else f"{original} as {alias}"
            lists.setdefault(source, []).append(item)
    for source, items in lists.items():
        lines.append(f'import{{{",".join(items)}}}from"{address(source)}";')
    for statement in module.statements:
        # Our own code keeps a line for each Python statement, so that an error's line says much.
        pieces = statement.code.split("\n") if name not in (RUNTIME, "copy") else [statement.code]
        lines += filter(None, map(rjsmin.jsmin, pieces))
    return re.sub(r";?\n\}", "}", "\n".join(lines))


def quote(code: str) -> str:
    return re.sub(r"\\|`|\$\{", r"\\\g<0>", code)
