"""Every option that takes a path is listed here, and held to the rules for its kind."""

import ast
import errno
import io
import json
import os
import shutil
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from farmtale_core import commands
from tests.programs.walking import COMMANDS, put, run, takes_path

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
HEADER = '{"farmtale": 1, "scenario": "sandbox"}\n{"cmd": "advance_time", "minutes": 1}\n'
FAILING = HEADER + '{"expect": {"money": 1}}\n'
FALSE_CLAIM = 'claim = "Riches."\nruns = 1\nassert = ["gold > 99999"]\nset.days = 1'
QUICK = "--days 1 --runs 2 --workers 1"
STUDIES = {
    "audit": "audit --pack seasons",
    "compare": f"compare --b energy.max=9 {QUICK}",
    "crops": "crops --days 1",
    "experiment": "experiment claim.toml",
    "limit": "limit --days 1",
    "payback": "payback --only axe --days 1 --runs 2",
    "playtest": "playtest a.jsonl --runs 0",
    "simulate": f"simulate {QUICK}",
    "sweep": f"sweep --vary energy.max=9,10 {QUICK}",
    "tune": f"tune --vary energy.max=9,10 --target 'gold>=0' {QUICK}",
}

WRITES = {  # a command line, and a file that it writes
    **{
        f"{name}: {kind}": (f"{line} --{kind} out/a.{kind}", f"out/a.{kind}")
        for name, line in STUDIES.items()
        for kind in ("csv", "html")
    },
    "farmtale: picture": ("farmtale --watch a.jsonl --screenshot out/a.png", "out/a.png"),
    "farmtale: record": ("farmtale --scenario sandbox --record out/a.jsonl", "out/a.jsonl"),
    "forest: record": ("forest --strategy rush --record out/a.jsonl", "out/a.baseline"),
    "level export: out": ("level export cabin -o out/a.tmx", "out/a.tmx"),
    "level import: out": ("level import map/orchard.tmx -o out", "out/levels/orchard.toml"),
    "pack art: folder": ("pack art mod a --like wood", "mod/art/a.png"),
    "pack build: out": ("pack build mod -o out/a.zip", "out/a.zip"),
    "pack export: out": ("pack export -o out", "out/trees.csv"),
    "pack new: folder": ("pack new out", "out/pack.toml"),
    "pack import: out": ("pack import items.csv -o out", "out/pack.toml"),
    "pack translate: out": ("pack translate ja blank -o out/a.ftl", "out/a.ftl"),
    "replay: junit": ("replay a.jsonl --junit out/pom.xml", "out/pom.xml"),
    "saves export: log": ("saves export slot out/a.jsonl", "out/a.baseline"),
    "saves export: out": ("saves export slot -o out/a.jsonl", "out/a.jsonl"),
    "saves zip: file": ("saves zip slot out/a.farmtale", "out/a.farmtale"),
    "scene set: out": ("scene set a.tscn . visible false -o out/a.tscn", "out/a.tscn"),
    "shrink: out": ("shrink failing.jsonl -o out/a.jsonl", "out/a.jsonl"),
    "story: graph": ("story --graph out/logo.svg", "out/logo.svg"),
    "tune: out": (f"{STUDIES['tune']} --out out", "out/pack.toml"),
}
ADDS = {  # under a free name, where this one is taken
    "audit: logs": (
        "audit --pack seasons --set items.wood.sell_price=4 --logs out",
        "out/arbitrage-wood.jsonl",
    ),
    "fuzz: out": ("fuzz --scenario sandbox --commands 200 --out out", "out/seed0.jsonl"),
    "simulate: logs": (f"simulate {QUICK} --logs out", "out/seed0.jsonl"),
}
SEARCHES = {  # a command line, and a file that fails it
    "experiment: paths": ("experiment found --workers 1", "C.TOML", FALSE_CLAIM),
    "pack import: sheet": ("pack import found", "ITEMS.CSV", "id,price\napple,dear"),
    "pack verify: sheet": ("pack verify found", "ITEMS.CSV", "id,price\napple,99"),
    "playtest: paths": ("playtest found --runs 0", "B.JSONL", "{"),
    "replay: paths": ("replay found", "B.JSONL", FAILING),
}
READS = (
    *(f"{name}: log" for name in ("console", "run", "shrink", "story")),
    *("farmtale: watch", "level import: maps", "level import: mapping", "*: root"),
    *("pack build: folder", "scene check: files", "scene dump: file", "saves unzip: file"),
)
EDITS = {  # a command line, and the file that it reads and writes again
    "scene set: file": ("scene set a.tscn . visible false -o a.tscn", "a.tscn"),
}
MAKES_SLOTS = {  # in the folder `out`
    "run: save": "run a.jsonl --save out",
    "saves open: new": "saves open slot 1 out",
    "saves unzip: new": "saves unzip slot.farmtale out",
}
SLOTS = ("fuzz: load", "run: load", "saves *: slot", "saves *: slots", "saves list: within")
LIKE_A_SAVES = (".draft/notes", ".farmtale-mine.tmp/a", "previous_results.json", "mornings/a.txt")
A_SAVES = ("snapshot.json", "snapshot.json.tmp", "journal-0001.jsonl", "lock", "thumbnail.png")
NEVER_FORCED = ("farmtale: record", "pack new: folder")
# The window needs a screen to get as far as writing, and the studies all write by the same code.
WRITTEN_HERE = [
    name
    for name in WRITES
    if name not in NEVER_FORCED
    and not name.startswith("farmtale")
    and (name.startswith("crops") or not name.endswith(("csv", "html")))
]
THEIRS = "# A stranger's\n"


