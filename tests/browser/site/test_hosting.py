"""On a host with a strict policy: real modules, parts that load later, and never a blank page."""

import shutil

import pytest

from support.play import PAGES, clear_board, deal, pairs_of
from support.project import first_load

NOTICE = "#cannot-start"


@pytest.mark.whole_game
def test_g1_g2_a_strict_host_serves_it_under_a_sub_path(page, host):
    page.go(host.address + "memory.html?seed=a&pairs=2")
    clear_board(page, pairs_of(deal("a", pairs=2)))
    assert page.text("#result") == "All pairs found in 2 attempts!"
    for name in PAGES:
        page.go(f"{host.address}{name}.html")
        loaded = page.js("return performance.getEntriesByType('resource').map(e => e.name)")
        assert all(url.startswith((host.address, f"{host.origin}/favicon.ico")) for url in loaded)
        modules = [file for file in first_load(page.site, name) if file.startswith("modules/")]
        started = page.each("script[type=module]", "e.src")
        assert started and started == [host.address + module for module in modules]
        assert not page.shown(NOTICE)
    asked = [(path, code) for path, code in host.log if path != "/favicon.ico"]
    assert all(path.startswith("/some/games/") and code in (200, 304) for path, code in asked)


def shows_notice(page, address, cause):
    page.driver.get(address)
    page.wait(lambda: page.shown(NOTICE))
    page.collect_errors()
    page.errors.clear()
    covers = page.js(f"return !!document.elementFromPoint(9, 9).closest('{NOTICE}')")
    said = page.of(NOTICE, "e.innerText")
    assert [each for each in ("JavaScript", "have not come", "error below") if each in said] == [
        cause
    ]
    return covers and page.each(f"{NOTICE} p", "e.lang") == ["en", "sl", "cs"]


def test_a_page_whose_module_is_missing_says_so(page, host):
    host.missing = ["modules/"]
    assert all(shows_notice(page, f"{host.address}{name}.html", "have not come") for name in PAGES)


def test_a_page_that_fails_on_disk_says_so(page, tmp_path):
    site = shutil.copytree(page.site, tmp_path / "site")
    html = site / "cards.html"
    html.write_text(html.read_text("utf-8").replace('id="table"', ""), "utf-8")
    (site / "packed" / "windows.js").unlink()
    (site / "home.js").unlink()
    for name in ("windows", "index"):
        assert shows_notice(page, (site / f"{name}.html").as_uri(), "have not come")
    assert shows_notice(page, (site / "cards.html").as_uri(), "error below")
    assert "TypeError" in page.text(f"{NOTICE} samp")


@pytest.mark.needs("DevTools protocol")
def test_a_page_without_javascript_says_so(page):
    page.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        for name in PAGES:
            assert shows_notice(page, (page.site / f"{name}.html").as_uri(), "JavaScript")
    finally:
        page.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
