"""What goes into a frame, for the sandbox and for places that have no art yet."""

import numpy as np
import pytest
from PIL import Image

from farmtale_core import Game
from farmtale_core import commands as c
from tests.client.stage import Stage

PLACES = """
extend = "classic"
terrains.moss = {}
props.folly = { width = 3, height = 2 }
levels.sandbox.exits.in = { x = 10, y = 11, to = { level = "hut", x = 1, y = 3 } }
[levels.hut]
indoors = true
objects = [{ prop = "folly", x = 1, y = 0 }]
legend = { m = { terrain = "moss" }, p = { terrain = "path" }, w = { terrain = "deep" } }
grid = "mmmmm mmmmw mmppm mmmmm"
"""


def showing(stage, quads, name):
    """The positions in `quads` of those that show a sprite."""
    sprite, u, v = stage.ctx.atlas.with_variant("spring")[name], quads[:, 4], quads[:, 5]
    across = (sprite.u <= u) & (u < sprite.u + sprite.width * sprite.frames)
    return np.flatnonzero(across & (sprite.v <= v) & (v < sprite.v + sprite.height * sprite.rows))


def test_a_tree_stands_before_the_player_and_fades_only_while_they_are_behind_it(stage):
    for y, behind in ((8, True), (10, False)):
        stage.arrange(c.Teleport("sandbox", 11, y))
        stage.draw()
        stage.run(1)
        quads = np.concatenate(stage.draw().standing)
        (tree,), (player,) = (
            showing(stage, quads, n) for n in ("tree.large", "person.alf.idle.down")
        )
        assert (tree > player) == behind
        assert (quads[tree, -1] < 1) == behind


def test_soil_looks_wet_until_its_moisture_is_down_to_50(stage):
    stage.arrange(c.Hoe(11, 10), c.Water(11, 10))
    for minutes, tiles in ((0, 4), (49, 4), (1, 0)):
        stage.arrange(c.AdvanceTime(minutes=minutes))
        assert len(showing(stage, np.concatenate(stage.draw().ground), "ground.wet")) == tiles


def test_an_exit_leads_to_a_room_whose_missing_art_shows_as_placeholders(tmp_path):
    (tmp_path / "pack.toml").write_text(PLACES)
    stage = Stage(pack=str(tmp_path))
    stage.press("s")
    stage.run(0.5)
    frame = stage.draw()
    assert stage.summary["level"] == "hut"
    assert len(showing(stage, np.concatenate(frame.ground), "placeholder")) == 5 * 4
    standing = np.concatenate(frame.standing)
    assert standing[showing(stage, standing, "placeholder"), :4].tolist() == [[16, 0, 48, 32]]


def test_a_prop_with_frames_plays_them_and_a_flat_one_lies_on_the_ground(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGBA", (16, 8), "white").save(tmp_path / "art/own.png")
    cut = "{ x = 0, y = 0, width = 8, height = 8, frames = 2 }"
    (tmp_path / "art/own.toml").write_text(f'sprites."prop.flat_puddle" = {cut}')
    (tmp_path / "pack.toml").write_text(
        'extend = "classic"\nprops.flat_puddle = {}\n'
        'levels.sandbox.objects = [{ prop = "flat_puddle", x = 12, y = 10 }]'
    )
    stage, sources = Stage(pack=str(tmp_path)), set()
    for _ in range(4):
        stage.run(0.15)
        quads = np.concatenate(stage.draw().ground)
        sources.update(quads[showing(stage, quads, "prop.flat_puddle"), 4])
    assert len(sources) == 2


def test_the_reach_grid_is_not_asked_for_again_while_the_player_is_busy(stage, monkeypatch):
    stage.arrange(c.AdvanceTime(hours=13, minutes=59, ticks=40))  # nightfall is inside the stroke
    stage.click_tile(11, 10)
    stage.draw()
    forks, fork = [], Game.fork
    monkeypatch.setattr(Game, "fork", lambda game: forks.append(game) or fork(game))
    for _ in range(30):
        stage.update(1 / 60)
        stage.draw()
    assert forks == []


@pytest.mark.parametrize("language", ["en", "zh-CN"])
@pytest.mark.parametrize("size", [(480, 270), (1440, 810), (1000, 1300)])
def test_every_panel_stays_on_the_screen_and_drawing_changes_nothing(language, size):
    stage = Stage(language=language)
    stage.ctx.viewport.width, stage.ctx.viewport.height = size
    stage.point(0, 0)
    stage.update(0)
    assert_fits(stage, size)
    for keys in (["escape"], ["escape", "e", "e"], ["e", "d"], ["escape", "tab"]):
        stage.tap(*keys)
        assert_fits(stage, size)
    stage.arrange(c.Give("chest"), c.Build(8, 10, "chest"), c.OpenChest(8, 10))
    assert_fits(stage, size)


def assert_fits(stage, size):
    before, quads = stage.summary, np.array(stage.draw().interface)
    quads = quads[quads[:, 2] < size[0]]  # all but the shade behind a panel
    assert (quads[:, :2] >= 0).all()
    assert (quads[:, :2] + quads[:, 2:4] <= size).all()
    assert stage.summary == before
