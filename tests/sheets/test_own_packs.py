"""A sheet goes back to the pack that it came from, and a designer's own keys stay."""

import tomllib
from pathlib import Path

import openpyxl
import pytest

from farmtale_core import load_pack
from farmtale_sim import lab
from tests.sim.conftest import sim as sim

pytestmark = pytest.mark.slow

OWN = """# My pack
extend = "seasons"
energy.max = 55
items.apple.price = 7
"""


@pytest.fixture(autouse=True)
def own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("own").mkdir()
    Path("own/pack.toml").write_text(OWN)


@pytest.fixture
def bring(sim):
    def run(text, *more, out="own"):
        Path("items.csv").write_text(text)
        result = sim("pack", "import", "items.csv", "-o", out, "--force", *more)
        assert result.exit_code == 0, result.stderr
        return result

    return run


def rules(file="own/pack.toml"):
    return tomllib.loads(Path(file).read_text())


def test_the_designers_keys_and_extend_stay_and_their_comments_are_kept(bring):
    bring("id,price\nwood,33")
    wanted = tomllib.loads(OWN + "items.wood.price = 33")
    assert (rules(), list(Path("own").glob("*.bak"))) == (wanted, [])
    assert Path("own/pack.toml").read_text().startswith(OWN)


def test_naming_another_pack_does_not_change_extend(bring):
    assert "does not extend classic" in bring("id,price\nwood,33", "classic").stderr
    assert rules()["extend"] == "seasons"


def test_importing_again_takes_back_only_what_import_set(bring):
    bring("id,price\nwood,33\nhoe,34")
    Path("own/pack.toml").write_text(Path("own/pack.toml").read_text().replace("34", "35"))
    bring("id,price\naxe,36")
    assert rules() == tomllib.loads(OWN + "items.hoe.price = 35\nitems.axe.price = 36")


def test_an_unedited_cell_does_not_undo_the_designers_value(bring):
    text = f"id,price\napple,{load_pack('seasons').items['apple'].price}"
    assert "own keeps its own items.apple.price" in bring(text).stderr
    assert Path("own/pack.toml").read_text() == OWN
    bring(text, "--pack", "own")
    assert load_pack("own").items["apple"] == load_pack("seasons").items["apple"]


def test_a_key_is_changed_or_cleared_in_the_file_that_sets_it(bring):
    Path("own/food.toml").write_text("items.carrot = { price = 1, restore = 2 }")
    bring("id,price,restore\ncarrot,9,")
    assert rules("own/food.toml") == {"items": {"carrot": {"price": 9}}}
    assert load_pack("own").items["carrot"].restore is None


def test_a_folder_that_only_import_wrote_is_made_afresh(bring):
    bring("id,price,restore\ncarrot,90,", out="new")
    bring("id,price\nwood,33", "seasons", out="new")
    assert rules("new/pack.toml") == {"extend": "seasons", "items": {"wood": {"price": 33}}}


def test_tuned_values_join_the_designers_keys():
    lab.write_overlay(lab.Setup("seasons", {"items.wood.price": 33}), Path("own"))
    assert rules() == tomllib.loads(OWN + "items.wood.price = 33")


@pytest.mark.parametrize(("pack", "extend"), [("seasons", "seasons"), ("own", "../own")])
def test_a_workbook_remembers_its_pack(sim, pack, extend):
    sim("pack", "export", pack, "-o", "books/b.xlsx")
    openpyxl.load_workbook("books/b.xlsx").save("books/b.xlsx")
    assert sim("pack", "verify", "books/b.xlsx").exit_code == 0
    assert "with 0 changes" in sim("pack", "import", "books/b.xlsx").stdout
    assert rules("b_overlay/pack.toml") == {"extend": extend}


def test_a_workbook_whose_pack_has_gone_asks_for_it(sim):
    sim("pack", "export", "own", "--table", "trees")
    Path("own").rename("moved")
    assert "'own', which is not there now" in sim("pack", "verify", "own.xlsx").stderr
    assert sim("pack", "verify", "own.xlsx", "moved").exit_code == 0


def test_csv_from_another_bundled_pack_is_not_taken_for_edits_to_classic(sim):
    sim("pack", "export", "seasons", "-o", "tables")
    refused = sim("pack", "import", "tables")
    assert (refused.exit_code, "--pack seasons" in refused.stderr) == (2, True)
    assert sim("pack", "import", "tables", "classic").exit_code == 0


def test_csv_files_in_a_subfolder_are_named_as_unread(sim):
    sim("pack", "export", "--table", "trees", "-o", "tables")
    sim("pack", "export", "--table", "crops", "-o", "tables/old")
    assert "crops.csv" in sim("pack", "verify", "tables").stderr
