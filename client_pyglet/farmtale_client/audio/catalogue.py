"""Reading a pack's sound: what there is (`sound/`), and where it belongs (`looks/sound.toml`)."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from farmtale_client.audio.foley import Effect
from farmtale_client.audio.orchestra import Instrument
from farmtale_client.audio.score import Percent, Score, notes_of
from farmtale_core import Event
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, unknown
from farmtale_core.storage.overrides import merged
from farmtale_core.storage.packs import files_in
from farmtale_core.storage.toml import locating, read_toml


class Tune(NamedTuple):
    score: Score
    instruments: dict[str, Instrument]


class Take(NamedTuple):
    effect: Effect
    variant: int


Recipe = Tune | Take | Path
Catalogue = dict[str, tuple[Recipe, ...]]
"""The variants of every sound, by name."""


@attrs.frozen
class Setting:
    """How a level or screen sounds. Ambience is given as the level of each loop."""

    music: tuple[str, ...] | None = None
    """With none, the outdoor pool. An empty list is silence."""
    night_music: tuple[str, ...] | None = None
    ambience: dict[str, Percent] = attrs.Factory(dict)
    by_day: dict[str, Percent] = attrs.Factory(dict)
    by_night: dict[str, Percent] = attrs.Factory(dict)


@attrs.frozen
class Weather:
    outdoors: str
    indoors: str


@attrs.frozen
class Plan:
    outdoors: Setting = Setting()
    levels: dict[str, Setting] = attrs.Factory(dict)
    screens: dict[str, Setting] = attrs.Factory(dict)
    weathers: dict[str, Weather] = attrs.Factory(dict)
    steps: dict[str, str] = attrs.Factory(dict)
    blips: dict[str, str] = attrs.Factory(dict)
    events: dict[str, str] = attrs.Factory(dict)


def read_catalogue(folders: Sequence[Path]) -> Catalogue:
    """A WAV file replaces its namesake, and a pack's sounds replace those that it extends."""
    instruments: dict[str, Instrument] = {}
    for folder in folders:
        for file in files_in(folder, "sound/instruments.toml"):
            with locating(file):
                instruments |= plain.read(read_toml(file), dict[str, Instrument])
    found: Catalogue = {}
    for folder in folders:
        for file in files_in(folder, "sound/effects/*.toml"):
            with locating(file):
                for name, effect in plain.read(read_toml(file), dict[str, Effect]).items():
                    try:
                        effect.check()
                    except BadInput as error:
                        raise error.under(name) from None
                    found[name] = tuple(Take(effect, n) for n in range(effect.variants))
        for file in files_in(folder, "sound/tunes/*.toml"):
            with locating(file):
                found[file.stem] = (_tune(plain.read(read_toml(file), Score), instruments),)
        recorded: Catalogue = {}
        for file in files_in(folder, "sound/**/*.[wW][aA][vV]"):
            name = file.name.partition(".")[0]
            recorded[name] = (*recorded.get(name, ()), file)
        found |= recorded
    return found


def read_plan(folders: Sequence[Path], sounds: Collection[str]) -> Plan:
    data: dict[str, Any] = {}
    plan = Plan()
    for file in (file for folder in folders for file in files_in(folder, "looks/sound.toml")):
        with locating(file):
            data = merged(data, read_toml(file))
            plan = plain.read(data, Plan)
            for key, name in _named(plan):
                if name and name not in sounds:
                    raise BadInput(unknown("sound", name, sounds)).under(*key)
            for key_words in plan.events:
                if (kind := key_words.partition(" ")[0]) not in Event.kinds:
                    raise BadInput(unknown("event", kind, Event.kinds)).under("events", key_words)
    return plan


def _tune(score: Score, instruments: dict[str, Instrument]) -> Tune:
    wanted: dict[str, tuple[str | int, ...]] = {
        **{name: ("form", n) for n, turn in enumerate(score.form) for name in turn.lead},
        **{part.instrument: ("parts", name) for name, part in score.parts.items()},
    }
    for name, key in wanted.items():
        if name not in instruments:
            raise BadInput(unknown("instrument", name, instruments)).under(*key)
    notes_of(score)
    return Tune(score, {name: instruments[name] for name in wanted})


def _named(plan: Plan) -> Iterator[tuple[tuple[str, ...], str]]:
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
