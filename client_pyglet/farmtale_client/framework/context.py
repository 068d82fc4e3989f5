"""What every screen is given, and what outlives them all: art, words, sound, input and systems."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from farmtale_client.audio.catalogue import read_catalogue
from farmtale_client.audio.sound import Sound
from farmtale_client.control.inputs import Inputs
from farmtale_client.control.rebinding import bindings_with
from farmtale_client.framework.grip import Grip
from farmtale_client.framework.settings import Settings, system_language
from farmtale_client.framework.touch import TouchButton
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.lettering import Lettering
from farmtale_client.paint.typeface import OWN_FACE, Typeface
from farmtale_client.paint.viewport import Viewport
from farmtale_core import BadInput
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.packs import PackSource
from farmtale_core.storage.settings import save_settings
from farmtale_presentation.assets import find_sprites
from farmtale_presentation.folders import over_classic
from farmtale_presentation.languages import languages_of, not_bundled
from farmtale_presentation.sound_plan import read_plan
from farmtale_presentation.words import Words

if TYPE_CHECKING:
    from farmtale_client.framework.system import ClientSystems


@attrs.define
class Context:
    atlas: Atlas
    lettering: Lettering
    words: Words
    sound: Sound
    systems: "ClientSystems"
    viewport: Viewport = attrs.Factory(Viewport)
    inputs: Inputs = attrs.Factory(Inputs)
    settings: Settings = attrs.Factory(Settings)
    folders: tuple[Path, ...] = ()
    grip: Grip = attrs.Factory(Grip)
    touch_buttons: list[TouchButton] = attrs.Factory(list)
    """Those of the latest frame."""
    _audible: bool = False
    _settings_trouble: str | None = None
    _warned: bool = False

    @classmethod
    def load(
        cls,
        systems: "ClientSystems",
        folders: Sequence[Path],
        language: str,
        settings: Settings | None = None,
    ) -> "Context":
        """Silent, until `turn_sound_on`."""
        settings, atlas = settings or Settings(), _atlas(folders)
        settings.language = language
        words = _words(folders, language)
        parts = atlas, _lettering(atlas, words), words, Sound(folders, False)
        ctx = cls(*parts, systems, settings=settings, folders=tuple(folders))
        ctx.apply_settings()
        return ctx

    def turn_sound_on(self) -> None:
        self._audible = True
        self._renew_sound(self.folders)

    def use_pack(self, folders: Sequence[Path]) -> None:
        if tuple(folders) != self.folders:
            self.reload(folders, sound=True)

    def try_pack(self, source: PackSource) -> None:
        """Raises `BadInput` unless its rules, art, sound and words can be used."""
        source.build()
        folders = source.folders

        def brought(*names: str) -> bool:
            return any(find_files(it, name) for it in not_bundled(folders) for name in names)

        if brought("art", "looks"):
            _atlas(folders).include_looks(folders)
        if brought("sound", "looks"):
            read_plan(over_classic(folders), read_catalogue(over_classic(folders)))
        if brought("locales"):
            _lettering(self.atlas, _words(folders, self.settings.language))

    def reload(self, folders: Sequence[Path], sound: bool) -> None:
        """Read the art and wording again, and maybe the sound. Bad input changes nothing."""
        atlas, words = _atlas(folders), _words(folders, self.settings.language)
        lettering = _lettering(atlas, words)
        atlas.include_looks(folders)
        if sound or tuple(folders) != self.folders:
            self._renew_sound(folders)
        self.atlas, self.lettering, self.words = atlas, lettering, words
        self.folders = tuple(folders)
        self.apply_settings()

    def change_settings(self, **changes: object) -> None:
        """Apply them and keep them."""
        for name, value in changes.items():
            setattr(self.settings, name, value)
        if "language" in changes:
            self.words = _words(self.folders, self.settings.language)
            self.lettering = _lettering(self.atlas, self.words)
        self.apply_settings()
        try:
            save_settings(self.settings)
        except BadInput as error:
            self._settings_trouble = str(error)

    def take_settings_trouble(self) -> str | None:
        """Why the settings could not be kept. It is worth saying only once."""
        if self._warned:
            return None
        self._warned = self._settings_trouble is not None
        return self._settings_trouble

    def apply_settings(self) -> None:
        it = self.settings
        self.sound.set_volumes(it.music, it.ambience, it.effects, it.voice)
        self.lettering.percent = it.text_size
        self.inputs.bindings = bindings_with(it.bindings)

    def _renew_sound(self, folders: Sequence[Path]) -> None:
        old, self.sound = self.sound, Sound(folders, self._audible, mutes=self.systems.mutes)
        old.close()
        self.apply_settings()

    @property
    def pointer(self) -> tuple[float, float]:
        """In layout units."""
        x, y = self.inputs.pointer
        return x / self.viewport.scale, y / self.viewport.scale


def _words(folders: Sequence[Path], language: str) -> Words:
    """The setting outlasts the pack that brought its language, and holds again on its return."""
    offered = languages_of(folders)
    return Words(folders, language if language in offered else system_language(offered))


def _lettering(atlas: Atlas, words: Words) -> Lettering:
    return Lettering(atlas, Typeface(*words.fonts) if any(words.fonts) else OWN_FACE)


def _atlas(folders: Sequence[Path]) -> Atlas:
    return Atlas(find_sprites(over_classic(folders)))
