"""The linker keeps the meaning of JavaScript, in the short form and in the readable one."""

import json
import random

import pytest

from parlour import ParlourError
from parlour.compile.link.parse import RUNTIME
from parlour.compile.link.shake import Program
from parlour.site.bundle import classic, page_scripts

SOURCES = {
    RUNTIME: """
        export function dict (value) {return value}
        export function unused () {return 'never needed'}
        export var MADE = unused ();""",
    "log": """export var LOG = []; export var name = 'log'; export var spare = 'never needed';""",
    "effect": """import {LOG} from './log.js'; var name = 'effect'; LOG.push (name);
        for (var step of [1, 2]) {LOG.push (step);}
        export var ignored = LOG.push ('called');""",
    "whole": "export var a = 1; export var b = function () {return a + 1};",
    "page": f"""
        import {{dict, unused}} from './{RUNTIME}.js';
        import {{LOG, name as log_name}} from './log.js';
        import {{ignored}} from './effect.js';
        import * as whole from './whole.js';
        var name = 'page', A = 5;
        export var start = function () {{ globalThis.answer = EXPRESSION }};""",
}
CASES = [
    ("[name, log_name, LOG]", ["page", "log", ["effect", 1, 2, "called"]]),
    ("whole.b () + Object.keys (whole).length", 4),
    ("(function (name$, A$) {return name + A + name$}) (1)", "page51"),
    ("(function (unused, dict) {return unused + dict + name}) ('a', 'b')", "abpage"),
    ("(function () {var r = name; if (false) {var name = 1} return r === undefined}) ()", True),
    ("(function () {{let name = 1} try {throw 2} catch (A) {} return name + A}) ()", "page5"),
    ("(function (a) {let b = 2; return (function (c, d) {return b + c}) (3, 4)}) (1)", 5),
    ("(function f (n) {return n ? n * f (n - 1) : 1}) (4)", 24),
    ("(function (a) {function g (b) {return a + b} var h = 3; return g (h)}) (1)", 4),
    ("(({name, A: [b, ...c]}, d = A) => ({name, b, c, d})) ({name, A: [1, 2]})",
     {"name": "page", "b": 1, "c": [2], "d": 5}),
    ("(function () {var a = 1\nvar b = a\n++b\nreturn [a - -b, a + +b, a-- > 0, 1 .toFixed ()]})()",
     [3, 3, True, "1"]),
    ("(function () {var i = 0; for (;;) {if (++i > 2) break} while (i++ < 5); return i}) ()", 6),
    ("(function () {if (A) ; else return 1; do {A--} while (A > 3)\nreturn A;;}) ()", 3),
    ("['a  // b /* c */ `${A}` </script>', `${A} \\n x`, / +'/.test (\" '\"), 6 / /2/.source]",
     ["a  // b /* c */ `${A}` </script>", "5 \n x", True, 3]),
    ("(function (žaba) {return typeof žaba + ('x' in {x: žaba})}) (1)", "numbertrue"),
]  # fmt: skip


def answer_of(driver, script):
    run = "document.head.appendChild(document.createElement('script')).text = arguments[0]"
    return driver.execute_script(f"window.answer = null; {run}; return answer", script)


def bundle(code, entry):
    return classic(Program(code), entry)


def sources(expression):
    return SOURCES | {"page": SOURCES["page"].replace("EXPRESSION", expression)}


def test_both_forms_give_the_answers_that_the_modules_mean(driver):
    driver.get("about:blank")
    for expression, expected in CASES:
        code = sources(expression)
        scripts = page_scripts(Program(code), "page", ["page"])
        for script in bundle(code, "page"), scripts.in_one, scripts.files["packed/page.js"]:
            assert "never needed" not in script
            assert answer_of(driver, script) == expected, script


def bracketed(chance, depth):
    if depth == 0:
        return chance.choice(["A", "2", "3", "0", "'4'", "null", "LOG.length"])
    a, b, c = (bracketed(chance, chance.randrange(depth)) for _ in range(3))
    sign = chance.choice("|| && ?? == !== < >= + - * / % ** & << ,".split())
    form = chance.choice([*[f"{a} {sign} {b}"] * 4, f"{a} ? {b} : {c}", a, f"[{a}, {b}].pop ()"])
    return chance.choice(["(%s)"] * 3 + ["(-(%s))", "(!(%s))", "(typeof (%s))"]) % form


def test_the_short_form_drops_only_brackets_that_change_nothing(driver):
    chance = random.Random(1)
    listed = f"[{', '.join(bracketed(chance, 4) for _ in range(1000))}].map (String)"
    scripts = page_scripts(Program(sources(listed)), "page", ["page"])
    short, readable = scripts.in_one, scripts.files["packed/page.js"]
    assert short.count("(") < 0.7 * readable.count("(")
    driver.get("about:blank")
    found = answer_of(driver, short)
    assert len(found) == 1000 and found == answer_of(driver, readable)


def test_texts_and_large_constants_leave_the_first_module_and_still_change_its_name():
    def linked(word):
        page = f"""var WORDS = {{yes: ["{word * 50}", 1], "a-b": []}};
            var NO_JSON = ["{"x" * 200}", NaN, {{"a long key": "{"x" * 200}"}}, "a"];
            export var start = function () {{return [WORDS, NO_JSON]}};"""
        return page_scripts(Program({"page": page}), "page", ["page"])

    scripts = linked("žaba")
    assert json.loads(scripts.constants) == [{"yes": ["žaba" * 50, 1], "a-b": []}, "x" * 200]
    module = scripts.files[scripts.first_module]
    assert "žaba" not in module and "x" * 200 not in module
    assert '"a long key":' in module and '"a"' in module
    assert linked("frog").first_module != scripts.first_module


def test_each_statement_is_in_the_first_file_that_needs_it():
    names = [f"tool{number}" for number in range(20)]

    def starting(*used, parts=()):
        listed = ", ".join([*used, *map(repr, parts)])
        return f"""import {{{", ".join(used)}}} from './tools.js';
            export var start = function () {{return [{listed}]}};"""

    program = Program(
        {
            "tools": "".join(f"export var {name} = 1;" for name in names),
            "page": starting("tool0", "tool1", parts=["heavy", "heavier"]),
            "heavy": starting(*names[:19]),
            "heavier": starting(*names),
        }
    )
    held = [
        (chunk.entries or chunk.parts, [name for s in chunk.statements for name in s.defines])
        for chunk in program.chunks(["page"])
    ]
    assert held == [
        (["page"], ["tool0", "tool1", "start"]),
        (["heavier", "heavy"], names[2:19]),
        (["heavier"], ["tool19", "start"]),
        (["heavy"], ["start"]),
    ]


def test_a_page_may_need_nothing_of_the_runtime(driver):
    code = {RUNTIME: SOURCES[RUNTIME], "page": "export var start = function () {window.ran = 1};"}
    assert driver.execute_script(bundle(code, "page") + "return ran") == 1


def test_output_that_is_not_javascript_stops_the_build():
    with pytest.raises(ParlourError, match="page: .* not JavaScript"):
        bundle(sources("(("), "page")
