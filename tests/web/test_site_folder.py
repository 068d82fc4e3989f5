"""What needs no browser. The rest is in tests/browser."""

import pytest
from click.testing import CliRunner

from farmtale_client.control.bindings import DEFAULT_BINDINGS, Device, device_of
from farmtale_core import BadInput
from farmtale_web.__main__ import main
from farmtale_web.building.publishing import write_site
from farmtale_web.page.devices import name_of

OLD = {"index.html": b"old", "page-1/main.js": b"1", "game-1.bin": b"1"}
NEW = {"index.html": b"new", "page-2/main.js": b"2"}


def held(folder):
    files = (it for it in folder.rglob("*") if it.is_file() and it.name != "farmtale-site.json")
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in files}


def test_building_again_removes_only_the_old_builds_unchanged_files(tmp_path):
    write_site(OLD, tmp_path)
    theirs = {"CNAME": b"mine", "game-1.bin": b"changed by hand"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write_site(NEW, tmp_path)
    assert (held(tmp_path), (tmp_path / "page-1").exists()) == (NEW | theirs, False)


@pytest.mark.parametrize("built_before", [False, True])
def test_a_page_of_the_users_own_stops_the_build_and_nothing_changes(tmp_path, built_before):
    if built_before:
        write_site(OLD, tmp_path)
    (tmp_path / "index.html").write_text("My home page")
    before = held(tmp_path)
    with pytest.raises(BadInput, match=r"index\.html: already exists"):
        write_site(NEW, tmp_path)
    assert held(tmp_path) == before


def test_it_says_that_npm_is_missing_before_any_work(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = CliRunner().invoke(main, ["--out", str(tmp_path / "site")])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "npm was not found" in result.stderr


def test_a_browser_has_every_default_key_under_the_desktops_name():
    codes = [
        *(f"Key{it}" for it in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        *(f"Digit{n}" for n in range(10)),
    ]
    codes += [
        "ArrowUp",
        "ArrowDown",
        "ArrowLeft",
        "ArrowRight",
        "ShiftLeft",
        "ShiftRight",
        "Space",
        "Enter",
        "Tab",
    ]
    codes += ["Escape", "Backspace", "PageUp", "PageDown", "Backquote", "Slash"]
    keys = {
        it for bound in DEFAULT_BINDINGS.values() for it in bound if device_of(it) is Device.KEYS
    }
    assert keys <= set(map(name_of, codes))
