"""Start Chromium, Firefox or WebKit under selenium."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from selenium import webdriver

from parlour.chromium import chromium
from support.outside import firefox_102


@contextmanager
def browser(engine):
    with ExitStack() as stack:
        if engine == "webkit":
            driver = webkit(stack.enter_context(virtual_screen()))
        else:
            driver = chromium() if engine == "chromium" else firefox()
        stack.callback(driver.quit)
        driver.set_script_timeout(120)
        yield driver


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.enable_bidi = True  # For a viewport narrower than a window can be.
    options.unhandled_prompt_behavior = "ignore"  # Or BiDi answers a question before the test can.
    # Automation relaxes this, which would hide what breaks when a player opens the file.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    options.set_preference("intl.accept_languages", "en-GB,en")
    options.set_preference("general.smoothScroll", False)
    options.set_preference("ui.primaryPointerCapabilities", 6)  # A mouse: fine, and can hover.
    if binary := shutil.which("firefox-esr") or shutil.which("firefox"):
        options.binary_location = binary
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def old_firefox():
    """It needs libdbus-glib-1-2."""
    folder = firefox_102()
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("security.fileuri.strict_origin_policy", True)
    options.binary_location = str(folder / "bin" / "FirefoxApp" / "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(str(folder / "bin" / "geckodriver")))


def webkit(display):
    program = shutil.which("WebKitWebDriver")
    if program is None:
        raise RuntimeError("WebKit needs WebKitWebDriver on PATH (Debian: webkit2gtk-driver).")
    # Turning compositing off would be faster, but then a screenshot never returns.
    environment = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11", "LC_ALL": "C.UTF-8"}
    service = webdriver.WebKitGTKService(program, env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def virtual_screen():
    """WebKitGTK has no headless mode."""
    if sys.platform != "linux" or shutil.which("Xvfb") is None:
        raise RuntimeError("WebKit needs Linux with Xvfb on PATH (Debian: xvfb).")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1400x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()
