"""Which files a Tiled map may refer to, and how large it may say that it is."""

import json

import pytest

from farmtale_core import BadInput
from farmtale_sim.editors.tiled import read_map, read_tileset
from tests.editors.maps import layer, write_map, write_tiles

TILESET = {"name": "t", "tilewidth": 16, "tileheight": 16, "tilecount": 4, "columns": 4}


@pytest.fixture
def naming(tmp_path):
    """A map in game/data/maps that names an image."""
    (folder := tmp_path / "game/data/maps").mkdir(parents=True)
    write_tiles(tmp_path)

    def write(image):
        tileset = TILESET | {"firstgid": 1, "image": str(image)}
        return write_map(folder, layer("Grass", ["11"]), tilesets=[tileset])

    return write


def image_of(file):
    return read_map(file).tilesets[0].image.file


def test_an_absolute_image_is_copied_only_if_root_allows_it(sim, imported, naming, tmp_path):
    file = naming(tmp_path / "tiles.png")
    result = sim("level", "import", file, "-o", tmp_path / "out")
    assert (result.exit_code, (tmp_path / "out").exists()) == (2, False)
    assert "is an absolute path; --root" in result.output
    assert imported(file, "--root", tmp_path)[0].levels["yard"].art


@pytest.mark.parametrize("image", ["C:/art/a.png", "C:\\art\\a.png", "\\art\\a.png"])
def test_an_absolute_path_of_another_system_is_one_too(naming, image):
    with pytest.raises(BadInput, match="absolute path"):
        read_map(naming(image))


def test_without_a_project_a_path_may_climb_two_folders(naming, tmp_path):
    assert image_of(naming("../../images/a.png")) == tmp_path / "game/images/a.png"
    with pytest.raises(BadInput, match=r"climbs out of .*game; --root"):
        read_map(naming("../../../tiles.png"))


def test_no_path_climbs_above_the_home_folder(naming, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "game/data"))
    assert image_of(naming("../a.png")) == tmp_path / "game/data/a.png"
    with pytest.raises(BadInput, match="climbs out of"):
        read_map(naming("../../a.png"))


def test_a_link_counts_as_the_file_that_it_leads_to(naming, tmp_path):
    (tmp_path / "game/data/maps/a.png").symlink_to(tmp_path / "tiles.png")
    with pytest.raises(BadInput, match="climbs out of"):
        read_map(naming("a.png"))


def test_the_nearest_project_is_the_root(naming, tmp_path):
    (tmp_path / "all.tiled-project").write_text("{}")
    for image in ("../../../tiles.png", tmp_path / "tiles.png"):
        assert image_of(naming(image)) == tmp_path / "tiles.png"
    (tmp_path / "game/data/own.tiled-project").write_text("{}")
    with pytest.raises(BadInput, match="leaves the project root"):
        read_map(naming("../../a.png"))


def test_a_tileset_alone_is_confined_too(tmp_path):
    file = tmp_path / "t.tsj"
    file.write_text(json.dumps(TILESET | {"type": "tileset", "image": str(tmp_path / "a.png")}))
    with pytest.raises(BadInput, match="absolute path"):
        read_tileset(file)


@pytest.mark.parametrize(
    ("width", "height", "code"), [(2000, 2000, 0), (2000, 2001, 2), (10**9, 0, 2)]
)
def test_a_stated_size_is_held_to_the_limit_on_cells(sim, tmp_path, width, height, code):
    result = sim(
        "scene", "dump", write_map(tmp_path, layer("L", ["1"]), width=width, height=height)
    )
    assert (result.exit_code, "4,000,000 cells" in result.output) == (code, bool(code))
