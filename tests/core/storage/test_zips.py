import stat
import struct
import tempfile
import zipfile

import pytest

from farmtale_core import BadInput
from farmtale_core.storage import zips
from farmtale_core.storage.packs import files_in, read_pack
from farmtale_core.storage.packs.zipping import zipped
from tests.programs.walking import put

WHOLE = "calendar = {}\ngold = 1\n"
FILES = {"pack.toml": WHOLE, "levels/pen.toml": "pen = 2"}
DATA = {"calendar": {}, "gold": 1, "pen": 2}


@pytest.fixture
def make(tmp_path):
    def make(files, name="mod.zip", **options):
        with zipfile.ZipFile(tmp_path / name, "w", **options) as archive:
            for entry, text in files.items():
                archive.writestr(entry, text)
        return tmp_path / name

    return make


@pytest.mark.parametrize(
    "files",
    [
        FILES,
        {f"mod/{name}": it for name, it in FILES.items()} | {"mod/": "", "README.txt": "Hello"},
        {f"mod/{name}": it for name, it in FILES.items()} | {"shots/a.png": ""},
        {f"mod-main/mod/{name}": it for name, it in FILES.items()},
        {f"mod/{name}".replace("/", "\\"): it for name, it in FILES.items()} | {"mod\\art\\": ""},
        {f"./{name.upper()}": f"\ufeff{it}".replace("\n", "\r\n") for name, it in FILES.items()},
        {f"mod/{name}": it for name, it in FILES.items()}
        | {"__MACOSX/mod/._pack.toml": "\0", "mod/._pack.toml": "\0", ".DS_Store": "\0"},
    ],
    ids=[
        "plain",
        "top folder",
        "beside pictures",
        "two",
        "backslashes",
        "capitals and CRLF",
        "macOS",
    ],
)
def test_a_zip_is_read_as_its_folder_would_be(make, files):
    assert read_pack(make(files, "MOD.ZIP", compression=zipfile.ZIP_DEFLATED)).data == DATA


def unmarked(make, name, system):
    """A zip that does not say how it wrote a name."""
    entry = zipfile.ZipInfo("sound/" + "x" * len(name))
    entry.create_system = system
    pack = make({"pack.toml": WHOLE, entry: ""}, "模组.zip")
    pack.write_bytes(pack.read_bytes().replace(b"x" * len(name), name))
    return pack


def test_names_in_utf8_are_kept_whether_marked_or_from_a_mac(make):
    source = read_pack(unmarked(make, "淺水.wav".encode(), system=3))
    assert [it.name for it in files_in(source.folders[0], "sound/*")] == ["淺水.wav"]
    assert source.layers[0].name == "模组"
    (entry := zipfile.ZipInfo("にんじん.png")).create_system = 0
    assert (read_pack(make(FILES | {entry: ""})).folders[0] / "にんじん.png").exists()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("淺水.wav", "gbk"), ("にんじん.png", "cp932"), ("图.png", "gbk")],
    ids=["Chinese", "Japanese", "Chinese that is valid UTF-8 too"],
)
def test_names_in_a_code_page_of_windows_are_refused_and_never_guessed(make, name, encoding):
    with pytest.raises(BadInput, match=r"模组.zip: its names are not UTF-8.*unzip it"):
        read_pack(unmarked(make, name.encode(encoding), system=0))


def test_a_zip_inside_a_zip_is_not_unpacked(make):
    inner = make(FILES, "made.zip").read_bytes()
    with pytest.raises(BadInput, match=r"mod.zip.base.zip: .*is a zip inside a zip"):
        read_pack(make({"pack.toml": 'extend = "base.zip"', "base.zip": inner}))


def test_a_zip_follows_the_path_that_it_extends_before_any_namesake(make, tmp_path):
    put(tmp_path / "libs/base/pack.toml", WHOLE)
    put(tmp_path / "base/pack.toml", "calendar = {}\ngold = 2")
    files = {"pack.toml": 'extend = "../libs/base"', "base/pack.toml": "calendar = {}\ngold = 3"}
    assert read_pack(make(files)).data["gold"] == 1


@pytest.mark.parametrize("hidden", ["story/.old/a.toml", "locales/en/.old/a.ftl"])
def test_zipping_refuses_to_leave_out_a_file_that_is_read(tmp_path, hidden):
    put(tmp_path / "pack.toml", WHOLE)
    put(tmp_path / hidden, "a = 1")
    with pytest.raises(BadInput, match="is read, but a zip leaves out hidden folders"):
        zipped(tmp_path, [])


def test_zipping_refuses_a_linked_folder(tmp_path):
    put(tmp_path / "src/story/a.toml", WHOLE)
    (tmp_path / "story").symlink_to("src/story", target_is_directory=True)
    with pytest.raises(BadInput, match="story: is a link"):
        zipped(tmp_path, [])


def test_an_error_names_the_file_in_the_zip(make):
    with pytest.raises(BadInput) as caught:
        read_pack(pack := make({"mod/pack.toml": WHOLE + "oops"}))
    problem = caught.value.problems[0]
    assert (problem.file, problem.line) == (str(pack / "mod/pack.toml"), 3)


@pytest.mark.parametrize("extend", ["../base.zip", "../base", "../elsewhere/base", "base"])
def test_a_zip_extends_the_zip_beside_it_by_the_name_that_its_folder_had(make, extend):
    make(FILES, "base.zip")
    assert read_pack(make({"pack.toml": f'extend = "{extend}"\ngold = 5'})).data == DATA | {
        "gold": 5
    }


