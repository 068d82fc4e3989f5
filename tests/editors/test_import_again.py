"""Importing into a folder that holds an earlier import, or a designer's own work."""

import pytest

from farmtale_core import load_pack
from farmtale_core.people.tables import people_of
from farmtale_sim.editors.importing import importer
from tests.editors.maps import layer, objects, point, write_map

OWN_RULES = "[items.pumpkin]\nsell_price = 12\n"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def force(sim, tmp_path, out, monkeypatch):
    monkeypatch.setattr(importer, "check_pack", lambda _: [])

    def run(name, *held, width=3, words=()):
        layers = layer("Grass", ["1" * width]), objects(*held)
        file = write_map(tmp_path, *layers, name=f"{name}.tmj")
        return sim("level", "import", file, "-o", out, "--force", *words)

    return run


def test_an_edited_map_replaces_its_level_and_leaves_the_designers_files(force, out):
    force("yard")
    (out / "mine.toml").write_text(OWN_RULES)
    force("yard", width=5)
    pack = load_pack(out)
    assert (pack.layout("yard").width, pack.items["pumpkin"].sell_price) == (5, 12)
    assert list(out.rglob("*.bak*")) == []


def test_a_file_that_import_did_not_leave_so_is_kept_every_time(force, out):
    out.mkdir()
    (out / "pack.toml").write_text(OWN_RULES)
    assert "kept as pack.toml.bak" in force("yard").stdout
    (out / "pack.toml").write_text("# edited")
    force("yard")
    kept = [it.read_text() for it in sorted(out.rglob("*.bak*"))]
    assert kept == [OWN_RULES, "# edited"]


def test_a_designers_comments_stay_through_every_import(force, out):
    force("yard")
    level = out / "levels/yard.toml"
    level.write_text("# Mind the well\n" + level.read_text())
    force("yard")
    assert list(out.rglob("*.bak*")) == []
    for width in (5, 6):
        force("yard", width=width)
        assert level.read_text().startswith("# Mind the well\n")
        assert load_pack(out).layout("yard").width == width


def test_the_level_of_a_map_that_is_not_given_again_is_set_aside(force, out):
    force("yard")
    level = (out / "levels/yard.toml").read_bytes()
    assert "kept as yard.toml.bak" in force("lawn").stdout
    assert (out / "levels/yard.toml.bak").read_bytes() == level
    assert {"yard", "lawn"} & load_pack(out).levels.keys() == {"lawn"}


def test_nothing_is_written_if_the_designers_rules_would_no_longer_load(force, out):
    force("yard", point("Mo", 0, 0, person="mo"))
    (out / "mine.toml").write_text('[people.mo]\ndialogue = "trader"\n')
    before = {it: it.read_bytes() for it in out.rglob("*.*")}
    result = force("yard", width=5)
    assert (result.exit_code, f"{out / 'mine.toml'}:1: people.mo" in result.stderr) == (2, True)
    assert {it: it.read_bytes() for it in out.rglob("*.*")} == before


OWN_PACK = """\ufeff# Mine.\r
extend = "../base"\r
items.pumpkin.sell_price = 12\r
people.mo = { schedule = [{ level = "farm", x = 23, y = 34 }], dialogue = "trader" }\r
"""


@pytest.fixture
def own(out):
    """A pack that the designer began, over another of theirs, saved as Windows does."""
    for folder, text in ((out.with_name("base"), 'extend = "seasons"'), (out, OWN_PACK)):
        folder.mkdir()
        (folder / "pack.toml").write_bytes(text.encode())
    return out / "pack.toml"


def test_a_designers_own_pack_gains_the_level_and_keeps_all_that_it_had(force, out, own):
    force("yard", point("Mo", 0, 0, person="mo"), words=("--pack", out))
    (out / "more.toml").write_text(
        'people.jo.schedule = [{ level = "yard", x = 1, y = 0 }]\n'
        'chains.hello = { when = [{ in_level = "yard" }], steps = [{ give_gold = 1 }] }'
    )
    assert force("yard", point("Mo", 0, 0, person="mo"), width=5).exit_code == 0
    pack = load_pack(out)
    assert (pack.layout("yard").width, pack.items["pumpkin"].sell_price) == (5, 12)
    assert pack.calendar == load_pack("seasons").calendar
    mo, jo = people_of(pack)["mo"], people_of(pack)["jo"]
    assert [it.level for it in (*mo.schedule, *mo.also_at, *jo.schedule)] == [
        "farm",
        "yard",
        "yard",
    ]
    assert (own.read_bytes(), list(out.rglob("*.bak*"))) == (OWN_PACK.encode(), [])


def test_a_designers_own_pack_is_not_moved_onto_another(force, own):
    assert "leave out --pack" in force("yard", words=("--pack", "classic")).stderr


@pytest.mark.parametrize("key", ["items.pumpkin.sel_price", "scenarios.sandbox.month"])
def test_a_fault_in_the_designers_own_pack_has_its_line(force, own, key):
    own.write_bytes(OWN_PACK.replace("items.pumpkin.sell_price", key).encode())
    assert f"{own}:3: {key.rpartition('.')[0]}" in force("yard").stderr


def test_importing_again_goes_on_extending_the_same_pack(force, out):
    force("yard", words=("--pack", "seasons"))
    force("yard", width=5)
    assert load_pack(out).calendar == load_pack("seasons").calendar
