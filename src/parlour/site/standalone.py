"""The template from which games.web.standalone makes a copy of a page in one file."""

import base64
import re
from pathlib import PurePosixPath

from parlour.site.bundle import to_json
from parlour.site.licence import transcrypt_licence
from parlour.site.loaders import WATCH
from parlour.site.markup import SCRIPT, STYLE_SHEET, with_head

USER = ("games.web.standalone", "copy_of_page")
KINDS = {
    ".gif": "image/gif",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


def template(html: str, sheets: dict[str, str], files: dict[str, bytes], code: str) -> str:
    """A script that leaves on its own element the HTML before and after the copy's data.

    It is a script because that is the only kind of file that a page can read from disk.
    """
    pictures = {
        name: f"data:{kind};base64,{base64.b64encode(data).decode()}"
        for name, data in files.items()
        if (kind := KINDS.get(PurePosixPath(name).suffix)) and not name.startswith("icons/")
    }

    def inline(found: re.Match[str]) -> str:
        return found[1] + pictures.get(found[2], found[2])

    def style(link: re.Match[str]) -> str:
        css = re.sub(r"""(url\(["']?)([^"')]+)""", inline, sheets[link[2]])
        return "<style>" + css.replace("</", "<\\/") + "</style>\n"

    html = re.sub(r"""(\b(?:src|href)=["'])([^"']+)""", inline, html)
    # The other pages don't travel with it.
    html = re.sub(r"""<a\b(?=[^>]*\bhref=["'][\w-]+\.html)""", '<a hidden=""', html)
    html = with_head(STYLE_SHEET.sub(style, html), f"<!--\n{transcrypt_licence()}-->\n")
    before, _, after = SCRIPT.split(html)
    before += f'<script id="assets" type="application/json">{to_json(pictures)}</script>\n'
    before += '<script id="embedded" type="application/json">'
    after = f"</script>\n<script>\n{{{WATCH}}}\n{code}</script>{after}"
    return f"document.currentScript.data = {to_json([before, after])};\n"
