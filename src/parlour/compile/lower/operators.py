"""Operators: JavaScript's own where the types show that it is right, or else the runtime's."""

import ast

from parlour.compile.lower.context import ANY, INTS, NUMBERS, Context, Value
from parlour.compile.lower.names import built_in
from parlour.compile.lower.nodes import (
    constant,
    dot,
    name,
    negation,
    operator,
    runtime,
    runtime_name,
)
from parlour.compile.marks import marked

NAMES: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
    ast.LShift: "lshift",
    ast.RShift: "rshift",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
}
ORDERS: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
# Their truth is the same in both languages.
PLAIN_TRUTH = INTS | {"None", "str", "function", "foreign"}
BOOL, SMALL, INT, STR = (frozenset({kind}) for kind in ("bool", "small", "int", "str"))


def binary(cx: Context, node: ast.BinOp) -> ast.expr | Value:
    match node:
        case ast.BinOp(ast.Constant(int(base)), ast.Pow(), ast.Constant(int(power))) if power < 99:
            return cx.value(constant(base**power))
    return arithmetic(cx, NAMES[type(node.op)], cx.value(node.left), cx.value(node.right))


def arithmetic(cx: Context, verb: str, left: Value, right: Value) -> Value:
    a, b = left.node, right.node
    kinds = left.kinds | right.kinds
    if kinds <= INTS and f"{verb}_ints" in cx.program.runtime:
        if verb in ("add", "sub") and kinds <= {"small", "bool"}:
            return Value(operator("+" if verb == "add" else "-", a, b), SMALL)
        bounded = verb in ("mod", "and") and isinstance(b, ast.Constant) and right.is_a("small")
        if bounded and verb == "and" and str(getattr(b, "value", "")).isdigit():
            return Value(runtime("low_bits", a, b), SMALL)
        return Value(runtime(f"{verb}_ints", a, b), SMALL if bounded and verb == "mod" else INT)
    if kinds <= NUMBERS and f"{verb}_numbers" in cx.program.runtime:
        stays_whole = kinds <= INTS and verb == "pow" and isinstance(b, ast.Constant)
        return Value(runtime(f"{verb}_numbers", a, b), INT if stays_whole else NUMBERS)
    if verb == "add" and kinds == STR:
        return Value(operator("+", a, b), STR)
    if verb == "add" and kinds in ({"list"}, {"tuple"}):
        return Value(runtime("concat", a, b), kinds, left.items | right.items)
    if verb == "mul" and left.is_a("str", "list", "tuple") and right.kinds <= INTS:
        return Value(runtime("repeat", a, b), left.kinds, left.items)
    return Value(runtime(f"{verb}_any", a, b))


def in_place(cx: Context, verb: str, left: Value, right: Value) -> Value:
    if left.kinds <= NUMBERS | {"str", "tuple"}:
        return arithmetic(cx, verb, left, right)
    if left.is_a("list") and verb == "add":
        first, again = cx.twice(left)
        return Value(operator(",", runtime("list_extend", first.node, right.node), again.node))
    return Value(
        runtime(
            "in_place", left.node, right.node, constant(verb), name(runtime_name(f"{verb}_any"))
        )
    )


def unary(cx: Context, node: ast.UnaryOp) -> Value:
    if isinstance(node.op, ast.Not):
        return Value(negation(test(cx, node.operand)), BOOL)
    value = cx.value(node.operand)
    if isinstance(node.op, ast.USub) and value.kinds <= NUMBERS:
        if isinstance(value.node, ast.Constant) and isinstance(value.node.value, int | float):
            return Value(constant(-value.node.value), value.kinds if value.kinds != BOOL else INT)
        if value.kinds <= INTS:
            return Value(runtime("neg_int", value.node), INT)
        return Value(runtime("neg_number", value.node), NUMBERS)
    if isinstance(node.op, ast.Invert) and value.kinds <= INTS:
        return Value(runtime("sub_ints", constant(-1), value.node), INT)
    verb, sign = {ast.USub: ("neg", "-"), ast.UAdd: ("pos", "+")}.get(
        type(node.op), ("invert", "~")
    )
    return Value(runtime("unary_any", value.node, constant(f"__{verb}__"), constant(sign)))


