"""Image layers, tints and the order of layers."""

import pytest
from PIL import Image

from farmtale_sim.editors.godot import Built
from tests.editors import maps
from tests.editors.maps import COLOURS, layer, objects, sketch, write_map
from tests.editors.test_import import picture

RED, GREEN, BLUE, YELLOW = COLOURS


@pytest.fixture(autouse=True)
def tiles(tmp_path):
    maps.write_tiles(tmp_path)


def image_layer(name="Backdrop", **more):
    return {"type": "imagelayer", "name": name, "image": "tiles.png", **more}


def colours(image):
    """Of the lower left quarter of each tile in the first row."""
    return [image.getpixel((x + 2, 12)) for x in range(0, image.width, 16)]


def test_a_backdrop_is_ground_that_later_layers_build_on(imported, sim, tmp_path):
    layers = layer("Empty", ["00000"]), image_layer(offsetx=16), layer("Walls", ["00100"])
    pack, report = imported(write_map(tmp_path, *layers))
    assert sketch(pack) == ["#.#.."]
    assert colours(picture(sim, report, tmp_path))[1:] == [RED, RED, BLUE, YELLOW]
    assert [it["name"] for it in report["unmapped"]] == ["Backdrop"]


def test_a_repeating_image_runs_both_ways_from_its_offset(imported, sim, tmp_path):
    layers = layer("Empty", ["0" * 7]), image_layer(offsetx=16, repeatx=True)
    image = picture(sim, imported(write_map(tmp_path, *layers))[1], tmp_path)
    assert colours(image) == [YELLOW, RED, GREEN, BLUE, YELLOW, RED, GREEN]


def test_an_image_says_nothing_where_it_is_clear(imported, tmp_path):
    pond = Image.new("RGBA", (48, 16))
    pond.paste(BLUE, (16, 0, 32, 16))
    pond.save(tmp_path / "pond.png")
    layers = layer("Grass", ["111"]), image_layer("Water", image="pond.png")
    assert sketch(imported(write_map(tmp_path, *layers))[0]) == [".#."]


def test_mist_over_the_sea_is_no_ground(imported, tmp_path):
    layers = layer("Grass", ["10"]), image_layer("Mist", opacity=0.5)
    assert sketch(imported(write_map(tmp_path, *layers))[0]) == [".#"]


def test_an_image_that_cannot_be_drawn_is_named_with_the_reason(imported, tmp_path):
    images = image_layer("Sky", parallaxx=0.5), image_layer("Lost", image="gone.png")
    pack, report = imported(write_map(tmp_path, layer("Grass", ["10"]), *images))
    assert sketch(pack) == [".#"]
    assert "'Sky' is left out: it scrolls" in report["notes"][0]
    assert "'Lost' is left out: gone.png is missing" in report["notes"][1]


def test_tiled_tints_multiply_through_groups_on_tiles_and_objects(imported, sim, tmp_path):
    held = [
        layer("Grass", ["10"]) | {"tintcolor": "#ff80ff"},
        objects({"gid": 1, "x": 16, "y": 16}) | {"tintcolor": "#ffffff00"},
    ]
    group = {"type": "group", "name": "Dusk", "tintcolor": "#40ffff", "layers": held}
    report = imported(write_map(tmp_path, layer("Grass", ["11"]), group))[1]
    image = picture(sim, report, tmp_path)
    assert [image.getpixel((x, 4)) for x in (12, 28)] == [(64, 128, 255, 255), (64, 255, 0, 255)]


def test_godot_tints_multiply_from_the_root_down_to_the_tile(imported, sim, tmp_path):
    def colour(*rgb):
        return Built("Color", (*rgb, 1))

    of_tile = {"0:0/0/modulate": colour(1, 1, 0.6)}
    scene, _ = maps.scene_with(["1"], of_tile, self_modulate=colour(1, 0.4, 1))
    scene.set(".", "modulate", colour(0.2, 1, 1))
    scene.set(".", "self_modulate", colour(0, 0, 0))
    scene.save(tmp_path / "yard.tscn")
    image = picture(sim, imported(tmp_path / "yard.tscn")[1], tmp_path)
    assert image.getpixel((12, 4)) == (51, 102, 153, 255)


def test_layers_of_one_name_keep_their_places_in_the_pile(imported, sim, tmp_path):
    layers = layer("Layer", ["1"]), layer("Other", ["2"]), layer("Layer", ["3"])
    assert colours(picture(sim, imported(write_map(tmp_path, *layers))[1], tmp_path)) == [BLUE]
