# mypy: no-warn-return-any
"""Integers: numbers while those are exact, and BigInts from 2**53 on.

Each function starts with the common case, and is small enough for the browser to inline.
Adding 0 turns JavaScript's -0 into 0.
"""

from parlour.compile.runtime.js import BigInt, Math, Num, Number, __typeof__


def whole(big: Num) -> Num:
    return Number(big) if Number.isSafeInteger(Number(big)) else big


def exactly(a: Num, sign: str, b: Num) -> Num:
    """The rare case, out of the way."""
    x, y = BigInt(a), BigInt(b)
    if sign == "+" or sign == "-" or sign == "*":
        return whole(x + y if sign == "+" else x - y if sign == "-" else x * y)
    if sign == "<<" or sign == ">>":
        if y < 0:
            raise ValueError("negative shift count")
        return whole(x << y if sign == "<<" else x >> y)
    result = whole(x & y if sign == "&" else x | y if sign == "|" else x ^ y)
    return result > 0 if __typeof__(a) == "boolean" and __typeof__(b) == "boolean" else result


def add_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number":
        result = a + b
        if not (result > 9007199254740991 or result < -9007199254740991):
            return result
    return exactly(a, "+", b)


def sub_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number":
        result = a - b
        if not (result > 9007199254740991 or result < -9007199254740991):
            return result
    return exactly(a, "-", b)


def mul_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number":
        result = a * b + 0
        if not (result > 9007199254740991 or result < -9007199254740991):
            return result
    return exactly(a, "*", b)


def mod_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number" and a >= 0 and b > 0:
        return a % b
    if b == 0:
        raise ZeroDivisionError("integer modulo by zero")
    return whole((BigInt(a) % BigInt(b) + BigInt(b)) % BigInt(b))


def floordiv_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number" and b > 0:
        return Math.floor(a / b)
    if b == 0:
        raise ZeroDivisionError("integer division or modulo by zero")
    return whole((BigInt(a) - BigInt(mod_ints(a, b))) / BigInt(b))


def neg_int(a: Num) -> Num:
    return -a if __typeof__(a) == "bigint" else 0 - a


# JavaScript's bit operations see only 32 bits, the last of them as the sign.
def and_ints(a: Num, b: Num) -> Num:
    if (
        __typeof__(a) == "number"
        and __typeof__(b) == "number"
        and (b & 0x7FFFFFFF == b or (a & 0x7FFFFFFF == a))
    ):
        return a & b
    return exactly(a, "&", b)


def low_bits(a: Num, mask: Num) -> Num:
    """`a & mask`, for a mask that is known to be small."""
    return a & mask if __typeof__(a) == "number" else exactly(a, "&", mask)


def or_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number" and a | 0 == a and b | 0 == b:
        return a | b
    return exactly(a, "|", b)


def xor_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number" and a | 0 == a and b | 0 == b:
        return a ^ b
    return exactly(a, "^", b)


def lshift_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number" and b & 31 == b and a << b >> b == a:
        return a << b
    return exactly(a, "<<", b)


def rshift_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number" and a | 0 == a and b & 31 == b:
        return a >> b
    return exactly(a, ">>", b)


def power_mod(base: Num, power: Num, modulus: Num) -> Num:
    if modulus == 0:
        raise ValueError("pow() 3rd argument cannot be 0")
    if power < 0:
        return power_mod(inverse(base, modulus), neg_int(power), modulus)
    result = mod_ints(1, modulus)
    for digit in BigInt(power).toString(2):
        result = mod_ints(mul_ints(mul_ints(result, result), base if digit == "1" else 1), modulus)
    return result


def inverse(number: Num, modulus: Num) -> Num:
    a, b, x, y = number, modulus, 1, 0
    while b != 0:
        a, b, x, y = b, mod_ints(a, b), y, sub_ints(x, mul_ints(floordiv_ints(a, b), y))
    if a != 1 and a != -1:
        raise ValueError("base is not invertible for the given modulus")
    return mul_ints(x, a)


def magnitude(number: Num, base: int) -> Num:
    """The digits, without a sign."""
    return BigInt(-number if number < 0 else number).toString(base)


def int_bit_length(number: Num) -> int:
    return magnitude(number, 2).length if number else 0


def int_bit_count(number: Num) -> int:
    return magnitude(number, 2).replaceAll("0", "").length


def py_bin(number: Num) -> str:
    return ("-0b" if number < 0 else "0b") + magnitude(number, 2)


def py_oct(number: Num) -> str:
    return ("-0o" if number < 0 else "0o") + magnitude(number, 8)


def py_hex(number: Num) -> str:
    return ("-0x" if number < 0 else "0x") + magnitude(number, 16)
