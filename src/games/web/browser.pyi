"""The part of the browser that Parlour uses.

Transcrypt renames members such as `get`, `name` and `type`; `js_get` is the way to the real one.
One Element stands for every kind of node: casts would only clutter the pages.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import ParamSpec, TypeAlias, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

Action: TypeAlias = Callable[[], object]
Handler: TypeAlias = Callable[[Event], object]
Reader: TypeAlias = Callable[[object], int]

class Target:
    def addEventListener(self, kind: str, handler: Handler) -> None: ...

class File:
    js_name: str
    size: int

class Transfer:
    types: Sequence[str]
    files: Iterable[File]

class Event:
    js_type: str
    target: Element
    key: str
    repeat: bool
    cancelable: bool
    defaultPrevented: bool
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    shiftKey: bool
    button: int
    detail: int
    clientX: float
    clientY: float
    deltaY: float
    timeStamp: float
    pointerId: int
    pointerType: str
    isPrimary: bool
    dataTransfer: Transfer
    def preventDefault(self) -> None: ...

class Rect:
    left: float
    top: float
    right: float
    bottom: float

class Classes:
    def add(self, name: str) -> None: ...
    def remove(self, name: str) -> None: ...
    def toggle(self, name: str, on: bool) -> None: ...
    def contains(self, name: str) -> bool: ...

class Style:
    cssText: str
    transform: str
    def setProperty(self, name: str, value: str) -> None: ...

class Metrics:
    width: float
    actualBoundingBoxAscent: float
    actualBoundingBoxDescent: float
    fontBoundingBoxAscent: float
    fontBoundingBoxDescent: float

class Pen:
    font: str
    fillStyle: str
    imageSmoothingQuality: str
    def measureText(self, text: str) -> Metrics: ...
    def fillRect(self, x: int, y: int, width: int, height: int) -> None: ...
    def drawImage(self, image: Element, *source_then_target: float) -> None: ...

class Element(Target):
    id: str
    textContent: str
    hidden: bool
    tabIndex: int
    classList: Classes
    style: Style
    children: Sequence[Element]
    firstElementChild: Element
    lastElementChild: Element
    isConnected: bool
    offsetLeft: int
    offsetTop: int
    offsetWidth: int
    offsetHeight: int
    clientWidth: int
    clientHeight: int
    scrollLeft: float
    scrollWidth: int
    scrollHeight: int
    # Of templates, form controls, dialogs, images and canvases.
    content: Element
    value: str
    checked: bool
    disabled: bool
    files: Iterable[File]
    open: bool
    src: str
    naturalWidth: int
    naturalHeight: int
    width: int
    height: int
    def querySelector(self, query: str) -> Element | None: ...
    def querySelectorAll(self, query: str) -> Iterable[Element]: ...
    def closest(self, query: str) -> Element | None: ...
    def matches(self, query: str) -> bool: ...
    def contains(self, node: Element) -> bool: ...
    def getAttribute(self, name: str) -> str | None: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def cloneNode(self, deep: bool) -> Element: ...
    def appendChild(self, node: Element) -> None: ...
    def replaceChildren(self, *nodes: Element) -> None: ...
    def remove(self) -> None: ...
    def focus(self, options: Mapping[str, bool] = ...) -> None: ...
    def click(self) -> None: ...
    def select(self) -> None: ...
    def getBoundingClientRect(self) -> Rect: ...
    def scrollIntoView(self, options: Mapping[str, str]) -> None: ...
    def setPointerCapture(self, pointer: int) -> None: ...
    def showModal(self) -> None: ...
    def close(self) -> None: ...
    def decode(self) -> Awaitable[None]: ...
    def getContext(self, kind: str) -> Pen: ...
    def toDataURL(self, kind: str, quality: float) -> str: ...

class Document(Element):
    documentElement: Element
    body: Element
    activeElement: Element
    def createElement(self, tag: str) -> Element: ...
    def createDocumentFragment(self) -> Element: ...
    def importNode(self, node: Element, deep: bool) -> Element: ...
    def elementFromPoint(self, x: float, y: float) -> Element | None: ...

class Params:
    def js_get(self, name: str) -> str | None: ...
    def toString(self) -> str: ...

class Location:
    href: str
    protocol: str
    search: str
    hash: str
    def reload(self) -> None: ...

class Storage:
    def getItem(self, key: str) -> str | None: ...
    def setItem(self, key: str, value: str) -> None: ...
    def removeItem(self, key: str) -> None: ...

class Request(Target):
    result: object

class Store:
    def js_get(self, key: str) -> Request: ...
    def put(self, value: object, key: str) -> Request: ...
    def delete(self, key: str) -> Request: ...

class Transaction(Target):
    def objectStore(self, name: str) -> Store: ...

class Database:
    def createObjectStore(self, name: str) -> None: ...
    def transaction(self, name: str, mode: str) -> Transaction: ...
    def close(self) -> None: ...

class Opening(Target):
    result: Database

class Databases:
    def open(self, name: str, version: int) -> Opening: ...

class Level:
    value: float
    def setTargetAtTime(self, value: float, time: float, pace: float) -> None: ...

class Sound:
    gain: Level
    frequency: Level
    def connect(self, target: Sound) -> None: ...
    def start(self) -> None: ...
    def stop(self, time: float) -> None: ...

class Audio:
    currentTime: float
    destination: Sound
    def createGain(self) -> Sound: ...
    def createOscillator(self) -> Sound: ...
    def resume(self) -> object: ...

class Clipboard:
    def writeText(self, text: str) -> Awaitable[None]: ...

class Navigator:
    languages: Iterable[str]
    clipboard: Clipboard

class Navigation:
    js_type: str

class Performance:
    def getEntriesByType(self, kind: str) -> Sequence[Navigation]: ...

class Date:
    def __init__(self, time: int) -> None: ...
    @staticmethod
    def now() -> int: ...
    def toLocaleString(self, language: str) -> str: ...

class Text:
    def __init__(self, text: str) -> None: ...
    def normalize(self) -> str: ...

class Observer:
    def observe(self, node: Element) -> None: ...

class Json:
    def parse(self, text: str, reviver: Callable[[str, object], object]) -> object: ...
    def stringify(self, value: object) -> str: ...

class Maths:
    def random(self) -> float: ...

class Urls:
    def createObjectURL(self, blob: object) -> str: ...
    def revokeObjectURL(self, url: str) -> None: ...

class Window(Target):
    location: Location
    navigator: Navigator
    performance: Performance
    localStorage: Storage
    indexedDB: Databases
    innerHeight: int
    JSON: Json
    Math: Maths
    URL: Urls
    Date: type[Date]
    String: type[Text]
    AudioContext: Callable[[], Audio]
    Blob: Callable[[list[str], Mapping[str, str]], object]
    Promise: Callable[[Callable[[Handler, Handler], None]], Awaitable[object]]
    ResizeObserver: Callable[[Action], Observer]
    URLSearchParams: Callable[[str | Mapping[str, str]], Params]
    def Object(self, value: object) -> object: ...
    def confirm(self, question: str) -> bool: ...
    def setTimeout(self, action: Action, milliseconds: int) -> int: ...
    def clearTimeout(self, handle: int) -> None: ...

window: Window
document: Document

def construct(kind: Callable[_P, _T], *values: _P.args, **none: _P.kwargs) -> _T: ...
