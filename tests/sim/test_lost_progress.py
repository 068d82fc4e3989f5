"""Ways in which a save could be lost, spliced or changed unasked, as they are typed."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from farmtale_core.storage.saves.writing import SlotWriter
from tests.core.storage.slots import files_of

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD_PACK = "--pack", FIXTURES / "format-1/pack"
NIGHT, HOE = {"cmd": "advance_time", "days": 1}, {"cmd": "hoe", "x": 11, "y": 10}
SOW = (
    {"cmd": "give", "item": "carrot_seed"},
    {"cmd": "sow", "x": 11, "y": 10, "item": "carrot_seed"},
)


def gold(amount):
    return {"cmd": "give_gold", "gold": amount}


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home/saves"


@pytest.fixture
def play(sim, write_log):
    """Begins a save, or goes on in it."""

    def run(slot, *lines, words=(), **header):
        load = ("--load", slot) if Path(slot).exists() else ()
        return sim("run", write_log(*lines, debug=True, **header), *load, "--save", slot, *words)

    return run


@pytest.fixture
def show(sim):
    return lambda slot, *words: sim("saves", "show", slot, "--json", *words).json


def listed(sim, *words):
    return sim("saves", "list", *words, "--json").json["saves"]


def mornings(sim, slot, *words):
    rows = sim("saves", "mornings", slot, "--json", *words).json["mornings"]
    return [(it["occasion"], it["day"], it["money"]) for it in rows]


def test_a_slots_files_loose_among_the_saves_are_no_slot(sim, play, saves):
    play(saves / "farm")
    shutil.copytree(saves / "farm", saves, dirs_exist_ok=True)
    assert [it["name"] for it in listed(sim)] == [it["name"] for it in listed(sim, saves)]
    assert sim("saves", "delete", saves).exit_code == 2
    assert [it["name"] for it in listed(sim)] == ["farm"]


@pytest.mark.parametrize("crowded", [False, True])
def test_deleting_moves_only_a_slots_own_files_to_a_bin(sim, play, show, saves, crowded):
    play(saves / "farm", gold(5), NIGHT)
    own, others = files_of(saves / "farm"), {}
    if crowded:
        play(saves / "farm/inner")
        for name in ("notes.txt", "mornings/photo.png", "snapshots of us.jpg"):
            (saves / "farm" / name).write_text("mine")
        others = {name: it for name, it in files_of(saves / "farm").items() if name not in own}
    assert sim("saves", "delete", "farm").exit_code == 0
    assert (listed(sim), files_of(saves / "farm")) == ([], others)
    assert [it["money"] for it in listed(sim, "--deleted")] == [105]
    assert show(sim("saves", "open", "farm", 1, "--json").json["path"])["money"] == 100
    assert Path(sim("saves", "restore", "farm", "--json").json["path"]) == saves / "farm"
    assert (files_of(saves / "farm"), list((saves / ".bin").iterdir())) == (own | others, [])


def test_a_linked_slot_is_restored_where_the_link_leads_even_from_a_second_name(sim, play):
    play("farm")
    sim("saves", "delete", "farm")
    play("cloud", gold(5))
    Path("farm").symlink_to("cloud")
    own = files_of(Path("cloud"))
    assert sim("saves", "delete", "farm", "--json").json["path"].endswith("farm-2")
    sim("saves", "restore", "farm-2")
    assert files_of(Path("cloud")) == own
    assert sim("saves", "restore", "farm", "--json").json["path"].endswith("farm-2")
    assert files_of(Path("cloud")) == own


def write_pack(toml=""):
    Path("mod").mkdir(exist_ok=True)
    Path("mod/pack.toml").write_text(f'extend = "classic"\n{toml}')
    return "--pack", "mod"


def test_a_kept_value_follows_a_rename_and_is_dropped_only_by_force(sim, play):
    entry = '{ kind = "material", price = 3 }'
    mod = write_pack(f"items.foo = {entry}")
    play("farm", words=(*mod, "--set", "items.foo.price=7"))
    write_pack(f'items.bar = {entry}\nrenames.items.foo = "bar"')
    assert play("farm", words=mod).stderr == ""
    assert listed(sim, "farm")[0]["set"] == {"items.bar.price": 7}
    write_pack()
    refused = play("farm", words=mod)
    assert (refused.exit_code, "--set items.bar.price=7" in refused.stderr) == (2, True)
    assert play("farm", words=(*mod, "--force")).exit_code == 0
    assert listed(sim, "farm")[0]["set"] == {}


def test_saving_under_another_pack_moves_the_save_and_says_so(play):
    play("farm")
    moved = play("farm", words=write_pack())
    assert moved.exit_code == 0
    assert "from the pack 'classic' to 'mod'; `saves mornings` has it" in moved.stderr


def test_the_first_look_at_an_old_save_tells_how_far_it_has_read(sim, monkeypatch):
    monkeypatch.setattr("farmtale_sim.cli.saves.PROGRESS_SECONDS", 0)
    shutil.copytree(FIXTURES / "two-computers/desk", "farm")
    assert "journal: year 1, month 3, day 2" in sim("saves", "mornings", "farm", *OLD_PACK).stderr


@pytest.mark.parametrize("sown", [SOW, ()], ids=["a crop", "a bare plot"])
def test_another_pack_of_the_same_name_must_be_forced_and_loses_nothing(sim, play, show, sown):
    for folder, tile in (("A", "."), ("B", "#")):
        rows = "\n".join("." * 11 + (tile if y == 10 else ".") + "." * 4 for y in range(14))
        Path(folder, "pack").mkdir(parents=True)
        Path(folder, "pack/pack.toml").write_text(
            'extend = "classic"\nscenarios.sandbox.start = { level = "yard", x = 10, y = 10 }\n'
            '[levels.yard]\nlegend = { "." = { terrain = "grass" }, "#" = { terrain = "water" } }\n'
            f"grid = '''\n{rows}\n'''"
        )
    play("farm", HOE, *sown, words=("--pack", "A/pack"))
    before, was = files_of(Path("farm")), show("farm", "--pack", "A/pack")
    assert len(was["plots"]) == 1
    refused = play("farm", words=("--pack", "B/pack"))
    assert (refused.exit_code, "--force" in refused.stderr) == (2, True)
    assert files_of(Path("farm")) == before
    assert play("farm", words=("--pack", "B/pack", "--force")).exit_code == 0
    assert show("farm", "--pack", "A/pack")["plots"] == []
    assert mornings(sim, "farm")[1][0] == "before_change"
    sim("saves", "open", "farm", 2, "back")
    assert show("back", "--pack", "A/pack") == was


def test_a_header_that_names_another_calendar_must_be_forced(play):
    play("farm")
    before, refused = files_of(Path("farm")), play("farm", pack="seasons")
    assert (refused.exit_code, "another calendar" in refused.stderr) == (2, True)
    assert files_of(Path("farm")) == before


def test_values_that_a_game_began_with_last_and_later_ones_do_not(sim, play, show, saves):
    play(saves / "farm", words=("--set", "health.max=70"))
    assert "energy" in play(saves / "farm", HOE, words=("--set", "energy.max=5")).output
    assert show("farm", "--set", "energy.max=5")["energy"] == 4
    assert (show("farm")["energy"], show("farm")["health"]) == (39, 70)
    assert listed(sim)[0]["set"] == {"health.max": 70}
    assert "--set health.max=70" in sim("saves", "list").output


def conflict(*names):
    def sync(ours, theirs):
        for path in (it for it in theirs.iterdir() if it.name.startswith(names)):
            copy = f"{path.stem} (conflicted copy){path.suffix}"
            shutil.copy(path, ours / (copy if (ours / path.name).exists() else path.name))

    return sync


def overwrite(*names):
    def sync(ours, theirs):
        for path in (it for it in theirs.iterdir() if it.name.startswith(names)):
            shutil.copy(path, ours)

    return sync


SYNCS = {
    "a conflicted snapshot": conflict("snapshot"),
    "a conflicted journal": conflict("journal"),
    "all conflicted": conflict("snapshot", "previous", "journal"),
    "their snapshot": overwrite("snapshot"),
    "their journal": overwrite("journal"),
}


def both_lines(sim, show, *words):
    """The gold in each slot, once they are apart."""
    assert "another line of play" in sim("saves", "show", "farm", *words).stderr
    (other,) = sim("saves", "split", "farm", "--json", *words).json["paths"]
    assert [sim("saves", "show", it, *words).stderr for it in ("farm", other)] == ["", ""]
    return sorted(show(slot, *words)["money"] for slot in ("farm", other))


@pytest.mark.parametrize("sync", SYNCS)
def test_two_lines_of_play_in_one_folder_become_two_slots(sim, play, show, sync):
    play("farm")
    shutil.copytree("farm", "theirs")
    play("farm", gold(100))
    play("theirs", gold(200), gold(200))
    SYNCS[sync](Path("farm"), Path("theirs"))
    assert "2 lines of play" in sim("saves", "list", "farm").output
    assert both_lines(sim, show) == [200, 500]


@pytest.mark.parametrize(("theirs", "their_gold"), [("laptop", 320), ("laptop-later", 520)])
@pytest.mark.parametrize("sync", SYNCS)
def test_so_do_two_lines_of_format_1(sim, show, sync, theirs, their_gold):
    shutil.copytree(FIXTURES / "two-computers/desk", "farm")
    SYNCS[sync](Path("farm"), FIXTURES / "two-computers" / theirs)
    assert both_lines(sim, show, *OLD_PACK) == [220, their_gold]


@pytest.mark.parametrize("sync", SYNCS)
@pytest.mark.parametrize("format_1", [False, True])
def test_a_copy_that_is_merely_further_on_is_the_same_line(sim, play, show, sync, format_1):
    if format_1:
        shutil.copytree(FIXTURES / "two-computers/laptop", "farm")
        shutil.copytree(FIXTURES / "two-computers/laptop-later", "theirs")
    else:
        play("farm", gold(220), words=OLD_PACK)
        play(shutil.copytree("farm", "theirs"), gold(200), words=OLD_PACK)
    SYNCS[sync](Path("farm"), Path("theirs"))
    if format_1 and "snapshot" in sync:  # it names no sitting, and its journal has not come
        assert both_lines(sim, show, *OLD_PACK) == [320, 520]
    else:
        assert "another line" not in play("farm", gold(1), words=OLD_PACK).stderr
        assert (show("farm", *OLD_PACK)["money"], listed(sim, "farm")[0]["other_lines"]) == (521, 0)


def test_playing_on_splits_the_lines_and_says_so(play, show):
    play("farm")
    play(shutil.copytree("farm", "theirs"), gold(200))
    play("farm", gold(100))
    conflict("snapshot")(Path("farm"), Path("theirs"))
    assert "is now the save" in play("farm", gold(1)).stderr
    assert (show("farm")["money"], show("farm-2")["money"]) == (201, 300)


@pytest.mark.parametrize("slot", ["farm", "new"])
def test_a_run_whose_reader_leaves_saves_nothing_and_says_so(play, write_log, slot):
    play("farm")
    log = write_log(*[gold(1)] * 5000, debug=True)
    before, load = files_of(Path()), ["--load", slot] * (slot == "farm")
    words = [sys.executable, "-m", "farmtale_sim", "run", log, *load, "--save", slot, "--events"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert b"nothing was saved" in process.stderr.read()
    assert (process.returncode != 0, files_of(Path())) == (True, before)


def test_a_slot_that_cannot_be_read_is_listed_with_the_cause(sim, play, saves, monkeypatch):
    for name in ("linked", "locked", "newer"):
        play(saves / name)
    (saves / "linked/shortcut").symlink_to("nowhere")
    (saves / "newer/snapshot.json").write_text('{"farmtale_save": 99}')

    def scandir(path, real=os.scandir):
        if Path(path).name == "locked":
            raise PermissionError(13, "Permission denied")
        return real(path)

    monkeypatch.setattr(os, "scandir", scandir)
    causes = {it["name"]: it["trouble"] for it in listed(sim)}
    for name, cause in (("linked", "a link"), ("locked", "denied"), ("newer", "newer Farmtale")):
        assert cause in causes[name]


def test_the_last_played_comes_first_though_the_clock_goes_back(sim, play, saves, monkeypatch):
    for name, year in (("one", 50), ("two", 40), ("three", 30), ("one", 20)):
        monkeypatch.setattr(time, "time_ns", lambda year=year: year * 365 * 86400 * 10**9)
        play(saves / name)
        assert listed(sim)[0]["name"] == name


def test_any_morning_opens_as_a_new_slot_and_the_old_one_is_left_alone(sim, play, show, saves):
    play(saves / "farm", gold(1), NIGHT, gold(2), NIGHT, gold(4))
    before = files_of(saves / "farm")
    assert mornings(sim, "farm") == [
        ("began", 1, 100),
        ("morning", 2, 101),
        ("morning", 3, 103),
        ("saved", 3, 107),
    ]
    made = Path(sim("saves", "open", "farm", 2, "--json").json["path"])
    play("straight", gold(1), NIGHT)
    assert (made.parent, show(made)) == (saves, show("straight"))
    assert play(made, gold(50)).stderr == ""
    assert (mornings(sim, made), files_of(saves / "farm")) == (
        [("began", 2, 101), ("saved", 2, 151)],
        before,
    )
    assert "1 to 4, not 5" in sim("saves", "open", "farm", 5).stderr
    assert "already exists" in sim("saves", "open", "farm", 1, "straight").stderr


def test_a_save_of_format_1_has_its_mornings_before_and_after_it_is_played_on(sim, play, show):
    before = files_of(shutil.copytree(FIXTURES / "two-computers/desk", Path("farm")))
    assert "needs the --pack" in sim("saves", "mornings", "farm").stderr
    assert mornings(sim, "farm", "--pack", "seasons")[1][::2] == ("replayed", 110)
    old = [("began", 1, 100), ("morning", 2, 110), ("morning", 3, 120)]
    old += [("saved", 3, 120), ("saved", 3, 220)]
    assert mornings(sim, "farm", *OLD_PACK) == old
    sim("saves", "open", "farm", 3, "then")
    assert (show("then", *OLD_PACK)["money"], files_of(Path("farm"))) == (120, before)
    assert play("farm", NIGHT, words=OLD_PACK).stderr == ""
    assert mornings(sim, "farm") == [*old, ("morning", 4, 220)]
    assert sim("saves", "export", "farm", "--json", *OLD_PACK).json["commands"] == 7


def test_a_run_that_is_in_the_journal_is_not_reported_as_unsaved(play, show, monkeypatch):
    def snapshot(writer, encoded, real=SlotWriter.snapshot):
        if writer.slot.name == "farm":
            raise OSError(28, "No space left on device")
        real(writer, encoded)

    play("farm")
    monkeypatch.setattr(SlotWriter, "snapshot", snapshot)
    assert (play("farm", gold(1)).exit_code, show("farm")["money"]) == (0, 101)
