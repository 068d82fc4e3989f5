"""What goes into a site, and what stays out of it."""

import os
import re
import subprocess
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path

import pytest
from click.testing import CliRunner
from fontTools.ttLib import TTFont

from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import BUNDLED
from farmtale_web.__main__ import main
from farmtale_web.building import contents, failures
from farmtale_web.building.font import font_for
from farmtale_web.building.pack_files import published_files
from tests.browser.tab import hosted


def fill(folder, names, text=""):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_of_a_pack_only_what_the_game_reads_and_its_notices(tmp_path):
    public = {
        *("pack.toml", "levels/a/b.toml", "story/a.script", "art/a.PNG", "sound/effects/a.wav"),
        *("locales/ru/a.ftl", "locales/ru/a.ttf", "locales/ru/OFL.txt", "art/LICENSE-MIT"),
        *("License.md", "NOTICE", "CREDITS.md", "LICENSES/CC0-1.0 [art].txt"),
    }
    private = {
        *("private/deploy.toml", "private/passport.png", "private/LICENSE", "license_key.txt"),
        *("site/licences.txt", "licences.txt", "notes.txt", "art/drafts/a.png", ".git/a.toml"),
    }
    fill(tmp_path, public | private)
    assert {it.relative_to(tmp_path).as_posix() for it in published_files(tmp_path)} == public


def test_a_copy_of_a_bundled_pack_is_published_whole():
    pack = BUNDLED / "classic"
    assert set(published_files(pack)) == set(filter(Path.is_file, pack.rglob("[!.]*")))


def test_nothing_hidden_or_left_over_in_the_games_own_folders(tmp_path):
    fill(tmp_path, ["a.py", "a.py.orig", "todo.txt", ".idea/a.toml", "b/.godot/c/d.png"])
    assert list(dict(contents._files_under(tmp_path, "game"))) == ["game/a.py"]


def test_a_library_brings_those_that_it_needs_in_a_page(tmp_path, monkeypatch):
    needs = ["cattrs", "colour-x; sys_platform == 'win32'", "docs-x; extra == 'docs'"]
    for name, wanted in {"later": needs, "needy": ["lost-x"]}.items():
        about = "".join([f"Name: {name}\n", *(f"Requires-Dist: {it}\n" for it in wanted)])
        fill(tmp_path, [f"{name}-1.dist-info/METADATA", f"{name}.py"], about)
        fill(tmp_path, [f"{name}-1.dist-info/RECORD"], f"{name}.py,,")
    monkeypatch.syspath_prepend(tmp_path)
    names = {it.name for it in contents.with_requirements(["later"])}
    assert names == {"later", "cattrs", "attrs", "typing_extensions"}
    with pytest.raises(BadInput, match="the site needs lost-x"):
        contents.with_requirements(["needy"])


@pytest.mark.slow
def test_the_font_keeps_common_hanzi_and_those_of_the_sites_text(tmp_path, monkeypatch):
    monkeypatch.setenv("FARMTALE_CACHE", str(tmp_path))
    font = TTFont(BytesIO(font_for(["農場".encode()])))
    assert [ord(it) in font.getBestCmap() for it in "農場农鑫éЖあ→龘"] == [True] * 8 + [False]
    assert "Adobe" in font["name"].getDebugName(0)


@pytest.mark.slow
def test_failed_replays_name_no_folder_above_the_work(tmp_path, monkeypatch):
    log = '{"farmtale": 1, "scenario": "sandbox"}\n{"expect": {"energy": -1}}\n'
    fill(tmp_path, ["work/replays/a.jsonl", "apart/b.jsonl"], log)
    fill(tmp_path, ["apart/c.jsonl"], "{")
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(failures, "build_site", lambda spare: {})
    failed = failures.failed_replays([tmp_path], PackChoice())
    files = failures.build_failures(failed, PackChoice())
    headings = re.findall("<h2>(.*)</h2>", files[failures.LIST].decode())
    assert headings == ["b.jsonl", "c.jsonl", str(Path("replays/a.jsonl"))]
    assert not [name for name, it in files.items() if tmp_path.name.encode() in it]


def test_the_server_answers_only_to_this_computers_own_names():
    def status(host):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET", "/", headers={"Host": f"{host}:{port}"})
        with connection.getresponse() as response:
            return response.status

    with hosted({"index.html": b""}) as url:
        port = int(url.rstrip("/").rpartition(":")[2])
        assert list(map(status, ["localhost", "127.0.0.1", "farm.example"])) == [200, 200, 403]


def test_an_old_node_is_refused_before_any_work(tmp_path, monkeypatch):
    old = subprocess.CompletedProcess([], 0, "v16.20.2\n")
    monkeypatch.setattr("shutil.which", os.fspath)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: old)
    result = CliRunner().invoke(main, ["--out", str(tmp_path / "site")])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "18 or later with npm, and this one is v16.20.2" in result.stderr
