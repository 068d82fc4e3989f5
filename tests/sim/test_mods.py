"""Several packs, and zips, through the commands that a modder types."""

import json
import shutil
import tempfile
from pathlib import Path

import pytest

from farmtale_core import BadInput
from farmtale_core.schema.kinds import points
from farmtale_core.storage.mod_list import ModList, save_mod_list
from farmtale_core.storage.mods import Mods
from farmtale_core.storage.packs import labels
from farmtale_core.storage.saves.loading import load_slot
from farmtale_sim.lab import Setup
from tests.programs.walking import put

pytestmark = pytest.mark.slow

RICH = 'name = "Rich"\nextend = "classic"\nscenarios.sandbox.money = 777\nenergy.max = 50\n'
STRONG = 'extend = "classic"\n\n[energy]\nmax = 60\n'
BOTH = ("--pack", "rich.zip", "--pack", "strong")


@pytest.fixture(autouse=True)
def mods(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))
    put("rich/pack.toml", RICH)
    shutil.make_archive("rich", "zip", ".", "rich")
    shutil.rmtree("rich")
    put("strong/pack.toml", STRONG)
    put("play.jsonl", '{"farmtale": 1, "scenario": "sandbox"}\n{"cmd": "hoe", "x": 11, "y": 10}')


def install(home):
    (folder := Path(home, "mods")).mkdir(parents=True)
    shutil.move("rich.zip", folder)
    shutil.move("strong", folder)
    return folder


def test_a_second_pack_keeps_the_first_and_wins_where_they_differ(sim):
    shown = sim("pack", "show", *BOTH, "--json").json
    assert (shown["scenarios"]["sandbox"]["money"], shown["energy"]["max"]) == (777, 60)


def test_check_says_who_wins_a_key_a_list_a_text_and_a_sprite(sim):
    put("one/pack.toml", 'extend = "classic"\n[add]\n"shops.everything.stock" = ["apple"]')
    put("two/pack.toml", 'extend = "classic"\nshops.everything.stock = ["apple", "wood"]')
    for name in ("one", "two"):
        put(f"{name}/locales/en/a.ftl", f"item-apple = {name}\n .description = Round.")
        put(f"{name}/art/a.toml", 'like."item.apple" = "item.wood"')
    result = sim("pack", "check", "rich.zip", "strong", "one", "two", "--json")
    notes = [it.replace("\\", "/") for it in result.json["notes"]]
    assert (result.exit_code, len(result.json["overlaps"])) == (0, 4)
    assert notes[-4:-2] == [
        "energy.max is set by Rich (rich.zip/rich/pack.toml:4) and by strong (strong/pack.toml:4);"
        " strong wins",
        "shops.everything.stock is added to by one (one/pack.toml:3), and replaced by two"
        " (two/pack.toml:2); two wins; to keep both, use [add]",
    ]
    assert [it["key"] for it in result.json["overlaps"][2:]] == [
        "the en text item-apple",
        "the sprite item.apple",
    ]


def test_show_says_where_each_value_came_from(sim):
    put("one/pack.toml", 'extend = "classic"\n[add]\n"crops.carrot.stages" = [\n98,\n99]')
    put("two/pack.toml", 'extend = "classic"\nremove = ["crops.carrot.stages.0"]')
    keys = ("energy.max", "scenarios.sandbox.money", "health.max", "crops.carrot.trellis")
    wanted = [word for key in (*keys, "crops.carrot.stages") for word in ("--where", key)]
    packs = "rich.zip", "strong", "one", "two"
    rows = sim("pack", "show", *packs, *wanted, "--set", "health.max=9", "--json").json["values"]
    places = [(it["pack"], it["file"] and Path(it["file"]).as_posix(), it["line"]) for it in rows]
    assert places[:4] == [
        ("strong", "strong/pack.toml", 4),
        ("Rich", "rich.zip/rich/pack.toml", 3),
        (None, "--set", None),
        (None, None, None),
    ]
    assert places[-2:] == [("one", "one/pack.toml", 4), ("one", "one/pack.toml", 5)]
    assert {it[0] for it in places[4:-2]} == {"Classic"}
    assert "did you mean 'energy'" in sim("pack", "show", "--where", "enrgy").stderr


def test_a_new_pack_builds_and_a_build_replaces_nothing(sim):
    assert sim("pack", "new", "mine", "--extend", "rich.zip", "--extend", "strong").exit_code == 0
    started = Path("mine/pack.toml").read_text()
    assert sim("pack", "new", "mine").exit_code == 2
    assert "it extends Rich, which its players need too" in sim("pack", "build", "mine").stdout
    first = Path("mine.zip").read_bytes()
    assert sim("run", "play.jsonl", "--pack", "mine.zip", "--json").json["money"] == 777
    put("mine/pack.toml", started + "health.max = 9")
    assert sim("pack", "build", "mine").exit_code == 2
    put("mine/pack.toml", started + "health.mx = 9")
    assert sim("pack", "build", "mine", "--force").exit_code == 1
    assert Path("mine.zip").read_bytes() == first


