"""Pack a page's ES modules into one classic script.

Browsers refuse module files over file://. So the script holds the modules' text, gives each a blob:
address through an import map, and starts the page. They stay real, separate modules, and each
carries the name of its Python file into error messages and the debugger.
"""

import re

import rjsmin

from parlour.shake import RUNTIME, Module, shake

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
imports[name]=URL.createObjectURL(\
new Blob([modules[name],"\\n//# source"+"URL="+name],{type:"text/javascript"}));
all+=`import"${name}";`}
run("importmap",JSON.stringify({imports}));
run("module",all+'import{start}from"%(entry)s";start()')
}
"""


def bundle(sources: dict[str, str], entry: str) -> str:
    modules = shake(sources, entry)
    # The runtime goes first: the others count on what it adds to arrays and strings.
    order = sorted(modules, key=lambda name: name != RUNTIME)
    texts = [f'"{address(name)}":`\n{quote(write(name, modules[name]))}`' for name in order]
    return LOADER % {"modules": ",\n".join(texts), "entry": address(entry)}


def address(name: str) -> str:
    return "transcrypt" if name == RUNTIME else name.replace(".", "/") + ".py"


def write(name: str, module: Module) -> str:
    lines = []
    lists: dict[str, list[str]] = {}
    for alias, (source, imported) in module.imports.items():
        if imported == "*":
            lines.append(f'import*as {alias} from"{address(source)}";')
        else:
            item = alias if alias == imported else f"{imported} as {alias}"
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
