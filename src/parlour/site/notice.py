"""What a page says if it can't start. It is in the HTML, since then nothing else may have come."""

from html import escape

from parlour.site.assets import compact_css
from parlour.site.catalogues import Language
from parlour.site.words import Word

NOTICE_WORDS = {
    "title": "This page can’t start.",
    "off": "Turn on JavaScript and reload it.",
    "missing": "Some of its files have not come. Reload it. "
    "From a zip file, unpack the whole folder first.",
    "broken": "Its code stopped with the error below. A newer browser may help.",
    # An iPhone or iPad shows a mailed file with scripts off, and has no switch for them.
    "copy-title": "This game can’t start here.",
    "copy-off": "An iPhone or iPad can’t play a game file. "
    "Ask the sender for a link, or open the file in a browser on a computer.",
}
WORDS = {key: Word(f"notice.{key}", english) for key, english in NOTICE_WORDS.items()}
ENGLISH = Language("en", "", {})

# No script is needed to show it: it appears by itself, unless the loader comes to hold it back.
# That is no motion, so it outranks the rule that stops animations for those who want less.
STYLE = compact_css("""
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
#cannot-start p, #cannot-start samp { display: block; max-width: 32em; margin: 0 auto 1.5em; }
#cannot-start samp { font-size: 1em; overflow-wrap: anywhere; }
#cannot-start b { display: block; font-size: 1.2em; }
#cannot-start[data-start="loading"] { animation-delay: 20s !important; }
#cannot-start[data-start="missing"], #cannot-start[data-start="broken"] { visibility: visible; }
#cannot-start[data-start="loaded"], [data-ready] #cannot-start { display: none; }
#cannot-start[data-start="broken"] .if-missing, #cannot-start[data-start] .if-off { display: none; }
#cannot-start:not([data-start="broken"]) .if-broken { display: none; }
@keyframes cannot-start { to { visibility: visible; } }
@media (scripting: enabled) { #cannot-start .if-off { display: none; } }
@media (scripting: none) {
  #cannot-start { visibility: visible; }
  #cannot-start .if-missing { display: none; }
}
""")


def notice(languages: list[Language], is_copy: bool) -> str:
    """In English, and in each language that has translated its title."""
    title, off = ("copy-title", "copy-off") if is_copy else ("title", "off")
    lines = []
    for each in [ENGLISH, *(each for each in languages if each.forms(WORDS[title]))]:
        say = {key: escape((each.forms(it) or [it.english])[0]) for key, it in WORDS.items()}
        missing = "" if is_copy else f' <span class="if-missing">{say["missing"]}</span>'
        lines.append(
            f'<p lang="{each.tag}"><b>{say[title]}</b> <span class="if-off">{say[off]}</span>'
            f"{missing}"
            f'<span class="if-broken">{say["broken"]}</span></p>\n'
        )
    return f'<div id="cannot-start">\n{"".join(lines)}<samp></samp></div>\n'
