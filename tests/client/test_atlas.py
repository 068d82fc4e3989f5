import subprocess
import sys

from PIL import Image

from farmtale_client.paint.atlas import Atlas
from farmtale_presentation.assets import find_sprites
from tests.client.desktop import virtual_screen

SIDE_OF_A_MODEST_CARD = 8192


def test_the_eight_sheets_of_a_large_imported_level_fit_a_modest_graphics_card(tmp_path):
    (art := tmp_path / "art").mkdir()
    cut = "x = 0\ny = 0\nwidth = 16\nheight = 16\nframes = 64\nrows = 64\n"
    for n in range(8):
        Image.new("1", (1024, 1024)).save(art / f"tiles{n}.png")
        (art / f"tiles{n}.toml").write_text(f"[sprites.sheet_{n}]\n{cut}")
    atlas = Atlas(find_sprites([tmp_path]))
    assert "sheet_7" in atlas
    assert max(atlas.picture.shape) <= SIDE_OF_A_MODEST_CARD


def test_aliases_share_their_model_s_pixels(tmp_path):
    (art := tmp_path / "art").mkdir()
    Image.new("1", (2048, 2048)).save(art / "big.png")
    aliases = "".join(f'like.twin_{n} = "big"\n' for n in range(100))
    (art / "big.toml").write_text("sprites.big = {x=0, y=0, width=2048, height=2048}\n" + aliases)
    atlas = Atlas(find_sprites([tmp_path]))
    assert atlas["twin_99"] == atlas["big"]
    assert max(atlas.picture.shape) < 2 * 2048


def test_sprites_that_the_card_cannot_hold_are_refused_and_not_drawn_blank():
    small_card = """if True:
        import pyglet.gl as gl
        from farmtale_client.__main__ import main

        ask = gl.glGetIntegerv

        def answer(what, where):
            ask(what, where)
            if what == gl.GL_MAX_TEXTURE_SIZE:
                where._obj.value = 1024

        gl.glGetIntegerv = answer
        main()
    """
    command = [sys.executable, "-c", small_card, "--no-audio"]
    with virtual_screen(320, 200) as viewport:
        done = subprocess.run(command, env=viewport, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "this graphics card takes 1,024 a side" in done.stderr
