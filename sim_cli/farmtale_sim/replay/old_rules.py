"""Putting back the pack that a baseline was made under, as far as the baseline remembers it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import attrs

from farmtale_core import BadInput, Pack, Timeline, load_pack
from farmtale_core.api.data import value_at
from farmtale_core.api.packs import Step
from farmtale_core.api.story import Thread, Trail
from farmtale_core.storage.baselines import (
    DECLARED_TABLES,
    HASHED_TABLES,
    BaselineReader,
    baseline_of,
    hash_of,
    rule_values,
    rules_in_full,
)
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.overrides import merged
from farmtale_core.storage.packed_rules import unpack_tables
from farmtale_core.storage.packs import PackSource
from farmtale_sim.replay.differences import Difference, differences
from farmtale_sim.replay.failures import Divergence
from farmtale_sim.replay.playing import Crashed, LogPlayer
from farmtale_sim.replay.verify import verify

_MOST_TRIES = 30


def is_hashed(change: Difference) -> bool:
    """A level or script that cannot be put back, as only its hash is known."""
    return change.path[0] in HASHED_TABLES and not isinstance(change.old, dict)


def pack_changes(log: Log, pack: Pack, source: PackSource) -> tuple[list[Difference], PackSource]:
    """What has changed since the baseline, and a source in which that can be undone.

    A level or script is one change, which holds its whole texts if the old one can be found.
    """
    baseline = BaselineReader(baseline_of(log.path))
    changes = list(differences(baseline.rules, rule_values(pack)))
    kept, now = unpack_tables(baseline.packed), rules_in_full(pack)
    for tables in chain([kept], _other_rules(log, source)):
        changes = [in_full(change, tables, now) for change in changes]
        if not any(is_hashed(change) and change.old for change in changes):
            break
    declared = {name: kept[name] for name in DECLARED_TABLES if name in kept}
    return most_telling_first(changes), attrs.evolve(source, data=merged(declared, source.data))


def _other_rules(log: Log, source: PackSource) -> Iterator[dict[str, Any]]:
    """Where an older baseline's levels may live on: the log's own pack, and those extended."""
    if own := own_pack(log):
        yield rules_in_full(own)
    for layer in reversed(source.layers):
        with suppress(BadInput):
            yield rules_in_full(load_pack(layer.path))


def in_full(change: Difference, old: dict[str, Any], now: dict[str, Any]) -> Difference:
    text = value_at(old, change.path)
    if is_hashed(change) and isinstance(text, dict) and hash_of(text) == change.old:
        return Difference(change.path, text, value_at(now, change.path))
    return change


def _as_in_a_pack(change: Difference) -> object:
    if change.path[0] == "levels" and isinstance(change.old, dict):
        if isinstance(rows := change.old.get("grid"), list):
            return change.old | {"grid": "\n".join(map(str, rows))}
    return change.old


def most_telling_first(changes: list[Difference]) -> list[Difference]:
    """Changed values, then changed levels and scripts, then whatever came or went."""
    return sorted(changes, key=lambda it: (None in (it.old, it.new), it.path[0] in HASHED_TABLES))


def old_pack(source: PackSource, changes: list[Difference]) -> tuple[Pack | None, list[Difference]]:
    """The nearest pack to the old one that loads, and the changes that it could not undo."""
    for undone in _attempts(changes):
        if pack := _undoing(source, undone):
            return pack, [change for change in changes if change not in undone]
    return None, changes


def _undoing(source: PackSource, changes: list[Difference]) -> Pack | None:
    # Hints and renames affect no play, and may name what is being taken out. But what the hints
    # remember is in the digest, so they stay if they can.
    for dropped in (("renames",), ("renames", "hints")):
        bare = attrs.evolve(source, data=source.data | {table: {} for table in dropped})
        with suppress(BadInput):
            return bare.overridden({it.key: _as_in_a_pack(it) for it in changes}).build()
    return None


def lone_culprit(
    changes: list[Difference], source: PackSource, log: Log, found: Divergence
) -> tuple[Difference, Pack] | None:
    """For a baseline so old that its whole pack no longer loads, or no longer plays as it did."""
    for change in changes[:_MOST_TRIES] if len(changes) > 1 else ():
        if not is_hashed(change) and (pack := _undoing(source, [change])):
            if mends(pack, log, found):
                return change, pack
    return None


def culprits(
    suspects: list[Difference], source: PackSource, log: Log, found: Divergence
) -> list[Difference]:
    """Undoing all the suspects mends the failure. These are as few as were found to do it too."""

    def groups_to_leave_out() -> Iterator[list[Difference]]:
        # What came or went mostly loads only together, so it is tried as one.
        yield [it for it in suspects if None in (it.old, it.new)]
        size = len(suspects)
        while size > 1:
            size, held = (size + 1) // 2, suspects
            yield from (held[at : at + size] for at in reversed(range(0, len(held), size)))

    for spared in islice(groups_to_leave_out(), _MOST_TRIES):
        rest = [it for it in suspects if it not in spared]
        if spared and rest and (pack := _undoing(source, rest)) and mends(pack, log, found):
            suspects = rest
    return suspects


def _attempts(changes: list[Difference]) -> Iterator[list[Difference]]:
    """A level or script known only by its hash can be removed, but cannot be restored."""
    everything = [it for it in changes if not is_hashed(it) or it.old is None]
    values = [
        it
        for it in changes
        if not is_hashed(it) and (isinstance(it.old, dict) or not isinstance(it.new, dict))
    ]
    yield from (undone for undone in (everything, values) if undone)


def own_pack(log: Log) -> Pack | None:
    """The pack as the log's header has it, with any level or script that `--pack` replaced."""
    with suppress(BadInput):
        return log.pack_source(PackChoice()).build()
    return None


def mends(old: Pack, log: Log, found: Divergence) -> bool:
    try:
        then = verify(log, old, found.line if found.expected else None)
    except Crashed as crash:
        return crash.line > found.line
    except BadInput:  # the log names something that the old pack did not have
        return False
    return then is None or then.line > found.line


def in_play(changes: list[Difference], log: Log, pack: Pack, found: Divergence) -> list[Difference]:
    """Those that could matter by the failing line. A script that never ran cannot."""
    met: set[tuple[object, ...]] = set()

    def trace(_: int, thread: Thread, step: Step | None, what: Trail) -> None:
        met.update([("chains", thread.chain), *(("dialogues", at.dialogue) for at in thread.calls)])

    play = LogPlayer(log, Timeline(log.start(pack, trace)), max(found.line, found.state_line))
    for _ in play.commands():
        play.timeline.game.story.tracer = trace
    world = play.timeline.game.world
    met.update(("levels", name) for name in world.locations)
    met.update(("dialogues", name) for name in world.state.story.dialogues_done)
    expected = found.expected["events"] if found.expected else []
    met.update(("chains", event.get("chain")) for event in expected)
    met.update(it.path[1:3] for it in found.state if it.path[:2] == ("story", "chains"))
    return [
        it
        for it in changes
        if it.path[0] not in HASHED_TABLES or it.path[:2] in met or len(it.path) < 2
    ]
