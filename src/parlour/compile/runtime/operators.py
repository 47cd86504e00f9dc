"""Operators, where the types show only at run time."""

from parlour.compile.runtime.collecting import dict_update
from parlour.compile.runtime.comparing import ask, is_view, py_NotImplemented
from parlour.compile.runtime.dicts import dict_copy
from parlour.compile.runtime.formats import percent
from parlour.compile.runtime.integers import (
    and_ints,
    lshift_ints,
    or_ints,
    power_mod,
    rshift_ints,
    sub_ints,
    xor_ints,
)
from parlour.compile.runtime.iteration import each
from parlour.compile.runtime.js import Array, Num, Text, Value
from parlour.compile.runtime.kinds import (
    as_tuple,
    is_dict,
    is_int,
    is_number,
    is_sequence,
    is_set,
    is_text,
    kind_of,
    special,
    type_name,
)
from parlour.compile.runtime.lists import (
    concat,
    list_extend,
    repeat,
    set_slice,
)
from parlour.compile.runtime.numbers import (
    add_numbers,
    floordiv_numbers,
    mod_numbers,
    mul_numbers,
    pow_numbers,
    sub_numbers,
    truediv_numbers,
)
from parlour.compile.runtime.sets import (
    py_set,
    set_difference,
    set_intersection,
    set_symmetric_difference,
    set_union,
    set_update,
)


def custom(a: Value, b: Value, name: Text, sign: Text) -> Value:
    answer = ask(a, b, f"__{name}__", f"__r{name}__")
    if answer is py_NotImplemented:
        kinds = f"'{type_name(a)}' and '{type_name(b)}'"
        raise TypeError(f"unsupported operand type(s) for {sign}: {kinds}")
    return answer


def are_numbers(a: Value, b: Value) -> bool:
    return is_number(a) and is_number(b)


def are_ints(a: Value, b: Value) -> bool:
    return is_int(a) and is_int(b)


def on_sets(a: Value, b: Value, method: Value, name: Text, sign: Text) -> Value:
    if (is_set(a) and is_set(b)) or is_view(a) or is_view(b):
        return method(a if is_set(a) else py_set(a), b)
    return custom(a, b, name, sign)


def add_any(a: Value, b: Value) -> Value:
    if are_numbers(a, b):
        return add_numbers(a, b)
    if is_text(a) and is_text(b):
        return a + b
    if is_sequence(a) and is_sequence(b) and (a.kind == b.kind or not Array.isArray(a)):
        return concat(a, b)
    if (is_text(a) or is_sequence(a)) and not special(b, "__radd__"):
        kind = kind_of(a)
        raise TypeError(f'can only concatenate {kind} (not "{type_name(b)}") to {kind}')
    return custom(a, b, "add", "+")


def sub_any(a: Value, b: Value) -> Value:
    return sub_numbers(a, b) if are_numbers(a, b) else on_sets(a, b, set_difference, "sub", "-")


def mul_any(a: Value, b: Value) -> Value:
    if are_numbers(a, b):
        return mul_numbers(a, b)
    if is_int(b) and (is_text(a) or is_sequence(a)):
        return repeat(a, b)
    if is_int(a) and (is_text(b) or is_sequence(b)):
        return repeat(b, a)
    return custom(a, b, "mul", "*")


def truediv_any(a: Value, b: Value) -> Value:
    return truediv_numbers(a, b) if are_numbers(a, b) else custom(a, b, "truediv", "/")


def floordiv_any(a: Value, b: Value) -> Value:
    return floordiv_numbers(a, b) if are_numbers(a, b) else custom(a, b, "floordiv", "//")


def mod_any(a: Value, b: Value) -> Value:
    if is_text(a):
        return percent(a, b)
    return mod_numbers(a, b) if are_numbers(a, b) else custom(a, b, "mod", "%")


def pow_any(a: Value, b: Value) -> Value:
    return pow_numbers(a, b) if are_numbers(a, b) else custom(a, b, "pow", "** or pow()")


def matmul_any(a: Value, b: Value) -> Value:
    return custom(a, b, "matmul", "@")


def lshift_any(a: Value, b: Value) -> Value:
    return lshift_ints(a, b) if are_ints(a, b) else custom(a, b, "lshift", "<<")


def rshift_any(a: Value, b: Value) -> Value:
    return rshift_ints(a, b) if are_ints(a, b) else custom(a, b, "rshift", ">>")


def and_any(a: Value, b: Value) -> Value:
    return and_ints(a, b) if are_ints(a, b) else on_sets(a, b, set_intersection, "and", "&")


def xor_any(a: Value, b: Value) -> Value:
    if are_ints(a, b):
        return xor_ints(a, b)
    return on_sets(a, b, set_symmetric_difference, "xor", "^")


def or_any(a: Value, b: Value) -> Value:
    if is_dict(a) and is_dict(b):
        return in_place(dict_copy(a), b, "or", or_any)
    return or_ints(a, b) if are_ints(a, b) else on_sets(a, b, set_union, "or", "|")


def in_place(a: Value, b: Value, name: Text, operator: Value) -> Value:
    """`a += b` and its like, which change a list, a set or a dict and don't make a new one."""
    kind = kind_of(a)
    if special(a, f"__i{name}__"):
        return a[f"__i{name}__"](b)
    if kind == "list" and name == "add":
        list_extend(a, b)
    elif kind == "list":
        set_slice(a, None, None, None, operator(a, b))
    elif kind == "dict" and name == "or":
        dict_update(a, b)
    elif kind == "set":
        result = b if name == "or" else operator(a, b)
        if name != "or":
            a.clear()
        set_update(a, result)
    else:
        return operator(a, b)
    return a


def unary_any(a: Value, name: Text, sign: Text) -> Value:
    if special(a, name):
        return a[name]()
    if not (is_int(a) if sign == "~" else is_number(a)):
        raise TypeError(f"bad operand type for unary {sign}: '{type_name(a)}'")
    return sub_ints(-1, a) if sign == "~" else mul_numbers(a, -1 if sign == "-" else 1)


def py_pow(base: Value, exp: Value, mod: Num = None) -> Value:
    return pow_any(base, exp) if mod is None else power_mod(base, exp, mod)


def py_divmod(a: Value, b: Value) -> Value:
    return as_tuple([floordiv_numbers(a, b), mod_numbers(a, b)])


def py_sum(values: Value, start: Value = 0) -> Value:
    for value in each(values):
        start = add_any(start, value)
    return start
