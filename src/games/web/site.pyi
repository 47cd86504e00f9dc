"""The generated loader, service workers, caches and fetch."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import TypeVar

_T = TypeVar("_T")

class Request:
    url: str
    method: str
    mode: str

class Response:
    headers: object
    def clone(self) -> Response: ...
    def blob(self) -> Awaitable[object]: ...
    def text(self) -> Awaitable[str]: ...

_Response = Response

class Cache:
    def match(self, address: str) -> Awaitable[Response | None]: ...
    def put(self, address: str, response: Response) -> Awaitable[None]: ...

class Caches:
    def open(self, name: str) -> Awaitable[Cache]: ...
    def js_keys(self) -> Awaitable[list[str]]: ...
    def delete(self, name: str) -> Awaitable[bool]: ...
    def match(self, address: str, options: Mapping[str, object]) -> Awaitable[Response | None]: ...

class Client:
    id: str

class Clients:
    def claim(self) -> Awaitable[None]: ...
    def matchAll(self) -> Awaitable[Iterable[Client]]: ...

class WorkerEvent:
    request: Request
    clientId: str
    def waitUntil(self, work: Awaitable[object]) -> None: ...
    def respondWith(self, answer: Awaitable[Response]) -> None: ...

class Registration:
    scope: str

class Workers:
    ready: Awaitable[Registration]
    def register(self, address: str) -> Awaitable[Registration]: ...

class Navigator:
    serviceWorker: Workers | None

class Promises:
    def all(self, work: Sequence[Awaitable[_T]]) -> Awaitable[list[_T]]: ...

class Document:
    readyState: str

class News:
    data: object

class Channel:
    onmessage: Callable[[News], object]
    def postMessage(self, message: str) -> None: ...

class Site:
    BroadcastChannel: Callable[[str], Channel]
    document: Document
    navigator: Navigator
    caches: Caches
    clients: Clients
    registration: Registration
    Promise: Promises
    def loadPart(self, module: str) -> Awaitable[Callable[..., object]]: ...
    def fetch(
        self, what: Request | str, options: Mapping[str, str] = ...
    ) -> Awaitable[Response]: ...
    def skipWaiting(self) -> Awaitable[None]: ...
    def Response(self, body: object, options: Mapping[str, object]) -> _Response: ...
    def addEventListener(self, kind: str, handler: Callable[[WorkerEvent], object]) -> None: ...

site: Site
