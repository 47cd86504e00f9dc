# mypy: no-warn-return-any
"""The built-ins that ask about types and attributes."""

from parlour.compile.runtime.js import (
    Array,
    Object,
    Reflect,
    Table,
    Text,
    Value,
    __typeof__,
    undefined,
)
from parlour.compile.runtime.kinds import family_of, is_instance, kind_of, type_name

# By name. A type that Python gives no name to, such as that of None, gets a stand-in.
TYPES: Table = {}


def built_in_types() -> Table:
    types = {"bool": bool, "bytearray": bytearray, "bytes": bytes, "dict": dict, "float": float,
             "frozenset": frozenset, "int": int, "list": list, "range": range, "set": set,
             "str": str, "tuple": tuple, "type": py_type}  # fmt: skip
    for name, function in Object.entries(types):
        function.__name__ = name
    return types


def py_type(value: Value) -> Value:
    if is_instance(value):
        return value.__class__
    kind = kind_of(value)
    if not TYPES[kind]:
        TYPES[kind] = built_in_types()[kind] or Object.assign(lambda: None, {"__name__": kind})
    return TYPES[kind]


def name_of(value: Value) -> Text:
    """`value.__name__`."""
    built_in_types()
    return value.__name__


def named(function: Value, name: Text) -> Value:
    """Only in a program that asks for a function's name, since the linker shortens JavaScript's."""
    function.__name__ = name
    return function


def is_kind(value: Value, kinds: Value) -> bool:
    """`isinstance` with built-in types, which the build has turned into their names."""
    return kinds.includes(kind_of(value))


def is_of(value: Value, cls: Value) -> bool:
    """`isinstance` with a class of the program's."""
    return is_instance(value) and value.__mro__.includes(cls)


def py_isinstance(value: Value, wanted: Value) -> bool:
    return py_issubclass(py_type(value), wanted)


def py_issubclass(cls: Value, wanted: Value) -> bool:
    if Array.isArray(wanted):
        return wanted.some(lambda one: py_issubclass(cls, one))
    if cls is wanted or wanted is object or (cls is bool and wanted is int):
        return True
    return cls.__mro__ is not None and cls.__mro__.includes(wanted)


def py_callable(value: Value) -> bool:
    return __typeof__(value) == "function"


def has_member(owner: Value, name: Text, kinds: Value) -> bool:
    """`hasattr`, where the build has listed the built-in types that have the name."""
    return kinds.includes(family_of(owner)) or py_hasattr(owner, name)


def py_hasattr(owner: Value, name: Text) -> bool:
    if not is_kind(owner, ["object", "type", "function"]):
        return False
    try:
        return owner[name] is not undefined
    except AttributeError:
        return False


def py_getattr(owner: Value, name: Text, fallback: Value = undefined) -> Value:
    if py_hasattr(owner, name):
        return owner[name]
    if fallback is undefined:
        raise AttributeError(f"'{type_name(owner)}' object has no attribute '{name}'")
    return fallback


def py_setattr(owner: Value, name: Text, value: Value) -> None:
    owner[name] = value


def py_delattr(owner: Value, name: Text) -> None:
    Reflect.deleteProperty(owner, name)


def py_vars(owner: Value) -> Table:
    return Object.assign({}, owner)
