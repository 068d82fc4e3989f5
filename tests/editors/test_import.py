from pathlib import Path

import pytest
from PIL import Image

from farmtale_core import Game, commands, load_pack
from farmtale_core.forestry.trees import TreeMark
from farmtale_core.pack.places import Area, Exit, LevelObject, Spot
from farmtale_core.people.tables import ExtraPost, Post, people_of
from farmtale_core.schema.keys import Parts
from farmtale_presentation.assets import find_sprites
from farmtale_sim.editors.godot import Built, Cell, Document, encode_cells
from tests.editors import maps
from tests.editors.maps import box, layer, listed, objects, point, sketch, trees_in, write_map

EXAMPLE = Path(__file__).parents[2] / "docs/examples/orchard"
FIELD = layer("Grass", ["1111"] * 3)


def vector(*numbers, kind="Vector2"):
    return Built(kind, numbers)


def picture(sim, report, tmp_path):
    sim("level", "export", "yard", "--pack", report["pack"], "-o", tmp_path / "a.png", "--force")
    return Image.open(tmp_path / "a.png").convert("RGBA")


def test_the_example_maps_whole_passes_pack_check_and_plays(imported, sim):
    pack, report = imported(
        EXAMPLE / "orchard.tmx", "--mapping", EXAMPLE / "mapping.toml", checked=True
    )
    assert report["unmapped"] == []
    assert report["notes"] == ["no exit leads here, so whoever leaves cannot come back"]
    assert "果园" in (report["pack"] / "locales/zh-CN/imported.ftl").read_text(encoding="utf-8")
    game = Game.new(pack, scenario="yard")
    game.apply(commands.Hoe(x=5, y=9))
    assert (game.summary()["tile"], len(game.summary()["plots"])) == ([5, 7], 1)


def test_tiles_and_layers_say_what_the_land_is_and_hidden_ones_say_nothing(imported, tmp_path):
    tiles = [
        {"id": 1, "properties": listed(terrain="water")},
        {"id": 2, "objectgroup": {"objects": [{"x": 0, "y": 12, "width": 16, "height": 3}]}},
        {"id": 3, "properties": listed(terrain="planks")},
    ]
    file = write_map(
        tmp_path,
        layer("A", ["11220", "11111"]),
        layer("B", ["03400", "00000"]),
        layer("C", ["00000", "11000"], tellable=True),
        layer("D", ["00000", "00100"], Solid="yes"),
        layer("Guide", ["22222", "22222"], visible=False),
        objects(point("oak", 3, 1, tree="small"), visible=False),
        tiles=tiles,
    )
    pack, report = imported(file)
    assert sketch(pack) == [".#-##", "**#.."]
    assert report["guides"] == ["Guide", "Objects"]


def test_a_map_that_says_where_to_till_means_nowhere_else(imported, tmp_path):
    file = write_map(tmp_path, layer("A", ["111"]), layer("Farmable", ["010"]))
    assert sketch(imported(file)[0]) == ["-.-"]


def test_objects_become_things_people_starts_exits_and_areas(imported, tmp_path):
    held = objects(
        point("Player", 1, 1),
        point("Large tree 2", 3, 0),
        point("trader", 2, 2),
        point("Mo", 2, 0, person="mo", dialogue="trader", **{"from": "08:30"}),
        box("West Gate", 0, 0, 1, 2, to="sandbox 10,10"),
        box("", 1, 1, 2, 2, area="lawn"),
        box("wall", 3, 1, 1, 2),
    )
    pack, report = imported(write_map(tmp_path, FIELD, held))
    assert report["unmapped"] == []
    assert sketch(pack) == ["#..#", "#..#", "...#"]
    assert pack.scenarios["yard"].start == Spot("yard", 1, 1)
    assert pack.levels["yard"].objects == (LevelObject(3, 0, parts=Parts.of(TreeMark("large"))),)
    assert pack.levels["yard"].exits == {"west_gate": Exit(0, 0, Spot("sandbox", 10, 10), 1, 2)}
    assert people_of(pack)["trader"].also_at == (ExtraPost("yard", 2, 2),)
    assert people_of(pack)["mo"].schedule == (Post("yard", 2, 0, 8 * 3600 + 1800),)
    assert pack.areas["lawn"] == Area("yard", 1, 1, 2, 2)


