"""The lines of JavaScript that load a page's code."""

import json

NOTICE = "// Generated from Parlour's Python by Transcrypt: see transcrypt-licence.txt.\n"
# Asks Chromium to compile the functions while the file arrives, and not at their first calls.
EAGER = "//# allFunctionsCalledOnLoad\n"

# An error that comes before the page is ready is shown in its notice. Tests read its trace there.
WATCH = """\
const notice = document.querySelector("#cannot-start");
for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, event => {
  notice.dataset.start = "broken";
  notice.lastChild.textContent ||= notice.cause ??= event.error ?? event.reason ?? event.message;
});
"""
# It names no release, so a cached copy can't pair a new page with old modules.
LOADER = f"""\
// Generated. Loads the game's modules from a host, or its packed script from disk.
{{
{WATCH}notice.dataset.start = "loading";
const source = location.protocol == "file:" ? {{src: "packed/%(game)s.js"}}
  : {{src: document.querySelector("#first-module").href, type: "module"}};
document.head.append(Object.assign(document.createElement("script"), source, {{
  onload: () => notice.dataset.start == "loading" && (notice.dataset.start = "loaded"),
  onerror: () => notice.dataset.start = "missing"}}));
}}
"""
# They come with the page, while the line would otherwise wait for the first module.
CONSTANTS = 'const $=JSON.parse(document.querySelector("meta[name=constants]").content);'
# A failed import() stays failed, so the files are fetched first. That also gets them side by side.
HOSTED_PARTS = """
globalThis.loadPart=async name=>{\
const files=%(files)s[name].map(number=>import.meta.url.replace(/js$/,number+".js"));\
await Promise.all(files.map(async file=>{\
const answer=await fetch(file);if(!answer.ok)throw answer;await answer.blob()}));\
return(await import(files.pop())).start};"""
PACKED_PARTS = """\
const files = %(files)s, added = {};
const add = number => added[number] ??= new Promise((onload, fail) => document.head.append(
  Object.assign(document.createElement("script"), {
    src: `packed/%(game)s.${number}.js`, onload, onerror() { delete added[number]; fail() }})));
globalThis.loadPart = async name => {
  for (const number of files[name]) await add(number);
  return globalThis[%(starts)s[name]];
};"""
# Chromium tells a page nothing of an error in a script from disk, so the file runs its code as an
# inline script. That takes over the file's address and lines, for traces and for breakpoints.
PACKED_HEAD = f"""{NOTICE}//# sourceURL=unpack.js
{{
const script = document.createElement("script");
"""
PACKED_PADDING = "\n" * PACKED_HEAD.count("\n")
PACKED = f"""{PACKED_HEAD}script.text = {json.dumps(PACKED_PADDING)} + %(code)s + `
//# sourceURL=${{document.currentScript.src}}
%(map)s`;
document.head.appendChild(script).remove();
}}
"""
# Chromium's usual 10 calls may all be the runtime's.
LONG_TRACES = "Error.stackTraceLimit = 100;"
