"""What the player prefers. It is read every frame, so a change shows at once."""

import locale
import os

import attrs

from farmtale_core.storage.settings import load_settings
from farmtale_presentation.assets import LANGUAGES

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
    """Empty until the system has been asked."""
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
    keys_by_place: bool = False
    """Otherwise `bindings` names keys by their letters, until a window has seen the keyboard."""


def read_settings() -> tuple[Settings, str | None]:
    """The kept settings, brought within their limits, and what was wrong with their file."""
    settings, damage = load_settings(Settings)
    for name, steps in STEPS.items():
        setattr(settings, name, max(steps[0], min(getattr(settings, name), steps[-1])))
    if settings.language not in LANGUAGES:
        settings.language = system_language()
    return settings, damage


def system_language() -> str:
    names = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    name = next(names, None) or locale.setlocale(locale.LC_CTYPE)
    return "zh-CN" if name.lower().startswith(("zh", "chinese")) else "en"
