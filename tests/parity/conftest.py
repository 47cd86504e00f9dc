import pytest

from parity.scripts import AREAS, write


@pytest.fixture(scope="session")
def scripts():
    return {name: write(name) for name in AREAS}
