"""The JavaScript that the runtime uses. A name that starts with `js_` compiles to the rest."""

from typing import Any, TypeAlias

Value: TypeAlias = Any
Num: TypeAlias = Any  # a number, a BigInt, a bool, or a whole float in its box
Text: TypeAlias = Any  # a string
Items: TypeAlias = Any  # an array: a list, a tuple or a range
Table: TypeAlias = Any  # a plain object: a dict
Members: TypeAlias = Any  # a Map: a set

Array: Any
BigInt: Any
Error: Any
Infinity: Any
JSON: Any
Map: Any
Math: Any
NaN: Any
Number: Any
Object: Any
Proxy: Any
Reflect: Any
RegExp: Any
String: Any
Symbol: Any
TextDecoder: Any
TextEncoder: Any
Uint8Array: Any
WeakMap: Any
console: Any
parseInt: Any
this: Any
undefined: Any

def __new__(call: Any) -> Any: ...
def __typeof__(value: Any) -> str: ...
def __instanceof__(value: Any, kind: Any) -> bool: ...
