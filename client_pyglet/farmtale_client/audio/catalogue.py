"""Reading the tunes, effects and recordings in a pack's `sound/`."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from farmtale_client.audio.foley import Effect
from farmtale_client.audio.orchestra import Instrument
from farmtale_client.audio.score import Score, notes_of
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, unknown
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
        for file in files_in(folder, "sound/**/*.wav"):
            name = file.name.partition(".")[0]
            recorded[name] = (*recorded.get(name, ()), file)
        found |= recorded
    return found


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
