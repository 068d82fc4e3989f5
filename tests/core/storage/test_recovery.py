"""Opening a slot whose files are damaged, too new, or not to be trusted."""

import os
import shutil

import attrs
import pytest

from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.journal import sealed
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.rulebook import rulebook_for
from tests.core.storage.slots import told

JOURNAL = "journal-0002.jsonl"


@pytest.fixture
def played(desk):
    """Two snapshots, and three commands that only the journal holds."""
    desk.begin("hoe 5 4; give carrot_seed 5").close()
    desk.resume("sow 5 4 carrot_seed; water 5 4").saver.snapshot()
    for line in ("advance_time 900", "hoe 4 4", "hoe 6 4"):
        desk.play(line).saver.flush()
    desk.crash()
    return desk


def cuts(content):
    return [content[:size] for size in {*range(0, len(content), 17), len(content) - 2}]


def flips(content):
    places = range(0, len(content), 13)
    return [content[:n] + bytes([content[n] ^ 1 << n % 8]) + content[n + 1 :] for n in places]


@pytest.mark.parametrize("damage", [cuts, flips])
@pytest.mark.parametrize("name", [slot_files.SNAPSHOT, slot_files.PREVIOUS, JOURNAL])
def test_a_slot_opens_with_any_one_file_damaged(played, name, damage):
    for content in damage(played.files()[name]):
        (played.slot / name).write_bytes(content)
        before, loaded = played.files(), played.load()
        digest = loaded.timeline.game.digest()
        if name == JOURNAL:
            assert digest in played.had[-4:]
            unseen = damage is cuts and content.endswith(b"\n")
            assert digest == played.had[-1] or unseen or told(loaded) == ["journal_damaged"]
        else:
            assert (digest, told(loaded)) == (played.had[-1], ["snapshot_damaged"])
        assert played.files() == before, "reading changes nothing"


@pytest.mark.parametrize("name", [slot_files.SNAPSHOT, slot_files.PREVIOUS, JOURNAL])
def test_a_damaged_file_is_kept_and_the_slot_is_whole_again(played, name):
    kept = []
    for size in (-5, -6):
        name = max(played.slot.glob("journal*")).name if name.startswith("journal") else name
        kept.append(played.files()[name][:size])
        (played.slot / name).write_bytes(kept[-1])
        assert name in played.load().notices[0].text
        played.resume("advance_time 1").close()
        assert (played.opens_to(), told(played.load())) == (played.had[-1], [])
    assert set(kept) <= set(played.files().values())


def test_the_journal_alone_opens_a_slot(played):
    for name in (slot_files.SNAPSHOT, slot_files.PREVIOUS):
        (played.slot / name).write_bytes(b"")
    assert played.opens_to() == played.had[-1]
    for path in played.slot.glob("journal*"):
        path.write_bytes(b"")
    assert played.opens_to() == played.had[2], "where the first sitting ended"
    shutil.rmtree(played.slot / slot_files.MORNINGS)
    with pytest.raises(BadInput, match="every snapshot in this save is damaged"):
        played.load()


def test_a_later_segment_that_cannot_be_read_is_reported(played):
    (played.slot / "journal-0003.jsonl").write_bytes(b'{"farmt')
    assert told(played.load()) == ["journal_damaged"]


@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", os.mkdir)])
def test_a_snapshot_that_is_no_file_counts_as_damaged(played, make):
    (played.slot / slot_files.SNAPSHOT).unlink()
    make(played.slot / slot_files.SNAPSHOT)
    assert told(played.load()) == ["snapshot_damaged"]
    played.resume().close()


@pytest.mark.parametrize("part", ["file", "state", "journal"])
def test_a_save_from_a_newer_version_is_refused_untouched(played, part):
    path = played.slot / slot_files.SNAPSHOT
    save = fmt.read_save(path)
    if part == "file":
        path.write_text('{"farmtale_save": 3, "anything": "else"}')
    elif part == "state":
        path.write_bytes(fmt.encode_save(attrs.evolve(save, state={"format": 2})))
    else:
        (played.slot / "journal-0003.jsonl").write_bytes(sealed(['{"farmtale": 2}\n']))
    before = played.files()
    with pytest.raises(fmt.TooNew, match="newer Farmtale"):
        played.load()
    assert played.files() == before


def test_damage_to_the_version_is_not_taken_for_a_newer_save(played):
    path = played.slot / slot_files.SNAPSHOT
    path.write_bytes(path.read_bytes().replace(b'"farmtale_save":2', b'"farmtale_save":6'))
    assert (played.opens_to(), told(played.load())) == (played.had[-1], ["snapshot_damaged"])


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: b"\xef\xbb\xbf" + text,
        lambda text: text.replace(b"\n", b" \r"),
        lambda text: text.rstrip(),
        lambda text: text + b"\n\n",
    ],
    ids=["crlf", "bom", "spaces and cr", "no last line end", "blank lines"],
)
def test_a_slot_that_git_or_an_editor_has_rewritten_opens_whole(played, rewrite):
    rewritten = set()
    for _ in range(2):
        for path in set(slot_files.save_files(played.slot)) - rewritten:
            path.write_bytes(rewrite(path.read_bytes()))
            rewritten.add(path)
        assert (played.opens_to(), told(played.load())) == (played.had[-1], [])
        played.resume("advance_time 1").crash()
    assert played.saver.split_off == []


@pytest.mark.parametrize("label", ["mine", "./mine", "custom:mine", "../packs/classic"])
def test_a_pack_folder_is_never_taken_from_a_save(tmp_path, monkeypatch, label):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "pack.toml").write_text('extend = "classic"')
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInput, match="give its folder with --pack"):
        rulebook_for(label, {}, PackChoice(), tmp_path)
    book = rulebook_for("classic", {"extend": label}, PackChoice(), tmp_path)
    assert (book.source.folders, book.dropped) == (PackChoice().source().folders, {"extend": label})


@pytest.mark.parametrize("name", ["snapshot.json.tmp", "lock", "journal-0002.jsonl"])
def test_a_slot_that_holds_a_link_is_refused(played, tmp_path, name):
    (played.slot / name).unlink(missing_ok=True)
    (played.slot / name).symlink_to(tmp_path / "diary.txt")
    with pytest.raises(BadInput, match="may not hold a link"):
        load_slot(played.slot)
