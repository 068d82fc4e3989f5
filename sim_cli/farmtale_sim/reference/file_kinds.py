"""The kinds of TOML file that a pack can have, and what each holds."""

from enum import StrEnum
from typing import Any

import attrs

from farmtale_core import Pack
from farmtale_core.storage.packs import RULE_FOLDERS, Manifest, WrittenNames
from farmtale_presentation.assets import SheetIndex
from farmtale_presentation.effects import Effect
from farmtale_presentation.looks import Looks
from farmtale_presentation.score import Instrument, Score
from farmtale_presentation.sound_plan import SOUND_FILE, SoundPlan
from farmtale_sim.lab.audits import ACCEPTED_FILE
from farmtale_sim.lab.audits.finding import KINDS
from farmtale_sim.reference.shapes import Shape, Shapes

Finding = StrEnum("Finding", KINDS)  # type: ignore[misc]


@attrs.frozen
class Layering:
    """The keys that are spent in merging packs, and so are in no `Pack`."""

    extend: WrittenNames | None = None
    """The pack that this one changes, or a list in which later ones win: a bundled name, or a
    folder or zip relative to this one. Tables merge, and lists are replaced."""
    remove: tuple[str, ...] = ()
    """The dotted paths of what to delete from the packs below."""
    add: dict[str, Any] = attrs.Factory(dict)
    """By the dotted path of a list in the packs below, values to put on its end."""


@attrs.frozen
class FileKind:
    title: str
    description: str
    patterns: tuple[str, ...]
    holds: tuple[Any, ...]
    """Classes whose keys stand side by side, or one annotation."""
    merges: bool = False
    """A file may set only some keys of a table, since others merge with it."""
    but_not: tuple[str, ...] = ()

    def shape(self, shapes: Shapes) -> Shape:
        return shapes.table(*self.holds) if len(self.holds) > 1 else shapes.of(*self.holds)


RULES = "rules"
FILE_KINDS = {
    RULES: FileKind(
        "Rules",
        "Every number, place and story of the game.",
        ("*.toml", *(f"{it}/**/*.toml" for it in RULE_FOLDERS)),
        (Manifest, Layering, Pack),
        merges=True,
    ),
    "art": FileKind("Sprites", "The index of a sprite sheet.", ("art/*.toml",), (SheetIndex,)),
    "looks": FileKind(
        "Looks",
        "How the world is shown.",
        ("looks/*.toml",),
        (Looks,),
        merges=True,
        but_not=(f"looks/{SOUND_FILE}",),
    ),
    "sound": FileKind(
        "What plays where",
        "The music and sounds of each place and event.",
        (f"looks/{SOUND_FILE}",),
        (SoundPlan,),
        merges=True,
    ),
    "tunes": FileKind("Tunes", "One score.", ("sound/tunes/*.toml",), (Score,)),
    "instruments": FileKind(
        "Instruments",
        "The instruments that scores name, each under its name.",
        ("sound/instruments.toml",),
        (dict[str, Instrument],),
    ),
    "effects": FileKind(
        "Sound effects",
        "Effects, voice blips and loops of ambience, each under its name.",
        ("sound/effects/*.toml",),
        (dict[str, Effect],),
    ),
    "accepted": FileKind(
        "Accepted findings",
        "By the kind of finding, each subject that `audit` should let pass, with the reason.",
        (ACCEPTED_FILE,),
        (dict[Finding, dict[str, str]],),
    ),
}
