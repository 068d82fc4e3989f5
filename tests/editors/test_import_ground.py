"""What is seen on top decides the ground, and what a map says without showing it."""

import json

import pytest
from PIL import Image

from farmtale_core.people.tables import people_of
from tests.editors import maps
from tests.editors.maps import box, layer, listed, objects, point, sketch, write_map
from tests.editors.test_import_order import FAULTS

pytestmark = pytest.mark.slow
GRASS = layer("Grass", ["111"])


@pytest.fixture(autouse=True)
def tiles(tmp_path):
    """The third is a lily pad, and the fourth is clear."""
    maps.write_tiles(tmp_path)
    image = Image.open(tmp_path / "tiles.png")
    image.paste((0, 0, 0, 0), (32, 0, 64, 16))
    image.paste(maps.COLOURS[1], (36, 4, 44, 12))
    image.save(tmp_path / "tiles.png")


def test_land_over_water_is_an_island(imported):
    pack, report = imported(FAULTS / "land_over_water/m.tmx")
    assert sketch(pack) == ["########", *["##....##"] * 4, "########"]
    assert "'Island' hides water (×16)" in str(report["notes"])


@pytest.mark.parametrize(
    ("top", "ground"),
    [
        (layer("Top", ["234"]), ".##"),
        (layer("Ground", ["204"]), ".##"),
        (layer("Farmable", ["200"]), ".##"),
        (layer("Top", ["022"]) | {"opacity": 0.5}, "###"),
        (layer("Top", ["022"], above=True), "###"),
        (layer("Top", ["022"], art=True), "###"),
    ],
)
def test_only_what_hides_the_water_at_ground_level_is_land(imported, tmp_path, top, ground):
    water, shore = layer("Water", ["111", "000"]), layer("Shore", ["000", "222"], tillable=True)
    file = write_map(tmp_path, water, top, shore)
    assert sketch(imported(file, mapping="ground.tillable = true")[0])[0] == ground


def test_a_window_leaves_its_wall_solid(imported, tmp_path):
    walls = layer("A", ["100"], terrain="wall_n"), layer("Walls", ["010"])
    assert sketch(imported(write_map(tmp_path, GRASS, *walls, layer("Top", ["222"])))[0]) == ["##."]


def test_a_clear_tile_counts_only_for_what_it_says_itself(imported, tmp_path):
    layers = layer("Grass", ["114"]), layer("Walls", ["400"])
    pack, report = imported(write_map(tmp_path, *layers))
    assert sketch(pack) == ["..#"]
    assert "'Walls' has only clear tiles" in str(report["notes"])
    unseen = "layers.walls = { solid = true, art = false }"
    assert sketch(imported(write_map(tmp_path, *layers), mapping=unseen)[0]) == ["#.#"]
    marked = [{"id": 3, "properties": listed(solid=True)}]
    assert sketch(imported(write_map(tmp_path, *layers, tiles=marked))[0]) == ["#.#"]


def test_values_also_say_how_a_map_spells_yes(imported):
    folder = FAULTS / "switch_values"
    pack, _ = imported(folder / "m.tmx", "--mapping", folder / "mapping.toml")
    assert sketch(pack) == [*["-" * 8] * 2, "---.----", *["-" * 8] * 3]


def test_a_class_gives_its_defaults_to_tiles_layers_and_objects(imported, tmp_path):
    block = {"type": "class", "name": "Block", "members": listed(solid=True)}
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": [block]}))
    tiles = [
        {"id": 1, "type": "Block"},
        {"id": 2, "type": "Block", "properties": listed(solid=False)},
    ]
    held = objects(
        box("a", 3, 0, 1, 1) | {"type": "Block"},
        box("b", 4, 0, 1, 1, solid=False) | {"type": "Block"},
    )
    layers = layer("Grass", ["23111"]), layer("Top", ["00100"]) | {"class": "Block"}
    assert sketch(imported(write_map(tmp_path, *layers, held, tiles=tiles))[0]) == ["#.##."]


def test_a_broken_project_file_is_named(sim, tmp_path):
    (tmp_path / "game.tiled-project").write_text("{")
    result = sim("level", "import", write_map(tmp_path, GRASS), "-o", tmp_path / "out")
    assert (result.exit_code, "game.tiled-project:1" in result.stderr) == (2, True)


@pytest.mark.slow
def test_a_map_with_nothing_to_hoe_over_island_says_how_to_mark_soil(imported, tmp_path):
    file = write_map(tmp_path, GRASS)
    assert "call a layer Farmable" in str(imported(file, "--pack", "island")[1]["notes"])
    report = imported(write_map(tmp_path, GRASS, layer("Farmable", ["010"])), "--pack", "island")[1]
    assert (report["counts"]["tillable tile"], "hoed" in str(report["notes"])) == (1, False)


def test_a_project_outside_the_given_root_is_not_read(sim, tmp_path):
    (tmp_path / "old.tiled-project").write_text("{")
    (root := tmp_path / "maps").mkdir()
    file = write_map(root, GRASS)
    assert sim("level", "import", file, "--root", root, "-o", tmp_path / "out").exit_code == 0


def test_hidden_layers_are_used_by_the_mapping_that_import_suggests(imported, tmp_path):
    hidden = [
        layer("Collision", ["2000"], visible=False),
        layer("Farmable", ["0200"], visible=False),
        layer("Sketch", ["2222"], visible=False),
        objects(box("", 3, 0, 1, 1), name="Walls", visible=False),
    ]
    file = write_map(tmp_path, *hidden, layer("Ground", ["1111"]))
    plain, report = imported(file)
    lines = [it.partition("a file with: ")[2] for it in report["notes"] if "is hidden" in it]
    pack, report = imported(file, mapping="\n".join(lines))
    assert (sketch(plain), sketch(pack), report["guides"]) == (["...."], ["#.-#"], ["Sketch"])
    assert pack.levels["yard"].art == plain.levels["yard"].art


def test_a_hidden_godot_layer_is_used_when_named_but_not_by_a_bare_star(imported, tmp_path):
    scene, tile_set = maps.scene_with(["111"])
    own = {"tile_set": tile_set, "tile_map_data": maps.cells(["0200002"]), "visible": False}
    scene.add_node("Collision", "TileMapLayer", own)
    scene.save(file := tmp_path / "yard.tscn")
    assert sketch(imported(file, mapping="layers.collision = {}")[0]) == [".#."]
    assert sketch(imported(file, mapping='layers."*" = {}')[0]) == ["..."]


def test_importing_again_keeps_what_a_map_cannot_state(imported, tmp_path):
    own = tmp_path / "own"
    own.mkdir()
    (own / "pack.toml").write_text("""
        extend = "classic"
        levels.yard = { grid = "...", legend = { "." = { terrain = "grass" } } }
        docks.jetty = { level = "yard", x = 0, y = 0, minutes = 5, opens = "08:00" }
        people.mo.schedule = [{ level = "yard", x = 0, y = 0, indoors = true }]
    """)
    held = objects(point("a", 1, 0, dock="jetty", minutes=9), point("mo", 2, 0))
    pack, _ = imported(write_map(tmp_path, GRASS, held), "--pack", own)
    dock, (post,) = pack.docks["jetty"], people_of(pack)["mo"].schedule
    assert (dock.x, dock.minutes, dock.hours.opens) == (1, 9, 8 * 3600)
    assert (post.x, post.indoors) == (2, True)
