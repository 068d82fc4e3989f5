"""An imported level, drawn by the game's own renderer, is the picture that its editor draws.

FARMTALE_ROUNDS says how many rounds of maps to make. The first is always the same.
"""

import os
from pathlib import Path

import attrs
import pytest
from PIL import Image, ImageChops

from farmtale_client.framework.context import Context
from farmtale_client.gl.display import open_unseen_window
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.viewport import Rect, Viewport
from farmtale_client.systems.table import SYSTEMS
from farmtale_client.world.level_layers import LevelLayers
from farmtale_core import Game
from farmtale_core.storage.packs import read_pack
from farmtale_sim.editors.importing import from_tiled
from tests.client.desktop import need, virtual_screen
from tests.long.random_maps import COLUMNS, MARK, MARK_SIDE, ROWS, RandomMap
from tests.long.random_scenes import MILLISECONDS, RandomScene, write_project
from tests.long.test_real_editors import run
from tests.sim.conftest import sim as sim

ROUNDS, MAPS_TO_A_ROUND = int(os.environ.get("FARMTALE_ROUNDS", "10")), 40
SIZE = COLUMNS * 16, ROWS * 16
ROUNDING = 5
"""Of 255. Where layers are tinted or half clear, each program rounds every blend its own way."""


@pytest.fixture(scope="module")
def window():
    window = open_unseen_window()
    yield window
    window.close()


@pytest.fixture
def ours(sim, window, tmp_path):
    """Imports maps as one pack, and gives each level's art as the window shows it by day."""
    from farmtale_client.gl.offscreen import Offscreen  # importing it loads OpenGL

    def pictures(maps):
        result = sim("level", "import", *(it.file for it in maps), "-o", tmp_path / "pack")
        assert result.exit_code == 0, result.output
        source = read_pack(tmp_path / "pack")
        pack, atlas = source.build(), Context.load(SYSTEMS, source.folders, "en").atlas
        renderer, view = Offscreen(atlas), Rect(0, 0, *SIZE)
        for it in maps:
            level = LevelLayers(SYSTEMS, atlas, Game.new(pack, it.name).world, "spring")
            seconds = it.milliseconds / 1000
            frame = Frame(level.ground(view, seconds), list(level.above.quads(view, seconds)))
            yield renderer.picture(frame, Viewport(*SIZE))

    return pictures


def as_tiled_draws(made):
    need("tmxrasterizer")
    out = made.file.with_suffix(".theirs.png")
    run(
        "tmxrasterizer", "--no-smoothing", "--advance-animations", made.milliseconds, made.file, out
    )
    whole = Image.open(out).convert("RGB")
    y, x = divmod(whole.tobytes().index(bytes(MARK) * MARK_SIDE) // 3, whole.width)
    x, y = x + MARK_SIDE, y + MARK_SIDE
    box = x, y, x + COLUMNS * made.grid[0], y + ROWS * made.grid[1]
    return whole.crop(box).resize(SIZE, Image.Resampling.NEAREST)


def differing(maps, ours, theirs):
    """By map, the largest difference in any colour of any pixel, where that is too large."""
    found = {}
    for made, picture in zip(maps, ours(maps), strict=True):
        extremes = ImageChops.difference(picture, wanted := theirs(made)).getextrema()
        if (most := max(high for _, high in extremes)) > ROUNDING * made.blends:
            picture.save(made.file.with_suffix(".ours.png"))
            wanted.save(made.file.with_suffix(".theirs.png"))
            found[str(made.file)] = most
    return found


@pytest.mark.parametrize("number", range(ROUNDS))
def test_a_map_looks_as_tiled_draws_it(ours, tmp_path, number):
    seeds = range(number * MAPS_TO_A_ROUND, (number + 1) * MAPS_TO_A_ROUND)
    assert differing([RandomMap(tmp_path, it) for it in seeds], ours, as_tiled_draws) == {}


def test_a_planted_fault_is_found(ours, tmp_path, monkeypatch):
    """Rows are drawn from the top whatever the map says. No map that says so may be blamed."""
    read_map = from_tiled.read_map
    monkeypatch.setattr(
        from_tiled, "read_map", lambda *it: attrs.evolve(read_map(*it), render_order="right-down")
    )
    found = differing([RandomMap(tmp_path, it) for it in range(12)], ours, as_tiled_draws)
    assert found
    assert all(read_map(it).render_order != "right-down" for it in found)


def test_a_scene_looks_as_godot_draws_it(ours, tmp_path, monkeypatch):
    write_project(tmp_path)
    scenes = [RandomScene(tmp_path, seed) for seed in range(10 * ROUNDS)]
    run("godot", "--headless", "--path", tmp_path, "--import")
    options = "--rendering-driver", "opengl3", "--audio-driver", "Dummy", "--fixed-fps", 20
    script, names = Path(__file__).with_name("draw.gd"), [it.name for it in scenes]
    with virtual_screen(640, 480) as environment, monkeypatch.context() as patch:
        patch.setenv("DISPLAY", environment["DISPLAY"])
        run("godot", "--path", tmp_path, *options, "-s", script, "--", *SIZE, MILLISECONDS, *names)

    def as_godot_draws(made):
        return Image.open(made.file.with_suffix(".theirs.png")).convert("RGB")

    assert differing(scenes, ours, as_godot_draws) == {}
