# mypy: no-warn-return-any
"""The `math` module."""

from parlour.compile.runtime.integers import (
    add_ints,
    floordiv_ints,
    int_bit_length,
    lshift_ints,
    mod_ints,
    mul_ints,
    sub_ints,
)
from parlour.compile.runtime.iteration import py_list
from parlour.compile.runtime.js import Infinity, Math, NaN, Num, Number, Value, __typeof__
from parlour.compile.runtime.kinds import as_tuple, is_float, is_number, real, type_name
from parlour.compile.runtime.numbers import (
    is_negative,
    mul_numbers,
    power,
    py_abs,
    to_int,
    truediv_numbers,
)

math_e = Math.E
math_inf = Infinity
math_nan = NaN
math_pi = Math.PI
math_tau = 2 * Math.PI


def plain(number: Value) -> Num:
    if not is_number(number):
        raise TypeError(f"must be real number, not {type_name(number)}")
    return Number(number)


def checked(function: Value, number: Num) -> Num:
    """Where JavaScript gives NaN or Infinity, Python raises."""
    result = function(plain(number))
    if Number.isFinite(result) or Number.isNaN(plain(number)):
        return real(result)
    if Number.isNaN(result) or Math.abs(plain(number)) <= 1:
        raise ValueError("math domain error")
    if Number.isFinite(plain(number)):
        raise OverflowError("math range error")
    return result


def exact(number: Value) -> Num:
    if is_float(number) or not is_number(number):
        raise TypeError(f"'{type_name(number)}' object cannot be interpreted as an integer")
    return number


def checking(function: Value) -> Value:
    return lambda number: checked(function, number)


math_acos = checking(Math.acos)
math_acosh = checking(Math.acosh)
math_asin = checking(Math.asin)
math_asinh = checking(Math.asinh)
math_atan = checking(Math.atan)
math_atanh = checking(Math.atanh)
math_cbrt = checking(Math.cbrt)
math_cos = checking(Math.cos)
math_cosh = checking(Math.cosh)
math_exp = checking(Math.exp)
math_expm1 = checking(Math.expm1)
math_log1p = checking(Math.log1p)
math_sin = checking(Math.sin)
math_sinh = checking(Math.sinh)
math_sqrt = checking(Math.sqrt)
math_tan = checking(Math.tan)
math_tanh = checking(Math.tanh)
math_fabs = checking(Math.abs)
math_degrees = checking(lambda angle: angle * (180 / Math.PI))
math_radians = checking(lambda angle: angle * (Math.PI / 180))


def rounding(function: Value) -> Value:
    return lambda number: (
        number if __typeof__(number) == "bigint" else to_int(function(plain(number)))
    )


math_ceil = rounding(Math.ceil)
math_floor = rounding(Math.floor)
math_trunc = rounding(Math.trunc)


def logarithm(function: Value, number: Num) -> Num:
    if __typeof__(number) == "bigint" and Number(number) == Infinity:
        spare = int_bit_length(number) - 64
        return real(
            function(Number(floordiv_ints(number, lshift_ints(1, spare)))) + spare * function(2)
        )
    return checked(function, number)


def math_log(number: Num, base: Num = None) -> Num:
    result = logarithm(Math.log, number)
    return result if base is None else truediv_numbers(result, logarithm(Math.log, base))


def math_log2(number: Num) -> Num:
    return logarithm(Math.log2, number)


def math_log10(number: Num) -> Num:
    return logarithm(Math.log10, number)


def math_pow(base: Num, exponent: Num) -> Num:
    return checked(lambda number: power(number, plain(exponent)), base)


def math_atan2(y: Num, x: Num) -> Num:
    return real(Math.atan2(plain(y), plain(x)))


def math_hypot(*sides: Num) -> Num:
    """The root of the sum is exact more often than Math.hypot, which is for the extremes."""
    lengths = py_list(sides).map(plain)
    total = lengths.reduce(lambda so_far, side: so_far + side * side, 0)
    return real(Math.sqrt(total) if 1e-300 < total < 1e300 else Math.hypot(*lengths))


def math_dist(a: Value, b: Value) -> Num:
    return math_hypot(*py_list(a).map(lambda side, place: side - b[place]))


def math_fmod(a: Num, b: Num) -> Num:
    return checked(lambda number: number % plain(b), a)


def math_modf(number: Num) -> Value:
    return as_tuple([real(plain(number) % 1), real(Math.trunc(plain(number)))])


def math_copysign(size: Num, sign: Num) -> Num:
    return real(Math.abs(plain(size)) * (-1 if is_negative(sign) else 1))


def math_isnan(number: Num) -> bool:
    return Number.isNaN(plain(number))


def math_isinf(number: Num) -> bool:
    return Math.abs(plain(number)) == Infinity


def math_isfinite(number: Num) -> bool:
    return Number.isFinite(plain(number))


def math_isclose(a: Num, b: Num, *, rel_tol: Num = 1e-9, abs_tol: Num = 0) -> bool:
    gap = Math.abs(plain(a) - plain(b))
    allowed = Math.max(rel_tol * Math.abs(plain(a)), rel_tol * Math.abs(plain(b)), abs_tol)
    return plain(a) == plain(b) or (gap <= allowed and gap < Infinity)


def math_prod(values: Value, *, start: Num = 1) -> Num:
    return py_list(values).reduce(mul_numbers, start)


def math_gcd(*numbers: Num) -> Num:
    result = 0
    for number in numbers:
        while exact(number) != 0:
            result, number = number, mod_ints(result, number)
    return py_abs(result)


def math_lcm(*numbers: Num) -> Num:
    result = 1
    for number in numbers:
        result = floordiv_ints(py_abs(mul_ints(result, number)), math_gcd(result, number) or 1)
    return result


def math_isqrt(number: Num) -> Num:
    if exact(number) < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = lshift_ints(1, (int_bit_length(number) + 1) >> 1)
    while mul_ints(root, root) > number:
        root = floordiv_ints(add_ints(root, floordiv_ints(number, root)), 2)
    return root


def math_factorial(number: Num) -> Num:
    if exact(number) < 0:
        raise ValueError("factorial() not defined for negative values")
    return math_perm(number)


def math_perm(n: Num, k: Num = None) -> Num:
    if exact(n) < 0 or k < 0:
        raise ValueError(f"{'n' if n < 0 else 'k'} must be a non-negative integer")
    result = 1
    for taken in range(n if k is None else exact(k)):
        result = mul_ints(result, sub_ints(n, taken))
    return result


def math_comb(n: Num, k: Num) -> Num:
    return floordiv_ints(math_perm(n, k), math_perm(k))
