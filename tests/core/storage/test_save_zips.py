"""A save as one file."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from farmtale_core import BadInput
from farmtale_core.commands import GiveGold
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.save_zips import unzip_save, zip_save


def files_of(slot):
    files = (it for it in slot.rglob("*") if it.is_file() and it.name != "lock")
    return {it.relative_to(slot): it.read_bytes() for it in files}


@pytest.mark.parametrize("by_hand", [False, True])
def test_it_carries_the_whole_save_and_nothing_else(desk, tmp_path, by_hand):
    desk.begin("advance_time days=1")
    desk.saver.close()
    own, file = files_of(desk.slot), tmp_path / "farm.zip"
    (desk.slot / "sitecustomize.py").write_text("raise SystemExit")
    if by_hand:
        shutil.make_archive(tmp_path / "farm", "zip", tmp_path, desk.slot.name)
    else:
        file.write_bytes(zip_save(desk.slot))
    slot = unzip_save(file, tmp_path / "new")
    assert files_of(slot) == own
    assert load_slot(slot).timeline.game.digest() == desk.had[-1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("../snapshot.json", "leads out"), ("pack.toml", "holds no save"), ("snapshot.json", "")],
)
def test_a_file_that_is_no_save_is_refused_by_name_and_makes_no_slot(tmp_path, name, cause):
    with ZipFile(file := tmp_path / "farm.farmtale", "w") as archive:
        archive.writestr(name, "{}")
    with pytest.raises(BadInput, match=rf"farm\.farmtale: .*{cause}"):
        unzip_save(file, tmp_path / "new")
    assert list(tmp_path.iterdir()) == [file]


def test_an_autosave_while_it_is_zipped_leaves_no_snapshot_ahead_of_its_journal(
    desk, tmp_path, monkeypatch
):
    desk.begin("give_gold 1")
    desk.saver.save()
    read, saved = Path.read_bytes, []

    def read_and_play_on(path):
        content = read(path)
        if path.suffix == ".jsonl" and not saved:
            saved.append(desk.timeline.game.digest())
            desk.timeline.play(GiveGold(5))
            desk.saver.save()
        return content

    monkeypatch.setattr(Path, "read_bytes", read_and_play_on)
    (file := tmp_path / "farm.zip").write_bytes(zip_save(desk.slot))
    assert [load_slot(unzip_save(file, tmp_path / "new")).timeline.game.digest()] == saved
