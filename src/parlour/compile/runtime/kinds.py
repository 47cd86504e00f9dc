"""How Python's values are told apart in JavaScript."""

from parlour.compile.runtime.js import (
    Array,
    Items,
    Map,
    Num,
    Number,
    Object,
    Symbol,
    Table,
    Text,
    Uint8Array,
    Value,
    __instanceof__,
    __typeof__,
)


def real(number: Num) -> Num:
    """As a float. JavaScript can't tell 2.0 from 2, so a whole float goes in a box."""
    return Object(number) if Number.isInteger(number) else number


def unboxed(value: Value) -> Value:
    return value.valueOf() if __instanceof__(value, Number) else value


def is_float(value: Value) -> bool:
    if __typeof__(value) == "number":
        return not Number.isInteger(value)
    return __instanceof__(value, Number)


def is_number(value: Value) -> bool:
    form = __typeof__(value)
    return form == "number" or form == "boolean" or form == "bigint" or is_float(value)


def is_int(value: Value) -> bool:
    return is_number(value) and not is_float(value)


def is_text(value: Value) -> bool:
    return __typeof__(value) == "string"


def is_dict(value: Value) -> bool:
    return (
        value is not None
        and Object.getPrototypeOf(value) is Object.prototype
        and (__typeof__(value) == "object")
    )


def is_set(value: Value) -> bool:
    return __instanceof__(value, Map)


def is_sequence(value: Value) -> bool:
    return Array.isArray(value) or __instanceof__(value, Uint8Array)


def is_instance(value: Value) -> bool:
    """Of a Python class."""
    return (
        value is not None
        and __typeof__(Object.getPrototypeOf(value)) == "function"
        and (__typeof__(value) == "object")
    )


def special(value: Value, name: Text) -> Value:
    """A special method of an instance, or something false."""
    return is_instance(value) and value[name]


def marked(items: Items, kind: Text) -> Items:
    """An array is a list and a Map is a set, unless it is marked as another kind."""
    if kind:
        items.kind = kind
    return items


def as_tuple(items: Items) -> Items:
    items.kind = "tuple"
    return items


def kind_of(value: Value) -> Text:
    """The name of a built-in type, or "object"."""
    if value is None:
        return "NoneType"
    if is_text(value):
        return "str"
    if is_number(value):
        return "float" if is_float(value) else "bool" if __typeof__(value) == "boolean" else "int"
    if is_sequence(value):
        return value.kind or ("list" if Array.isArray(value) else "bytes")
    if is_set(value):
        return value.kind or "set"
    if __typeof__(value) == "function":
        return "type" if value.__mro__ else "function"
    return "dict" if is_dict(value) else "object"


def type_name(value: Value) -> Text:
    return value.__name__ if is_instance(value) else kind_of(value)


def family_of(value: Value) -> Text:
    """As `kind_of`, but it tells iterators from other objects."""
    kind = kind_of(value)
    is_iterator = (
        kind == "object" and not is_instance(value) and value[Symbol.iterator] and value.next
    )
    return "generator" if is_iterator else kind


def member(value: Value, name: Text, methods: Table) -> Value:
    """`value.name`, where the build couldn't tell whether the value is of a built-in type."""
    method = methods[family_of(value)]
    return method.bind(None, value) if method else value[name]


def call_member(value: Value, name: Text, methods: Table, *given: Value) -> Value:
    method = methods[family_of(value)]
    return method(value, *given) if method else value[name](*given)
