"""A pack's looks and variant sprites: how they merge, and what a slip in them is told."""

import pytest
from PIL import Image

from farmtale_core import BadInput
from farmtale_core.storage.packs import find_pack, read_pack
from farmtale_presentation.assets import find_sprites
from farmtale_presentation.looks import read_looks
from farmtale_presentation.variants import matched
from farmtale_sim.content.asset_checks import problems

CLASSIC = find_pack("classic")
SPRITES = find_sprites([CLASSIC])


def looks_with(folder, text, name="own.toml"):
    (folder / "looks").mkdir()
    (folder / "looks" / name).write_bytes(text.encode())
    return read_looks([CLASSIC, folder], SPRITES)


def test_an_overlay_changes_only_what_it_names(tmp_path):
    looks = looks_with(tmp_path, '\ufeffplayer = "wuning"\r\nterrains.grass.decals.flower = 0\r\n')
    grass, before = looks.of("grass"), read_looks([CLASSIC], SPRITES).of("grass")
    assert looks.player == "wuning"
    assert grass.wooded
    assert grass.decals == before.decals | {"flower": 0}


def test_the_sound_file_is_left_to_the_mixer(tmp_path):
    assert looks_with(tmp_path, "[music]\n", "sound.toml").player == "alf"


@pytest.mark.parametrize(
    ("slip", "hint"),
    [
        ('lights."prop.town_lamb" = []', "prop.town_lamp"),
        ("terrains.grass.woodd = true", "wooded"),
        ("terrains.grass.decals.flower = 101", "100"),
        ("falling.wintr.count = 3", "winter"),
        ('player = "alff"', "person.alf"),
    ],
)
def test_a_slip_is_told_with_its_file_line_and_remedy(tmp_path, slip, hint):
    with pytest.raises(BadInput) as caught:
        looks_with(tmp_path, f"# mine\n{slip}\n")
    assert "own.toml:2" in str(caught.value)
    assert hint in str(caught.value)


def test_a_redrawn_sprite_loses_the_old_seasons_and_an_alias_keeps_them(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGBA", (8, 8), "white").save(tmp_path / "art/own.png")
    (tmp_path / "art/own.toml").write_text(
        'sprites."tree.large" = { x = 0, y = 0, width = 8, height = 8 }\n'
        'like."tree.elm" = "tree.medium"'
    )
    sprites = matched(find_sprites([CLASSIC, tmp_path]), [CLASSIC, tmp_path])
    assert "tree.large@winter" in SPRITES
    assert "tree.large@winter" not in sprites
    assert sprites["tree.elm@winter"] == SPRITES["tree.medium@winter"]


def test_pack_check_finds_a_misspelt_id_in_a_condition(tmp_path):
    (tmp_path / "looks").mkdir()
    (tmp_path / "looks/own.toml").write_text(
        '[shown_while]\n"prop.loose_page" = [{ not = { dialogue_done = "clerk_welcom" } }]'
    )
    (tmp_path / "pack.toml").write_text('extend = "classic"')
    source = read_pack(tmp_path)
    (problem,) = problems(source.build(), source)
    assert "clerk_welcome" in problem.cause
    assert (problem.file, problem.line) == (str(tmp_path / "looks/own.toml"), 2)
