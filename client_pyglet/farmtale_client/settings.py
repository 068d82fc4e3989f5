"""What the player prefers. It is read every frame, so a change shows at once."""

import attrs


@attrs.define
class Settings:
    """Volumes, speeds and sizes are in percent."""

    language: str = "en"
    music: int = 70
    ambience: int = 80
    effects: int = 80
    voice: int = 70
    text_speed: int = 100
    text_size: int = 100
    zoom: int = 100
    fullscreen: bool = False
    camera_shake: bool = True
    auto_pick_up: bool = True
    bindings: dict[str, tuple[str, ...]] = attrs.Factory(dict)
    """The actions whose controls are not the default ones."""