def test_a_zip_may_carry_the_pack_that_it_extends(make):
    files = {"pack.toml": 'extend = "base"\npen = 2', "base/pack.toml": WHOLE}
    assert read_pack(make(files)).data == DATA


@pytest.mark.parametrize("name", ["base-1.0.zip", "base (1).zip", "Base_v2.zip"])
def test_a_version_in_the_name_of_an_extended_zip_counts_for_nothing(make, name):
    make(FILES, name)
    make({"pack.toml": "calendar = {}"}, "base-2.zip")
    assert read_pack(make({"pack.toml": 'extend = "../base"'})).data == DATA


def test_of_two_versions_the_one_in_use_is_extended_and_none_is_guessed(make):
    old, _ = make(FILES, "base-1.0.zip"), make({"pack.toml": "calendar = {}"}, "base-2.0.zip")
    mod = make({"pack.toml": 'extend = "../base"'})
    assert read_pack([old, mod]).data == DATA
    with pytest.raises(BadInput, match="nor one in the mods folder"):
        read_pack(mod)


@pytest.mark.parametrize(
    ("files", "held"), [(["a/pack.toml", "b/pack.toml"], "a, b"), (["a.zip"], "a.zip")]
)
def test_a_zip_of_packs_says_what_it_holds(make, files, held):
    with pytest.raises(BadInput, match=f"not a pack: it holds {held}; take out"):
        read_pack(make(dict.fromkeys(files, WHOLE)))


@pytest.mark.parametrize(("about", "name"), [("", "gift.zip"), ('name = "Gift"', "v2.zip")])
def test_two_copies_of_one_mod_are_refused(make, tmp_path, about, name):
    base, text = make(FILES, "base.zip"), f"{about}\nadd.items = [1]"
    put(tmp_path / "gift/pack.toml", text)
    with pytest.raises(
        BadInput, match=f"{name}: is another copy of '.ift', after .*gift; use only"
    ):
        read_pack([base, tmp_path / "gift", make({"pack.toml": text}, name)])


def test_a_zip_that_is_replaced_is_read_afresh(make):
    assert read_pack(make(FILES)).data["gold"] == 1
    assert read_pack(make({"pack.toml": "calendar = {}\ngold = 22"})).data["gold"] == 22


def link():
    entry = zipfile.ZipInfo("art")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        *((it, "leads out") for it in ("../a", "a/../../a", "..\\a", "/a", "C:a", ".. /a")),
        (link(), "is a link"),
        ("PACK.toml", "twice"),
        ("pack.toml/a", "both a file's and a folder's"),
        ("a/" * 17 + "b", "16 deep"),
    ],
)
def test_a_bad_entry_is_refused_and_nothing_is_left(make, tmp_path, monkeypatch, entry, told):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pack = make(FILES | {entry: "x"})
    with pytest.raises(BadInput, match=f"mod.zip: .*{told}"):
        read_pack(pack)
    assert list(tmp_path.iterdir()) == [pack]


def patched(pack, offset, form, value):
    """With a field of the first entry in its index changed."""
    content = bytearray(pack.read_bytes())
    struct.pack_into(form, content, content.index(b"PK\1\2") + offset, value)
    pack.write_bytes(content)
    return pack


@pytest.mark.parametrize(
    ("field", "told"),
    [
        ((24, "<I", zips.MAX_BYTES + 1), "250,000,000 bytes"),
        ((24, "<I", 3), "damaged"),
        ((8, "<H", 1), "password"),
        ((10, "<H", zipfile.ZIP_LZMA), "Deflate"),
    ],
    ids=["too large", "larger than it says", "encrypted", "LZMA"],
)
def test_a_zip_is_judged_by_its_index(make, field, told):
    with pytest.raises(BadInput, match=told):
        read_pack(patched(make(FILES), *field))


@pytest.mark.slow
@pytest.mark.parametrize(("count", "letters"), [(zips.MAX_FILES, 1), (60, 60_000)])
def test_too_many_files_or_too_long_an_index_is_refused(make, count, letters):
    with pytest.raises(BadInput, match="5,000 files"):
        read_pack(make(FILES | {f"{n}{'a' * letters}": "" for n in range(count)}))


@pytest.mark.slow
def test_a_zip_cut_short_or_with_any_byte_changed_loads_or_is_refused(make, tmp_path):
    whole = make({"pack.toml": WHOLE}, compression=zipfile.ZIP_DEFLATED).read_bytes()
    refused = 0
    for n in range(len(whole)):
        for kind, content in enumerate([whole[:n], whole[:n] + b"\xf1" + whole[n + 1 :]]):
            (pack := tmp_path / f"{n}-{kind}.zip").write_bytes(content)
            try:
                assert read_pack(pack).data["gold"] == 1
            except BadInput:
                refused += 1
    assert refused > len(whole)


def test_zipping_gives_the_same_bytes_whenever_and_wherever_the_files_were_written(tmp_path):
    extras = {".git/HEAD": "", "old.zip": "", "pack.toml.bak": "", "Thumbs.db": ""}
    for folder, files in (("a", FILES), ("b", dict(reversed(FILES.items())) | extras)):
        for name, text in files.items():
            (file := tmp_path / folder / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
    (tmp_path / "b/pack.toml").chmod(0o755)
    (pack := tmp_path / "a.zip").write_bytes(zipped(tmp_path / "a", []))
    assert (zipped(tmp_path / "b", []), read_pack(pack).data) == (pack.read_bytes(), DATA)
    assert {it.date_time[0] for it in zipfile.ZipFile(pack).infolist()} == {1980}
