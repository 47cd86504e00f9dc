"""What the oldest supported browsers lack, by MDN's compatibility data."""

import ast
import json
import re
from collections import defaultdict
from functools import cache

from support import outside

FLOOR = {"safari": 15.4, "safari_ios": 15.4, "firefox": 102, "chrome": 103}
QUOTED = r"""=(?:"[^"]*"|'[^']*')"""
NEW_UNITS = r"\d(?:cq(?:[whib]|min|max)|r?lh|[dsl]v(?:[whib]|min|max))\b"


@cache
def data():
    return json.loads(
        (outside.package("@mdn/browser-compat-data") / "data.json").read_text("utf-8")
    )


def is_too_new(feature, prefixes=()):
    """False for what the data doesn't know, such as a keyword that has always been there."""

    def works(entry, oldest):
        added = str(entry["version_added"]).lstrip("≤")
        since = float(".".join(added.split(".")[:2])) if added[0].isdigit() else 999
        plain = not entry.keys() & {"flags", "alternative_name"}
        gone = float(entry.get("version_removed", "999").lstrip("≤").split(".")[0]) <= oldest
        return since <= oldest and plain and not gone and entry.get("prefix") in (None, *prefixes)

    if "__compat" not in feature:
        return False
    support = feature["__compat"]["support"]
    entries = {b: support[b] if isinstance(support[b], list) else [support[b]] for b in FLOOR}
    return not all(any(works(each, FLOOR[b]) for each in entries[b]) for b in FLOOR)


def by_name(tree, depth):
    found = defaultdict(list)
    for name, feature in tree.items():
        if name != "__compat":
            found[name.removesuffix("_static")].append(feature)
            for inner, features in by_name(feature, depth - 1).items() if depth else []:
                found[inner] += features
    return found


def lacking(names, index):
    """A name may belong to several features. It is lacking only if all of them are."""
    return {name for name in names if index[name] and all(map(is_too_new, index[name]))}


def css_lacks(css):
    known, found = data()["css"], set()
    css = re.sub(r"""url\(.*?\)|"[^"]*"|'[^']*'""", "", css)
    for block in re.findall(r"\{([^{}]*)\}", css):
        for name, value in re.findall(r"(?:^|;)([\w-]+):([^;]*)", block):
            feature = known["properties"].get(name, {})
            prefixes = re.findall(rf"(-\w+-){name}:", block)
            if is_too_new(feature, prefixes):
                found.add(name)
                continue
            words = re.findall(r"[a-z][\w-]*", value)
            found |= {f"{name}: {w}" for w in words if is_too_new(feature.get(w, {}), prefixes)}
            functions = re.findall(r"([\w-]+)\(", value)
            found |= {f"{each}()" for each in lacking(functions, by_name(known["types"], 2))}
            found |= {unit[1:] for unit in re.findall(NEW_UNITS, value)}
    for opening, heading in re.findall(r"(^|[{};])([^{};]+)(?=\{)", css):
        if heading.strip().startswith("@"):
            rule = re.search(r"[\w-]+", heading)[0]
            feature = known["at-rules"].get(rule, {})
            asked = re.findall(r"\(([\w-]+)", heading)
            found |= {f"@{rule}"} if is_too_new(feature) else set()
            found |= {f"@{rule} {each}" for each in asked if is_too_new(feature.get(each, {}))}
            found |= {"a range in a query"} if re.search("[<>]", heading) else set()
        else:
            pseudos = re.findall(r":([\w-]+)", heading)
            found |= {f":{each}" for each in lacking(pseudos, by_name(known["selectors"], 0))}
            found |= {"nesting"} if "&" in heading or opening == ";" else set()
    return found


def html_lacks(html):
    known = data()["html"]
    found = lacking(re.findall(r"<([a-z]+)", html), by_name(known["elements"], 0))
    for tag, attributes in re.findall(r"<([a-z]+)([^>]*)>", re.sub(QUOTED, "", html)):
        index = by_name(known["global_attributes"] | known["elements"].get(tag, {}), 0)
        found |= lacking(re.findall(r"[a-z-]+", attributes), index)
    return found


def script_lacks(code, stubs):
    """Python reaches the browser only through what the stubs declare."""
    declared = {
        (node.name if isinstance(node, ast.FunctionDef) else ast.unparse(node.target))
        for stub in stubs
        for node in ast.walk(ast.parse(stub.read_text("utf-8")))
        if isinstance(node, ast.FunctionDef | ast.AnnAssign)
    }
    used = {name.removeprefix("js_") for name in declared} & set(re.findall(r"\.(\w+)", code))
    builtins = data()["javascript"]["builtins"]
    classes = data()["api"] | builtins | builtins["Intl"]  # The data has those a level deeper.
    found = lacking(used, by_name(classes, 1))
    return found | ({"lookbehind"} if re.search(r"\(\?<[=!]", code) else set())
