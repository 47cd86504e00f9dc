"""What the builder adds to every page that has a script."""

import re
from html import escape

from parlour.site.assets import compact_css
from parlour.site.bundle import digest

NOTICE = """\
<div id="cannot-start">
<p lang="en"><b>This page can’t start.</b> Turn on JavaScript and reload it. If that doesn’t help, \
try a newer browser. From a zip file, unpack the whole folder first.</p>
<p lang="sl"><b>Te strani ni mogoče zagnati.</b> Vklopi JavaScript in jo znova naloži. Če to ne \
pomaga, poskusi z novejšim brskalnikom. Iz datoteke zip najprej razpakiraj celo mapo.</p>
<p lang="cs"><b>Tuto stránku nelze spustit.</b> Zapni JavaScript a načti ji znovu. Pokud to \
nepomůže, zkus novější prohlížeč. Ze souboru zip nejdřív rozbal celou složku.</p>
</div>
"""
# An iPhone or iPad shows a mailed file with scripts off, and has no switch for them.
COPY_NOTICE = """\
<div id="cannot-start">
<p lang="en"><b>This game can’t start here.</b> An iPhone or iPad can’t play a game file. Ask the \
sender for a link, or open the file in a browser on a computer.</p>
<p lang="sl"><b>Te igre tu ni mogoče zagnati.</b> iPhone in iPad ne moreta igrati datoteke z igro. \
Prosi pošiljatelja za povezavo ali odpri datoteko v brskalniku na računalniku.</p>
<p lang="cs"><b>Tuto hru tady nelze spustit.</b> iPhone ani iPad soubor s hrou nespustí. Požádej \
odesílatele o odkaz, nebo soubor otevři v prohlížeči na počítači.</p>
</div>
"""
# No script is needed to show it: it appears by itself, unless the loader comes to hold it back.
# That is no motion, so it outranks the rule that stops animations for those who want less.
NOTICE_STYLE = compact_css("""
#cannot-start {
  position: fixed;
  z-index: 2147483647;
  inset: 0;
  padding: 10vh 24px 24px;
  overflow: auto;
  background: #fffdf8;
  color: #22303a;
  font: 18px/1.45 Arial, sans-serif;
  visibility: hidden;
  animation: cannot-start 1ms 2s forwards !important;
}
#cannot-start p { max-width: 32em; margin: 0 auto 1.5em; }
#cannot-start b { display: block; font-size: 1.2em; }
#cannot-start[data-start="loading"] { animation-delay: 20s !important; }
#cannot-start[data-start="failed"] { visibility: visible; }
#cannot-start[data-start="loaded"], [data-ready] #cannot-start { display: none; }
@keyframes cannot-start { to { visibility: visible; } }
@media (scripting: none) { #cannot-start { visibility: visible; } }
""")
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


def with_notice(html: str) -> str:
    body = re.search(r"<body\b[^>]*>\n?", html)
    place = body.end() if body else html.index("<script")
    return html[:place] + NOTICE + html[place:]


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
