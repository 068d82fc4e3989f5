"""The site on a plain host: in a subfolder, offline, published again, and in unfit browsers."""

import re
from string import Template

import pytest

from farmtale_web.building.publishing import write_site
from farmtale_web.building.site import STATIC, _entrances, build_site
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
        assert money_of_a_new_game(tab) == 100
        tab.page.wait_for_timeout(1500)

        files |= under("games/农场 one", build_site([str(tmp_path)]))
        tab.reload()
        tab.page.evaluate(STORED)
    tab.reload()  # and now there is no host
    assert tab.ask("len(app.shell.screen.panel._slots)") == 1
    assert money_of_a_new_game(tab) == 777
    assert len(asked) > 20
    assert ([it for it in asked if not it.startswith(folder)], tab.errors) == ([], [])


def small_site(content):
    """The real service worker, with one file to keep."""
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    site = _entrances(dict.fromkeys(Template(page).get_identifiers(), ""), {"a.bin": content})
    version = re.search(rb"Farmtale (\w+)", site["index.html"])[0]
    return site | {"index.html": b"<html>%s</html>" % version, "a.bin": content}


INSTALL = """async () => {
  const worker = (await navigator.serviceWorker.register("offline.js")).installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((then) => (worker.onstatechange = then));
  }
  return worker.state;
}"""


def test_a_half_uploaded_file_is_not_kept(profile):
    files = small_site(b"the whole") | {"a.bin": b"the"}
    with hosted(files) as url:
        (page := profile.new_page()).goto(url)
        assert page.evaluate(INSTALL) == "redundant"
        files["a.bin"] = b"the whole"
        page.reload()
        assert page.evaluate(INSTALL) == "activated"
    page.reload()
    assert page.evaluate("fetch('a.bin').then((it) => it.text())") == "the whole"


def test_the_page_keeps_its_hosts_headers_and_goes_when_the_host_says_that_it_is_gone(profile):
    with hosted(files := small_site(b"")) as url:
        (page := profile.new_page()).goto(url)
        page.evaluate(INSTALL)
        for offline in (False, True):
            profile.set_offline(offline)
            answer = page.reload()
            assert (answer.from_service_worker, "Python" in answer.headers["server"]) == (
                True,
                True,
            )
        profile.set_offline(False)
        files.clear()
        assert page.reload().status == 404
        left = "Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()])"
        assert page.evaluate(left) == [[], []]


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
