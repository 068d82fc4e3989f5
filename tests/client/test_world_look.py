"""How the world's picture follows the season, the hour, the weather and what happens."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from farmtale_client.framework.context import Context
from farmtale_client.framework.settings import Settings
from farmtale_client.paint.frame import FLAG, UPRIGHT, Frame
from farmtale_client.paint.thumbnail import png_of
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_client.systems.table import SYSTEMS
from farmtale_client.world import depth
from farmtale_client.world.art_layers import ArtLayers
from farmtale_client.world.view import WorldView
from farmtale_core import commands as c
from farmtale_core.pack.places import ArtLayer
from farmtale_core.storage.packs import find_pack


@pytest.fixture(scope="module")
def ctx():
    return Context.load(SYSTEMS, [find_pack("classic")], "en")


class Viewed:
    def __init__(self, ctx):
        ctx.settings = Settings()
        self.ctx, self.game = ctx, Playthrough(Start(scenario="sandbox", debug=True))
        self.view = WorldView(ctx, self.game.timeline)

    def after(self, *commands, seconds=0.0):
        for command in commands:
            assert self.game.attempt(command) is None
        player = self.game.world.player
        self.view.update(seconds, (player.x, player.y), still=False)
        self.view.draw(frame := Frame(), None)
        return frame

    def find(self, frame, name):
        """The quads that show a sprite."""
        assert name in self.ctx.atlas
        quads, it = np.concatenate(frame.ground + frame.standing), self.ctx.atlas[name]
        within = quads[:, 4:6] - (it.u, it.v)
        return quads[
            ((within >= 0) & (within < (it.width * it.frames, it.height * it.rows))).all(1)
        ]

    def shows(self, frame, name):
        return len(self.find(frame, name)) > 0


@pytest.fixture
def world(ctx):
    return Viewed(ctx)


def test_each_season_has_its_own_trees_and_its_own_things_in_the_air(world):
    airs = {"spring": "petal", "summer": "seed", "fall": "dry_leaf", "winter": "snow"}
    for month, season in zip((3, 6, 9, 12), airs, strict=True):
        frame = world.after(c.SetTime(12, month=month))
        assert [it for it in airs if world.shows(frame, f"tree.large@{it}")] == [season]
        assert [it for it in airs if world.shows(frame, f"fx.{airs[it]}")] == [season]


def test_shadows_turn_with_the_sun_and_windows_glow_once_it_has_set(world):
    morning = world.after(c.Teleport("farm", 16, 28), c.SetTime(8))
    evening, night = world.after(c.SetTime(17)), world.after(c.SetTime(23))
    assert morning.lighting.sun[0] < 0 < evening.lighting.sun[0]
    for frame, dark in ((morning, False), (night, True)):
        assert world.shows(frame, "prop.farm_cabin@glow") == bool(frame.lamps) == dark
        assert bool(frame.casters) != dark


def test_rain_falls_only_outdoors_and_dims_a_room(world):
    dry = world.after(c.Teleport("cabin", 5, 5), c.SetTime(12))
    world.game.world.state.weather = "rain"
    wet = world.after(seconds=5)
    assert sum(wet.lighting.tint) < sum(dry.lighting.tint)
    assert not world.shows(wet, "fx.rain")
    outside = world.after(c.Teleport("farm", 16, 28))
    assert world.shows(outside, "fx.rain")
    assert world.shows(outside, "fx.splash")


def test_water_moves(world):
    assert world.shows(world.after(c.Teleport("farm", 19, 37)), "ground.water")
    assert world.shows(world.after(seconds=0.5), "ground.water@wave1")


def test_a_built_candle_burns_and_lights_the_night(world):
    before = sum(map(len, world.after(c.SetTime(23)).lamps))
    frame = world.after(c.Give("candle"), c.Build(11, 10, "candle"))
    assert sum(map(len, frame.lamps)) == before + 1
    frames = {world.find(world.after(seconds=0.2), "furniture.candle")[0, 4] for _ in range(8)}
    assert len(frames) == 4


def test_a_closet_stands_open_only_while_it_is_in_use(world):
    steps = [c.Give("closet_1"), c.Build(11, 10, "closet_1")], [c.OpenChest(11, 10)], [c.Close()]
    shut, opened, again = (world.find(world.after(*it), "furniture.closet_1")[0, 4] for it in steps)
    assert shut == again != opened


def test_a_felled_tree_topples_away_from_the_axe_and_is_gone(world):
    world.after(c.Teleport("sandbox", 12, 9), *[c.Chop(11, 9)] * 6)
    (tree,) = world.find(world.after(seconds=0.6), "tree.large@spring")
    assert FLAG < tree[10] < UPRIGHT
    assert not world.shows(world.after(seconds=1), "tree.large@spring")


def test_the_view_follows_a_game_that_replaces_its_own(world):
    earlier = world.game.game.fork()
    assert world.shows(world.after(c.Hoe(11, 10)), "ground.soil")
    world.game.timeline.game = earlier
    assert not world.shows(world.after(), "ground.soil")


def test_the_camera_obeys_the_settings(world):
    camera, settings = world.view.camera, world.ctx.settings
    assert camera.zoom == 4
    settings.zoom = 150
    for settings.camera_shake in (False, True):
        world.after(seconds=9)
        still = camera.origin
        camera.shake()
        world.after(seconds=0.03)
        assert (camera.origin != still) == settings.camera_shake
    assert camera.zoom == 6


@pytest.mark.parametrize(
    "size",
    [(480, 270), (960, 540), (1280, 720), (1366, 700), (1440, 810), (1920, 1080), (900, 1300)],
)
def test_at_least_20_by_11_tiles_show_out_of_doors(world, size):
    world.ctx.viewport.width, world.ctx.viewport.height = size
    world.after(seconds=0.1)
    across, down = (side / 16 for side in world.view.camera.view[2:])
    assert across >= 20
    assert down >= 11
    assert across < 40 or down < 22, "the art is no smaller than it must be"


def test_a_thumbnail_shows_the_moment_at_which_it_was_asked_for(world):
    make = world.view.thumbnail()
    png = make()
    world.after(c.Teleport("cabin", 5, 5))
    assert make() == png != world.view.thumbnail()()
    assert Image.open(BytesIO(png)).size == (160, 90)


@pytest.mark.parametrize(
    ("flips", "turn"),
    [
        ("h", Image.Transpose.FLIP_LEFT_RIGHT),
        ("v", Image.Transpose.FLIP_TOP_BOTTOM),
        ("d", Image.Transpose.TRANSPOSE),
        ("hd", Image.Transpose.ROTATE_270),
        ("vd", Image.Transpose.ROTATE_90),
    ],
)
def test_an_art_layer_flips_its_tiles_as_tiled_does(ctx, flips, turn):
    def painted(cell):
        layers, area = ArtLayers(ctx.atlas, [ArtLayer(cell, ("ground.path",))]), Rect(0, 0, 16, 16)
        frame = Frame(ground=list(layers.quads(area, 0)))
        return Image.open(BytesIO(png_of(frame, ctx.atlas.picture, area)))

    upright = painted("0:86")
    assert painted(f"0:86{flips}").tobytes() == upright.transpose(turn).tobytes()
    assert upright.tobytes() != upright.transpose(turn).tobytes()


def test_a_pack_with_no_art_of_its_own_may_still_change_the_looks(tmp_path):
    (tmp_path / "looks").mkdir()
    (tmp_path / "looks/own.toml").write_text('player = "smith"')
    world = Viewed(Context.load(SYSTEMS, [find_pack("classic"), tmp_path], "en"))
    assert world.shows(world.after(), "person.smith.idle.down")


def test_a_thumbnail_taken_by_a_wall_shows_the_room_and_not_the_dark_outside(world):
    world.after(c.Teleport("cabin", 1, 4))
    picture = Image.open(BytesIO(world.view.thumbnail()()))
    assert (np.asarray(picture).max(axis=2) < 60).mean() < 0.1


@pytest.mark.parametrize(("covered", "fades"), [(6, False), (16, True)])
def test_a_tall_thing_fades_only_if_it_hides_much_of_a_figure(covered, fades):
    sheet = np.zeros((60, 40, 4), np.uint8)
    sheet[40 - covered :] = 255  # the figure's feet are at row 40, and all above this is clear
    things = np.array([[0, 0, 40, 60, 0, 0, 40, 60, 1, 1, 1, 1, 20, 60, 0]], np.float32)
    fading = depth.Fading(sheet)
    fading.update(1)
    fading.apply(things, [(20, 40)], set())
    assert (things[0, depth.OPACITY] < 1) == fades
