"""Start a headless Chromium under selenium, for the tests and the fitting."""

import shutil

from selenium import webdriver

from parlour.tools import find_chromium, is_root

CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--disable-smooth-scrolling",
    # The browser ends when this closes. The driver would kill only Debian's wrapper around it.
    "--remote-debugging-pipe",
    "--disable-features=RenderDocument,SpareRendererForSitePerProcess",  # They slow down each load.
    # Without a mouse attached, a headless browser would report that nothing can hover.
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2",
]


def chromium() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    for flag in CHROMIUM_FLAGS:
        options.add_argument(flag)
    if is_root():
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", {"intl.accept_languages": "en-GB,en"})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    # The same engine without the browser's own windows, which take a third of the time.
    if binary := shutil.which("chromium-headless-shell") or find_chromium():
        options.binary_location = binary
    # With no driver on PATH, Selenium Manager fetches one, and a browser too if need be.
    service = webdriver.ChromeService(shutil.which("chromedriver") if binary else None)
    return webdriver.Chrome(options, service)
