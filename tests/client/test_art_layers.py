"""A map's own tiles lie over the pack's ground, which lives on in their gaps."""

from io import BytesIO

from PIL import Image

from farmtale_client.framework.context import Context
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.thumbnail import png_of
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.table import SYSTEMS
from farmtale_client.world.art_layers import ArtLayers
from farmtale_client.world.level_layers import LevelLayers
from farmtale_core import Game, load_pack
from farmtale_core.pack.places import ArtAnimation, ArtLayer
from farmtale_core.storage.packs import find_pack

PACK = """
extend = "classic"
scenarios.sandbox.start = { level = "yard", x = 0, y = 0 }

[levels.yard]
grid = "......~~~~~~"
legend = { "." = { terrain = "grass" }, "~" = { terrain = "water" } }
art = [{ tilesets = ["ground.floor_pine"], cells = "0:15" }]
"""


def test_the_ground_shows_between_art_tiles_and_follows_the_waves_and_seasons(tmp_path):
    (tmp_path / "pack.toml").write_text(PACK)
    world = Game.new(load_pack(tmp_path), scenario="sandbox").world
    atlas = Context.load(SYSTEMS, [find_pack("classic")], "en").atlas

    def painted(first, tiles, season="spring", seconds=0.0):
        area = Rect(first * 16, 0, tiles * 16, 16)
        frame = Frame(ground=LevelLayers(SYSTEMS, atlas, world, season).ground(area, seconds))
        return Image.open(BytesIO(png_of(frame, atlas.picture, area))).tobytes()

    assert painted(0, 1) == painted(0, 1, "winter")
    assert painted(1, 3) != painted(1, 3, "winter")
    assert painted(5, 7) != painted(5, 7, seconds=0.5)


def test_an_animated_cell_shows_each_tile_for_its_time_and_begins_again():
    atlas = Context.load(SYSTEMS, [find_pack("classic")], "en").atlas

    def quads(cells, seconds=0.0):
        turns = ArtAnimation("0:1 0:2", (250, 500)), ArtAnimation("0:3 0:4", (500, 500))
        layers = ArtLayers(atlas, [ArtLayer(cells, ("ground.path",), animations=turns)])
        return next(layers.quads(Rect(0, 0, 64, 16), seconds)).tolist()

    for seconds, still in [
        (0, "0:1 0:9 . 0:3h"),
        (0.25, "0:2 0:9 . 0:3h"),
        (0.5, "0:2 0:9 . 0:4h"),
        (0.75, "0:1 0:9 . 0:4h"),
    ]:
        assert quads("@0 0:9 . @1h", seconds) == quads(still)
    assert quads("@2") == [list(atlas["placeholder"].at(0, 0))]
