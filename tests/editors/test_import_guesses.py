"""What import makes of things that a designer left unsaid, or turned on their side."""

import tomllib

import pytest
from PIL import Image

from farmtale_core import Game, commands, load_pack
from farmtale_core.people.tables import people_of
from farmtale_sim.editors.drawing import squared
from farmtale_sim.editors.godot import Built
from farmtale_sim.editors.images import flip
from tests.editors import maps
from tests.editors.maps import box, layer, objects, point, sketch, write_map

FIELD = layer("Grass", ["111"] * 3)


def test_a_solid_tile_without_a_picture_gets_something_to_see(imported, tmp_path):
    file = write_map(tmp_path, FIELD, objects(box("wall", 0, 0, 2, 1), point("tree", 1, 0)))

    def walls(**how):
        level = imported(file, **how)[0].levels["yard"]
        return [level.legend[key].prop for key in level.rows[0]]

    stone, under_tree, open_ground = walls()
    assert ("rock" in stone, under_tree, open_ground) == (True, None, None)
    assert walls(mapping='unseen.prop = "town_crate"')[0] == "town_crate"
    maps.write_tiles(tmp_path)
    assert walls() == [None] * 3


def test_whoever_is_classed_or_filed_as_an_npc_is_a_person_to_talk_to(imported, tmp_path):
    classed = objects(point("Bob", 0, 0) | {"type": "NPC"}, point("Player", 1, 0))
    filed = objects(point("Ann", 2, 2) | {"id": 9}, name="NPCs")
    pack, report = imported(write_map(tmp_path, FIELD, classed, filed), checked=True)
    posts = [people_of(pack)[name].schedule[0] for name in ("bob", "ann")]
    assert ([(it.x, it.y) for it in posts], report["unmapped"]) == ([(0, 0), (2, 2)], [])
    assert "bob is new, and says nothing" in str(report["notes"])
    assert Game.new(pack, scenario="yard").check(commands.Talk(npc="bob")) is None


def test_an_exit_that_names_only_a_level_arrives_where_the_packs_own_do(imported, tmp_path):
    pack, report = imported(write_map(tmp_path, FIELD, objects(point("way", 0, 0, to="village"))))
    others = [it.to for it in pack.levels["post_road"].exits.values()]
    assert pack.levels["yard"].exits["way"].to in [it for it in others if it.level == "village"]
    assert "cannot come back" in str(report["notes"])


def test_a_room_has_no_lawn_or_sea_unless_it_says_so(imported, tmp_path):
    room = write_map(tmp_path, layer("A", ["110"]), properties=maps.listed(indoors=True))
    pack, _ = imported(room)
    assert sketch(pack) == ["--#"]
    assert not {"grass", "water"} & set(pack.layout("yard").terrain[0])


@pytest.mark.parametrize("flips", ["", "h", "v", "hv", "d", "hd"])
@pytest.mark.parametrize(
    ("corners", "turn", "size"),
    [
        ([(2, 0), (2, 3), (0, 0)], Image.Transpose.ROTATE_270, (2, 3)),
        ([(3, 2), (0, 2), (3, 0)], Image.Transpose.ROTATE_180, (3, 2)),
        ([(0, 3), (0, 0), (2, 3)], Image.Transpose.ROTATE_90, (2, 3)),
    ],
)
def test_a_quarter_turn_becomes_flips(corners, turn, size, flips):
    image = Image.frombytes("L", (3, 2), bytes(range(6)))
    place, turned = squared(*corners, flips)
    assert place == (0, 0, *size)
    assert flip(image, turned).tobytes() == flip(image, flips).transpose(turn).tobytes()


def test_a_turned_object_is_drawn_and_blocks_where_its_editor_shows_it(imported, tmp_path):
    maps.write_tiles(tmp_path)
    whole = {"id": 1, "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 16, "height": 16}]}}
    log = objects({"gid": 2, "x": 16, "y": 16, "width": 16, "height": 16, "rotation": 90})
    tiled, _ = imported(write_map(tmp_path, FIELD, log, tiles=[whole]))
    assert sketch(tiled) == ["...", ".#.", "..."]

    scene, _ = maps.scene_with(["111"] * 3)
    texture = scene.add_ext_resource("Texture2D", "res://tiles.png")
    place = {"position": Built("Vector2", (24, 24)), "rotation": 1.5707964}
    scene.add_node("Log", "Sprite2D", {"texture": texture, "hframes": 4, "frame": 1} | place)
    scene.save(tmp_path / "yard.tscn")
    for pack in (tiled, imported(tmp_path / "yard.tscn")[0]):
        assert pack.levels["yard"].art[-1].cells == ". . .\n. 0:1hd .\n. . .\n"


def test_a_newcomer_does_not_borrow_the_looks_of_someone_on_the_map(imported, classic, tmp_path):
    first = next(iter(people_of(classic)))
    held = objects(point(first, 0, 0), point("npc", 2, 2))
    _, report = imported(write_map(tmp_path, FIELD, held))
    like = tomllib.loads((report["pack"] / "art/newcomers.toml").read_text())["like"]
    assert like["person.npc"] in {f"person.{it}" for it in people_of(classic) if it != first}


def test_a_dock_or_area_that_is_taken_from_another_level_is_noted(imported, tmp_path):
    pack = load_pack()
    dock, area = min(pack.docks), min(pack.areas)
    held = objects(point("a", 0, 0, dock=dock), box("b", 1, 1, 2, 2, area=area))
    notes = imported(write_map(tmp_path, FIELD, held))[1]["notes"]
    assert f"it moves docks.{dock} here from {pack.docks[dock].level!r}" in notes
    assert f"it moves areas.{area} here from {pack.areas[area].level!r}" in notes
