"""Edits become an overlay that loads, or nothing is written."""

import json

import pytest
from click.testing import CliRunner

from farmtale_core import BadInput, load_pack
from farmtale_core.building.tables import furnishing
from farmtale_core.crafting.tables import Recipe
from farmtale_core.farming.tables import crops_of
from farmtale_core.forest.tables import forest_tables
from farmtale_core.pack.numbers import Modifier
from farmtale_core.pack.things import Worth
from farmtale_core.schema.kinds import POINT
from farmtale_sim.cli.program import program
from farmtale_sim.sheets.comparison import compare
from farmtale_sim.sheets.overlay import write_overlay


def test_edits_and_new_rows_reach_the_game(book, saved, tmp_path):
    saved("id,seed,fruit,stages,yield\nleek,Leek Seed,leek,[5 9],2\n", "crops.csv")
    saved("id,kind,price,restore\nleek,food,6,2.5\nleek_seed,seed,1,\napple,food,2,\n", "items.csv")
    saved("key,value\ncarry,99\n", "forest.csv")
    saved("id,kit\nrival,lamp: 1\n", "forest_actors.csv")
    write_overlay(book, compare(book, tmp_path), tmp_path / "out")
    pack = load_pack(tmp_path / "out")
    assert (crops_of(pack)["leek"].seed, crops_of(pack)["leek"].stages) == ("leek_seed", (5, 9))
    assert (pack.items["leek"].restore, pack.items["apple"].restore) == (2.5 * POINT, None)
    assert (forest_tables(pack).forest.carry, forest_tables(pack).forest_actors["rival"].kit) == (
        99,
        {"lamp": 1},
    )
    assert pack.items["pumpkin"] == book.pack.items["pumpkin"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,yield,fruit\nwheat,9,whaet", "sheet!C2: crops.wheat.fruit: .* did you mean 'wheat'"),
        ("id,kind\nleek,food", "sheet!A2: items.leek: missing key 'price'"),
        ("id,price,use\napple,9,\naxe,60,hoe", "sheet!C3: trees.small.tools: 'axe' needs use"),
    ],
)
def test_a_broken_rule_is_shown_at_its_cell(book, saved, tmp_path, text, message):
    with pytest.raises(BadInput, match=message):
        write_overlay(book, compare(book, saved(text)), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_an_import_replaces_nothing_unasked(book, saved, tmp_path):
    found, mine = compare(book, saved("id,price\napple,9")), saved("# mine", "pack.toml")
    with pytest.raises(BadInput, match="--force"):
        write_overlay(book, found, tmp_path)
    saved("items.pear.price = 1", "other.toml")
    with pytest.raises(BadInput, match=r"would not load: .*other\.toml: items.pear"):
        write_overlay(book, found, tmp_path, force=True)
    assert mine.read_text() == "# mine"


def test_the_commands_work_on_a_folder_with_overrides(saved, tmp_path, monkeypatch):
    def run(line):
        result = CliRunner().invoke(program, f"pack {line} --json")
        return result.exit_code, json.loads(result.stdout) if result.stdout else result.stderr

    monkeypatch.chdir(tmp_path)
    (tmp_path / "base").mkdir()
    saved('extend = "classic"\nitems.apple.price = 7', "base/pack.toml")
    saved("id,price\napple,9\n", "items.csv")
    code, said = run("verify items.csv base")
    (found,) = said["differences"]
    assert (code, found["sheet"], found["cell"]) == (1, "items", "B2")
    assert (found["key"], found["in_pack"], found["in_sheet"]) == ("items.apple.price", 7, 9)
    code, said = run("import items.csv base --out base")
    assert (code, "--force" in said) == (2, True)
    assert run("import items.csv --pack base --set energy.max=60")[0] == 0
    overlay = (tmp_path / "items_overlay/pack.toml").read_text()
    assert overlay.split("\n\n") == [
        'extend = "../base"',
        "[energy]\nmax = 60",
        "[items.apple]\nprice = 9\n",
    ]


def test_tags_modifiers_and_footprints_come_back_and_perks_stay(sim, tmp_path):
    own, sheets, out = (tmp_path / name for name in ("own", "sheets", "out"))
    own.mkdir()
    (own / "pack.toml").write_text("""extend = "classic"
        perks.run = [{ stat = "bag_slots", plus = 4 }]
        items.hoe = { tags = ["iron", "old"], modifiers = [{ stat = "hoe_energy", percent = -50 }] }
        items.chest.width = 2
    """)
    for to in (sheets, tmp_path / "book.xlsx"):
        assert sim("pack", "export", own, "-o", to).exit_code == 0
        assert sim("pack", "verify", to, own, "--json").json["differences"] == []
    (sheets / "items.csv").write_text(
        "id;tags;height;modifiers\naxe;iron, new;1;{ stat = “chop_reach”, plus = 1 }\nchest;;3;\n",
        encoding="utf-8",
    )
    assert sim("pack", "import", sheets, own, "-o", out).exit_code == 0
    pack, before = load_pack(out), load_pack(own)
    assert (pack.perks, pack.items["hoe"]) == (before.perks, before.items["hoe"])
    axe, chest = pack.items["axe"], furnishing(pack, "chest")
    assert (axe.tags, axe.modifiers) == (("iron", "new"), (Modifier("chop_reach", plus=1),))
    assert (chest.width, chest.height) == (2, 3)


@pytest.mark.parametrize(
    ("cell", "said"), [("faster", "expected a list as a pack"), ('{ stat = "sped" }', "'sped'")]
)
def test_a_slip_in_a_list_of_tables_is_shown_at_its_cell(sim, tmp_path, cell, said):
    (sheet := tmp_path / "items.csv").write_text(f"id;modifiers\nhoe;{cell}\n")
    result = sim("pack", "import", sheet, "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert "items!B2" in result.stderr
    assert said in result.stderr


def test_recipes_and_worth_come_back_and_can_be_typed(sim, tmp_path):
    own, sheets, out = (tmp_path / name for name in ("own", "sheets", "out"))
    own.mkdir()
    (own / "pack.toml").write_text("""extend = "classic"
        items.apple = { tags = ["fruit"], worth = { percent = 200 } }
        recipes.pie.takes = { "#fruit" = 2, wheat = 1 }
        recipes.pie.makes.apple = 1
        recipes.pie.when = [{ date = { season = "fall" } }]
    """)
    for to in (sheets, tmp_path / "book.xlsx"):
        assert sim("pack", "export", own, "-o", to).exit_code == 0
        assert sim("pack", "verify", to, own, "--json").json["differences"] == []
    (sheets / "items.csv").write_text("id;worth\ncarrot;Plus: 5\n")
    (sheets / "recipes.csv").write_text(
        "id;takes;makes\nstew;#fruit: 1;carrot: 2\npie;wheat: 1, #fruit: 2;apple: 1\n"
    )
    assert sim("pack", "import", sheets, own, "-o", out).exit_code == 0
    pack = load_pack(out)
    assert pack.items["carrot"].worth == Worth(percent=100, plus=5)
    assert pack.tables["recipes"]["stew"] == Recipe({"carrot": 2}, {"#fruit": 1})
    assert list(pack.tables["recipes"]["pie"].takes) == ["wheat", "#fruit"]
