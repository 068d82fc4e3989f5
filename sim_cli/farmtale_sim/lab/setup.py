"""A setup is all that decides a run but its seed; a trial is one run, ready to send anywhere."""

import json
from collections.abc import Iterable, Mapping
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import unknown
from farmtale_core.storage.logs import Header, PackChoice
from farmtale_core.storage.packs import PackNames, PackSource, joined, pack_names
from farmtale_sim.bots.loading import find_bot
from farmtale_sim.lab.subject import SUBJECTS, Run, Subject, find_subject

MOST_RUNS = 1_000_000
_built: dict[str, Pack] = {}
_PACKS_KEPT = 4


@attrs.frozen(slots=False)
class Setup:
    """`values` maps dotted paths to values: the subject's parameters, and overrides of the pack."""

    pack: PackNames = attrs.field(default="classic", converter=pack_names)
    values: Mapping[str, Any] = attrs.Factory(dict)
    subject_name: str = "farm"
    _base: PackSource | None = attrs.field(default=None, eq=False)
    _bot_texts: dict[Path, str] | None = attrs.field(default=None, eq=False)

    def changed(self, values: Mapping[str, Any]) -> "Setup":
        return attrs.evolve(self, values={**self.values, **values}, base=self.base)

    def pinned(self) -> "Setup":
        """The same, but it and all that are `changed` from it read each bot's file only once."""
        return attrs.evolve(self, base=self.base, bot_texts={})

    def is_parameter(self, path: str) -> bool:
        return path.partition(".")[0] in find_subject(self.subject_name).keys

    @cached_property
    def base(self) -> PackSource:
        return self._base or PackChoice(self.pack).source()

    @cached_property
    def overrides(self) -> dict[str, Any]:
        return {path: it for path, it in self.values.items() if not self.is_parameter(path)}

    @cached_property
    def source(self) -> PackSource:
        for path in self.overrides:
            for name in SUBJECTS:
                if path.partition(".")[0] in find_subject(name).keys:
                    raise BadInput(
                        f"{path} is for the {name}, and this plays the {self.subject_name}"
                    )
        return self.base.overridden(self.overrides)

    @cached_property
    def rules_hash(self) -> str:
        return sha256(json.dumps(self.source.data, default=str).encode()).hexdigest()

    @cached_property
    def subject(self) -> Subject:
        parameters = {path: it for path, it in self.values.items() if self.is_parameter(path)}
        if "bot" in parameters:
            parameters["bot"] = find_bot(parameters["bot"], self._bot_texts)
        return find_subject(self.subject_name).of(parameters)

    def build(self) -> Pack:
        return _pack(self.rules_hash, self.source)

    def check(self, metrics: Iterable[str] = (), also: Iterable[str] = ()) -> None:
        """`also` names what the caller can measure besides the subject's own metrics."""
        pack = self.build()
        self.subject.check(pack)
        known = [*self.subject.metric_names(pack), *also]
        for name in metrics:
            if name not in known and name.startswith(("crops.", "gold_per_")):
                raise BadInput(
                    f"{name} is no metric of a bot's run; for one crop's figures, try values with"
                    " `crops --set`, and for the whole farm's, use profit"
                )
            if name.startswith("payback.") and not any(it.startswith("payback.") for it in known):
                raise BadInput(f"{name} cannot be measured here; try values with `payback --set`")
            if name not in known:
                raise BadInput(unknown("metric", name, known))

    @property
    def label(self) -> str:
        name = joined(self.pack)
        return name if self.subject_name == "farm" else f"{name}'s {self.subject_name}"

    def header(self, scenario: str, seed: int) -> Header:
        return Header.of(PackChoice(self.pack, self.overrides), scenario, seed, debug=False)

    def trial(self, seed: int, detail: bool = False, log: bool = False) -> "Trial":
        source = PackSource((Path(joined(self.pack)),), self.source.data, ())
        return Trial(self.subject, source, self.rules_hash, seed, detail, log)


@attrs.frozen
class Trial:
    """It carries the pack's data, so a worker reads no file."""

    subject: Subject
    source: PackSource
    rules_hash: str
    seed: int
    keep_detail: bool
    keep_log: bool


def run_trial(trial: Trial) -> Run:
    try:
        pack = _pack(trial.rules_hash, trial.source)
        trial.subject.check(pack)
    except BadInput as error:
        return Run(error=str(error))
    run = trial.subject.run(pack, trial.seed)
    return attrs.evolve(
        run,
        detail=run.detail if trial.keep_detail else None,
        commands=run.commands if trial.keep_log or run.error else [],
    )


def check_size(runs: int) -> None:
    if not 1 <= runs <= MOST_RUNS:
        raise BadInput(f"that makes {runs:,} runs; one job may have from 1 to {MOST_RUNS:,}")


def _pack(rules_hash: str, source: PackSource) -> Pack:
    if (pack := _built.get(rules_hash)) is None:
        if len(_built) >= _PACKS_KEPT:
            _built.clear()
        if not source.origins:
            source = PackSource(source.folders, {}, ()).overridden(source.data, "the pack")
        pack = _built[rules_hash] = source.build()
    return pack
