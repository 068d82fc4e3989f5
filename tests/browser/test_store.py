"""store.js on the real IndexedDB, with no game, so that each tab writes just when it is told to."""

import pytest

from farmtale_web.building.site import STATIC
from tests.browser.tab import hosted

SET_UP = """async () => {
  const { Store, TakenOver } = await import("./store.js");
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...what) {
    if (window.full) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, what);
  };
  window.openTab = async () => {
    const root = { mode: "folder", contents: {} };
    const write = (path, contents) => {
      const [name, ...above] = path.split("/").slice(1).reverse();
      const enter = (it, step) => (it.contents[step] ??= { mode: "folder", contents: {} });
      above.reduceRight(enter, root).contents[name] =
        { mode: "file", mtime: 0, usedBytes: contents.length, contents };
    };
    const fs = {
      mkdirTree() {}, utime() {}, writeFile: write, lookupPath: () => ({ node: root }),
      isFile: (it) => it === "file", isDir: (it) => it === "folder",
    };
    const store = new Store("test", fs, "", ["cache"]);
    await store.open();
    return {
      top: root.contents,
      write: (path, size) => write(`/${path}`, new Uint8Array(size)),
      keep: () =>
        store.keep().then((it) => it ?? "kept", (it) => it instanceof TakenOver && "over"),
    };
  };
}"""


@pytest.fixture
def run(profile):
    files = {it.name: it.read_bytes() for it in STATIC.glob("*.js")} | {"index.html": b""}
    with hosted(files) as url:
        (page := profile.new_page()).goto(url)
        page.evaluate(SET_UP)
        yield lambda code: page.evaluate(f"async () => {{{code}}}")


def test_a_tab_that_opened_a_full_store_cannot_write_over_what_was_stored_since(run):
    assert run("""
        const first = await openTab();
        window.full = true;
        const second = await openTab();
        first.write("save", 70000), second.write("save", 100), first.write("cache/a", 1);
        window.full = false;
        const said = [await first.keep(), await second.keep()];
        const { top } = await openTab();
        return [...said, top.save.usedBytes, Object.keys(top)];
    """) == ["kept", "over", 70000, ["save"]]


def test_a_tab_that_was_taken_over_does_not_bring_back_what_the_player_cleared(run):
    assert run("""
        const first = await openTab();
        first.write("save", 1);
        await first.keep(), await openTab();
        const said = [await first.keep()];
        await new Promise((then) => (indexedDB.deleteDatabase("test").onsuccess = then));
        return [...said, await first.keep(), Object.keys((await openTab()).top)];
    """) == ["over", "over", []]


def test_a_full_store_drops_an_erased_folder_and_not_one_that_was_only_moved(run):
    assert run("""
        const first = await openTab();
        first.write("erased/a", 1), first.write("moved/a", 1);
        await first.keep();
        window.full = true;
        const second = await openTab();
        first.top.bin = first.top.moved;
        delete first.top.moved, delete first.top.erased;
        const said = [await first.keep(), Object.keys((await openTab()).top)];
        window.full = false;
        return [...said, await second.keep(), await first.keep()];
    """) == ["full", ["moved"], "over", "kept"]
