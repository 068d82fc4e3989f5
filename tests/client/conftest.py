import pytest

from tests.client.stage import Stage


@pytest.fixture
def stage():
    return Stage()
