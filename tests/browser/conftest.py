import pytest

from support.hosting import Host
from support.page import Page


@pytest.fixture
def page(driver, engine, site):
    """A browser at desktop size with nothing stored. Any error in the page fails the test."""
    opened = Page(driver, engine, site)
    opened.resize(1280, 900)
    yield opened
    driver.execute("clearActionState")
    opened.collect_errors()
    opened.forget()
    # Windows may have no icon link, so the browser may ask a host for one, even in the next test.
    assert [error for error in opened.errors if "favicon.ico" not in error] == []


@pytest.fixture
def host(page):
    """The site under a sub-path of a server that outlasts whatever the page still loads."""
    with Host({"/some/games/": page.site}) as started:
        yield started
        page.collect_errors()
        page.leave_host()


@pytest.fixture
def phone(page):
    page.resize(320, 640)
    return page


@pytest.fixture
def touch_screen(page):
    def emulate(on):
        page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": on})

    emulate(True)
    yield page
    emulate(False)


@pytest.fixture
def prefer(page):
    """Sets a media feature, such as reduced motion."""

    def emulate(*features):
        page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    yield lambda name, value: emulate({"name": name, "value": value})
    emulate()
