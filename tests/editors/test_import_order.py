"""An imported level looks as it does in its editor: its order, its images and what moves."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from farmtale_core.pack.places import ArtAnimation
from farmtale_sim.editors.godot import Built
from tests.editors import maps
from tests.editors.maps import COLOURS, layer, objects, sketch, write_map
from tests.editors.test_import import picture, vector
from tests.editors.test_import_pictures import colours

pytestmark = pytest.mark.slow
FAULTS = Path(__file__).with_name("faults")
RED, GREEN, BLUE, YELLOW = COLOURS
FIELD = layer("Grass", ["11", "11"])
FOOT = {"id": 1, "objectgroup": {"objects": [{"x": 4, "y": 13, "width": 8, "height": 2}]}}


@pytest.fixture(autouse=True)
def tiles(tmp_path):
    maps.write_tiles(tmp_path)


def turns(*frames):
    return [{"tileid": tile, "duration": time} for tile, time in frames]


def lifted(pack):
    """The tiles with art that is drawn over people."""
    rows = (it.cells.splitlines() for it in pack.levels["yard"].art if it.above)
    cells = (
        (x, y, word)
        for it in rows
        for y, row in enumerate(it)
        for x, word in enumerate(row.split())
    )
    return {(x, y) for x, y, word in cells if word != "."}


@pytest.mark.parametrize("name", sorted(it.parent.name for it in FAULTS.glob("*/as_tiled*")))
def test_a_map_looks_as_tiled_drew_it(imported, sim, tmp_path, name):
    ours = picture(sim, imported(FAULTS / name / "m.tmx")[1], tmp_path)
    theirs = Image.open(FAULTS / name / "as_tiled_draws_it.png")
    assert ours.convert("RGB").tobytes() == theirs.convert("RGB").tobytes()


def test_a_scene_painted_as_a_tile_is_as_one_that_is_instanced(imported):
    both = (imported(FAULTS / f"scene_as_tile/{it}.tscn")[0] for it in ("painted", "instanced"))
    painted, instanced = (it.levels["yard"] for it in both)
    assert (painted, len(painted.art)) == (instanced, 2)


def test_a_texture_is_traced_through_its_import_file_or_else_named(imported, tmp_path):
    project = shutil.copytree(FAULTS / "texture_by_load_path", tmp_path / "game")
    (project / "art").mkdir()
    for name in ("t.png", "t.png.import"):
        (project / name).rename(project / "art" / name)
    assert imported(project / "m.tscn")[0].levels["yard"].art
    shutil.rmtree(project / "art")
    assert "is missing: t.png" in str(imported(project / "m.tscn")[1]["notes"])


def test_the_search_for_a_texture_passes_over_what_cannot_be_read(imported, tmp_path):
    project = shutil.copytree(FAULTS / "texture_by_load_path", tmp_path / "game")
    (project / "lib").symlink_to("nowhere")
    (project / "a.png.import").write_bytes(b"\xff\xc0")
    assert imported(project / "m.tscn")[0].levels["yard"].art


def test_a_texture_that_was_moved_is_found_by_its_uid(imported, tmp_path):
    text = maps.scene_with(["1"])[0].text.replace(
        'path="res://tiles', 'uid="uid://b7" path="res://old'
    )
    (tmp_path / "yard.tscn").write_text(text)
    (tmp_path / "tiles.png.import").write_text('[remap]\nuid="uid://b7"\n')
    assert imported(tmp_path / "yard.tscn")[0].levels["yard"].art


@pytest.mark.parametrize(("order", "seen"), [("right-down", BLUE), ("left-down", GREEN)])
def test_the_render_order_says_which_wide_tile_is_on_top(imported, sim, tmp_path, order, seen):
    wide = {"firstgid": 1, "name": "wide", "tilewidth": 32, "tileheight": 16, "image": "tiles.png"}
    file = write_map(tmp_path, layer("Grass", ["12"]), tilesets=[wide], renderorder=order)
    assert colours(picture(sim, imported(file)[1], tmp_path)) == [RED, seen]


def test_godot_draws_by_inherited_z_index_and_then_by_y(imported, sim, tmp_path):
    scene, tile_set = maps.scene_with(["111"])
    texture = scene.add_ext_resource("Texture2D", "res://tiles.png")

    def sprite(path, frame, x, y):
        look = {"texture": texture, "hframes": 4, "frame": frame, "offset": vector(0, 8 - y)}
        scene.add_node(path, "Sprite2D", look | {"position": vector(x * 16 + 8, y)})

    scene.add_node("Low", "Node2D", {"z_index": -1})
    sprite("Low/A", 1, 0, 8)
    scene.add_node("Sorted", "Node2D", {"y_sort_enabled": True})
    sprite("Sorted/Front", 1, 1, 12)
    sprite("Sorted/Back", 1, 2, 4)
    own = {"tile_set": tile_set, "tile_map_data": maps.cells(["033"]), "y_sort_enabled": True}
    scene.add_node("Sorted/Row", "TileMapLayer", own)
    scene.save(tmp_path / "yard.tscn")
    image = picture(sim, imported(tmp_path / "yard.tscn")[1], tmp_path)
    assert colours(image) == [RED, GREEN, BLUE]


def test_a_z_index_that_lifts_the_whole_scene_lifts_nothing_over_people(imported, tmp_path):
    scene, tile_set = maps.scene_with(["11"])
    scene.set(".", "z_index", 5)
    scene.add_node("High", "Node2D", {"z_index": 2})
    scene.add_node(
        "High/Roof", "TileMapLayer", {"tile_set": tile_set, "tile_map_data": maps.cells(["02"])}
    )
    scene.save(tmp_path / "yard.tscn")
    assert lifted(imported(tmp_path / "yard.tscn")[0]) == {(1, 0)}


def test_a_later_layer_shows_over_a_crown_that_people_walk_behind(imported, sim, tmp_path):
    post = objects({"gid": 2, "x": 0, "y": 32, "width": 16, "height": 32})
    pack, report = imported(
        write_map(tmp_path, FIELD, post, layer("Later", ["33", "00"]), tiles=[FOOT])
    )
    assert (colours(picture(sim, report, tmp_path)), lifted(pack)) == ([BLUE, BLUE], {(0, 0)})


def test_people_walk_behind_a_tall_solid_tile_and_a_sprite_on_a_body(imported, tmp_path):
    Image.new("RGBA", (16, 32), BLUE).save(tmp_path / "tall.png")
    tall = {"firstgid": 1, "name": "tall", "tilewidth": 16, "tileheight": 32, "image": "tall.png"}
    layers = layer("Grass", ["00", "01"]), layer("Walls", ["00", "10"])
    assert lifted(imported(write_map(tmp_path, *layers, tilesets=[tall]))[0]) == {(0, 0)}

    scene, _ = maps.scene_with(["11", "11"])
    scene.add_node("Post", "StaticBody2D", {"position": vector(8, 24)})
    shape = scene.add_sub_resource("CircleShape2D", {"radius": 4.0})
    scene.add_node("Post/Shape", "CollisionShape2D", {"shape": shape})
    texture = scene.add_ext_resource("Texture2D", "res://tall.png")
    scene.add_node("Post/Look", "Sprite2D", {"texture": texture, "offset": vector(0, -8)})
    scene.save(tmp_path / "yard.tscn")
    pack, _ = imported(tmp_path / "yard.tscn")
    assert (sketch(pack), lifted(pack)) == (["..", "#."], {(0, 0)})


def test_a_sprite_is_drawn_at_its_own_angle(imported, sim, tmp_path):
    scene, _ = maps.scene_with(["111"] * 3)
    look = {"texture": scene.add_ext_resource("Texture2D", "res://tiles.png"), "hframes": 4}
    place = {"position": Built("Vector2", (24, 24)), "rotation": 0.7, "frame": 2}
    scene.add_node("Log", "Sprite2D", look | place)
    scene.save(tmp_path / "yard.tscn")
    image = picture(sim, imported(tmp_path / "yard.tscn")[1], tmp_path)
    assert [image.getpixel(it) for it in ((14, 23), (16, 31), (31, 23))] == [BLUE, RED, maps.MARK]


def test_tiles_that_move_keep_their_own_times_on_top_of_each_other(imported, tmp_path):
    tiles = [
        {"id": 0, "animation": turns((1, 100), (2, 300))},
        {"id": 3, "animation": turns((3, 70), (0, 70))},
    ]
    held = objects({"gid": 4, "x": 0, "y": 16}, {"gid": 1, "x": 0, "y": 16})
    pack, _ = imported(write_map(tmp_path, layer("Grass", ["21"]), held, tiles=tiles), checked=True)
    slow, quick = ArtAnimation("0:0 0:1", (100, 300)), ArtAnimation("0:2 0:3", (70, 70))
    assert [(it.cells, it.animations) for it in pack.levels["yard"].art] == [
        ("0:0 @0\n", (slow,)),
        ("@0 .\n", (quick,)),
        ("@0 .\n", (slow,)),
    ]


def test_a_godot_tile_moves_and_may_start_at_random(imported, tmp_path):
    moving = {f"0:0/animation_frame_{n}/duration": time for n, time in enumerate((1.0, 3.0))}
    scene, _ = maps.scene_with(
        ["1" * 8], moving | {"0:0/animation_speed": 2.0, "0:0/animation_mode": 1}
    )
    scene.save(tmp_path / "yard.tscn")
    (art,) = imported(tmp_path / "yard.tscn")[0].levels["yard"].art
    assert {it.milliseconds for it in art.animations} == {(500, 1500), (1500, 500)}


@pytest.mark.parametrize("file", ["a.tscn", "a.tmx", "a.tmj"])
def test_an_animation_comes_back_from_an_export(imported, sim, tmp_path, file):
    tiles = [{"id": 0, "animation": turns((1, 100), (2, 350))}]
    pack, report = imported(write_map(tmp_path, layer("Grass", [[2, 1, 0x80000001]]), tiles=tiles))
    sim("level", "export", "yard", "--pack", report["pack"], "-o", tmp_path / "out" / file)
    back, _ = imported(tmp_path / "out" / file, "--pack", report["pack"])
    assert back.levels["yard"].art == pack.levels["yard"].art


def test_an_animation_past_the_limit_is_refused(sim, tmp_path):
    tiles = [{"id": 0, "animation": turns(*[(1, 100)] * 257)}]
    result = sim("level", "import", write_map(tmp_path, FIELD, tiles=tiles), "-o", tmp_path / "out")
    assert (result.exit_code, "256 frames" in result.stderr) == (2, True)
