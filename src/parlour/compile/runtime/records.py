"""The `dataclasses` module. The build lists a class's annotated names as its `__fields__`."""

from parlour.compile.runtime.classes import define
from parlour.compile.runtime.comparing import equal, ordered, py_NotImplemented
from parlour.compile.runtime.js import (
    Array,
    Items,
    Map,
    Object,
    Table,
    Text,
    Value,
    __new__,
    undefined,
)
from parlour.compile.runtime.keywords import bind
from parlour.compile.runtime.kinds import as_tuple


def dataclasses_field(
    *,
    default: Value = undefined,
    default_factory: Value = None,
    init: bool = True,
    repr: bool = True,
    compare: bool = True,
) -> Table:
    make = default_factory or (lambda: default)
    return {"is_field": True, "make": make, "init": init, "repr": repr, "compare": compare}


def dataclasses_dataclass(
    cls: Value = None,
    *,
    eq: bool = True,
    order: bool = False,
    frozen: bool = False,
    slots: bool = False,
) -> Value:
    def decorate(target: Value) -> Value:
        return make_record(target, eq, order, frozen)

    return decorate(cls) if cls else decorate


def make_record(cls: Value, eq: bool, order: bool, frozen: bool) -> Value:
    fields = __new__(Map(cls.__record__))
    for name in cls.__fields__:
        given = cls[name]
        fields.set(name, given if given and given.is_field else dataclasses_field(default=given))
    cls.__record__ = fields

    def having(use: Text) -> Items:
        return Array.js_from(fields.keys()).filter(lambda name: fields.get(name)[use])

    def row(record: Value) -> Items:
        return as_tuple(having("compare").map(lambda name: record[name]))

    def fill(record: Value, *given: Value) -> None:
        names = having("init")
        values = bind(given, names, names.length, False)
        for name, field in fields:
            value = values[names.indexOf(name)]
            record[name] = field.make() if value is undefined else value
            if record[name] is undefined and field.init:
                raise TypeError(f"{cls.__name__}.__init__() is missing the argument '{name}'")
        if record.__post_init__:
            record.__post_init__()
        if frozen:
            Object.freeze(record)

    def show(record: Value) -> Text:
        parts = having("repr").map(lambda name: f"{name}={repr(record[name])}")
        return f"{record.__qualname__}({parts.join(', ')})"

    def comparing(sign: Text) -> Value:
        def compare(a: Value, b: Value) -> Value:
            if b is None or b.__class__ is not a.__class__:
                return py_NotImplemented
            return equal(row(a), row(b)) if sign == "==" else ordered(row(a), row(b), sign)

        return compare

    methods: Table = {"__init__": fill, "__repr__": show}
    if eq:
        methods["__eq__"] = comparing("==")
        methods["__hash__"] = frozen and (lambda record: hash(row(record)))
    if order:
        for name, sign in [["lt", "<"], ["le", "<="], ["gt", ">"], ["ge", ">="]]:
            methods[f"__{name}__"] = comparing(sign)
    for name in Object.keys(methods):
        if not Object.hasOwn(cls, name):
            define(cls, name, methods[name])
    return cls
