"""A static host on loopback, strict about scripts and compressing as real ones do."""

import gzip
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

POLICY = "default-src 'self'; img-src 'self' data: blob:"


@cache
def compressed(data):
    return gzip.compress(data, 6)


class Host(ThreadingHTTPServer):
    """`with Host({"/games/": site}) as host`. Change `folders` to publish, `missing` to lose files.

    `log` holds the path and status of every request.
    """

    request_queue_size = 64  # A browser's burst overflows the usual 5, and then waits for seconds.

    def __init__(self, folders, caching="no-cache"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folders = folders
        self.caching = caching
        self.missing = []  # pieces of paths
        self.log = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = self.origin + next(iter(folders))
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()

    def handle_error(self, request, address):
        pass  # A browser may hang up on an answer that it no longer wants.

    def file(self, path):
        for prefix in sorted(self.folders, key=len, reverse=True):
            if path.startswith(prefix) and not any(piece in path for piece in self.missing):
                file = self.folders[prefix] / (path.removeprefix(prefix) or "index.html")
                return file if file.is_file() and ".." not in path else None
        return None


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        file = self.server.file(path)
        data = file.read_bytes() if file else b""
        tag = f'"{hash(data)}"'
        status = 404 if not file else 304 if self.headers["If-None-Match"] == tag else 200
        self.server.log.append((path, status))
        self.send_response(status)
        self.send_header("Content-Security-Policy", POLICY)
        if file:
            self.send_header("Cache-Control", self.server.caching)
            self.send_header("ETag", tag)
        if status == 200:
            self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "text/plain")
            if file.suffix not in (".png", ".jpg"):
                data = compressed(data)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data if status == 200 else b"")

    def log_message(self, *_):
        pass
