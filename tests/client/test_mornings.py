"""Getting play back in the window: mornings, the bin, changed packs and mixed-up files."""

import re
import shutil
from pathlib import Path
from threading import Event

import attrs
import pytest
from PIL import Image

from farmtale_client.hud.gauges import date_line
from farmtale_client.panels import mornings
from farmtale_core import commands as c
from farmtale_core.storage.saves.format import read_save
from farmtale_core.storage.saves.kept import kept_in
from farmtale_core.storage.saves.slots import list_slots
from tests.client.proofreading import Proof
from tests.client.stage import colours_in
from tests.core.storage.slots import files_of


def farm_of(launch, days, **options):
    """Each day brings one gold. Returns the slot, and the digest of each morning."""
    house, digests = launch(**options), []
    house.begin_on_the_farm()
    house.do(c.Give("wood", 20))
    for _ in range(days):
        house.do(c.GiveGold(1), c.AdvanceTime(days=1))
        digests.append(house.playthrough.game.digest())
    slot = house.playthrough.saver.slot
    house.close()
    return slot, digests


def said(house):
    proof = Proof.of(house)
    assert proof.faults() == []
    return " ".join(proof.said)


@pytest.mark.parametrize(
    "presses",
    [
        None,
        ["right", "enter", "down", "enter"],
        ["pad_right", "pad_a", "pad_down", "pad_a"],
    ],
    ids=["mouse", "keys", "gamepad"],
)
def test_a_past_morning_opens_as_a_new_slot_and_the_old_is_left_alone(launch, presses):
    slot, digests = farm_of(launch, 3)
    house, before = launch(), files_of(slot)
    house.choose("title-load")
    house.tap(*presses) if presses else house.choose("mornings 0", "load 1")
    assert house.playthrough.game.digest() == digests[-2]
    house.close()
    assert (len(list_slots()), files_of(slot)) == (2, before)


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_each_morning_shows_its_date_and_picture_and_a_month_can_be_skipped(launch, language):
    farm_of(launch, 33)
    house = launch()
    house.ctx.change_settings(language=language)
    house.choose("title-load", "mornings 0")
    house.ctx.atlas.patches.clear()
    house.run(0.4)
    photos = [it for *_, it in house.ctx.atlas.patches if it.shape[:2] == (135, 240)]
    assert [colours_in(it) > 10 for it in photos] == [True] * 3
    first = said(house)
    house.choose("mornings-leap")
    assert (house.panel.page, said(house) != first) == (10, True)


def test_the_window_goes_on_while_an_old_journal_is_read(launch, monkeypatch):
    farm_of(launch, 1)
    go, real = Event(), mornings.read_past

    def held_up(*args):
        go.wait(60)
        return (yield from real(*args))

    monkeypatch.setattr(mornings, "read_past", held_up)
    house = launch()
    house.choose("title-load", "mornings 0")
    assert "Reading the journal" in said(house)
    go.set()
    while house.panel.is_reading:
        house.run(0.1)
    assert "The start" in said(house)


def test_the_latest_mornings_are_shown_while_earlier_ones_are_read(launch, monkeypatch):
    slot, _ = farm_of(launch, 4)
    go, real = Event(), mornings.read_past

    def slowly(slot, choice, so_far, reached):
        past = yield from real(slot, choice, None, lambda _: None)
        reached(past.line(past.mornings[1]).start)
        so_far(attrs.evolve(past, mornings=past.mornings[-2:]))
        return go.wait(60) and past

    monkeypatch.setattr(mornings, "read_past", slowly)
    house = launch()
    house.choose("title-load", "mornings 0")
    assert (house.panel.count, "Reading the journal" in said(house)) == (2, True)
    assert house.panel.date_of(read_save(sorted(kept_in(slot / "mornings"))[1].path)) in said(house)
    go.set()
    while house.panel.is_reading:
        house.run(0.1)
    assert (house.panel.pages, "Reading the journal" in said(house)) == (2, False)


def test_an_exported_save_is_imported_as_a_new_one_and_any_other_file_is_refused(launch, home):
    slot, digests = farm_of(launch, 1)
    house = launch()
    house.choose("title-load", "export 0")
    (file,) = (home / "exports").iterdir()
    assert house.panel.detail == str(file)
    card = list_slots()[0].card
    assert file.name == f"farmtale-{card.season}-{card.day}-year-{card.year}.farmtale"
    house.receive(slot / "snapshot.json")
    assert "could not be opened as a save" in house.panel.text
    house.receive(file)
    assert {it.name for it in house.panel.widgets()} == {"menu-later", "saves-play"}
    house.tap("space")
    assert house.destination == "Saving as save 2"
    assert (house.playthrough.game.digest(), len(list_slots())) == (digests[-1], 2)
    assert house.playthrough.saver.slot != slot


