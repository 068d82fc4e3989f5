import pytest

from farmtale_core import load_pack


@pytest.fixture(scope="session")
def classic():
    return load_pack("classic")