def prepare(line):
    put("a.jsonl", HEADER + '{"expect": {"refused": null}}')
    put("failing.jsonl", FAILING)
    put("claim.toml", FALSE_CLAIM)
    put("mod/pack.toml", 'extend = "classic"')
    put("items.csv", "id,price\napple,9")
    put("a.tscn", '[gd_scene format=3]\n\n[node name="A" type="Node2D"]\n')
    shutil.copytree(ROOT / "docs/examples/orchard", "map")
    if " slot " in line:
        assert run("run a.jsonl --save slot").exit_code == 0
    if "slot.farmtale" in line:
        assert run("run a.jsonl --save slot").exit_code == run("saves zip slot").exit_code == 0


def held(folder="."):
    return {it: it.is_file() and it.read_bytes() for it in Path(folder).rglob("*")}


def forced(name, line):
    offered = any(it.name == "force" for it in COMMANDS[name.partition(":")[0]].params)
    return line + " --force" * (offered and name not in NEVER_FORCED)


def failing(error):
    def fail(*_):
        raise error

    return fail


def test_every_option_that_takes_a_path_is_listed():
    taken = {
        f"{name}: {it.name}"
        for name, command in COMMANDS.items()
        for it in command.params
        if takes_path(it)
    }
    exact = {*WRITES, *ADDS, *SEARCHES, *EDITS, *MAKES_SLOTS}
    unlisted = {it for it in taken - exact if not any(fnmatchcase(it, p) for p in READS + SLOTS)}
    assert not unlisted, "say above whether each writes, adds, edits, searches or only reads"
    assert exact <= taken


@pytest.mark.parametrize("name", WRITES)
def test_a_strangers_file_is_not_replaced(name):
    line, file = WRITES[name]
    prepare(line)
    put(file, THEIRS)
    before = held()
    result = run(line)
    assert (result.exit_code, held()) == (2, before)
    assert "--force" in result.stderr or name in NEVER_FORCED


@pytest.mark.parametrize("name", WRITES)
def test_no_link_leads_a_write_out_of_the_folder(name):
    line, file = WRITES[name]
    prepare(line)
    Path(file).parent.mkdir(parents=True)
    Path(file).symlink_to(put("away/theirs", THEIRS).resolve())
    before = held()
    assert (run(forced(name, line)).exit_code, held()) == (2, before)


@pytest.mark.parametrize("name", WRITTEN_HERE)
def test_a_result_is_written_whole_or_not_at_all(name, monkeypatch):
    line, file = WRITES[name]
    prepare(line)
    put(file, THEIRS)
    before, real = held(), os.replace

    def locked(draft, target):
        if Path(target) == Path(file).resolve():
            raise KeyboardInterrupt
        real(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "No space left")))
        full = run(f"{line} --force")
    assert (full.exit_code, full.stderr.count("No space left"), held()) == (2, 1, before)
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", locked)
        assert (run(f"{line} --force").exit_code != 0, held()) == (True, before)
    assert run(f"{line} --force").exit_code == 0
    assert Path(file).read_bytes() != THEIRS.encode()


