import pytest

from farmtale_core.storage.packs import read_pack
from farmtale_sim.sheets.comparison import compare
from farmtale_sim.sheets.tables import Book
from tests.sim.conftest import sim as sim


@pytest.fixture(scope="session")
def book():
    return Book.of(read_pack("classic"))


@pytest.fixture
def saved(tmp_path):
    """Saves text as a sheet."""

    def save(text, name="sheet.csv"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save


@pytest.fixture
def edits(book):
    """What a sheet changes in classic, by key."""
    return lambda path: {it.key: it.in_sheet for it in compare(book, path).differences}