def test_a_deleted_save_is_restored_even_in_a_later_sitting(launch):
    slot, _ = farm_of(launch, 1)
    before = files_of(slot)
    launch().choose("title-load", "delete 0", "saves-delete")
    house = launch()
    house.choose("title-load")
    assert ("Deleted saves" in said(house), slot.exists()) == (True, False)
    house.choose("restore 0")
    assert files_of(slot) == before
    house.tap("escape")
    house.choose("title-continue")
    assert house.playthrough.saver.slot == slot


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_the_game_asks_before_a_changed_pack_moves_anything(launch, language):
    slot, digests = farm_of(launch, 1)
    before = files_of(slot)
    house = launch(overrides={"inventory.stack": 1, "inventory.bag": 1})
    house.ctx.change_settings(language=language)
    house.choose("title-continue")
    words, asked = house.ctx.words, house.panel.text
    assert words.name("item", "wood") in asked
    assert words.name("level", "farm") in asked
    assert words.say("recovery-calendar_changed") not in asked
    assert language == "en" or not re.search("[a-z]", house.panel.text + house.panel.detail)
    said(house)
    house.tap("enter")
    assert (house.playthrough, files_of(slot)) == (None, before)
    house.choose("title-continue", "saves-fit")
    assert house.summary["items"].get("wood", 0) < 20
    house.close()
    house = launch()
    house.choose("title-load", "mornings 0", "load 1")
    assert house.playthrough.game.digest() == digests[-1]


def test_load_shows_the_values_that_last_and_the_others_end_with_the_sitting(launch):
    farm_of(launch, 0, overrides={"health.max": 70})
    house = launch(overrides={"energy.max": 5})
    house.choose("title-continue")
    assert house.summary["energy"] == 5
    house.close()
    house = launch()
    house.choose("title-load")
    assert ("health.max=70" in said(house), "energy" in said(house)) == (True, False)
    house.choose("load 0")
    assert (house.summary["energy"], house.summary["health"]) == (40, 70)


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_the_title_tells_of_a_conflicted_copy_and_lists_both_games(launch, language):
    (ours, _), (theirs, _) = farm_of(launch, 1), farm_of(launch, 2)
    shutil.copy(theirs / "snapshot.json", ours / "snapshot (conflicted copy).json")
    shutil.rmtree(theirs)
    house = launch()
    house.ctx.change_settings(language=language)
    assert house.panel.title == "saves-split-title"
    assert "3" in said(house)
    first, second = sorted(it.card.money for it in list_slots())
    assert second == first + 1


def test_the_directions_reach_every_widget_and_go_from_save_to_save(launch):
    slot, _ = farm_of(launch, 33)
    for name in "abcd":
        shutil.copytree(slot, slot.with_name(name))
    house = launch()
    house.choose("title-load", "delete 0", "saves-delete")

    def walk(*presses):
        return [house.tap(it) or house.panel.focused.name for it in presses]

    assert walk(*["down"] * 7) == [
        "load 1",
        "load 2",
        "menu-page",
        "saves-bin",
        "saves-import",
        "menu-back",
        "load 0",
    ]
    assert walk("right", "down", "down", "left", "right") == [
        "mornings 0",
        "export 0",
        "delete 0",
        "load 0",
        "mornings 0",
    ]
    house.tap("enter", "right")
    assert house.panel.page == 1
    assert walk(*["up"] * 3) == ["menu-back", "mornings-leap", "menu-page"]


@pytest.fixture
def mod(tmp_path):
    (tmp_path / "mod").mkdir()
    (tmp_path / "mod/pack.toml").write_text('extend = "classic"\nhealth.max = 70')
    return str(tmp_path / "mod")


def test_a_save_moves_to_another_pack_only_if_the_player_says_so(launch, mod):
    farm_of(launch, 0)
    for answer, pack in [("keep", "classic"), ("move", "custom:mod")]:
        house = launch(pack=mod)
        house.choose("title-continue")
        assert "Move it to “mod”?" in said(house)
        house.choose(f"saves-pack-{answer}")
        house.close()
        assert list_slots()[0].pack == pack


def test_the_state_before_a_change_of_rules_keeps_the_picture_of_that_time(launch, mod):
    slot, _ = farm_of(launch, 0, pack=mod)
    Image.new("RGB", (240, 135), "red").save(slot / "thumbnail.png")
    Path(mod, "pack.toml").write_text('extend = "classic"')
    house = launch(pack=mod)
    house.choose("title-continue")
    house.show_title()
    house.choose("title-load", "mornings 0")
    house.ctx.atlas.patches.clear()
    house.run(0.4)
    photos = [it for *_, it in house.ctx.atlas.patches if it.shape[:2] == (135, 240)]
    assert [colours_in(it) == 1 for it in photos] == [False, True, False]


def test_a_copied_folder_is_marked_as_one(launch):
    slot, _ = farm_of(launch, 0)
    shutil.copytree(slot, f"{slot} (conflicted copy)")
    house = launch()
    house.choose("title-load")
    assert [said(house).count(it) for it in ("(copy)", "(conflicted copy)")] == [1, 1]


@pytest.mark.slow
def test_emptying_the_bin_asks_first_and_erases_only_the_deleted_saves(launch, home):
    gone, kept = (farm_of(launch, 0)[0] for _ in range(2))
    house = launch()
    house.choose("title-load", "delete 1", "saves-delete", "saves-bin", "saves-empty")
    assert "cannot be brought back" in said(house)
    house.tap("escape")
    (note := home / "saves/.bin" / gone.name / "note.txt").write_text("mine")
    house.choose("saves-empty", "saves-empty")
    assert list((home / "saves/.bin").rglob("*")) == [note.parent, note]
    assert ([it.path for it in list_slots()], house.panel.count) == ([kept], 1)
    assert "Deleted saves" not in said(house)


@pytest.mark.slow
def test_load_gives_an_island_save_the_date_that_its_clock_shows(launch):
    house = launch(pack="island")
    house.begin("farm")
    house.playthrough.keep()
    day = date_line(house.ctx, house.playthrough.world).partition(" · ")[0]
    house.show_title()
    house.choose("title-load")
    assert f"Year 1 · {day} · " in said(house)
