import pytest
from hypothesis import settings

from tests.core.play import sandbox, yard

# `pytest tests/core --hypothesis-profile thorough` tries twenty times as many examples.
settings.register_profile("thorough", max_examples=2000)


@pytest.fixture
def game(classic):
    """The sandbox of the classic pack, with debug commands allowed."""
    return sandbox(pack=classic)


@pytest.fixture
def outdoors():
    """The overlay's yard, with none of its chains."""
    return yard()
