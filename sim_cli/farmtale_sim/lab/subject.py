"""What the lab can run. Sweeps, comparisons, tuning and experiments know only this interface."""

from collections.abc import Iterable, Mapping
from pkgutil import resolve_name
from typing import Any, ClassVar, Protocol, Self

import attrs

from farmtale_core import BadInput, Command, Pack
from farmtale_core.api.data import unknown
from farmtale_sim.systems.bundled import ADAPTERS

_OF_SYSTEMS = {name: where for it in ADAPTERS for name, where in it.lab_subjects.items()}
SUBJECTS = {"farm": "farmtale_sim.lab.farm:Farm", **_OF_SYSTEMS}
"""Each subject's name, and where its class is."""


@attrs.frozen
class Run:
    """What one seed gave."""

    metrics: dict[str, float] = attrs.Factory(dict)
    error: str | None = None
    scenario: str | None = None
    """Where `commands` begin. With none, the run has no log."""
    commands: list[Command] = attrs.Factory(list)
    detail: Any = None
    """Whatever more the subject knows."""
    unreached: dict[str, float] = attrs.Factory(dict)
    """Milestones that never came, and so are not in `metrics`: the least that each could be."""

    def values(self, names: Iterable[str]) -> dict[str, float | None]:
        """With None for a milestone that never came."""
        return {name: self.metrics.get(name) for name in names}

    def at_least(self, name: str) -> float:
        return self.metrics[name] if name in self.metrics else self.unreached[name]


class Subject(Protocol):
    """A frozen value that holds its parameters. Its `repr` tells it from any other."""

    keys: ClassVar[tuple[str, ...]]
    """The first words of its parameters' paths. Any other path is the pack's."""
    headline: ClassVar[tuple[str, ...]]
    """The metrics to show unless others are asked for."""

    @classmethod
    def of(cls, parameters: Mapping[str, Any]) -> Self: ...

    def check(self, pack: Pack) -> None:
        """Raise `BadInput` if the parameters do not suit the pack."""

    def metric_names(self, pack: Pack) -> list[str]: ...

    def run(self, pack: Pack, seed: int) -> Run:
        """The same pack and seed must give the same run."""


class SystemSubject(Subject, Protocol):
    """One system's own play, which is chosen unasked when a study is about nothing else."""

    default_runs: ClassVar[int]

    @classmethod
    def claims(cls, name: str) -> bool:
        """Whether this path or metric is its own, and means nothing on the farm."""


def system_subjects() -> dict[str, type[SystemSubject]]:
    return {name: resolve_name(where) for name, where in _OF_SYSTEMS.items()}


def find_subject(name: str) -> type[Subject]:
    if name not in SUBJECTS:
        raise BadInput(unknown("subject", name, SUBJECTS))
    kind: type[Subject] = resolve_name(SUBJECTS[name])
    return kind
