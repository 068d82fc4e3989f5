"""Fitting a snapshot to a pack that has changed since, losing nothing that the player had."""

from collections.abc import Mapping, Sequence
from typing import Any

from farmtale_core.engine import snapshot as snapshots
from farmtale_core.pack.pack import Pack
from farmtale_core.refit.land import refit_land
from farmtale_core.refit.renames import renamed
from farmtale_core.refit.scripts import refit_scripts, step_hashes
from farmtale_core.rules.fitting import Notice, Refit
from farmtale_core.schema.errors import BadInput, Problem
from farmtale_core.schema.references import references, with_ids
from farmtale_core.systems.loading import systems_of

__all__ = ["Notice", "refit", "renamed", "step_hashes"]


def refit(
    pack: Pack, snapshot: object, old_steps: Mapping[str, Sequence[str]]
) -> tuple[dict[str, Any], list[Notice]]:
    """`old_steps` is what `step_hashes` gave under the pack that the snapshot was taken with."""
    try:
        written = snapshots.parse(pack, snapshot)
    except BadInput as error:
        hint = "if it was played with another package's system, the pack must have that in `needs`"
        raise BadInput(f"this pack cannot read the save; {hint}. {error}") from None
    state = with_ids(written, lambda names, old: pack.current_id(names.table, old))
    fitting = Refit(pack, state, list(refit_scripts(pack, state, old_steps)))
    for hooks in systems_of(pack).hooks:
        hooks.before_ids_are_checked(fitting)
    lost = {
        (names.noun, name): names.table
        for _, names, name in references(state)
        if name and name not in pack.ids(names)
    }
    if lost:
        listed = ", ".join(f"{noun} {name!r}" for noun, name in lost)
        hint = f"put it back, or say what became of it under [renames.{next(iter(lost.values()))}]"
        raise BadInput(Problem(f"the pack no longer has this save's {listed}; {hint}"))
    refit_land(fitting)
    return snapshots.write(pack, state), fitting.notices
