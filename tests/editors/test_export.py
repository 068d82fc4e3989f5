import copy
import json

import pytest
from PIL import Image

from farmtale_core import Pack, load_pack
from farmtale_core.people.tables import people_of
from farmtale_core.schema import plain
from farmtale_core.storage.packs import read_pack
from farmtale_sim.editors.exporting.plan import ExportPlan
from farmtale_sim.editors.exporting.to_godot import godot_files
from farmtale_sim.editors.exporting.to_tiled import tiled_files
from farmtale_sim.editors.importing import from_godot, from_tiled
from farmtale_sim.editors.importing.drafting import draft_level
from farmtale_sim.editors.importing.mapping import Mapping
from farmtale_sim.editors.importing.merging import merge_level
from farmtale_sim.editors.sprites import Sprites
from tests.editors.maps import assert_same_level
from tests.editors.test_import import EXAMPLE

EDITORS = {".tscn": (godot_files, from_godot), ".tmx": (tiled_files, from_tiled)}


def without(data, name):
    """So that whatever stands in the level afterwards can only have come from the map."""
    data = copy.deepcopy(data)
    del data["levels"][name]
    for table in ("docks", "areas"):
        data[table] = {key: it for key, it in data.get(table, {}).items() if it["level"] != name}
    spots = [it["start"] for it in data["scenarios"].values()]
    for person in data["people"].values():
        spots += person["schedule"] + person.get("also_at", [])
    for spot in spots:
        spot |= {"x": 0, "y": 0} if spot["level"] == name else {}
    return data


def assert_round_trips(bundled, names, tmp_path):
    source = read_pack(bundled)
    pack = source.build()
    sprites = Sprites(pack, source.folders)
    for name in names:
        plan = ExportPlan(sprites, pack, name)
        for suffix, (write, reader) in EDITORS.items():
            file = tmp_path / f"{name}{suffix}"
            file.write_bytes(write(plan, file)[file])
            draft = draft_level(name, reader.read_drawing(file, None), pack, Mapping())
            merged = merge_level(draft, pack, without(source.data, name), pack.levels)
            assert not merged.unmapped
            assert_same_level(plain.read(merged.data, Pack), pack, name)


def test_a_village_and_a_room_come_back_the_same_from_both_editors(tmp_path):
    assert_round_trips("classic", ["village", "cabin"], tmp_path)


@pytest.mark.parametrize("file", ["a.tscn", "a.tmj"])
def test_a_level_with_art_of_its_own_comes_back_the_same(imported, sim, tmp_path, file):
    pack, report = imported(EXAMPLE / "orchard.tmx", "--mapping", EXAMPLE / "mapping.toml")
    sim("level", "export", "yard", "--pack", report["pack"], "-o", tmp_path / "out" / file)
    back, again = imported(tmp_path / "out" / file, "--pack", report["pack"])
    assert_same_level(back, pack, "yard")
    sheets = [(it["pack"] / "art/tiles-yard-0.png").read_bytes() for it in (report, again)]
    assert (sheets[0], again["unmapped"]) == (sheets[1], [])


@pytest.mark.slow
def test_a_person_deleted_from_one_of_two_maps_is_told_as_from_one(sim, classic, tmp_path):
    who, person = next(it for it in people_of(classic).items() if len(it[1].schedule) == 1)
    maps = [tmp_path / f"{it}.tmj" for it in (person.schedule[0].level, "cabin")]
    for file in maps:
        sim("level", "export", file.stem, "-o", file)
    data = json.loads(maps[0].read_text())
    for layer in (it for it in data["layers"] if "objects" in it):
        layer["objects"] = [it for it in layer["objects"] if it["name"] != who]
    maps[0].write_text(json.dumps(data))
    one, two = (sim("level", "import", *maps[:n], "-o", tmp_path / "out") for n in (1, 2))
    assert one.exit_code == two.exit_code != 0
    assert who in one.output
    assert who in two.output


def test_moving_a_node_in_an_exported_scene_moves_it_in_the_level(sim, tmp_path):
    sim("level", "export", "sandbox", "-o", tmp_path / "game", "--format", "godot")
    scene = tmp_path / "game/sandbox.tscn"
    sim("scene", "set", scene, "Places/trader", "position", "Vector2(216, 174)", "-o", scene)
    assert sim("level", "import", scene, "-o", tmp_path / "pack").exit_code == 0
    (post,) = people_of(load_pack(tmp_path / "pack"))["trader"].schedule
    assert (post.level, post.x, post.y) == ("sandbox", 13, 10)


def test_a_scene_exported_into_a_project_belongs_to_it(sim, tmp_path):
    (tmp_path / "project.godot").write_text("; mine")
    assert sim("level", "export", "cabin", "-o", tmp_path / "maps/c.tscn").exit_code == 0
    found = sim("scene", "dump", tmp_path / "maps/c.tscn", "--json").json["ext_resources"]
    assert {(tmp_path / it["path"].removeprefix("res://")).is_file() for it in found} == {True}
    assert (tmp_path / "project.godot").read_text() == "; mine"


def test_a_picture_has_16_pixels_to_the_tile_and_replaces_nothing_unasked(sim, classic, tmp_path):
    words, layout = ("level", "export", "cabin", "-o", tmp_path / "a.png"), classic.layout("cabin")
    assert [sim(*words).exit_code, sim(*words).exit_code] == [0, 2]
    assert Image.open(tmp_path / "a.png").size == (16 * layout.width, 16 * layout.height)
