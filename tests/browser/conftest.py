import pytest

from farmtale_web.building.site import build_site
from tests.browser.tab import Tab, chromium, hosted, new_profile


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site(browser):
    return build_site()


@pytest.fixture(scope="session")
def url(site):
    with hosted(site) as url:
        yield url


@pytest.fixture
def profile(browser):
    with new_profile(browser) as profile:
        yield profile


@pytest.fixture
def tab(profile, url):
    """At the title."""
    return Tab(profile, url)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The desktop's saves and settings."""
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"
