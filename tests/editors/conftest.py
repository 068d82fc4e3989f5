import os
from pathlib import Path

import pytest

from farmtale_core import load_pack
from farmtale_sim.content.check import check_pack
from farmtale_sim.editors.importing import importer
from tests.sim.conftest import sim as sim

SHARED = Path(__file__).parents[3] / "shared"


@pytest.fixture(scope="session")
def samples():
    """Other people's real files, which are read where they lie."""
    folder = SHARED / "editor-files"
    if not folder.is_dir():
        if os.environ.get("CI") and SHARED.is_dir():
            pytest.fail(f"{folder} is missing")
        pytest.skip("needs ../shared/editor-files beside the repository")
    return folder


@pytest.fixture
def imported(sim, tmp_path, monkeypatch):
    """Imports a map as the level `yard`, and gives the pack and the command's report.

    The closing `pack check` is over half of an import's time, so it runs only if `checked`.
    """

    def run(file, *words, mapping=None, checked=False):
        monkeypatch.setattr(importer, "check_pack", check_pack if checked else lambda _: [])
        out = tmp_path / f"pack{len(list(tmp_path.glob('pack*')))}"
        if mapping:
            (tmp_path / "mapping.toml").write_text(mapping)
            words += ("--mapping", tmp_path / "mapping.toml")
        result = sim("level", "import", file, "-o", out, "--level", "yard", "--json", *words)
        assert result.exit_code == 0, result.output
        return load_pack(out), result.json["levels"][0] | {"pack": out}

    return run
