"""`pack art` gives a new id the sprites of an old one, as a sheet of the pack's own."""

from colorsys import rgb_to_hsv

import pytest
from PIL import Image

from farmtale_core.storage.packs import read_pack
from farmtale_presentation.assets import find_sprites
from farmtale_presentation.packing import Block
from farmtale_presentation.sheets import read_sheet

pytestmark = pytest.mark.slow

RED, LEAF, SKIN, GREY = (200, 30, 30, 255), (40, 160, 40, 255), (250, 210, 170, 255), (90,) * 4


@pytest.fixture
def mod(tmp_path):
    (tmp_path / "pack.toml").write_text('extend = "classic"')
    return tmp_path


def pixels(source):
    _, x, y, width, height = Block.of(*source)
    return read_sheet(source.image).crop((x, y, x + width, y + height)).tobytes()


@pytest.mark.parametrize("model", ["smith", "small", "cabbage"])
def test_every_sprite_of_the_model_is_copied_exactly_and_no_other(sim, mod, model):
    names = sim("pack", "art", mod, "new", "--like", model, "--json").json["sprites"]
    sprites = find_sprites(read_pack(mod).folders)
    models = [it for it in sprites if it.partition("@")[0].split(".")[1:2] == [model]]
    assert sorted(names) == sorted(it.replace(model, "new") for it in models)
    names = [it.replace(model, "new") for it in models]
    for new, old in zip(map(sprites.get, names), map(sprites.get, models), strict=True):
        assert (new.image, pixels(new)) == (mod / "art/new.png", pixels(old))
        assert (new.cut.foot, new.cut.frames) == (old.cut.foot, old.cut.frames)


def test_recolouring_turns_one_hue_and_spares_the_rest_with_skin_and_grey(sim, mod):
    (mod / "art").mkdir()
    Image.frombytes("RGBA", (4, 1), bytes(RED + LEAF + SKIN + GREY)).save(mod / "art/a.png")
    (mod / "art/a.toml").write_text('sprites."item.a" = { x = 0, y = 0, width = 4, height = 1 }')
    done = sim("pack", "art", mod, "b", "--like", "a", "--recolour", "Red, orange=blue")
    assert "a is 50% red, 50% green" in done.stdout
    first, *rest = (Image.open(mod / "art/b.png").getpixel((x, 0)) for x in range(4))
    assert 210 < rgb_to_hsv(*first[:3])[0] * 360 < 240
    assert rest == [LEAF, SKIN, GREY]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("b --like carot", "did you mean 'carrot'"),
        ("b --like carrot --recolour red=bleu", "unknown colour 'bleu'"),
        ("b --like carrot --recolour red", "expected OLD=NEW"),
        ("../b --like carrot", "an id has letters"),
        ("painted --like carrot", "already exists"),
    ],
)
def test_a_slip_is_refused_and_nothing_is_written(sim, mod, words, said):
    (mod / "art").mkdir()
    (mod / "art/painted.png").write_text("mine")
    result = sim("pack", "art", mod, *words.split())
    assert (result.exit_code, said in result.stderr) == (2, True), result.output
    assert [it.read_text() for it in (mod / "art").iterdir()] == ["mine"]


def test_a_bundled_pack_is_not_written_to(sim):
    assert "folder of your own" in sim("pack", "art", "classic", "b", "--like", "carrot").stderr
