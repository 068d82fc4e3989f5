import pytest

from tests.client.house import House
from tests.client.stage import Stage


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may touch a real player's saves or settings, or depend on their language."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FARMTALE_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture
def stage():
    return Stage()


@pytest.fixture
def launch(home):
    """Starts the client at its title, as often as a test likes."""
    houses = []

    def start(**options):
        houses.append(House(**options))
        return houses[-1]

    yield start
    for house in houses:
        house.close()
