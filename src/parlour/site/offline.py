"""The service worker of a release, with the list of the files that it keeps."""

import base64
import hashlib
from urllib.parse import quote

from parlour.compile.link.shake import Program
from parlour.site.bundle import classic, digest, file_of, marked_classic, to_json
from parlour.site.markup import with_head

REGISTRAR = "games.web.offline"
WORKER = "games.web.worker"
FILE = "worker.js"


def with_worker(
    program: Program, files: dict[str, bytes], debug: bool
) -> tuple[dict[str, bytes], str]:
    """The site with worker.js and with the release's mark in every page, and the worker's code.

    The worker checks each file as it stores it. A page is checked by that mark and not by its
    checksum, since some hosts rewrite HTML.
    """
    sums = {name: checksum(data) for name, data in sorted(files.items())}
    release = digest(to_json(sums) + classic(program, WORKER))
    mark = f'<meta name="release" content="{release}"/>\n'
    pages = {
        name: with_head(data.decode(), mark).encode()
        for name, data in files.items()
        if name.endswith(".html")
    }
    kept = [
        [quote(name), "" if name in pages else integrity]
        for name, integrity in sums.items()
        if not name.startswith("packed/")
    ]
    code = marked_classic(program, WORKER, [release, kept, debug], debug)
    return files | pages | {FILE: file_of(FILE, code, debug).encode()}, code


def checksum(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
