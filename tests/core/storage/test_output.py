"""A result is written whole or not at all, over no stranger's file, and inside its folder."""

import errno
import os
from pathlib import Path

import pytest

from farmtale_core import BadInput
from farmtale_core.storage.output import Output, marked_with, write_file

BEFORE = {"a": "old a", "gone": "old gone", "z": "old z"}


def held(folder):
    files = (it for it in folder.rglob("*") if it.is_file() or not any(it.iterdir()))
    return {it.relative_to(folder).as_posix(): it.is_file() and it.read_text() for it in files}


def write_result(folder, **options):
    for name, text in BEFORE.items():
        (folder / name).write_text(text)
    with Output(force=True, within=folder, **options) as output:
        output.write(folder / "a", "new a")
        output.remove(folder / "gone")
        output.open(folder / "sub/b").write("new b")
        output.write(folder / "z", b"new z")


def fail(monkeypatch, name, error, at):
    real, calls = getattr(os, name), []

    def failing(*args):
        calls.append(args)
        if len(calls) == at:
            raise error
        return real(*args)

    monkeypatch.setattr(os, name, failing)


def test_the_files_of_a_result_arrive_together(tmp_path):
    write_result(tmp_path)
    assert held(tmp_path) == {"a": "new a", "sub/b": "new b", "z": "new z"}


@pytest.mark.parametrize("at", [1, 2, 3])
@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_failure_at_any_step_leaves_all_as_it_was(tmp_path, monkeypatch, step, error, at):
    fail(monkeypatch, step, error, at)
    with pytest.raises(BadInput if isinstance(error, OSError) else KeyboardInterrupt):
        write_result(tmp_path)
    assert held(tmp_path) == BEFORE


def test_results_whose_place_is_locked_can_be_kept_beside_it(tmp_path, monkeypatch):
    fail(monkeypatch, "replace", PermissionError(errno.EACCES, "In use"), at=3)
    with pytest.raises(BadInput, match=r"z: In use; the results are in .*a-2 and .*b and .*z-2"):
        write_result(tmp_path, rescue=True)
    assert held(tmp_path) == BEFORE | {"a-2": "new a", "sub/b": "new b", "z-2": "new z"}


def test_only_earlier_output_and_empty_files_are_replaced_unasked(tmp_path):
    file, ours = tmp_path / "report", marked_with("ours")
    file.touch()
    write_file(file, "ours 1", ours=ours)
    write_file(file, "theirs", ours=ours)
    with pytest.raises(BadInput, match="already exists"):
        write_file(file, "ours 2", ours=ours)
    assert file.read_text() == "theirs"


def test_a_file_that_appears_during_the_work_is_not_replaced(tmp_path):
    output = Output()
    output.write(tmp_path / "a", "ours")
    (tmp_path / "a").write_text("theirs")
    with pytest.raises(BadInput, match="already exists"), output:
        pass
    assert held(tmp_path) == {"a": "theirs"}


@pytest.mark.parametrize(("link", "target"), [("sub", "../away"), ("sub/a", "../../away/a")])
def test_no_link_leads_a_write_out_of_the_folder(tmp_path, link, target):
    (tmp_path / "away").mkdir()
    (tmp_path / "named" / link).parent.mkdir(parents=True)
    (tmp_path / "named" / link).symlink_to(target)
    output = Output(force=True, within=tmp_path / "named")
    with pytest.raises(BadInput, match="leads out of"), output:
        output.write(tmp_path / "named/sub/a", "text")
    assert not any((tmp_path / "away").iterdir())


def test_a_replaced_file_keeps_its_mode_and_a_link_within_the_folder_stays(tmp_path):
    (real := tmp_path / "real").write_text("old")
    real.chmod(0o600)
    mode = real.stat().st_mode
    (tmp_path / "link").symlink_to("real")
    write_file(tmp_path / "link", "new", force=True)
    assert (real.read_text(), real.stat().st_mode) == ("new", mode)
    assert (tmp_path / "link").readlink() == Path("real")
