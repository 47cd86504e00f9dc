"""The oldest supported browsers: all of them by the data, and Firefox 102 for real."""

import pytest

from support.engines import old_firefox
from support.floor import css_lacks, html_lacks, script_lacks
from support.hosting import Host
from support.page import Page
from support.play import deal, pairs_of
from support.project import ROOT, page_names

pytestmark = pytest.mark.checkers

# What a browser of the floor may lack, and what happens there.
HARMLESS = {
    "@media scripting": "the notice comes after two seconds, not at once",
    "@media forced-colors, forced-color-adjust": "Safari has no such mode",
    "cursor, resize": "an iPhone has no pointer",
    ":-webkit-scrollbar, scrollbar-width": "each stands in for the other",
    "align-content: start": "the content is at the start anyway",
    "registerProperty": "Solitaire's cards take longer to lay out",
    "content-visibility": "the first paint and thousands of cards or windows are slower",
    "@page": "printed cards get the browser's own margins",
    "text-decoration: dotted": "a hint has no underline",
    "-webkit-tap-highlight-color, translate": "they turn a browser's help off",
    "autocapitalize, autocorrect": "they turn a phone's help off",
    "changedTouches": "a computer's Safari has no touch events",
    "overscroll-behavior": "a swipe on the board may pull the page a little",
    "svh": "it has a fallback in vh",
    "autofocus": "a dialog gives the focus to its first button anyway",
    "imageSmoothingQuality": "a photo is scaled a little more coarsely",
    "fullscreenEnabled, fullscreenElement, requestFullscreen, exitFullscreen": "no button for it",
    "DecompressionStream, pipeThrough": "a workbook gets the advice to save it as CSV",
    "showPicker": "a tap that slides only gives a drop-down the focus",
    "share": "the link is copied instead",
    "overflow: clip, overflow-x: clip": "an older value stands before it",
    "fontBoundingBoxAscent, fontBoundingBoxDescent": "Cards checks for them",
}


def joined(files):
    return "\n".join(file.read_text("utf-8") for file in files)


def test_the_check_knows_what_is_too_new():
    css = "a:has(b){color:color-mix(in srgb,red,red);top:1cqw;user-select:none;b{inset:0}}"
    assert css_lacks(css) >= {":has", "nesting"}
    assert css_lacks(css.replace(";b{inset:0}", "")) == {
        ":has",
        "color-mix()",
        "cqw",
        "user-select",
    }
    assert css_lacks("a:is(b){-webkit-user-select:none;user-select:none;inset:0}") == set()
    assert html_lacks('<dialog inert="" id="a"><search>') == {"inert", "search"}


def test_the_site_uses_nothing_that_the_floor_lacks(site):
    lacks = css_lacks(joined(site.glob("*.css")))
    lacks |= html_lacks(joined(site / f"{name}.html" for name in page_names()))
    code = joined([*site.glob("modules/*.js"), site / "worker.js"])
    lacks |= script_lacks(code, (ROOT / "src" / "games").rglob("*.pyi"))
    harmless = {name for names in HARMLESS for name in names.split(", ")}
    assert not sorted(name for name in lacks if not {name, name.split(": ")[0]} & harmless)


def test_firefox_102_plays_from_a_host_then_without_it_and_from_disk(site):
    with old_firefox() as driver:
        page = Page(driver, "firefox", site)
        with Host({"/games/": site}) as host:
            play(page, host.address)
            page.wait(lambda: page.js("return !!navigator.serviceWorker.controller"))
        play(page, host.address)
        play(page, site.as_uri() + "/")
        page.collect_errors()
    assert page.errors == []


def play(page, address):
    for name in page_names():
        page.go(f"{address}{name}.html?lang=cs")
        assert "Jak hrát" in page.texts('[data-word="how"]')
        assert page.css("#cannot-start", "display") == "none"
    page.go(f"{address}memory.html?seed=a&pairs=2&lang=en")
    for pair in pairs_of(deal("a", pairs=2)):
        for place in pair:
            page.click(page.all(".card")[place])
    assert page.text("#result") == "All pairs found in 2 attempts!"
    page.js("localStorage.clear()")
