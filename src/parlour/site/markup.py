"""What the builder adds to every page that has a script."""

import re
from html import escape

from parlour.site.bundle import digest

# Not modulepreload: from disk that is an error in the console, and Safari 15 and Firefox 102 lack
# it. This brings the file into the browser's cache, where the loader's request finds it. As a
# "script" it would also be compiled, in vain.
PRELOAD = '<link id="first-module" rel="preload" as="fetch" href="%s"/>'
STYLE_SHEET = re.compile(r"""(<link\b[^>]*\bhref=["'])([^"']+\.css)(["'][^>]*>\n?)""")
SCRIPT = re.compile(r"""<script\s+src=["']([\w-]+)\.js["']\s*></script>""")


def game_of(html: str) -> str:
    found = SCRIPT.search(html)
    return found[1] if found else ""


def with_module(html: str, address: str, constants: str) -> str:
    """The module is asked for before the constants arrive."""
    quoted = escape(constants, quote=False).replace("'", "&#39;")
    return with_head(html, f"{PRELOAD % address}<meta name=\"constants\" content='{quoted}'/>\n")


def with_notice(html: str, notice: str) -> str:
    body = re.search(r"<body\b[^>]*>\n?", html)
    place = body.end() if body else html.index("<script")
    return html[:place] + notice + html[place:]


def with_head(html: str, lines: str) -> str:
    """Both <head> and </head> may be left out, but a valid page has a title."""
    place = html.index("</head>") if "</head>" in html else html.index("</title>") + len("</title>")
    return html[:place] + lines + html[place:]


def with_versions(html: str, sheets: dict[str, str]) -> str:
    """So that a new page never gets an old style sheet from a cache."""

    def versioned(link: re.Match[str]) -> str:
        version = f"?v={digest(sheets[link[2]])}" if link[2] in sheets else ""
        return link[1] + link[2] + version + link[3]

    return STYLE_SHEET.sub(versioned, html)
