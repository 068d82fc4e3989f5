import subprocess

from PIL import Image

from farmtale_client.paint.atlas import Atlas
from farmtale_core.storage.assets import find_sprites
from tests.client.desktop import FARMTALE, virtual_screen

SIDE_OF_A_MODEST_CARD = 8192


def test_the_eight_sheets_of_a_large_imported_level_fit_a_modest_graphics_card(tmp_path):
    (art := tmp_path / "art").mkdir()
    Image.new("1", (1024, 1024)).save(art / "tiles.png")
    cut = "x = 0\ny = 0\nwidth = 16\nheight = 16\nframes = 64\nrows = 64\n"
    (art / "tiles.toml").write_text("".join(f"[sprites.sheet_{n}]\n{cut}" for n in range(8)))
    atlas = Atlas(find_sprites([tmp_path]))
    assert "sheet_7" in atlas
    assert max(atlas.picture.size) <= SIDE_OF_A_MODEST_CARD


def test_sprites_that_the_card_cannot_hold_are_refused_and_not_drawn_blank(tmp_path):
    (art := tmp_path / "art").mkdir()
    Image.new("1", (17_000, 1)).save(art / "wide.png")  # software OpenGL takes 16,384 a side
    (art / "wide.toml").write_text("sprites.wide = {x=0, y=0, width=500, height=1, frames=34}")
    (tmp_path / "pack.toml").write_text('extend = "classic"')
    command = [*FARMTALE, "--pack", tmp_path, "--no-audio"]
    with virtual_screen(320, 200) as screen:
        done = subprocess.run(command, env=screen, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "this graphics card takes 16,384 a side" in done.stderr
