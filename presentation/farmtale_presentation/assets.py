"""Finding what a pack shows: its sprite sheets. Rules never read these."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate
from pathlib import Path
from typing import Annotated, NamedTuple

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Range, plain, unknown
from farmtale_core.storage.packs import files_in
from farmtale_core.storage.toml import locating, read_toml

Pixels = Annotated[int, Range(0, 8192)]
Size = Annotated[int, Range(1, 8192)]
MAX_SPRITES, MAX_NAME_LETTERS = 50_000, 200
TOO_MANY_SPRITES = f"there may be {MAX_SPRITES:,} sprites, counting aliases and variants"


class FrameUse(StrEnum):
    """What the frames of a piece of furniture are for."""

    LOOP = auto()
    SHUT_OPEN = auto()
    JOINS = auto()
    """One for each set of like neighbours: north + 2 east + 4 south + 8 west."""


_USUAL_USES = {2: FrameUse.SHUT_OPEN, 16: FrameUse.JOINS}


@attrs.frozen
class Cut:
    """Where a sprite lies in its sheet: frames side by side, and variants in rows below."""

    x: Pixels
    """The left edge of its first frame, in pixels."""
    y: Pixels
    """The top edge of its first frame, in pixels down from the top of the sheet."""
    width: Size
    """The width of one frame."""
    height: Size
    """The height of one frame."""
    frames: Size = 1
    """How many frames stand side by side."""
    rows: Size = 1
    """How many variants are stacked downward."""
    anchor: tuple[int, ...] = ()
    """The pixel `[x, y]` where its feet touch the ground. It goes at (8, 14) of a thing's tile, or
    4 pixels below a person's position. Without it, the bottom centre."""
    shadow: Pixels = 0
    """The radius of the shadow at its feet. With one, its outline also casts a shadow in the
    sun."""
    frames_are: FrameUse | None = None
    """For furniture: a `loop` at 5 a second; `shut_open`, a chest's two; or `joins`, a fence's 16,
    by its like neighbours: north + 2 east + 4 south + 8 west. Without it, 2 frames are `shut_open`,
    16 are `joins` and any others a `loop`."""

    @property
    def frame_use(self) -> FrameUse:
        """An index that does not say is taken to mean what is usual for that many frames."""
        return self.frames_are or _USUAL_USES.get(self.frames, FrameUse.LOOP)

    @property
    def foot(self) -> tuple[int, ...]:
        return self.anchor or (self.width // 2, self.height - 1)


@attrs.frozen
class SheetIndex:
    sprites: dict[str, Cut] = attrs.Factory(dict)
    """By name, where each sprite lies in the PNG file that has this file's name."""
    like: dict[str, str] = attrs.Factory(dict)
    """New names for other sprites. `person.a` like `person.b` covers all that begin so."""


class SpriteSource(NamedTuple):
    image: Path
    cut: Cut


def find_sprites(folders: Sequence[Path]) -> dict[str, SpriteSource]:
    """Every sprite by name. A pack's own replace those of the packs that it extends."""
    found: dict[str, SpriteSource] = {}
    families: dict[str, list[str]] = {}

    def add(name: str, source: SpriteSource) -> None:
        if name not in found:
            if len(found) >= MAX_SPRITES:  # each alias of a family can double their number
                raise BadInput(TOO_MANY_SPRITES)
            if len(name) > MAX_NAME_LETTERS:
                raise BadInput(f"a sprite's name may have {MAX_NAME_LETTERS} letters")
            for family in accumulate(name.split("."), "{}.{}".format):
                families.setdefault(family, []).append(name)
        found[name] = source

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
                    add(name, SpriteSource(images[sheet], cut))
                for name, model in index.like.items():
                    if not (alike := [(it, found[it]) for it in families.get(model, ())]):
                        raise BadInput(unknown("sprite", model, found)).under("like", name)
                    for old, source in alike:
                        add(name + old.removeprefix(model), source)
    return found
