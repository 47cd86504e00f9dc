"""Functions: keyword arguments, defaults and decorators."""

import ast

from parlour.compile.lower.context import Context
from parlour.compile.lower.imports import path_of, store_name
from parlour.compile.lower.nodes import (
    array,
    assign,
    call,
    constant,
    function,
    index,
    name,
    operator,
    runtime,
    variable,
    when,
)
from parlour.compile.lower.scopes import Definition, Function
from parlour.compile.marks import marked, marked_function

# They are for type checkers, and hand the function back as it is.
IGNORED_DECORATORS = {"typing.final", "typing.overload", "typing.override"}


def defaults_of(taken: ast.arguments) -> dict[str, ast.expr]:
    positional = [*taken.posonlyargs, *taken.args]
    pairs = [
        *zip(positional[len(positional) - len(taken.defaults) :], taken.defaults, strict=True),
        *zip(taken.kwonlyargs, taken.kw_defaults, strict=True),
    ]
    return {parameter.arg: default for parameter, default in pairs if default}


def prologue(
    taken: ast.arguments,
    named: set[str],
    passed: set[str],
    defaults: dict[str, ast.expr],
    tuples: bool,
) -> tuple[list[str], list[ast.stmt]]:
    """JavaScript's parameters, and the steps that make them Python's.

    Of the parameters, those that are `named` may be given by keyword. Only if the program has
    `passed` such a keyword anywhere does the function look for them.
    """
    positional = [each.arg for each in [*taken.posonlyargs, *taken.args]]
    every = positional + [each.arg for each in taken.kwonlyargs]
    parameters = [variable(each) for each in positional]
    steps: list[ast.stmt] = []
    others = [each.arg if each else "" for each in (taken.vararg, taken.kwarg)]
    if taken.kwarg or named & passed or (named and "**" in passed):
        names = array([constant(each if each in named else "") for each in every])
        sizes = constant(len(positional)), constant(bool(taken.kwarg))
        steps = [assign("$given", runtime("bind", name("arguments"), names, *sizes))]
        for place, each in enumerate(every + others):
            steps += (
                [assign(variable(each), index(name("$given"), constant(place)))] if each else []
            )
        if not any(others):
            steps = [when(runtime("has_keywords", name("arguments")), steps)]
    else:
        parameters += [f"...{variable(others[0])}"] if taken.vararg else []
        steps = [assign(variable(each.arg), name("undefined")) for each in taken.kwonlyargs]
    if taken.vararg and tuples:
        steps.append(ast.Expr(runtime("as_tuple", name(variable(others[0])))))
    for each, default in defaults.items():
        is_missing = operator("===", name(variable(each)), name("undefined"))
        steps.append(when(is_missing, [assign(variable(each), default)]))
    return parameters, steps


def make(cx: Context, node: Function) -> ast.expr:
    defaults = {each: cx.expr(default) for each, default in defaults_of(node.args).items()}
    # A default is worked out once, where the function is defined.
    kept = {
        each: cx.temporary() for each in defaults if not isinstance(defaults[each], ast.Constant)
    }
    named = {each.arg for each in [*node.args.args, *node.args.kwonlyargs]}
    ready = defaults | {each: name(kept[each]) for each in kept}
    parameters, steps = prologue(node.args, named, cx.program.keywords, ready, True)
    with cx.entering(node):
        if isinstance(node, ast.Lambda):
            steps.append(marked(ast.Return(cx.expr(node.body)), node.body))
        else:
            steps += cx.block(node.body)
            # JavaScript's own result, `undefined`, would count as a missing argument.
            gives_nothing = isinstance(node.returns, ast.Constant) and node.returns.value is None
            if not gives_nothing and not isinstance(node.body[-1], ast.Return | ast.Raise):
                steps.append(ast.Return(constant(None)))
        is_async = isinstance(node, ast.AsyncFunctionDef)
        made = marked_function(function(parameters, cx.declarations() + steps, is_async), node)
    if kept:
        made = call(
            function(list(kept.values()), [ast.Return(made)]), *[defaults[each] for each in kept]
        )
    if cx.program.names_functions:
        made = runtime("named", made, constant(getattr(node, "name", "<lambda>")))
    return marked(made, node)


def decorated(cx: Context, decorators: list[ast.expr], made: ast.expr) -> ast.expr:
    for decorator in reversed(decorators):
        if isinstance(decorator, ast.Attribute) and decorator.attr in ("deleter", "getter"):
            cx.refuse(f"a property has no `{decorator.attr}` in the browser", "an ordinary method")
        if path_of(cx, decorator) not in IGNORED_DECORATORS:
            made = marked(call(cx.expr(decorator), made), decorator)
    return made


def definition(cx: Context, node: Definition) -> list[ast.stmt]:
    return [store_name(cx, node.name, decorated(cx, node.decorator_list, make(cx, node)))]
