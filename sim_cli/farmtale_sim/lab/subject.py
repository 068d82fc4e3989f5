"""What the lab can run. Sweeps, comparisons, tuning and experiments know only this interface."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any, ClassVar, Protocol, Self

import attrs

from farmtale_core import BadInput, Command, Pack
from farmtale_core.schema.errors import unknown

SUBJECTS = {"farm": "farmtale_sim.lab.farm:Farm", "forest": "farmtale_sim.lab.forest:Forest"}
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


def find_subject(name: str) -> type[Subject]:
    if name not in SUBJECTS:
        raise BadInput(unknown("subject", name, SUBJECTS))
    module, _, inside = SUBJECTS[name].partition(":")
    kind: type[Subject] = getattr(import_module(module), inside)
    return kind
