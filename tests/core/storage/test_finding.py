"""Files are found whatever their letter case or depth, through links, and in one order."""

import shutil

import pytest

from farmtale_core import BadInput, load_pack
from farmtale_core.storage.finding import companion, find_files
from farmtale_core.storage.packs import BUNDLED, read_pack
from farmtale_presentation.assets import find_sprites
from farmtale_presentation.words import Words


@pytest.fixture
def put(tmp_path):
    def write(name, text=""):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def pack(put):
    return put("pack/pack.toml", 'extend = "classic"').parent


def names(folder, pattern):
    return [file.relative_to(folder).as_posix() for file in find_files(folder, pattern)]


def test_case_and_depth_hide_nothing_but_hidden_files_are_passed_over(put, tmp_path):
    for name in ("z.toml", "B.TOML", "sub/deep/c.Toml", "._z.toml", "z.toml.bak"):
        put(name)
    assert names(tmp_path, "**/*.toml") == ["B.TOML", "sub/deep/c.Toml", "z.toml"]
    assert names(tmp_path, "*.toml") == ["B.TOML", "z.toml"]


def test_a_linked_folder_is_searched_once_and_a_circle_ends(put, tmp_path):
    top = put("top/real/a.log").parents[1]
    put("elsewhere/b.log")
    put("not_asked_for.log")
    links = {"alias": "real", "out": "../elsewhere", "real/up": "../..", "self": "self"}
    for link, target in links.items():
        (top / link).symlink_to(target)
    (tmp_path / "elsewhere/back").symlink_to(top)
    assert names(top, "**/*.log") == ["out/b.log", "real/a.log"]


@pytest.mark.parametrize("name", ["en/w.FTL", "en/story/w.ftl", "EN/w.ftl"])
def test_a_locale_file_is_read_however_it_is_kept(put, pack, name):
    put(f"pack/locales/{name}", "item-apple = Pippin")
    assert Words(read_pack(pack).folders, "en").name("item", "apple") == "Pippin"


def test_a_copy_in_a_subfolder_does_not_win_over_the_locale_file(put, pack):
    put("pack/locales/en/a.ftl", "item-apple = Pippin")
    put("pack/locales/en/old/a.ftl", "item-apple = Crab")
    assert Words(read_pack(pack).folders, "en").name("item", "apple") == "Pippin"


def test_a_sheet_is_found_in_capitals(put, pack):
    put("pack/art/mine.TOML", "sprites.dot = { x = 0, y = 0, width = 1, height = 1 }")
    shutil.copy(next((BUNDLED / "classic/art").glob("*.png")), pack / "art/mine.PNG")
    assert find_sprites([pack])["dot"].image.name == "mine.PNG"


def test_a_pack_follows_links_only_within_itself(put, pack, classic):
    (pack / "story").mkdir()
    (pack / "story/in").symlink_to(put("pack/drafts/a.toml", "energy.max = 7").parent)
    (pack / "story/out").symlink_to(put("other/a.toml", "items.apple.price = 77").parent)
    loaded = load_pack(pack)
    assert loaded.energy == load_pack(overrides={"energy.max": 7}).energy
    assert loaded.items["apple"] == classic.items["apple"]
    (pack / "b.toml").symlink_to("../other/a.toml")
    with pytest.raises(BadInput, match="not a file inside its pack"):
        load_pack(pack)


def test_a_link_to_nothing_among_the_folders_searched_is_an_error(put, tmp_path):
    put("sub/a.log")
    (tmp_path / "sub/.#a.log").symlink_to("an editor's lock")
    assert names(tmp_path, "**/*.log") == ["sub/a.log"]
    (tmp_path / "sub/more").symlink_to("../not_checked_out")
    with pytest.raises(BadInput, match=r"more: is a link to .*not_checked_out"):
        names(tmp_path, "**/*.log")


def test_logs_that_differ_only_in_case_share_no_baseline(put):
    lower, upper, baseline = put("p.jsonl"), put("P.jsonl"), put("P.BASELINE")
    if lower.samefile(upper):
        pytest.skip("this disk ignores letter case")
    assert companion(upper, ".baseline") == baseline
    assert not companion(lower, ".baseline").exists()
