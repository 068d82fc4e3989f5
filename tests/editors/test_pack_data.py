"""What import and export share with the rest of the game: overlays and looks."""

import copy

import pytest
import tomli_w

from farmtale_core.storage.overlays import difference
from farmtale_core.storage.packs import find_pack, read_pack, relative_names
from farmtale_sim.editors.importing import from_tiled
from farmtale_sim.editors.importing.drafting import draft_level
from farmtale_sim.editors.importing.mapping import Mapping
from farmtale_sim.editors.importing.merging import merge_level
from farmtale_sim.editors.sprites import Sprites
from tests.editors.maps import box, layer, objects, point, write_map


def write_pack(folder, rules, looks=""):
    (folder / "looks").mkdir(parents=True)
    (folder / "pack.toml").write_text(tomli_w.dumps(rules))
    (folder / "looks/own.toml").write_text(looks)
    return folder


@pytest.mark.parametrize(
    ("below", "wanted"),
    [
        ({}, {"a": {}}),
        ({"a": {"b": 1}}, {"a": {"b": 1, "c": {"d": {}}}}),
        ({"a": {"b": 1, "c": 2}, "d": 3}, {"a": {"c": 2}}),
        ({"a": {"b": 1}, "c": 2}, {"a": [1], "c": {}}),
        ({"a": {".": 1, "#": 2}}, {"a": {"#": 2}}),
        ({"a": {".": 1}}, {"a": {}}),
    ],
)
def test_a_difference_over_the_pack_below_gives_what_was_wanted(tmp_path, below, wanted):
    below, wanted = ({"calendar": {}} | it for it in (below, wanted))
    extend = relative_names(tmp_path / "over", [write_pack(tmp_path / "base", below)])
    over = write_pack(tmp_path / "over", {"extend": extend} | difference(below, wanted))
    assert read_pack(over).data == wanted


def test_a_difference_holds_only_what_changed():
    below = {"a": {"b": 1, "c": 2}, "d": {"e": 3, "f": 4}}
    wanted = {"a": {"b": 1, "c": 5}, "d": {"e": 3}}
    assert difference(below, wanted) == {"remove": ["d.f"], "a": {"c": 5}}


def test_a_parent_is_named_so_that_no_bundled_pack_is_taken_for_it(tmp_path):
    parents = find_pack("classic"), tmp_path / "classic", tmp_path.parent / "base"
    assert relative_names(tmp_path, parents) == ("classic", "./classic", "../base")


def test_merging_changes_neither_the_data_nor_the_draft(tmp_path):
    source = read_pack("classic")
    pack, before = source.build(), copy.deepcopy(source.data)
    held = objects(point("trader", 1, 1), box("way", 0, 0, 1, 1, to="nowhere 1,1"))
    file = write_map(tmp_path, layer("Grass", ["1111"] * 3), held)
    draft = draft_level("village", from_tiled.read_drawing(file, None), pack, Mapping())
    merged = merge_level(draft, pack, source.data, pack.levels)
    assert source.data == before
    assert merged.data["people"] != before["people"]
    assert [name for _, name, _ in merged.unmapped - draft.unmapped] == ["Objects/way"]


def test_an_export_merges_looks_as_the_game_does(classic, tmp_path):
    over = write_pack(tmp_path, {"extend": "classic"}, "terrains.grass.decals.flower = 0")
    folders = read_pack(over).folders
    old, new = (Sprites(classic, it).looks.of("grass").decals for it in (folders[:1], folders))
    assert len(old) > 1
    assert new == old | {"flower": 0}


def test_pack_check_and_export_tell_the_same_slip_in_a_looks_file(sim, tmp_path):
    pack = write_pack(tmp_path / "p", {"extend": "classic"}, "\nterrains.grass.woodd = true")
    checked = sim("pack", "check", pack)
    exported = sim("level", "export", "cabin", "--pack", pack, "-o", tmp_path / "a.png")
    assert (checked.exit_code, exported.exit_code) == (1, 2)
    for result in (checked, exported):
        assert "own.toml:2" in result.output
        assert "wooded" in result.output
