"""The committed sprite sheets are what their sources build, and keep to the palette."""

import sys
import tomllib
from collections import Counter

import numpy as np
import pytest
from numpy.typing import NDArray
from PIL import Image

from art import build
from art.palette import RAMPS
from art.pixels import rgba
from art.sheet import PACKS, draw, files_of, pack, sheet_names

pytestmark = pytest.mark.slow


def committed(sheet: str) -> NDArray[np.uint8]:
    with Image.open(files_of(sheet)[0]) as image:
        assert image.mode == "RGBA"
        return np.array(image)


@pytest.mark.parametrize("sheet", sheet_names())
def test_a_sheet_is_what_its_sources_build(sheet: str) -> None:
    picture, index = pack(draw(sheet))
    remedy = f"run: python content/art/build.py {sheet}"
    assert np.array_equal(committed(sheet), rgba(picture)), remedy
    assert files_of(sheet)[1].read_text(encoding="utf-8") == index, remedy


@pytest.mark.parametrize("sheet", sheet_names())
def test_every_pixel_is_clear_or_a_solid_palette_colour(sheet: str) -> None:
    palette = {f"{colour}ff" for _, colours in RAMPS.values() for colour in colours.split()}
    used = {pixel.tobytes().hex() for pixel in np.unique(committed(sheet).view(np.uint32))}
    assert used <= palette | {"00000000"}


@pytest.mark.parametrize("folder", sorted(PACKS.glob("*/art")), ids=lambda it: it.parent.name)
def test_no_two_sheets_of_a_pack_name_the_same_sprite(folder) -> None:
    indexes = [tomllib.loads(path.read_text(encoding="utf-8")) for path in folder.glob("*.toml")]
    names = Counter(name for index in indexes for name in index.get("sprites", {}))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("edit", ["picture", "index"])
def test_a_build_leaves_a_sheet_that_was_edited_by_hand(tmp_path, monkeypatch, edit) -> None:
    def run(*options):
        monkeypatch.setattr(sys, "argv", ["build.py", "decals", *options])
        build.main()
        return [file.read_bytes() for file in sorted(folder.iterdir())]

    monkeypatch.setattr("art.sheet.PACKS", tmp_path)
    folder = tmp_path / "classic" / "art"
    built = run()
    assert run() == built
    file = folder / ("decals.png" if edit == "picture" else "decals.toml")
    if edit == "picture":
        Image.new("RGBA", (8, 8), "red").save(file)
    else:
        file.write_text(file.read_text() + "# mine")
    mine = file.read_bytes()
    with pytest.raises(SystemExit, match="left alone: decals"):
        run()
    assert file.read_bytes() == mine
    assert run("--force") == built
