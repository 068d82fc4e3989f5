"""What the player prefers. It is read every frame, so a change shows at once."""

import locale
import os
import re
from collections.abc import Sequence

import attrs

from farmtale_core.storage.settings import load_settings
from farmtale_presentation.languages import ENGLISH, nearest_language, tag_of

_VOLUMES = tuple(range(0, 101, 10))
INSTANT = 400
"""The text speed at which a page appears whole."""
STEPS = {
    "music": _VOLUMES,
    "ambience": _VOLUMES,
    "effects": _VOLUMES,
    "voice": _VOLUMES,
    "text_speed": (50, 75, 100, 150, 200, 300, INSTANT),
    "text_size": (80, 90, 100, 110, 120, 130, 140, 150),
    "zoom": (60, 80, 100, 120, 140, 160),
}
"""The values that the settings panel offers."""
SWITCHES = (
    "fullscreen",
    "auto_advance",
    "camera_shake",
    "way_arrows",
    "auto_pick_up",
    "easy_fishing",
)


@attrs.define
class Settings:
    """Volumes, speeds and sizes are in percent."""

    language: str = ""
    """The system's is used while this is empty, or one that no pack in use has."""
    music: int = 70
    ambience: int = 80
    effects: int = 80
    voice: int = 70
    text_speed: int = 100
    text_size: int = 100
    zoom: int = 100
    fullscreen: bool = False
    auto_advance: bool = False
    """Each dialogue begins with Auto on."""
    camera_shake: bool = True
    way_arrows: bool = True
    auto_pick_up: bool = True
    easy_fishing: bool = False
    bindings: dict[str, tuple[str, ...]] = attrs.Factory(dict)
    """The actions whose controls are not the default ones."""
    pinned_tasks: dict[str, str] = attrs.Factory(dict)
    """By the name of the save."""
    hidden_tips: dict[str, tuple[str, ...]] = attrs.Factory(dict)
    """By the name of the save."""
    learnt: tuple[str, ...] = ()
    """The controls that are taught no more: `walk` and `run`."""
    keys_by_place: bool = False
    """Otherwise `bindings` names keys by their letters, until a window has seen the keyboard."""


def read_settings() -> tuple[Settings, str | None]:
    """The kept settings, brought within their limits, and what was wrong with their file."""
    settings, damage = load_settings(Settings)
    for name, steps in STEPS.items():
        setattr(settings, name, max(steps[0], min(getattr(settings, name), steps[-1])))
    return settings, damage


def system_language(offered: Sequence[str]) -> str:
    names = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    name = next(names, None) or locale.setlocale(locale.LC_CTYPE)
    # As in `ja_JP.UTF-8` and `ja:en`, or on Windows `Japanese_Japan.932`.
    name = re.split(r"[.:@]", name)[0]
    if not tag_of(name):
        word = re.split(r"[ _]", name)[0].lower()
        name = "zh" if word == "chinese" else locale.normalize(word).partition(".")[0]
    return nearest_language(name, offered) or ENGLISH
