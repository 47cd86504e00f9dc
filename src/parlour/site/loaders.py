"""The lines of JavaScript that load a page's code."""

NOTICE = "// Generated from Parlour's Python by Transcrypt: see transcrypt-licence.txt.\n"
# Asks Chromium to compile the functions while the file arrives, and not at their first calls.
EAGER = "//# allFunctionsCalledOnLoad\n"

# It names no release, so a cached copy can't pair a new page with old modules.
LOADER = """\
// Generated. Loads the game's modules from a host, or its packed script from disk.
{
const find = query => document.querySelector(query), notice = find("#cannot-start").dataset;
const fail = () => notice.start = "failed";
const add = (src, type = "") => document.head.appendChild(
  Object.assign(document.createElement("script"), {src, type, onerror: fail}));
notice.start = "loading";
addEventListener("error", fail);
addEventListener("unhandledrejection", fail);
const script = location.protocol == "file:" ? add("packed/%(game)s.js")
  : add(find("#first-module").href, "module");
script.onload = () => notice.start == "loading" && (notice.start = "loaded");
}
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
# A script for each Python module, so that errors and the debugger name it.
PACKED = """\
{
const holder = document.createElement("div");
for (const [name, code] of [
%(modules)s
]) holder.appendChild(document.createElement("script")).text =
  `"use strict";${code}\\n//# source` + `URL=${name}.py`;
document.head.appendChild(holder).remove();
}
"""
