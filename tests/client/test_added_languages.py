"""A pack's language in the window: in Settings, in its own font, and gone again with its pack."""

import shutil
from pathlib import Path

import matplotlib
import pytest

from farmtale_client.framework.context import Context
from farmtale_client.framework.settings import read_settings
from farmtale_client.paint.wrapping import wrap
from farmtale_client.systems.table import SYSTEMS
from farmtale_core.storage.packs import read_pack
from tests.client.house import House
from tests.client.proofreading import Proof

pytestmark = pytest.mark.slow

MONOSPACED = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSansMono.ttf")
"""It has Georgian, which our font lacks, and no kana."""


@pytest.fixture
def japanese(tmp_path):
    (folder := tmp_path / "japanese/locales/ja").mkdir(parents=True)
    (folder / "menus.ftl").write_text("setting-music = 音楽", encoding="utf-8")
    shutil.copy(MONOSPACED, folder / "Font.TTF")
    (tmp_path / "japanese/pack.toml").write_text('extend = "classic"')
    return tmp_path / "japanese"


def test_it_is_in_settings_by_its_own_name_and_outlasts_its_pack(japanese):
    house = House()
    house.ctx.use_pack(folders := read_pack(japanese).folders)
    house.choose("settings-title", "setting-language", "setting-language")
    assert {"日本語", "音楽", "Ambience"} <= set(Proof.of(house).said)
    house.ctx.use_pack(read_pack("classic").folders)
    assert {"English", "Music"} <= set(Proof.of(house).said)
    settings = read_settings()[0]
    assert Context.load(SYSTEMS, folders, settings.language, settings).words.language == "ja"


def test_its_font_comes_first_for_its_language_and_last_for_any_other(japanese):
    ctx = Context.load(SYSTEMS, read_pack(japanese).folders, "ja")
    face = ctx.lettering.face
    assert face.measure("iii", 30) == face.measure("WWW", 30)
    assert face.measure("iかな", 30) == face.measure("i", 30) + 60
    ctx.change_settings(language="en")
    face = ctx.lettering.face
    assert face.measure("iii", 30) < face.measure("WWW", 30)
    assert face.has_glyph("უ")


def test_no_line_of_japanese_begins_with_a_stop_a_small_kana_or_a_long_vowel():
    text = "ちょっと、コーヒーを「いっぱい」どうぞ。"
    for width in range(4, 12):
        lines = wrap(text, width, len)
        assert "".join(lines) == text
        assert not [it for it in lines if it[0] in "ょっー、。」" or it[-1] == "「"]
