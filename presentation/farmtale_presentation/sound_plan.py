"""What a pack's `looks/sound.toml` says of where each sound belongs. No rule reads it."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Percent, plain, unknown
from farmtale_core.api.packs import systems_of
from farmtale_core.storage.overrides import merged
from farmtale_core.storage.packs import files_in
from farmtale_core.storage.toml import locating, read_toml

SOUND_FILE = "sound.toml"


@attrs.frozen
class Setting:
    """How a level or screen sounds."""

    music: tuple[str, ...] | None = None
    """The tunes that play in turn. Without this, those of `outdoors`. An empty list is silence."""
    night_music: tuple[str, ...] | None = None
    """The tunes that play at night instead."""
    ambience: dict[str, Percent] = attrs.Factory(dict)
    """The loops that always play, each with its level in percent."""
    by_day: dict[str, Percent] = attrs.Factory(dict)
    """The loops that play by day. They fall silent in rain."""
    by_night: dict[str, Percent] = attrs.Factory(dict)
    """The loops that play by night. They fall silent in rain."""


@attrs.frozen
class Weather:
    outdoors: str
    """The loop that plays out of doors."""
    indoors: str
    """The loop that plays indoors."""


@attrs.frozen
class SoundPlan:
    outdoors: Setting = Setting()
    """How any level out of doors sounds, unless it says otherwise."""
    levels: dict[str, Setting] = attrs.Factory(dict)
    """How each level sounds."""
    screens: dict[str, Setting] = attrs.Factory(dict)
    """The title's `music`, and the `ambience` beneath a screen's own tune."""
    weathers: dict[str, Weather] = attrs.Factory(dict)
    """How each weather sounds."""
    steps: dict[str, str] = attrs.Factory(dict)
    """The effect of a footstep for each terrain, for `indoors` and by `default`."""
    blips: dict[str, str] = attrs.Factory(dict)
    """The effect of each speaker's voice, of the `narrator` and by `default`."""
    events: dict[str, str] = attrs.Factory(dict)
    """The effect for an event, or for an event and its `cause`, `machine`, `species`, `tree`, `at`,
    `points` or `shop`, as in `items_fell drop`. An empty name silences it."""


def read_plan(folders: Sequence[Path], sounds: Collection[str]) -> SoundPlan:
    data: dict[str, Any] = {}
    plan = SoundPlan()
    for file in (it for folder in folders for it in files_in(folder, f"looks/{SOUND_FILE}")):
        with locating(file):
            data = merged(data, read_toml(file))
            plan = plain.read(data, SoundPlan)
            for key, name in _named(plan):
                if name and name not in sounds:
                    raise BadInput(unknown("sound", name, sounds)).under(*key)
    return plan


def check_places(folder: Path, pack: Pack) -> None:
    """Only in this pack's own file: it may have removed what the packs below it name."""
    known = {
        "levels": ("level", [*pack.levels]),
        "weathers": ("weather", [*pack.weathers]),
        "steps": ("terrain", [*pack.terrains, "indoors", "default"]),
        "events": ("event", [*systems_of(pack).events]),
        "blips": ("speaker", [*pack.speakers, "narrator", "default"]),
    }
    for file in files_in(folder, f"looks/{SOUND_FILE}"):
        with locating(file):
            data = read_toml(file)
            for table, (noun, names) in known.items():
                for name in data.get(table, ()):
                    if name.partition(" ")[0] not in names:  # an event may have a cause after it
                        raise BadInput(unknown(noun, name, names)).under(table, name)


def _named(plan: SoundPlan) -> Iterator[tuple[tuple[str, ...], str]]:
    """Every sound that the plan names, with its key."""
    settings: dict[tuple[str, ...], Setting] = {("outdoors",): plan.outdoors}
    settings |= {("levels", name): it for name, it in plan.levels.items()}
    settings |= {("screens", name): it for name, it in plan.screens.items()}
    for key, setting in settings.items():
        for field, names in attrs.asdict(setting).items():
            yield from (((*key, field), name) for name in names or ())
    for weather, loops in plan.weathers.items():
        yield from ((("weathers", weather), name) for name in (loops.outdoors, loops.indoors))
    for table, names in (("steps", plan.steps), ("blips", plan.blips), ("events", plan.events)):
        yield from (((table, entry), name) for entry, name in names.items())
