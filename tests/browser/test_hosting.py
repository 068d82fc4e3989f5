"""The site on a plain host: in a subfolder, offline, published again, and in unfit browsers."""

import pytest

from farmtale_web.building.publishing import write_site
from farmtale_web.building.site import build_site
from tests.browser.tab import Tab, hosted, new_profile

STORED = """async () => {
  await navigator.serviceWorker.ready;
  const version = document.querySelector("meta[name=generator]").content.split(" ")[1];
  const isReady = (names) => names.length === 1 && names[0].endsWith(version);
  while (!isReady(await caches.keys()) || !(await caches.match("index.html"))) {
    await new Promise((then) => setTimeout(then, 100));
  }
}"""


def under(folder, site):
    return {f"{folder}/{name}": content for name, content in site.items()}


def money_of_a_new_game(tab):
    tab.choose("title-new", "new-skip", "new-begin")
    return tab.summary["money"]


def test_it_works_in_a_subfolder_then_offline_and_updates_when_published_again(
    site, profile, tmp_path
):
    (tmp_path / "pack.toml").write_text('extend = "classic"\nscenarios.farm.money = 777\n')
    files, asked = under("games/农场 one", site), []
    profile.on("request", lambda request: asked.append(request.url))
    with hosted(files) as url:
        tab = Tab(profile, folder := f"{url}games/%E5%86%9C%E5%9C%BA%20one/", offline=True)
        tab.page.evaluate(STORED)
        files.clear()  # the host now answers 404 to everything
        tab.reload()
        assert money_of_a_new_game(tab) == 100

        files |= under("games/农场 one", build_site([str(tmp_path)]))
        tab.reload()
        tab.page.evaluate(STORED)
    tab.reload()  # and now there is no host
    assert tab.ask("len(app.shell.screen.panel._slots)") == 1
    assert money_of_a_new_game(tab) == 777
    assert len(asked) > 20
    assert ([it for it in asked if not it.startswith(folder)], tab.errors) == ([], [])


def test_loading_shows_a_picture_and_progress(site, profile):
    with hosted(site) as url:
        page, held = profile.new_page(), []
        page.route("**/python-*.bin", held.append)
        page.goto(url)
        page.wait_for_function("document.getElementById('progress').value > 0.5", polling=100)
        assert page.inner_text("#card").strip() == "Loading the farm…"
        assert len(page.screenshot()) > 10_000  # a flat colour would be a tenth of that
        held[0].abort()
        page.wait_for_selector("#again")
        assert "could not be loaded" in page.inner_text("#card")


@pytest.mark.parametrize(
    ("script", "named"),
    [
        ("delete window.WebAssembly", "WebAssembly"),
        ("HTMLCanvasElement.prototype.getContext = () => null", "WebGL 2"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_so(profile, url, script, named):
    cover = Tab(profile, url, script).cover
    assert (cover.startswith("This browser cannot run"), cover.endswith(named)) == (True, True)


def test_so_is_one_with_scripts_turned_off_or_one_that_opens_the_file(browser, site, url, tmp_path):
    with new_profile(browser, java_script_enabled=False) as profile:
        (page := profile.new_page()).goto(url)
        assert page.inner_text("#card").startswith("This browser cannot run")
    write_site(site, tmp_path)
    with new_profile(browser) as profile:
        assert "web server" in Tab(profile, (tmp_path / "index.html").as_uri()).cover
