"""No settings file can stop the game, and a slip in one costs only the value that it is in."""

import os

import attrs
import pytest

from farmtale_core import BadInput
from farmtale_core.storage.settings import load_settings, save_settings, settings_path


@attrs.frozen
class Settings:
    volume: int = 5
    language: str = "en"
    keys: dict[str, str] = attrs.Factory(dict)


MINE = Settings(9, "中文", {"up": "w", "down": "s"})


@pytest.fixture
def path():
    assert load_settings(Settings) == (Settings(), None)
    save_settings(MINE)
    return settings_path()


def test_settings_come_back_however_an_editor_saves_them(path):
    assert load_settings(Settings) == (MINE, None)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert load_settings(Settings) == (MINE, None)


@pytest.mark.parametrize(
    ("old", "new", "left"),
    [
        ("9", '"loud"', attrs.evolve(MINE, volume=5)),
        ("9", "nan", attrs.evolve(MINE, volume=5)),
        ("9", "07:00:00", attrs.evolve(MINE, volume=5)),
        ("volume", "a = 1\nb.c = 2\nvolume", MINE),
        ('"w"', "4", attrs.evolve(MINE, keys={"down": "s"})),
        ("9", "[" * 5000, Settings()),
        ("9", "9" * 5000, Settings()),
        ("9", "\0", Settings()),
    ],
    ids=range(8),
)
def test_what_is_wrong_is_told_and_kept_and_the_rest_is_used(path, old, new, left):
    text = path.read_text(encoding="utf-8").replace(old, new)
    path.write_text(text, encoding="utf-8")
    settings, trouble = load_settings(Settings)
    assert settings == left
    assert "settings.toml" in trouble
    save_settings(settings)
    assert path.with_suffix(".toml.damaged").read_text(encoding="utf-8") == text


def test_every_cut_and_every_flipped_byte_still_gives_settings(path):
    whole = path.read_bytes()
    for n in range(len(whole)):
        for content in (whole[:n], whole[:n] + bytes([whole[n] ^ 1 << n % 8]) + whole[n + 1 :]):
            path.write_bytes(content)
            assert isinstance(load_settings(Settings)[0], Settings)


@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", os.mkdir)])
def test_settings_that_are_no_file_give_the_defaults(path, make):
    path.unlink()
    make(path)
    assert load_settings(Settings) == (Settings(), f"{path}: is not a file")


def test_a_full_disk_keeps_the_old_settings(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="No space"):
        save_settings(Settings())
    assert load_settings(Settings) == (MINE, None)


def test_a_second_slip_does_not_cost_the_copy_of_the_first(path):
    for text in ("volume = = 1", "volume = = 2", "volume = = 2"):
        path.write_text(text)
        load_settings(Settings)
    copies = sorted(path.parent.glob("*.damaged*"))
    assert [it.read_text() for it in copies] == ["volume = = 1", "volume = = 2"]
