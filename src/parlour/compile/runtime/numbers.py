# mypy: no-warn-return-any
"""Arithmetic where either side may be a float, and rounding."""

from parlour.compile.runtime.integers import (
    add_ints,
    floordiv_ints,
    mod_ints,
    mul_ints,
    neg_int,
    sub_ints,
    whole,
)
from parlour.compile.runtime.js import (
    BigInt,
    Math,
    Num,
    Number,
    Object,
    RegExp,
    String,
    Text,
    __typeof__,
)
from parlour.compile.runtime.kinds import is_float, is_number, real, special, type_name


def add_numbers(a: Num, b: Num) -> Num:
    return real(Number(a) + Number(b)) if is_float(a) or is_float(b) else add_ints(a, b)


def sub_numbers(a: Num, b: Num) -> Num:
    return real(Number(a) - Number(b)) if is_float(a) or is_float(b) else sub_ints(a, b)


def mul_numbers(a: Num, b: Num) -> Num:
    return real(Number(a) * Number(b)) if is_float(a) or is_float(b) else mul_ints(a, b)


def neg_number(a: Num) -> Num:
    return real(-a) if is_float(a) else neg_int(a)


def truediv_numbers(a: Num, b: Num) -> Num:
    floats = is_float(a) or is_float(b)
    if b == 0:
        raise ZeroDivisionError("float division by zero" if floats else "division by zero")
    if not floats and (__typeof__(a) == "bigint" or __typeof__(b) == "bigint"):
        # In decimal, with digits to spare: either side may be too long for a float.
        spare = b.toString().length + 40
        return real(Number(f"{BigInt(a) * BigInt(10) ** BigInt(spare) / BigInt(b)}e-{spare}"))
    return real(a / b)


def mod_numbers(a: Num, b: Num) -> Num:
    if not (is_float(a) or is_float(b)):
        return mod_ints(a, b)
    if b == 0:
        raise ZeroDivisionError("float modulo")
    rest = Number(a) % Number(b)
    if rest == 0:
        return real(-0.0 if b < 0 else 0)
    return real(rest + Number(b) if (rest < 0) != (b < 0) else rest)


def floordiv_numbers(a: Num, b: Num) -> Num:
    if not (is_float(a) or is_float(b)):
        return floordiv_ints(a, b)
    if b == 0:
        raise ZeroDivisionError("float floor division by zero")
    return real(
        Math.round((Number(a) - mod_numbers(a, b)) / Number(b)) or 0 * (Number(a) / Number(b))
    )


def pow_numbers(a: Num, b: Num) -> Num:
    if not (is_float(a) or is_float(b) or b < 0):
        return mul_ints(a, a) if b == 2 else whole(BigInt(a) ** BigInt(b))
    if a == 0 and b < 0:
        raise ZeroDivisionError("0.0 cannot be raised to a negative power")
    result = power(Number(a), Number(b))
    if Number.isFinite(Number(a) + Number(b)) and not Number.isFinite(result):
        if Number.isNaN(result):
            raise ValueError("the browser has no complex numbers")
        raise OverflowError(34, "Numerical result out of range")
    return real(result)


def power(a: Num, b: Num) -> Num:
    """Browsers may miss the last digit of a whole number's power, such as 10 ** -5."""
    if Number.isInteger(a) and Number.isInteger(b) and a != 0 and Math.abs(b) < 400:
        exact = whole(BigInt(a) ** BigInt(Math.abs(b)))
        return Number(truediv_numbers(1, exact) if b < 0 else exact)
    return 1 if a == 1 else Math.sqrt(a) if b == 0.5 else Math.pow(a, b)


def to_int(number: Num) -> Num:
    """From a float that has no fraction."""
    if Number.isNaN(number):
        raise ValueError("cannot convert float NaN to integer")
    if not Number.isFinite(number):
        raise OverflowError("cannot convert float infinity to integer")
    return number + 0 if Number.isSafeInteger(number) else BigInt(number)


def round_whole(number: Num) -> Num:
    """`round(number)`. A half goes to the even side."""
    if __typeof__(number) == "bigint":
        return number
    nearest = Math.round(number)
    return to_int(nearest - 1 if nearest - number == 0.5 and nearest % 2 else nearest)


def to_even(rounded: Text, exact: Text) -> Text:
    """JavaScript rounds an exact half up, and Python to the even digit."""
    cut = exact.slice(0, rounded.length)
    half = RegExp("^[.]?50*$").test(exact.slice(rounded.length))
    return cut if half and RegExp("[02468]$").test(cut) else rounded


def fixed(size: Num, places: Num) -> Text:
    """A number that is not negative, with so many decimal places."""
    if size >= 1e21:
        return BigInt(size).toString() + String("." if places else "").padEnd(
            places and places + 1, "0"
        )
    return to_even(size.toFixed(places), size.toFixed(100))


def py_round(number: Num, ndigits: Num = None) -> Num:
    if special(number, "__round__"):
        return number.__round__() if ndigits is None else number.__round__(ndigits)
    if not is_number(number):
        raise TypeError(f"type {type_name(number)} doesn't define __round__ method")
    if ndigits is None:
        return round_whole(number)
    if ndigits < 0:
        step = pow_numbers(10, -ndigits)
        count, twice = floordiv_numbers(number, step), mul_numbers(mod_numbers(number, step), 2)
        up = twice > step or (twice == step and mod_numbers(count, 2) == 1)
        return mul_numbers(add_numbers(count, up), step)
    if not is_float(number):
        return add_ints(number, 0)
    if not Number.isFinite(+number):
        return number
    size = Number(fixed(Math.abs(number), Math.min(ndigits, 100)))
    return real(-size if is_negative(number) else size)


def is_negative(number: Num) -> bool:
    return number < 0 or Object.js_is(Number(number), -0.0)


def py_abs(number: Num) -> Num:
    if special(number, "__abs__"):
        return number.__abs__()
    if not is_number(number):
        raise TypeError(f"bad operand type for abs(): '{type_name(number)}'")
    if is_float(number):
        return real(Math.abs(number))
    return neg_int(number) if number < 0 else add_ints(number, 0)


def float_is_integer(number: Num) -> bool:
    return Number.isInteger(Number(number))