def test_a_save_finds_its_packs_where_they_were_or_in_another_computers_mods(sim, monkeypatch):
    digest = sim("run", "play.jsonl", *BOTH, "--save", "slot", "--json").json["digest"]
    assert sim("saves", "show", "slot", "--json").json["digest"] == digest
    monkeypatch.setenv("FARMTALE_HOME", "other")
    before = {it: it.read_bytes() for it in Path("slot").glob("*.*")}
    missing = sim("run", "play.jsonl", "--load", "slot", "--save", "slot")
    assert (missing.exit_code, "the packs 'Rich', 'strong'" in missing.stderr) == (2, True)
    assert {it: it.read_bytes() for it in Path("slot").glob("*.*")} == before
    (install("other") / "rich.zip").rename("other/mods/rich-1.1 (1).zip")
    assert sim("saves", "show", "slot", "--json").json["digest"] == digest
    assert sim("run", "slot/journal-0001.jsonl", "--json").json["digest"] == digest


def test_a_save_keeps_two_packs_that_have_one_name(sim):
    put("twin/strong/pack.toml", RICH.partition("\n")[2])
    sim("run", "play.jsonl", "--pack", "twin/strong", "--pack", "strong", "--save", "slot")
    pack = load_slot(Path("slot")).rulebook.pack
    assert (pack.scenarios["sandbox"].money, points(pack.energy.max)) == (777, 60)


def test_a_saves_mod_that_has_been_broken_is_not_taken_for_missing(sim):
    put("home/mods/file/pack.toml", RICH)
    sim("run", "play.jsonl", "--pack", "file", "--save", "slot")
    put("home/mods/file/pack.toml", RICH + "oops")
    assert "pack.toml:5: not valid TOML" in sim("saves", "show", "slot").stderr


def test_a_log_finds_its_packs_beside_it_or_among_the_mods(sim, monkeypatch):
    sim("run", "play.jsonl", *BOTH, "--save", "slot")
    sim("saves", "export", "slot", "logs/bug.jsonl")
    header = json.loads(Path("logs/bug.jsonl").read_text().partition("\n")[0])
    assert header["pack"] == ["../rich.zip", "../strong"]
    Path("far").mkdir()
    shutil.move("logs", "far/away")
    assert "unknown pack '../rich.zip'" in sim("replay", "far").output
    folder = install("home")
    assert sim("replay", "far").exit_code == 0
    sim("saves", "export", "slot", "far/again.jsonl")
    assert '"pack": ["rich.zip", "strong"]' in Path("far/again.jsonl").read_text()
    shutil.move(folder / "rich.zip", "far/away")
    assert sim("replay", "far/away").exit_code == 0


def test_workers_replay_a_zip_and_leave_no_copy_of_it(sim, monkeypatch):
    Path("scratch").mkdir()
    header = '{"farmtale": 1, "pack": ["../rich.zip", "../strong"], "scenario": "sandbox"}'
    for name in "abc":
        put(f"logs/{name}.jsonl", header + '\n{"expect": {"money": 777}}')
    monkeypatch.setattr(tempfile, "tempdir", str(Path("scratch").resolve()))
    assert sim("replay", "logs", "--workers", "2").exit_code == 0
    assert list(Path("scratch").iterdir()) == []


def test_the_lab_and_the_gym_take_several(sim):
    claim = 'claim = "Rich."\npack = ["rich.zip", "strong"]\nruns = 2\nassert = ["gold >= 777"]'
    put("claim.toml", claim + '\nset = { days = 1, scenario = "sandbox" }')
    assert sim("experiment", "claim.toml", "--workers", "2").exit_code == 0
    assert Setup(["rich.zip", Path("strong")]).label == "rich.zip + strong"
    environment = pytest.importorskip("farmtale_sim.gym.environment")
    (env := environment.FarmtaleEnv(["rich.zip", "strong"], "sandbox")).reset()
    assert env.game.summary()["money"] == 777


def test_an_overlay_that_a_tool_writes_extends_all_of_its_packs(sim):
    sim("pack", "export", *BOTH, "-o", "book.xlsx")
    put("items.csv", "id,price\napple,9")
    assert sim("pack", "verify", "book.xlsx").exit_code == 0
    sim("pack", "import", "items.csv", *BOTH, "-o", "cheap")
    orchard = Path(__file__).parents[2] / "docs/examples/orchard/orchard.tmx"
    assert sim("level", "import", orchard, "-o", "cheap", "--force").exit_code == 0
    shown = sim("pack", "show", "cheap", "--json").json
    assert (shown["items"]["apple"]["price"], shown["energy"]["max"]) == (9, 60)
    assert (shown["scenarios"]["sandbox"]["money"], "orchard" in shown["levels"]) == (777, True)