def truth(value: Value) -> ast.expr:
    if value.kinds <= PLAIN_TRUTH:
        return value.node
    return (
        dot(value.node, "length") if value.is_a("list", "tuple") else runtime("py_bool", value.node)
    )


def test(cx: Context, node: ast.expr) -> ast.expr:
    """An expression of which only the truth counts."""
    if isinstance(node, ast.BoolOp):
        sign = "&&" if isinstance(node.op, ast.And) else "||"
        return operator(sign, *[test(cx, value) for value in node.values])
    return marked(truth(cx.value(node)), node)


def either(cx: Context, node: ast.BoolOp) -> Value:
    *earlier, result = [cx.value(value) for value in node.values]
    is_and = isinstance(node.op, ast.And)
    for value in reversed(earlier):
        if value.kinds <= PLAIN_TRUTH:
            lowered = operator("&&" if is_and else "||", value.node, result.node)
        else:
            first, again = cx.twice(value)
            branches = [result.node, again.node] if is_and else [again.node, result.node]
            lowered = ast.IfExp(truth(first), branches[0], branches[1])
        kinds = value.kinds if is_and else value.kinds - {"None"}
        result = Value(lowered, kinds | result.kinds, value.items | result.items)
    return result


def choice(cx: Context, node: ast.IfExp) -> Value:
    condition, one, other = test(cx, node.test), cx.value(node.body), cx.value(node.orelse)
    lowered = ast.IfExp(condition, one.node, other.node)
    return Value(lowered, one.kinds | other.kinds, one.items | other.items)


def comparison(cx: Context, node: ast.Compare) -> Value:
    match node:
        case ast.Compare(value, [ast.In() | ast.NotIn() as asked], [ast.Call(maker, given, [])]):
            if built_in(cx, maker) == "range" and not any(
                isinstance(g, ast.Starred) for g in given
            ):
                found = runtime("in_range", *[cx.expr(each) for each in [value, *given]])
                return Value(found if isinstance(asked, ast.In) else negation(found), BOOL)
    left, links = cx.value(node.left), []
    for place, (sign, side) in enumerate(zip(node.ops, node.comparators, strict=True)):
        right = cx.value(side)
        right, again = cx.twice(right) if place < len(node.ops) - 1 else (right, right)
        links.append(compare(sign, left, right))
        left = again
    return Value(operator("&&", *links), BOOL)


def compare(sign: ast.cmpop, left: Value, right: Value) -> ast.expr:
    a, b = left.node, right.node
    kinds = left.kinds | right.kinds
    if type(sign) in ORDERS:
        if kinds <= NUMBERS or kinds == STR:
            return operator(ORDERS[type(sign)], a, b)
        return runtime("ordered", a, b, constant(ORDERS[type(sign)]))
    if isinstance(sign, ast.In | ast.NotIn):
        found = runtime(membership(left, right), a, b)
        return found if isinstance(sign, ast.In) else negation(found)
    word = "==" if isinstance(sign, ast.Is | ast.Eq) else "!="
    if isinstance(sign, ast.Is | ast.IsNot):
        # Loosely for None, since the browser's `undefined` is None too.
        return operator(word if left.is_a("None") or right.is_a("None") else word + "=", a, b)
    if any(kinds - {"None"} <= plain for plain in (INTS, STR, {"foreign", "function"})):
        return operator(word, a, b)
    if kinds & {"any", "instance"} and word == "!=":
        return runtime("unequal", a, b)
    return runtime("equal", a, b) if word == "==" else negation(runtime("equal", a, b))


def membership(value: Value, values: Value) -> str:
    if values.is_a("set", "frozenset"):
        return "in_set"
    if values.is_a("dict"):
        return "in_dict"
    if values.is_a("str") and value.is_a("str"):
        return "in_plain"
    kinds = value.kinds | (ANY if not values.is_a("list", "tuple") else values.items)
    return (
        "in_plain"
        if any(kinds <= plain for plain in (STR, INT | SMALL, {"foreign"}))
        else "contains"
    )
