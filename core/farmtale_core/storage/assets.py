"""Finding what a pack shows and says: sprite sheets and Fluent files. Rules never read these."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import attrs

from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, unknown
from farmtale_core.schema.kinds import Range
from farmtale_core.storage.packs import files_in
from farmtale_core.storage.toml import locating, read_toml

LANGUAGES = ("en", "zh-CN")
Pixels = Annotated[int, Range(0, 8192)]
Size = Annotated[int, Range(1, 8192)]


@attrs.frozen
class Cut:
    """Where a sprite lies in its sheet: frames side by side, and variants in rows below."""

    x: Pixels
    y: Pixels
    width: Size
    height: Size
    frames: Size = 1
    rows: Size = 1
    anchor: tuple[int, ...] = ()
    """The pixel at its feet; by default the bottom centre."""
    shadow: Pixels = 0

    @property
    def foot(self) -> tuple[int, ...]:
        return self.anchor or (self.width // 2, self.height - 1)


@attrs.frozen
class SheetIndex:
    sprites: dict[str, Cut] = attrs.Factory(dict)
    like: dict[str, str] = attrs.Factory(dict)
    """New names for other sprites. `person.a` like `person.b` covers all that begin so."""


class SpriteSource(NamedTuple):
    image: Path
    cut: Cut


def find_sprites(folders: Sequence[Path]) -> dict[str, SpriteSource]:
    """Every sprite by name. A pack's own replace those of the packs that it extends."""
    found: dict[str, SpriteSource] = {}
    for folder in folders:
        images = {file.with_suffix(""): file for file in files_in(folder, "art/*.png")}
        for file in files_in(folder, "art/*.toml"):
            with locating(file):
                index, sheet = plain.read(read_toml(file), SheetIndex), file.with_suffix("")
                if index.sprites and sheet not in images:
                    raise BadInput(f"its sheet {sheet.name}.png is missing")
                for name, cut in index.sprites.items():
                    if len(cut.anchor) not in (0, 2):
                        raise BadInput("expected [x, y]").under("sprites", name, "anchor")
                    found[name] = SpriteSource(images[sheet], cut)
                for name, model in index.like.items():
                    if not (alike := [it for it in found if f"{it}.".startswith(f"{model}.")]):
                        raise BadInput(unknown("sprite", model, found)).under("like", name)
                    found |= {name + it.removeprefix(model): found[it] for it in alike}
    return found


def find_sound_names(folders: Sequence[Path]) -> set[str]:
    """The tunes and effects that a script can name."""
    found: set[str] = set()
    for folder in folders:
        for pattern in ("sound/tunes/*.toml", "sound/**/*.wav"):
            found.update(file.name.partition(".")[0] for file in files_in(folder, pattern))
        for file in files_in(folder, "sound/effects/*.toml"):
            found.update(read_toml(file))
    return found


def find_locale_files(folders: Sequence[Path], language: str) -> list[Path]:
    """A language's Fluent files, those that take precedence last: in a pack, the least deep."""
    packs = (files_in(folder, f"locales/{language}/**/*.ftl") for folder in folders)
    return [file for files in packs for file in sorted(files, key=lambda it: -len(it.parts))]