@pytest.mark.parametrize("file", [*LIKE_A_SAVES, *A_SAVES, "mornings"])
@pytest.mark.parametrize("name", MAKES_SLOTS)
def test_a_new_save_leaves_a_strangers_file_or_is_refused(name, file):
    prepare(line := MAKES_SLOTS[name])
    put(f"out/{file}", THEIRS)
    before, code = held(), run(line).exit_code
    if name == "run: save" and file in LIKE_A_SAVES:
        assert (code, before.items() < held().items()) == (0, True)
    else:
        assert (code, held()) == (2, before)


@pytest.mark.parametrize("line", ["run a.jsonl --load slot --save slot", "saves delete slot"])
def test_changing_a_save_leaves_the_strangers_files_in_it(line):
    prepare(" slot ")
    files = [put(f"slot/{it}", THEIRS) for it in (*LIKE_A_SAVES, "journal-2024 notes.jsonl")]
    assert run(line).exit_code == 0
    assert [it.read_text() for it in files] == [THEIRS] * len(files)


def test_the_draft_of_a_run_that_was_killed_is_cleared():
    prepare(line := "run a.jsonl --load slot --save slot")
    put("slot/.farmtale-0123456789ab.tmp/snapshot.json", "{")
    assert (run(line).exit_code, list(Path("slot").glob(".*"))) == (0, [])


def test_a_folder_of_files_named_like_a_saves_is_no_save():
    for name in ("previous_results.json", "journal-2024 notes.jsonl", "thumbnail.png"):
        put(f"work/{name}", '{"farmtale": 1}')
    before = held()
    assert "0 saves" in run("saves list .").stdout
    assert (run("saves delete work").exit_code, held()) == (2, before)


@pytest.mark.parametrize("name", EDITS)
def test_a_file_is_edited_whole_or_not_at_all(name, monkeypatch):
    line, file = EDITS[name]
    prepare(line)
    before = held()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "No space left")))
        assert (run(line).exit_code, held()) == (2, before)
    assert run(line).exit_code == 0
    assert {it for it, _ in held().items() ^ before.items()} == {Path(file)}


@pytest.mark.parametrize("name", ["replay: junit", "story: graph"])
def test_a_report_replaces_its_earlier_self_but_no_other_xml(name):
    line, file = WRITES[name]
    prepare(line)
    assert [run(line).exit_code for _ in range(2)] == [0, 0]
    put(file, "<project/>")
    assert (run(line).exit_code, Path(file).read_text()) == (2, "<project/>")


@pytest.mark.parametrize("name", ADDS)
def test_a_log_goes_beside_a_file_or_link_of_its_name(name, monkeypatch):
    line, file = ADDS[name]
    if name == "fuzz: out":
        monkeypatch.setattr(commands.AdvanceTime, "perform", failing(ValueError()))
    run(line)
    Path(file).unlink()
    Path(file).symlink_to("../away")
    before = held("out")
    run(line)
    assert before.items() < held("out").items()
    assert not Path("away").exists()


def test_level_import_refuses_a_linked_folder_before_it_writes():
    prepare("")
    Path("away").mkdir()
    Path("out").mkdir()
    Path("out/locales").symlink_to("../away")
    before = held()
    assert (run("level import map/orchard.tmx -o out --force").exit_code, held()) == (2, before)


@pytest.mark.parametrize("where", ["found", "found/sub", "linked"])
@pytest.mark.parametrize("name", SEARCHES)
def test_no_file_of_a_folder_is_passed_over_in_silence(name, where):
    line, file, text = SEARCHES[name]
    if name.endswith("sheet"):
        put("found/forest.csv", "key,value\ncarry,9")
    put(f"{where}/{file}", text)
    Path("found").mkdir(exist_ok=True)
    Path("linked").mkdir(exist_ok=True)
    Path("found/link").symlink_to("../linked")
    Path("found/circle").symlink_to(".")
    result = run(line)
    assert Path(file).stem in result.output
    assert result.exit_code or "passed over" in result.stderr


def test_an_experiments_pack_in_a_subfolder_is_not_taken_for_an_experiment():
    put("found/a.toml", 'pack = "mine"\n' + FALSE_CLAIM.replace(">", "<"))
    put("found/mine/pack.toml", 'extend = "classic"')
    assert run("experiment found --workers 1").exit_code == 0


