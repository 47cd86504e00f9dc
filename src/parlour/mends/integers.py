# mypy: no-warn-return-any
"""Integers: numbers while those are exact, and BigInts from 2**53 on.

Each function starts with the common case, and is small enough for the browser to inline.
Adding 0 turns JavaScript's -0 into 0.
"""

from parlour.mends.js import BigInt, Math, Num, Number, __typeof__


def whole(big: Num) -> Num:
    return Number(big) if Number.isSafeInteger(Number(big)) else big


def add_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number":
        if not Math.abs(a + b) > 9007199254740991:
            return a + b
    return whole(BigInt(a) + BigInt(b))


def sub_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number":
        if not Math.abs(a - b) > 9007199254740991:
            return a - b
    return whole(BigInt(a) - BigInt(b))


def mul_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number":
        if not Math.abs(a * b) > 9007199254740991:
            return a * b + 0
    return whole(BigInt(a) * BigInt(b))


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


def are_words(a: Num, b: Num) -> bool:
    """Do both fit the 32 bits that JavaScript's bit operations work on?"""
    return __typeof__(a) == "number" and __typeof__(b) == "number" and a | 0 == a and b | 0 == b


def bits(a: Num, b: Num, result: Num) -> Num:
    both_bools = __typeof__(a) == "boolean" and __typeof__(b) == "boolean"
    return result > 0 if both_bools else whole(result)


def and_ints(a: Num, b: Num) -> Num:
    if __typeof__(a) == "number" and __typeof__(b) == "number" and b & 0x7FFFFFFF == b:
        return a & b
    return a & b if are_words(a, b) else bits(a, b, BigInt(a) & BigInt(b))


def or_ints(a: Num, b: Num) -> Num:
    return a | b if are_words(a, b) else bits(a, b, BigInt(a) | BigInt(b))


def xor_ints(a: Num, b: Num) -> Num:
    return a ^ b if are_words(a, b) else bits(a, b, BigInt(a) ^ BigInt(b))


def shift_count(count: Num) -> Num:
    if count < 0:
        raise ValueError("negative shift count")
    return BigInt(count)


def lshift_ints(a: Num, b: Num) -> Num:
    if are_words(a, b) and b & 31 == b and a << b >> b == a:
        return a << b
    return whole(BigInt(a) << shift_count(b))


def rshift_ints(a: Num, b: Num) -> Num:
    return a >> b if are_words(a, b) and b & 31 == b else whole(BigInt(a) >> shift_count(b))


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
