"""Fitting a snapshot to a pack that has changed since, losing nothing that the player had."""

from collections.abc import Mapping, Sequence
from typing import Any

from farmtale_core import snapshot as snapshots
from farmtale_core.pack.pack import Pack
from farmtale_core.refit.forest import refit_forest
from farmtale_core.refit.land import refit_land
from farmtale_core.refit.notice import Notice
from farmtale_core.refit.renames import renamed, renamed_state
from farmtale_core.refit.scripts import refit_scripts, step_hashes
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, Problem
from farmtale_core.schema.references import references

__all__ = ["Notice", "refit", "renamed", "step_hashes"]


def refit(
    pack: Pack, snapshot: object, old_steps: Mapping[str, Sequence[str]]
) -> tuple[dict[str, Any], list[Notice]]:
    """`old_steps` is what `step_hashes` gave under the pack that the snapshot was taken with."""
    state = renamed_state(pack, snapshots.parse(snapshot))
    notices = [*refit_scripts(pack, state, old_steps), *refit_forest(pack, state)]
    lost = {
        (names.noun, name): names.table
        for _, names, name in references(state)
        if name not in getattr(pack, names.table)
    }
    if lost:
        listed = ", ".join(f"{noun} {name!r}" for noun, name in lost)
        hint = f"put it back, or say what became of it under [renames.{next(iter(lost.values()))}]"
        raise BadInput(Problem(f"the pack no longer has this save's {listed}; {hint}"))
    notices += refit_land(pack, state)
    return {"format": snapshots.FORMAT, **plain.write(state)}, notices
