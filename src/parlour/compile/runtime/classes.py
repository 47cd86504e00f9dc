# mypy: no-warn-return-any
"""Classes. A class is a function that makes instances, and is their prototype too."""

from parlour.compile.runtime.js import (
    Array,
    Items,
    Object,
    Proxy,
    Reflect,
    Table,
    Text,
    Value,
    WeakMap,
    __new__,
    __typeof__,
    this,
)
from parlour.compile.runtime.kinds import is_instance


def make_class(name: Text, bases: Items, members: Table) -> Value:
    """There is one base at most: `mixed` makes one of several."""

    def construct(*given: Value) -> Value:
        instance = Object.create(cls)
        if cls.__made__:
            instance = cls.__made__(instance, given)
        instance.__init__(*given)
        return instance

    cls: Value = construct
    base = bases[0]
    del cls.name, cls.length  # A function's own are read-only, and instances would inherit that.
    Object.setPrototypeOf(cls, base or Object.prototype)
    cls.__name__ = name
    cls.__class__ = cls
    cls.__mro__ = Array.of(cls).concat(base.__mro__ if base else [])
    for key in Object.keys(members):
        define(cls, key, members[key])
    return cls


def define(owner: Value, name: Text, value: Value) -> None:
    def bound() -> Value:
        return value if __typeof__(this) == "function" else value.bind(None, this)

    def shadow(other: Value) -> None:
        define(this, name, other)

    how = {"value": value, "writable": True, "enumerable": True}
    if __typeof__(owner) == "function" and value:
        if __typeof__(value) == "function" and not value.__mro__:
            how = {"get": Object.assign(bound, {"binds": True}), "set": shadow}
        how = value.__descriptor__ or how
    Object.defineProperty(owner, name, Object.assign({"configurable": True}, how))


BOUND = __new__(WeakMap())


def method_of(owner: Value, name: Text) -> Value:
    """A method as a value is the same function each time, so that a listener can be removed."""
    if not is_instance(owner) or not Object(owner.__lookupGetter__(name)).binds:
        return owner[name]
    known = BOUND.get(owner) or Object.create(None)
    BOUND.set(owner, known)
    known[name] = known[name] or owner[name]
    return known[name]


py_object = make_class("object", [], {"__init__": lambda: None})


def mixed(bases: Items) -> Value:
    """One base that stands for several, in Python's order of resolution (C3)."""
    lines = bases.map(lambda base: base.__mro__).concat([bases])
    order: Items = []
    while lines.length:
        heads = lines.map(lambda line: line[0])
        head = first_free(heads, lines)
        order.push(head)
        lines = without(lines, head)
    blend: Value = {}
    for cls in order.slice().reverse():
        found = Object.getOwnPropertyDescriptors(cls)
        del found.prototype
        Object.defineProperties(blend, found)
    blend.__mro__ = order
    return blend


def first_free(heads: Items, lines: Items) -> Value:
    for head in heads:
        if not waits(head, lines):
            return head
    raise TypeError("Cannot create a consistent method resolution order (MRO)")


def waits(head: Value, lines: Items) -> bool:
    return lines.some(lambda line: line.indexOf(head) > 0)


def without(lines: Items, head: Value) -> Items:
    rest = lines.map(lambda line: line.slice(1) if line[0] is head else line)
    return rest.filter(lambda line: line.length)


def inherited(cls: Value, receiver: Value, name: Text) -> Value:
    """`super().name`."""
    for base in receiver.__mro__.slice(receiver.__mro__.indexOf(cls) + 1):
        if Object.hasOwn(base, name):
            return Reflect.get(base, name, receiver)
    raise AttributeError(f"'super' object has no attribute '{name}'")


def py_property(fget: Value = None, fset: Value = None) -> Value:
    def write(value: Value) -> None:
        if not fset:
            raise AttributeError(f"property of '{this.__name__}' object has no setter")
        fset(this, value)

    return {
        "__descriptor__": {"get": lambda: fget(this), "set": write},
        "setter": lambda other: py_property(fget, other),
    }


def py_staticmethod(function: Value) -> Value:
    return {"__descriptor__": {"value": function, "writable": True}}


def py_classmethod(function: Value) -> Value:
    return {"__descriptor__": {"get": lambda: function.bind(None, this.__class__)}}


def with_fallback(instance: Value) -> Value:
    """An instance of a class that has `__getattr__`."""

    def read(target: Value, name: Value, receiver: Value) -> Value:
        if Reflect.has(target, name) or __typeof__(name) != "string" or name.startsWith("__"):
            return Reflect.get(target, name, receiver)
        return receiver.__getattr__(name)

    return __new__(Proxy(instance, {"get": read}))
