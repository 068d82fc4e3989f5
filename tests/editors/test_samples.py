"""Real files by other people, held to Godot's own reading of them."""

import hashlib
import json

import pytest

from farmtale_sim.editors import dumps
from farmtale_sim.editors.godot import Document


def test_every_file_is_read_and_every_godot_file_is_written_back_unchanged(samples):
    files = [it for it in samples.glob("*/**/*") if it.is_file()]
    assert len(files) >= 69
    for file in files:
        json.dumps(dumps.dump(file, None), allow_nan=False)
        if dumps.kind_of(file) == "godot":
            assert bytes(Document.load(file)) == file.read_bytes(), file


def test_nodes_and_layers_are_what_godot_finds(samples, sim):
    scenes = json.loads((samples / "expected.json").read_text())["scenes"]
    assert len(scenes) >= 12
    for name, expected in scenes.items():
        root = samples / expected["project_root"]
        found = sim("scene", "dump", samples / name, "--root", root, "--json").json
        for ours, theirs in zip(found["layers"], expected["layers"], strict=True):
            text = "".join(",".join(map(str, cell)) + "\n" for cell in ours["cells"])
            ours["cells_sha256"] = hashlib.sha256(text.encode()).hexdigest()
            ours |= {"cell_count": len(ours["cells"]), "first_cells": ours["cells"][:5]}
            assert {key: ours[key] for key in theirs} == theirs, name
        for ours, theirs in zip(found["nodes"], expected["nodes"], strict=True):
            for key in ("path", "type", "instance"):
                assert ours.get(key) == theirs.get(key), name
            if "position" in theirs:
                assert ours["position"] == pytest.approx(theirs["position"], abs=0.001), name


@pytest.mark.parametrize(
    ("pattern", "shape"),
    [("*projects/2d/hexagonal_map/map.tscn", "hexagonal"), ("**/*common-props.tmj", "isometric")],
)
def test_import_says_that_it_takes_only_square_tiles(samples, sim, tmp_path, pattern, shape):
    result = sim("level", "import", next(samples.glob(pattern)), "-o", tmp_path / "pack")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert f"import does not take {shape} maps" in result.stderr
