"""The service worker: it keeps a whole release, and answers from that with or without a network.

Each release has a cache of its own. A new worker takes over as soon as its cache is complete, but
a page that is open by then goes on getting the files of the release that it began with.
"""

from games.web.browser import construct
from games.web.site import Response, WorkerEvent, site

MISSING = "parlour-missing"  # The channel on which it names a file that it could not keep.


def start(release: str, files: list[list[str]], is_debug: bool) -> None:
    """`files` pairs each path with its checksum, or for a page with ""."""
    keeper = Keeper(release, files, is_debug)
    site.addEventListener("install", lambda event: event.waitUntil(keeper.install()))
    site.addEventListener("activate", lambda event: event.waitUntil(keeper.take_over()))
    site.addEventListener("fetch", keeper.on_fetch)


class Keeper:
    def __init__(self, release: str, files: list[list[str]], is_debug: bool) -> None:
        self.release = release
        self.is_debug = is_debug
        self.files = files
        self.paths = [file[0] for file in files]
        self.tops = [path.split("/")[0] for path in self.paths]
        self.home = site.registration.scope
        # Caches belong to the whole origin, where there may be other copies of the site.
        self.family = f"parlour {self.home} "
        self.cache = self.family + release

    async def install(self) -> None:
        """If any file is missing or of another release, this fails, and a later visit retries."""
        answers = await site.Promise.all([self.obtain(file[0], file[1]) for file in self.files])
        await site.caches.delete(self.cache)  # A release that comes back is the newest again.
        cache = await site.caches.open(self.cache)
        await site.Promise.all(
            [cache.put(self.home + path, answer) for path, answer in zip(self.paths, answers)]
        )
        await site.skipWaiting()

    async def obtain(self, path: str, checksum: str) -> Response:
        try:
            return await self.download(path, checksum)
        except Exception:
            construct(site.BroadcastChannel, MISSING).postMessage(path)
            raise

    async def download(self, path: str, checksum: str) -> Response:
        answer = await site.fetch(self.home + path, {"cache": "no-cache", "integrity": checksum})
        if checksum == "":
            page = await answer.clone().text()
            if self.release not in page:
                raise ValueError(f"{path} is not of this release")
        # A new response forgets any redirect, with which a browser would refuse it for a page.
        body = await answer.blob()
        return construct(site.Response, body, {"headers": answer.headers})

    async def take_over(self) -> None:
        """Note in the last release's cache which pages are open on it."""
        older = await self.older()
        clients = await site.clients.matchAll()
        for client in clients:
            known = await self.cache_of(client.id)
            if known == self.cache and len(older) > 0:
                cache = await site.caches.open(older[-1])
                await cache.put(f"{self.home}?open={client.id}", construct(site.Response, "", {}))
        await site.clients.claim()

    def on_fetch(self, event: WorkerEvent) -> None:
        path = self.path_of(event.request.url)
        if event.request.method == "GET" and path.split("/")[0] in self.tops:
            event.respondWith(self.answer(event, path))
            if event.request.mode == "navigate":
                event.waitUntil(self.sweep())

    def path_of(self, address: str) -> str:
        if not address.startswith(self.home):
            return ""
        path = address[len(self.home) :].split("#")[0].split("?")[0]
        if path == "":
            return "index.html"
        # Some hosts show pages without their ending.
        return f"{path}.html" if f"{path}.html" in self.paths else path

    async def answer(self, event: WorkerEvent, path: str) -> Response:
        if self.is_debug:  # A reload must show the last build, whose source maps the host has.
            try:
                return await site.fetch(event.request)
            except Exception:
                pass
        own = self.cache
        if event.request.mode != "navigate":
            own = await self.cache_of(event.clientId)
        found = await self.find(own, path)
        if found is None:
            # A page that was just loading as this worker took over. Its modules' names are unique.
            older = await self.older()
            for name in older:
                if found is None:
                    found = await self.find(name, path)
        if found is None:
            return await site.fetch(event.request)
        return found

    async def sweep(self) -> None:
        """Delete the releases that no open page is on."""
        older = await self.older()
        clients = await site.clients.matchAll()
        used = await site.Promise.all([self.cache_of(client.id) for client in clients])
        for name in older:
            if name not in used:
                await site.caches.delete(name)

    async def cache_of(self, client: str) -> str:
        older = await self.older()
        for name in older:
            note = await self.find(name, f"?open={client}")
            if note is not None:
                return name
        return self.cache

    async def older(self) -> list[str]:
        """The caches of earlier releases, oldest first. A later one may be just being filled."""
        names = await site.caches.js_keys()
        ours = [name for name in names if name.startswith(self.family)]
        return ours[: ours.index(self.cache)] if self.cache in ours else []

    async def find(self, cache: str, path: str) -> Response | None:
        found = await site.caches.match(self.home + path, {"cacheName": cache, "ignoreVary": True})
        return found or None  # A miss is JavaScript's undefined.
