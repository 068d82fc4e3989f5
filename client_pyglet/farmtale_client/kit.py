"""What every scene is given, and what outlives them all: art, wording, the screen and input."""

from collections.abc import Sequence
from pathlib import Path

import attrs

from farmtale_client.audio.sound import Sound
from farmtale_client.control.inputs import Inputs
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.lettering import Lettering
from farmtale_client.paint.screen import Screen
from farmtale_client.settings import Settings
from farmtale_core.storage.assets import find_sprites
from farmtale_core.storage.packs import find_pack
from farmtale_core.storage.words import Words


@attrs.define
class Kit:
    atlas: Atlas
    lettering: Lettering
    words: Words
    sound: Sound
    screen: Screen = attrs.Factory(Screen)
    inputs: Inputs = attrs.Factory(Inputs)
    settings: Settings = attrs.Factory(Settings)

    @classmethod
    def load(cls, folders: Sequence[Path], language: str) -> "Kit":
        # Even a pack that extends nothing needs frames and a cursor.
        atlas = Atlas(find_sprites([find_pack("classic"), *folders]))
        return cls(
            atlas,
            Lettering(atlas),
            Words(folders, language),
            Sound(folders, False),
            settings=Settings(language),
        )

    @property
    def pointer(self) -> tuple[float, float]:
        """In layout units."""
        x, y = self.inputs.pointer
        return x / self.screen.scale, y / self.screen.scale
