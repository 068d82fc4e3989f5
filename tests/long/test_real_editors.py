"""The real Godot 4 and Tiled open each exported level, and what they save is the same level.

The programs are looked for in the folder that FARMTALE_EDITORS names, or else on the PATH.
"""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from farmtale_core import load_pack
from farmtale_sim.editors.godot import Built, Document
from tests.editors.maps import assert_same_level, layer, write_map, write_tiles
from tests.editors.test_import import EXAMPLE
from tests.sim.conftest import sim as sim

LEVELS = [*load_pack("classic").levels, "orchard"]


def run(name, *words):
    """Godot can exit 0 after errors, so what either says is read too."""
    folder = os.environ.get("FARMTALE_EDITORS")
    if not (program := shutil.which(name, path=folder)):
        (pytest.fail if folder else pytest.skip)(f"needs {name}: set FARMTALE_EDITORS")
    env = {"QT_QPA_PLATFORM": "offscreen"} | dict(os.environ)
    command = [program, *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, env=env)
    complaints = [it for it in done.stderr.splitlines() if "ERROR" in it.upper() or "WARN" in it]
    complaints = [it for it in complaints if "V-Sync" not in it]  # a virtual screen has none
    assert (done.returncode, complaints) == (0, []), done.stderr
    return done.stdout


@pytest.fixture
def pack(sim, tmp_path):
    """The classic pack, and a level with art of its own."""
    words = EXAMPLE / "orchard.tmx", "--mapping", EXAMPLE / "mapping.toml"
    assert sim("level", "import", *words, "-o", tmp_path / "pack").exit_code == 0
    return tmp_path / "pack"


def assert_imports_the_same(sim, file, pack, name):
    out = file.with_name(file.name + ".pack")
    result = sim("level", "import", file, "--pack", pack, "-o", out, "--strict")
    assert result.exit_code == 0, result.output
    assert_same_level(load_pack(out), load_pack(pack), name)


def test_godot_opens_and_saves_every_level(sim, pack, tmp_path):
    project = tmp_path / "project"
    for name in LEVELS:
        sim("level", "export", name, "--pack", pack, "-o", project, "--format", "godot")
    scenes = [f"res://{name}.tscn" for name in LEVELS]
    run("godot", "--headless", "--path", project, "--import")
    script = Path(__file__).with_name("resave.gd")
    said = run("godot", "--headless", "--path", project, "-s", script, "--", *scenes)
    for name in LEVELS:
        layers = sim("scene", "dump", project / f"{name}.tscn", "--json").json["layers"]
        assert f"cells res://{name}.tscn {sum(len(it['cells']) for it in layers)}\n" in said
        assert_imports_the_same(sim, project / f"{name}_again.tscn", pack, name)


def test_godot_reads_what_the_api_edits_as_it_was_meant(tmp_path):
    scene = Document()
    scene.add_node("Yard", "Node2D", {"metadata/odd": 'a "b"\n[node \\ 果', "metadata/far": 1e300})
    scene.add_node("Shed", "Node2D", {"position": Built("Vector2", (1.5, -2))}, groups=["solid"])
    scene.set("Shed", "metadata/data", bytes(range(100)))
    scene.connect("hidden", "Shed", ".", "hide")
    scene.rename_node("Shed", "Barn")
    scene.save(tmp_path / "a.tscn")
    (tmp_path / "project.godot").touch()
    script = Path(__file__).with_name("resave.gd")
    run("godot", "--headless", "--path", tmp_path, "-s", script, "--", "res://a.tscn")
    again = Document.load(tmp_path / "a_again.tscn")
    for path in (".", "Barn"):
        assert again[path].properties == scene[path].properties
    assert again.tagged("connection")[0].attributes == scene.tagged("connection")[0].attributes


@pytest.mark.parametrize("name", LEVELS)
def test_tiled_opens_and_saves_the_level(sim, pack, tmp_path, name):
    for ours, kind, theirs in (("a.tmx", "json", "b.tmj"), ("c.tmj", "tmx", "d.tmx")):
        sim("level", "export", name, "--pack", pack, "-o", tmp_path / ours)
        run("tiled", "--export-map", kind, tmp_path / ours, tmp_path / theirs)
        assert_imports_the_same(sim, tmp_path / theirs, pack, name)


def test_imported_tiles_are_flipped_as_tiled_flips_them(sim, tmp_path):
    write_tiles(tmp_path)
    tiles = Image.open(tmp_path / "tiles.png")
    tiles.putpixel((1, 0), (9, 9, 9, 255))  # or some flips would look alike
    tiles.save(tmp_path / "tiles.png")
    ground = layer("Grass", [[1 | flips << 29 for flips in range(8)]]) | {"opacity": 1}
    file = write_map(tmp_path, ground, orientation="orthogonal")
    run("tmxrasterizer", file, tmp_path / "theirs.png")
    sim("level", "import", file, "-o", tmp_path / "pack")
    sim("level", "export", "map", "--pack", tmp_path / "pack", "-o", tmp_path / "ours.png")
    both = (Image.open(tmp_path / f"{it}.png").convert("RGB") for it in ("ours", "theirs"))
    assert ImageChops.difference(*both).getbbox() is None