def test_what_cannot_be_mapped_is_listed_until_a_mapping_file_says(imported, sim, tmp_path):
    held = objects(point("Baum1", 0, 0), point("x", 1, 0, tree="smal"), point("Kamera", 2, 0))
    tiles = [{"id": 1, "properties": listed(boden="Lehm")}]
    file = write_map(tmp_path, layer("Unten", ["1112"]), held, tiles=tiles)
    listing = str(imported(file)[1]["unmapped"])
    assert all(it in listing for it in ("Unten", "boden", "Baum1", "Kamera", "mean 'small'"))
    assert sim("level", "import", file, "-o", tmp_path / "strict", "--strict").exit_code == 1
    mapping = """
        keys.boden = "terrain"
        values = { lehm = "path", smal = "small" }
        layers.unten = { terrain = "lush" }
        objects = { "Baum*" = { tree = "large" }, Kamera = { ignore = true } }
    """
    pack, report = imported(file, mapping=mapping)
    assert report["unmapped"] == []
    assert pack.layout("yard").terrain == [["lush", "lush", "lush", "path"]]
    assert trees_in(pack) == {(0, 0): "large", (1, 0): "small"}


def test_a_faulty_mapping_file_is_refused_with_its_line(sim, tmp_path):
    (tmp_path / "m.toml").write_text('[layers]\nA = { terrain = "gras" }\n')
    words = write_map(tmp_path, FIELD), "-o", tmp_path / "out", "--mapping", tmp_path / "m.toml"
    assert "m.toml:2: layers.A.terrain: unknown terrain" in sim("level", "import", *words).stderr


@pytest.mark.parametrize("side", [8, 16, 48])
def test_the_maps_own_tiles_are_drawn_at_16_px_with_their_flips(imported, sim, tmp_path, side):
    maps.write_tiles(tmp_path, side)
    gids = [[1, 0x80000002, 0x40000003, 0x20000004, 0xA0000001]]
    pack, report = imported(write_map(tmp_path, layer("Grass", gids), side=side))
    (art,) = pack.levels["yard"].art
    assert art.cells == "0:0 0:1h 0:2v 0:3d 0:0hd\n"
    cut = find_sprites([report["pack"]])[art.tilesets[0]].cut
    assert (cut.width, cut.height, cut.frames, cut.rows) == (16, 16, 4, 1)
    image = picture(sim, report, tmp_path)
    marks = [(12, 4), (4, 4), (12, 12), (4, 12), (12, 12)]
    for n, (x, y) in enumerate(marks):
        assert image.getpixel((n * 16 + x, y)) == maps.MARK
        assert image.getpixel((n * 16 + 16 - x, y)) == maps.COLOURS[n % 4]


def test_gaps_in_a_maps_art_show_the_packs_terrain(imported, sim, tmp_path):
    maps.write_tiles(tmp_path)
    pack, report = imported(write_map(tmp_path, layer("Grass", ["100"])))
    assert [it.cells for it in pack.levels["yard"].art] == ["0:0 . .\n"]
    red, _, blue, alpha = picture(sim, report, tmp_path).getpixel((44, 8))
    assert (blue > red, alpha) == (True, 255)


def test_a_godot_scene_speaks_through_custom_data_shapes_and_instances(imported, tmp_path):
    oak = Document()
    oak.add_node("Oak", "StaticBody2D", {"metadata/tree": "large"})
    oak.save(tmp_path / "oak.tscn")
    square = vector(-8, -8, 8, -8, 8, 8, -8, 8, kind="PackedVector2Array")
    scene, tile_set = maps.scene_with(
        ["11123", "11111", "11111"],
        {"0:0/0/custom_data_0": True, "2:0/0/physics_layer_0/polygon_0/points": square},
        {"custom_data_layer_0/name": "tillable", "custom_data_layer_0/type": 1},
        position=vector(-32, 0),
    )
    scene.add_node("TreeRow", "Node2D", {"position": vector(-32, 16)})
    instance = scene.add_ext_resource("PackedScene", "res://oak.tscn")
    scene.add_node("TreeRow/A", instance, {"position": vector(8, 8)})
    weeds = {"tile_map_data": maps.cells(["01"]), "tile_set": tile_set, "metadata/tellable": True}
    scene.add_node("TreeRow/Afforest", "TileMapLayer", weeds)
    scene.add_node("Plans", "Node2D", {"visible": False})
    scene.add_node("Plans/More", "TileMapLayer", weeds)
    scene.add_node("Plans/B", instance)
    scene.add_node("Wall", "StaticBody2D", {"position": vector(32, 40)})
    shape = scene.add_sub_resource("RectangleShape2D", {"size": vector(32, 16)})
    scene.add_node("Wall/Shape", "CollisionShape2D", {"shape": shape})
    scene.add_node("Spawn", "Marker2D", {"position": vector(8, 24)})
    scene.save(tmp_path / "yard.tscn")
    pack, report = imported(tmp_path / "yard.tscn")
    assert sketch(pack) == ["...-#", "#*...", "...##"]
    assert (trees_in(pack), report["guides"]) == ({(0, 1): "large"}, ["Plans/More"])
    assert pack.scenarios["yard"].start == Spot("yard", 2, 1)