def test_pack_check_names_the_files_that_loading_passes_over():
    put("mine/pack.toml", 'extend = "classic"')
    unread = ["art/old/a.toml", "locales/a.ftl", "looks/old/a.toml", "sound/tunes/old/a.toml"]
    for name in unread:
        put(f"mine/{name}", "[sprites]")
    put("mine/art/sources/palette.toml", "red = 1")
    Path("mine/story").mkdir()
    Path("mine/story/out").symlink_to(put("away/a.toml", "").parent.resolve())
    problems = json.loads(run("pack check mine --json").stdout)["problems"]
    named = {Path(it["file"]).relative_to("mine").as_posix() for it in problems}
    assert named == {*unread, "story/out"}


def test_a_full_disk_during_save_in_the_console_keeps_the_earlier_log(monkeypatch):
    real, calls = os.fsync, []

    def filling(file):
        calls.append(file)
        return real(file) if len(calls) < 4 else failing(OSError(errno.ENOSPC, "No space left"))()

    monkeypatch.setattr(os, "fsync", filling)
    typed = "hoe 11 10\n:save a.jsonl\nhoe 11 11\n:save a.jsonl\n"
    assert "No space left" in run("console --scenario sandbox", input=typed).stderr
    assert sorted(map(str, held())) == ["a.baseline", "a.jsonl"]
    assert Path("a.jsonl").read_text().count('"hoe"') == 1
    assert run("replay a.jsonl").exit_code == 0


def test_ctrl_c_during_save_leaves_the_console_and_its_play(monkeypatch):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    def typed_lines(_):
        yield "hoe 11 10"
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing(KeyboardInterrupt()))
            yield ":save a.jsonl"
        assert not held()
        yield ":save a.jsonl"

    monkeypatch.setattr("farmtale_sim.console.prompt.typed_lines", typed_lines)
    assert run("console --scenario sandbox", input=Terminal()).exit_code == 0
    assert '"hoe"' in Path("a.jsonl").read_text()


def test_a_workbook_that_finds_no_room_for_its_sheets_gives_one_message(monkeypatch):
    monkeypatch.setattr("openpyxl.Workbook.save", failing(OSError(errno.ENOSPC, "No space")))
    assert (run("pack export").stderr, held()) == ("error: classic.xlsx: No space\n", {})


@pytest.mark.parametrize(
    ("step", "error"), [("replace", PermissionError(13, "In use")), ("fsync", OSError(28, "Full"))]
)
def test_a_sweep_outlives_a_failed_write(monkeypatch, step, error):
    line = f"{STUDIES['sweep']} --json --csv a.csv"
    with monkeypatch.context() as patch:
        patch.setattr(os, step, failing(error))
        failed = run(line)
    assert (failed.exit_code, failed.stderr.count("\n")) == (2, 1)
    assert '"points"' in failed.stdout
    assert '"resumed": 4' in run(f"{line} --force").stdout


OWN_WAYS = {
    *("write_text", "write_bytes", "touch", "copyfile", "copy2", "copytree", "move"),
    *("glob", "rglob", "iglob", "scandir", "listdir", "iterdir"),
}
MECHANISMS = ("storage/output.py", "storage/finding.py", "storage/zips.py", "storage/saves/")


def _goes_its_own_way(call):
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    modes = [getattr(it, "value", None) for it in (*call.args, *(k.value for k in call.keywords))]
    writes = any(isinstance(it, str) and len(it) < 4 and set(it) & set("wax+") for it in modes)
    source = ast.unparse(call)
    in_memory = "BytesIO" in source or "devnull" in source
    on_files = name not in ("move", "touch") or source.startswith(("shutil", "Path"))
    return (
        (name in OWN_WAYS and on_files)
        or (name == "open" and writes and not in_memory)
        or source.startswith("os.walk")
    )


def test_no_module_writes_or_searches_by_itself():
    found = [
        f"{file.relative_to(ROOT)}:{node.lineno}"
        for file in ROOT.glob("*/farmtale_*/**/*.py")
        if not any(it in file.as_posix() for it in MECHANISMS)
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and _goes_its_own_way(node)
    ]
    assert not found, "use storage/output.py and storage/finding.py"
