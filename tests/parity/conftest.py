import pytest

from parity.scripts import WRITERS, write


@pytest.fixture(scope="session")
def scripts():
    return {name: write(name) for name in WRITERS}
