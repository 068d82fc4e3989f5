"""What any released version stored still opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from farmtale_core.engine import snapshot
from farmtale_core.storage import baselines, logs
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves import format as saves
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.mornings import past_of
from farmtale_core.storage.saves.slot_files import SNAPSHOT
from farmtale_sim.replay.from_save import export
from farmtale_sim.replay.results import Replayer

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = sorted(FIXTURES.glob("format-*"))
PACK = FIXTURES / "format-1/pack"
"""Format 2 is of saves alone, and its saves were played under the same pack."""
ISLAND = FIXTURES / "island"
SAVES = [
    *(
        pytest.param(it, PACK, "classic", id=it.name)
        for it in sorted(FIXTURES.glob("format-*/*-save"))
    ),
    *(
        pytest.param(it, ISLAND / "pack", "island", id=f"island-{it.name}", marks=pytest.mark.slow)
        for it in (ISLAND / "story-save", ISLAND / "farm-save")
    ),
]
each_save = pytest.mark.parametrize(("slot", "frozen_pack", "bundled_pack"), SAVES)


def held(slot):
    return json.loads((slot.parent / "expected.json").read_text())[slot.name]


def test_every_format_has_been_frozen():
    latest = max(module.FORMAT for module in (snapshot, baselines, logs, saves))
    assert [folder.name for folder in FORMATS] == [f"format-{n + 1}" for n in range(latest)]


@pytest.mark.parametrize(
    "log",
    [
        *FIXTURES.glob("format-*/story.jsonl"),
        pytest.param(ISLAND / "play.jsonl", marks=pytest.mark.slow),
    ],
    ids=lambda log: log.parent.name,
)
def test_a_frozen_log_matches_its_baseline_under_its_frozen_pack(log):
    result = Replayer().check(log)
    assert result.ok, result.text()


@each_save
def test_a_frozen_save_opens_to_the_same_digest_under_its_frozen_pack(
    slot, frozen_pack, bundled_pack, tmp_path
):
    loaded = load_slot(slot, PackChoice(str(frozen_pack)))
    assert saves.rules_hash(loaded.timeline.game.pack) == saves.read_save(slot / SNAPSHOT).rules
    assert loaded.timeline.game.digest() == held(slot)["digest"]
    export(loaded, tmp_path / "history.jsonl")
    assert Replayer().check(tmp_path / "history.jsonl").ok


@each_save
def test_a_frozen_save_opens_whole_under_today_s_pack(slot, frozen_pack, bundled_pack):
    summary = load_slot(slot, PackChoice(bundled_pack)).timeline.game.summary()
    expected = {key: value for key, value in held(slot).items() if key != "digest"}
    assert {key: summary[key] for key in expected} == expected


@each_save
def test_every_morning_of_a_frozen_save_opens(
    slot, frozen_pack, bundled_pack, tmp_path, monkeypatch
):
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path))
    choice = PackChoice(str(frozen_pack))
    past = past_of(slot, choice)
    opened = [load_slot(past.branch(it, tmp_path / it.path.name), choice) for it in past.mornings]
    ticks = [it.timeline.game.state.tick for it in opened]
    assert (ticks, len(ticks) > 1, past.unplayed) == (sorted(ticks), True, [])
    assert [it.notices for it in opened] == [[]] * len(opened)


def test_a_frozen_log_and_save_find_their_several_packs(tmp_path, monkeypatch):
    folder = FIXTURES / "several-packs"
    assert Replayer().check(folder / "play.jsonl").ok
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path))
    shutil.copytree(PACK, shutil.copytree(folder / "mods", tmp_path / "mods") / "pack")
    loaded = load_slot(folder / "save")
    summary = loaded.timeline.game.summary()
    assert (summary["money"], loaded.rulebook.pack.health.max, loaded.notices) == (777, 70, [])