def test_a_scene_painted_as_a_tile_stands_there_and_collision_can_be_off(imported, tmp_path):
    tree = Document()
    tree.add_node("Oak", "Node2D")
    tree.save(tmp_path / "small_tree.tscn")
    wall = {
        "0:0/0/physics_layer_0/polygon_0/points": vector(
            0, 0, 4, 0, 4, 4, kind="PackedVector2Array"
        )
    }
    scene, tile_set = maps.scene_with(["111"], wall, collision_enabled=False)
    held = {"scenes/1/scene": scene.add_ext_resource("PackedScene", "res://small_tree.tscn")}
    scene.set(tile_set, "sources/1", scene.add_sub_resource("TileSetScenesCollectionSource", held))
    painted = {"tile_set": tile_set, "tile_map_data": encode_cells([Cell(2, 0, 1, 0, 0, 1)])}
    scene.add_node("More", "TileMapLayer", painted)
    scene.save(tmp_path / "yard.tscn")
    pack, _ = imported(tmp_path / "yard.tscn")
    assert (sketch(pack), trees_in(pack)) == (["..#"], {(2, 0): "small"})


def test_a_tall_solid_picture_blocks_its_foot_and_hides_whoever_is_behind(imported, tmp_path):
    maps.write_tiles(tmp_path)
    foot = {"id": 1, "objectgroup": {"objects": [{"x": 4, "y": 13, "width": 8, "height": 2}]}}
    post = objects({"gid": 2, "x": 16, "y": 32, "width": 16, "height": 32})
    pack, _ = imported(write_map(tmp_path, layer("Grass", ["11", "11"]), post, tiles=[foot]))
    drawn = [
        (it.above, [cell != "." for cell in it.cells.split()]) for it in pack.levels["yard"].art
    ]
    assert sketch(pack) == ["..", ".#"]
    assert drawn[1:] == [(False, [False, False, False, True]), (True, [False, True, False, False])]


def test_maps_imported_together_may_lead_to_each_other(sim, tmp_path):
    files = [
        write_map(tmp_path, FIELD, objects(point("way", 0, 0, to=f"{b} 1,0")), name=f"{a}.tmj")
        for a, b in ("ab", "ba")
    ]
    assert sim("level", "import", *files, "-o", tmp_path / "out", "--strict").exit_code == 0
    assert load_pack(tmp_path / "out").levels["b"].exits["way"].to.level == "a"


def test_nothing_is_overwritten_unasked_not_even_a_level_of_the_same_name(sim, tmp_path):
    words = "level", "import", write_map(tmp_path, FIELD, name="Farm.tmj"), "-o", tmp_path / "out"
    assert sim(*words, "--json").json["levels"][0]["level"] == "farm_2"
    (tmp_path / "out/pack.toml").write_text("# mine")
    assert "--force" in sim(*words).stderr
    assert (tmp_path / "out/pack.toml").read_text() == "# mine"
    assert (
        sim(*words, "--force", "--title", "{Odd}\n = name", "--set", "energy.max=7").exit_code == 0
    )
    assert Game.new(load_pack(tmp_path / "out"), scenario="farm_2").summary()["energy"] == 7


@pytest.mark.parametrize(
    ("layers", "cause"),
    [
        ([layer("Water", ["11"])], "every tile is solid"),
        ([layer("Grass", ["1" * 513])], "1 to 512 a side"),
        ([layer("Grass", ["11"], visible=False)], "no visible tile layer"),
        ([FIELD, objects(point("way", 0, 0, to="sandbox 999,1"))], "outside the level"),
    ],
)
def test_a_map_that_makes_no_level_writes_nothing(sim, tmp_path, layers, cause):
    result = sim("level", "import", write_map(tmp_path, *layers), "-o", tmp_path / "out")
    assert (result.exit_code, (tmp_path / "out").exists()) == (2, False)
    assert cause in result.stderr
