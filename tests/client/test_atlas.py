from PIL import Image

from farmtale_client.paint.atlas import Atlas
from farmtale_core.storage.assets import find_sprites

SIDE_OF_A_MODEST_CARD = 8192


def test_the_eight_sheets_of_a_large_imported_level_fit_a_modest_graphics_card(tmp_path):
    (art := tmp_path / "art").mkdir()
    Image.new("1", (1024, 1024)).save(art / "tiles.png")
    cut = "x = 0\ny = 0\nwidth = 16\nheight = 16\nframes = 64\nrows = 64\n"
    (art / "tiles.toml").write_text("".join(f"[sprites.sheet_{n}]\n{cut}" for n in range(8)))
    atlas = Atlas(find_sprites([tmp_path]))
    assert "sheet_7" in atlas
    assert max(atlas.picture.size) <= SIDE_OF_A_MODEST_CARD
