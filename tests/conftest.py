"""The built site, the browser and the settings that all tests share."""

import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from support.abilities import ABILITIES, ENGINES

# Hypothesis runs the same few examples every time, so a failure can always be repeated.
settings.register_profile(
    "parlour",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("parlour")


def pytest_configure(config):
    """The many small projects that tests build have most of their modules in common."""
    os.environ.setdefault("PARLOUR_CACHE", str(config.rootpath / ".cache"))


def pytest_addoption(parser):
    parser.addoption("--engine", choices=ENGINES, default="chromium", help="the browser to test in")


@pytest.fixture(scope="session")
def engine(pytestconfig):
    return pytestconfig.getoption("engine")


@pytest.fixture(scope="session")
def driver(engine):
    from support.engines import browser  # Here, so that the rules' tests need no selenium.

    with browser(engine) as started:
        yield started


@pytest.fixture(scope="session")
def site(pytestconfig, tmp_path_factory):
    """Built afresh, so that plain `pytest` never tests a stale site/. PARLOUR_SITE names one."""
    from parlour.builder import build  # Here, so that the rules' tests need no build tools.

    folder = tmp_path_factory.mktemp("built") / "site"
    if "PARLOUR_SITE" in os.environ:
        shutil.copytree(os.environ["PARLOUR_SITE"], folder)  # Some tests add pages to it.
    else:
        build(pytestconfig.rootpath, folder)
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A test that fails shows what its pages raised, by Python's files and lines."""
    if "driver" in getattr(item, "fixturenames", []):
        from support.traces import explain

        explain(call)
    return (yield)


def pytest_collection_modifyitems(config, items):
    """A test that an engine's driver can't run is reported as skipped there, with the reason."""
    # The quick tests of the rules come first, and the browser's many short ones fill up the end.
    items.sort(key=lambda item: {"rules": 0, "browser": 2}.get(item.path.parents[1].name, 1))
    for item in items:
        for mark in item.iter_markers("needs"):
            if config.getoption("engine") not in ABILITIES[mark.args[0]]:
                item.add_marker(pytest.mark.skip(f"this engine's driver has no {mark.args[0]}"))
