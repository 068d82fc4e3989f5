"""Reading the tunes and effects in a pack's `sound/`, and finding its recordings."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from farmtale_core import BadInput
from farmtale_core.api.data import Problem, noting, plain, unknown
from farmtale_core.storage.packs import files_in
from farmtale_core.storage.toml import locating, read_toml
from farmtale_presentation.effects import Effect
from farmtale_presentation.score import Instrument, Score, notes_of

MAX_EFFECT_SECONDS = 3600


class Tune(NamedTuple):
    score: Score
    instruments: dict[str, Instrument]


Sounds = dict[str, Tune | Effect | list[Path]]
"""By name. The files are the variants of a recording."""


def read_sounds(folders: Sequence[Path]) -> Sounds:
    """A WAV file replaces its namesake, and a pack's sounds replace those that it extends.

    Raises the faults of all files together.
    """
    instruments: dict[str, Instrument] = {}
    for folder in folders:
        for file in files_in(folder, "sound/instruments.toml"):
            with locating(file):
                instruments |= plain.read(read_toml(file), dict[str, Instrument])
    found: Sounds = {}
    problems: list[Problem] = []
    for folder in folders:
        for file in files_in(folder, "sound/effects/*.toml"):
            with noting(problems), locating(file):
                found |= _effects(file)
        for file in files_in(folder, "sound/tunes/*.toml"):
            with noting(problems), locating(file):
                found[file.stem] = _tune(plain.read(read_toml(file), Score), instruments)
        recorded: dict[str, list[Path]] = {}
        for file in files_in(folder, "sound/**/*.wav"):
            recorded.setdefault(file.name.partition(".")[0], []).append(file)
        found |= recorded
    total_ms = sum(it.variants * it.length_ms for it in found.values() if isinstance(it, Effect))
    if total_ms > MAX_EFFECT_SECONDS * 1000:
        cause = f"all effects and their variants may last {MAX_EFFECT_SECONDS:,} seconds together"
        problems.append(Problem(cause, file=str(folders[-1] / "sound")))
    if problems:
        raise BadInput(*problems)
    return found


def _effects(file: Path) -> dict[str, Effect]:
    effects = plain.read(read_toml(file), dict[str, Effect])
    for name, effect in effects.items():
        try:
            effect.check()
        except BadInput as error:
            raise error.under(name) from None
    return effects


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
