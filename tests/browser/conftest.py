import pytest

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
    assert opened.errors == []
