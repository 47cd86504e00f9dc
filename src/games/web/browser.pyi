"""The part of the browser that Parlour uses.

A leading `js_` is dropped in the browser, so `js_get` is the member `get`.
One Element stands for every kind of node: casts would only clutter the pages.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import ParamSpec, TypeAlias, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

_Blob: TypeAlias = Blob
_Locale: TypeAlias = Locale
_Event: TypeAlias = Event
Action: TypeAlias = Callable[[], object]
Handler: TypeAlias = Callable[[Event], object]
Reader: TypeAlias = Callable[[object], int]

class Target:
    def addEventListener(
        self, kind: str, handler: Handler, options: bool | Mapping[str, bool] = ...
    ) -> None: ...
    def dispatchEvent(self, event: _Event) -> bool: ...

class Bytes:
    byteLength: int
    def slice(self, start: int, end: int) -> Bytes: ...

class View:
    def getUint16(self, place: int, is_little_endian: bool) -> int: ...
    def getUint32(self, place: int, is_little_endian: bool) -> int: ...

class Decoder:
    def decode(self, data: Bytes, options: Mapping[str, bool] = ...) -> str: ...

class Chunk:
    done: bool
    value: Bytes

class StreamReader:
    def read(self) -> Awaitable[Chunk]: ...
    def cancel(self) -> Awaitable[None]: ...

class Transform: ...

class Stream:
    def pipeThrough(self, transform: Transform) -> Stream: ...
    def getReader(self) -> StreamReader: ...

class Blob:
    size: int
    def arrayBuffer(self) -> Awaitable[Bytes]: ...
    def stream(self) -> Stream: ...
    def text(self) -> Awaitable[str]: ...
    def slice(self, start: int, end: int) -> Blob: ...

class File(Blob):
    js_name: str
    js_type: str

class Transfer:
    types: Sequence[str]
    files: Iterable[File]

class Point:
    clientX: float
    clientY: float

class Event(Point):
    js_type: str
    target: Element
    currentTarget: Element
    key: str
    code: str
    isComposing: bool
    persisted: bool
    buttons: int
    data: object
    source: object
    repeat: bool
    cancelable: bool
    defaultPrevented: bool
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    shiftKey: bool
    button: int
    detail: int
    isTrusted: bool
    changedTouches: Sequence[Point]
    deltaY: float
    timeStamp: float
    pointerId: int
    pointerType: str
    isPrimary: bool
    dataTransfer: Transfer
    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...

class Rect:
    left: float
    top: float
    right: float
    bottom: float
    width: float
    height: float

class Classes:
    def add(self, name: str) -> None: ...
    def remove(self, name: str) -> None: ...
    def toggle(self, name: str, on: bool) -> None: ...
    def contains(self, name: str) -> bool: ...

class Style:
    cssText: str
    transform: str
    def setProperty(self, name: str, value: str) -> None: ...
    def getPropertyValue(self, name: str) -> str: ...

class Metrics:
    width: float
    actualBoundingBoxAscent: float
    actualBoundingBoxDescent: float
    fontBoundingBoxAscent: float | None
    fontBoundingBoxDescent: float

class Pen:
    font: str
    fillStyle: str
    imageSmoothingQuality: str
    def measureText(self, text: str) -> Metrics: ...
    def fillRect(self, x: int, y: int, width: int, height: int) -> None: ...
    def drawImage(self, image: Element, *source_then_target: float) -> None: ...

class Animation:
    def finish(self) -> None: ...
    def cancel(self) -> None: ...

class Port(Target):
    def start(self) -> None: ...
    def postMessage(self, message: object) -> None: ...

class Channel:
    port1: Port
    port2: Port

class Element(Target):
    innerHTML: str
    id: str
    textContent: str
    hidden: bool
    tabIndex: int
    classList: Classes
    style: Style
    children: Sequence[Element]
    firstElementChild: Element
    lastElementChild: Element
    parentElement: Element
    nextElementSibling: Element | None
    className: str
    isConnected: bool
    scrollTop: float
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
    selectionStart: int
    selectionEnd: int
    contentWindow: Window
    checked: bool
    disabled: bool
    files: Iterable[File]
    open: bool
    returnValue: str
    src: str
    data: object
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
    def hasAttribute(self, name: str) -> bool: ...
    def toggleAttribute(self, name: str, on: bool) -> None: ...
    def insertBefore(self, node: Element, before: Element | None) -> None: ...
    def setRangeText(self, text: str, start: int, end: int, caret: str) -> None: ...
    def setSelectionRange(self, start: int, end: int) -> None: ...
    def requestFullscreen(self) -> Awaitable[None]: ...
    def animate(
        self, frames: Sequence[Mapping[str, object]], options: Mapping[str, object]
    ) -> Animation: ...
    def getAnimations(self, options: Mapping[str, bool]) -> Sequence[Animation]: ...
    def cloneNode(self, deep: bool) -> Element: ...
    def appendChild(self, node: Element) -> None: ...
    def replaceChildren(self, *nodes: Element) -> None: ...
    def remove(self) -> None: ...
    def focus(self, options: Mapping[str, bool] = ...) -> None: ...
    def blur(self) -> None: ...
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
    fullscreenEnabled: bool
    fullscreenElement: Element | None
    def exitFullscreen(self) -> Awaitable[None]: ...
    def createElement(self, tag: str) -> Element: ...
    def createDocumentFragment(self) -> Element: ...
    def importNode(self, node: Element, deep: bool) -> Element: ...
    def elementFromPoint(self, x: float, y: float) -> Element | None: ...

class Parser:
    def parseFromString(self, text: str, kind: str) -> Element: ...

class Params:
    def js_get(self, name: str) -> str | None: ...
    def set(self, name: str, value: str) -> None: ...
    def toString(self) -> str: ...

class History:
    state: str | None
    scrollRestoration: str
    def replaceState(self, state: str | None, title: str, address: str = ...) -> None: ...
    def pushState(self, state: str, title: str) -> None: ...
    def back(self) -> None: ...

class Reflection:
    def ownKeys(self, storage: Storage) -> list[str]: ...

class Location:
    hostname: str
    href: str
    protocol: str
    pathname: str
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
    def start(self, time: float) -> None: ...
    def stop(self, time: float) -> None: ...

class Audio:
    currentTime: float
    destination: Sound
    def createGain(self) -> Sound: ...
    def createOscillator(self) -> Sound: ...
    def resume(self) -> object: ...

class Voice:
    js_name: str
    lang: str
    localService: bool
    js_default: bool

class Utterance:
    voice: Voice
    lang: str
    onstart: Handler | None
    onend: Handler
    onerror: Handler

class Speech:
    onvoiceschanged: Handler
    def getVoices(self) -> Sequence[Voice]: ...
    def cancel(self) -> None: ...
    def speak(self, utterance: Utterance) -> None: ...

class Names:
    def of(self, tag: str) -> str: ...

class Numbers:
    def format(self, number: float) -> str: ...

class Locale:
    language: str

class Locales:
    Locale: Callable[[str], _Locale]
    NumberFormat: Callable[[list[str], Mapping[str, str]], Numbers]
    DisplayNames: Callable[[list[str], Mapping[str, str]], Names]

class Clipboard:
    def writeText(self, text: str) -> Awaitable[None]: ...

class StorageManager:
    def persist(self) -> Awaitable[bool]: ...
    def persisted(self) -> Awaitable[bool]: ...

class Navigator:
    storage: StorageManager
    def share(self, data: Mapping[str, str]) -> Awaitable[None]: ...
    languages: Iterable[str]
    clipboard: Clipboard

class Navigation:
    js_type: str

class Media(Target):
    matches: bool

class Reading(Target):
    result: str
    def readAsText(self, blob: Blob) -> None: ...

class Performance:
    def now(self) -> float: ...
    def getEntriesByType(self, kind: str) -> Sequence[Navigation]: ...

class Date:
    def __init__(self, time: int | str) -> None: ...
    @staticmethod
    def now() -> int: ...
    @staticmethod
    def UTC(year: int, month: int, day: int) -> int: ...
    def getTimezoneOffset(self) -> float: ...
    def toISOString(self) -> str: ...
    def toLocaleString(self, language: str, style: Mapping[str, str] = ...) -> str: ...

class Text:
    def __init__(self, text: object) -> None: ...
    def normalize(self, form: str = ...) -> str: ...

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

class Styling:
    registerProperty: Callable[[Mapping[str, object]], None] | None

class Window(Target):
    CSS: Styling
    location: Location
    history: History
    MessageChannel: Callable[[], Channel]
    Int32Array: Callable[[int], list[int]]
    js_name: str
    Event: Callable[[str], _Event]
    Reflect: Reflection
    navigator: Navigator
    performance: Performance
    localStorage: Storage
    sessionStorage: Storage
    indexedDB: Databases
    innerWidth: int
    innerHeight: int
    devicePixelRatio: float
    parent: Window
    FileReader: Callable[[], Reading]
    DataView: Callable[[Bytes], View]
    TextDecoder: Callable[[str], Decoder]
    DecompressionStream: Callable[[str], Transform]
    DOMParser: Callable[[], Parser]
    JSON: Json
    Math: Maths
    URL: Urls
    Date: type[Date]
    String: type[Text]
    MouseEvent: Callable[[str, Mapping[str, bool]], _Event]
    Intl: Locales
    speechSynthesis: Speech | None
    SpeechSynthesisUtterance: Callable[[str], Utterance]
    AudioContext: Callable[[], Audio]
    Blob: Callable[[list[str], Mapping[str, str]], _Blob]
    Promise: Callable[[Callable[[Handler, Handler], None]], Awaitable[object]]
    ResizeObserver: Callable[[Action], Observer]
    URLSearchParams: Callable[[str | list[list[str]]], Params]
    def Object(self, value: object) -> object: ...
    def matchMedia(self, query: str) -> Media: ...
    def getComputedStyle(self, node: Element) -> Style: ...
    def requestAnimationFrame(self, action: Callable[[float], object] | Handler) -> int: ...
    def postMessage(self, message: object, origin: str) -> None: ...
    def scrollTo(self, x: float, y: float) -> None: ...
    def focus(self) -> None: ...
    def print(self) -> None: ...
    def encodeURIComponent(self, text: str) -> str: ...
    def confirm(self, question: str) -> bool: ...
    def setTimeout(self, action: Action, milliseconds: int) -> int: ...
    def queueMicrotask(self, action: Action) -> None: ...
    def clearTimeout(self, handle: int) -> None: ...

window: Window
document: Document

def construct(kind: Callable[_P, _T], *values: _P.args, **none: _P.kwargs) -> _T: ...
