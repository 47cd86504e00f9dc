# mypy: no-warn-return-any
"""Exceptions. What is thrown is a plain JavaScript error, which carries the exception.

So the browser shows its type, its text and where it was raised, and an exception is free to have a
`name` or a `message` of its own.
"""

from parlour.compile.runtime.classes import make_class, py_object, py_staticmethod
from parlour.compile.runtime.js import (
    Array,
    Error,
    Items,
    Object,
    Reflect,
    String,
    Symbol,
    Value,
    WeakMap,
    __new__,
    __typeof__,
)
from parlour.compile.runtime.keywords import has_keywords
from parlour.compile.runtime.kinds import as_tuple, is_instance


def make_error(instance: Value, given: Items) -> Value:
    instance.args = as_tuple(given.slice(0, -1 if has_keywords(given) else given.length))
    return instance


def keep_args(error: Value, *given: Value) -> None:
    error.args = as_tuple(given)


def error_text(error: Value) -> str:
    if error.args.length != 1:
        return repr(error.args) if error.args.length else ""
    return repr(error.args[0]) if error.__mro__.includes(py_KeyError) else str(error.args[0])


py_BaseException = make_class(
    "BaseException",
    [py_object],
    {
        "__made__": py_staticmethod(make_error),
        "__init__": keep_args,
        "__str__": error_text,
        "__repr__": lambda error: (
            f"{error.__name__}({String(repr(error.args.slice())).slice(1, -1)})"
        ),
    },
)
py_Exception = make_class("Exception", [py_BaseException], {})
py_KeyboardInterrupt = make_class("KeyboardInterrupt", [py_BaseException], {})
py_ArithmeticError = make_class("ArithmeticError", [py_Exception], {})
py_AssertionError = make_class("AssertionError", [py_Exception], {})
py_AttributeError = make_class("AttributeError", [py_Exception], {})
py_LookupError = make_class("LookupError", [py_Exception], {})
py_NameError = make_class("NameError", [py_Exception], {})
py_OSError = make_class("OSError", [py_Exception], {})
py_RuntimeError = make_class("RuntimeError", [py_Exception], {})
py_StopIteration = make_class("StopIteration", [py_Exception], {})
py_TypeError = make_class("TypeError", [py_Exception], {})
py_ValueError = make_class("ValueError", [py_Exception], {})
py_Warning = make_class("Warning", [py_Exception], {})
py_OverflowError = make_class("OverflowError", [py_ArithmeticError], {})
py_ZeroDivisionError = make_class("ZeroDivisionError", [py_ArithmeticError], {})
py_IndexError = make_class("IndexError", [py_LookupError], {})
py_KeyError = make_class("KeyError", [py_LookupError], {})
py_FileNotFoundError = make_class("FileNotFoundError", [py_OSError], {})
py_PermissionError = make_class("PermissionError", [py_OSError], {})
py_TimeoutError = make_class("TimeoutError", [py_OSError], {})
py_NotImplementedError = make_class("NotImplementedError", [py_RuntimeError], {})
py_RecursionError = make_class("RecursionError", [py_RuntimeError], {})
py_DeprecationWarning = make_class("DeprecationWarning", [py_Warning], {})
py_RuntimeWarning = make_class("RuntimeWarning", [py_Warning], {})
py_UserWarning = make_class("UserWarning", [py_Warning], {})


# What carried each caught exception, so that raising it again doesn't lose its first trace.
THROWN = __new__(WeakMap())


def raised(error: Value, cause: Value = None) -> Value:
    """What `raise` throws."""
    error = error() if __typeof__(error) == "function" else error
    if cause:
        error.__cause__ = cause
    if not is_instance(error):
        return error
    text = "<exception str() failed>"
    try:
        text = error.__str__()
    except:
        pass
    earlier = THROWN.get(cause or error) or cause
    # Made as by a subclass, so that Chromium starts the trace at the `raise` and logs the tag.
    thrown = Reflect.construct(Error, [text, earlier and {"cause": earlier}], raised)
    Object.setPrototypeOf(thrown, Error.prototype)
    thrown[Symbol.toStringTag] = error.__name__
    return Object.assign(thrown, {"name": error.__name__, "exception": error})


def caught(thrown: Value) -> Value:
    """What `except` sees. The browser's own errors come as they are."""
    if not (thrown and thrown.exception):
        return thrown
    THROWN.set(thrown.exception, thrown)
    return thrown.exception


def leave(manager: Value, thrown: Value) -> Value:
    """The end of a `with` block."""
    error = caught(thrown)
    return manager.__exit__(error and (error.__class__ or py_Exception), error, None)


def catches(error: Value, wanted: Value) -> bool:
    if Array.isArray(wanted):
        return wanted.some(lambda one: catches(error, one))
    if error and error.exception:
        return error.exception.__mro__.includes(wanted)
    # JavaScript's own error: a use of None, a stack that ran over, or a failed browser call.
    names: Items = ["Exception", "BaseException"]
    if error and error.name == "TypeError":
        names.push("TypeError", "AttributeError")
    if error and (error.name == "RangeError" or error.name == "InternalError"):
        names.push("RecursionError", "RuntimeError")
    return names.includes(wanted.__name__)