@pytest.mark.parametrize("place", ["home/mods/mod", "elsewhere/mod"])
def test_another_mod_in_the_place_of_a_saves_own_is_not_taken_for_it(sim, place):
    put(f"{place}/pack.toml", 'name = "Bakers"\n' + STRONG)
    sim("run", "play.jsonl", "--pack", place, "--save", "slot")
    put(f"{place}/pack.toml", 'name = "Dragons"\n' + STRONG)
    with pytest.raises(BadInput, match="was played with the pack 'Bakers'"):
        load_slot(Path("slot"))


def test_a_pack_inside_an_installed_mod_is_not_taken_for_that_mod(sim):
    put("home/mods/big/pack.toml", STRONG)
    put("home/mods/big/hard/pack.toml", 'extend = ".."\nenergy.max = 33')
    sim("run", "play.jsonl", "--pack", "home/mods/big/hard", "--save", "slot")
    assert points(load_slot(Path("slot")).rulebook.pack.energy.max) == 33


def test_the_places_of_a_pack_are_one_record_of_its_latest_rules(sim, monkeypatch):
    monkeypatch.setattr(labels, "MAX_REMEMBERED", 2)
    for n in "123":
        sim("run", "play.jsonl", "--pack", "strong", "--set", f"health.max={n}", "--save", n)
    (record,) = Path("home/pack-places").iterdir()
    assert len(json.loads(record.read_text())) == 2
    assert load_slot(Path("2")).rulebook.pack.health.max == 2


def test_a_mod_that_is_away_keeps_its_tick_and_its_place():
    folder = install("home")
    save_mod_list(ModList(on=("away",), order=("rich.zip", "away", "strong")))
    (mods := Mods()).switch("strong")
    mods.move("strong", -1)
    put(folder / "away/pack.toml", STRONG)
    assert [it.file for it in Mods().on] == ["strong", "away"]


def test_every_mods_plan_of_sounds_is_checked(sim):
    put("strong/looks/sound.toml", 'levels.frm.music = ["hearth"]')
    assert "unknown level 'frm'" in sim("pack", "check", "strong", "rich.zip").stdout


def test_a_zip_that_a_pack_holds_and_extends_is_handed_on_beside_it(sim):
    put("mine/pack.toml", 'extend = "rich.zip"')
    shutil.copy("rich.zip", "mine")
    assert "its players need too, as rich.zip" in sim("pack", "build", "mine", "--rules").stdout
    assert sim("run", "play.jsonl", "--pack", "mine.zip", "--json").json["money"] == 777


@pytest.mark.parametrize("last", ["strong", "out"])
def test_import_does_not_drop_a_pack_that_its_folder_does_not_extend(sim, last):
    put("out/pack.toml", 'extend = "../strong"')
    orchard = Path(__file__).parents[2] / "docs/examples/orchard/orchard.tmx"
    packs = "--pack", "rich.zip", "--pack", last
    result = sim("level", "import", orchard, *packs, "-o", "out", "--force")
    assert (result.exit_code, "extends another pack" in result.stderr) == (2, True)


def test_a_folder_with_a_bundled_packs_name_is_pointed_out_and_not_begun(sim):
    put("blank/pack.toml", STRONG)
    for words in (("pack", "show", "blank"), ("pack", "show", "--pack", "blank")):
        assert "for the folder, write ./blank" in sim(*words).stderr
    assert "name of a bundled pack" in sim("pack", "new", "island").stderr


def test_a_mod_for_any_game_is_checked_and_built_over_island(sim):
    put("any/pack.toml", 'name = "Any"')
    put("any/locales/ja/a.ftl", "speaker-baker = パン屋")
    for result in (sim("pack", "check", "any", "--rules"), sim("pack", "build", "any")):
        assert (result.exit_code, "it was tried on island" in result.stdout) == (0, True)
        assert "no use for" not in result.stdout


def test_a_save_names_its_packs(sim):
    sim("run", "play.jsonl", *BOTH, "--save", "slot")
    assert "played with Rich + strong" in sim("saves", "show", "slot").stdout


def test_an_archive_of_another_kind_is_listed_as_no_zip():
    put("home/mods/old.rar", "Rar!")
    mods = Mods()
    assert ["is not a zip" in str(mods.mod(it).error) for it in mods.files] == [True]
