"""Other people's farming maps, imported and played."""

import pytest

from tests.editors.conftest import imported as imported
from tests.editors.conftest import samples as samples
from tests.editors.conftest import sim as sim

PYDEW = "sloukit+pydew-valley-uzh/data/maps/farm.tmx"
CROP_TILES = "mitcheljimenez+crop-tiles"


@pytest.mark.parametrize(
    ("file", "root"),
    [(PYDEW, ""), (f"{CROP_TILES}/scenes/test/test_scene_player.tscn", CROP_TILES)],
    ids=["tiled", "godot"],
)
def test_a_bot_farms_on_a_real_farming_map(samples, imported, sim, tmp_path, file, root):
    _, report = imported(samples / file, "--root", samples / root, checked=True)
    words = "--bot", "diligent", "--days", 2, "--runs", 1, "--logs", tmp_path / "logs"
    played = sim("simulate", "--pack", report["pack"], "--scenario", "yard", *words, "--json")
    assert played.exit_code == 0
    events = sim("run", next((tmp_path / "logs").glob("*.jsonl")), "--events").output
    assert played.json["runs"][0]["level"] == "yard"
    assert "harvested" in events
