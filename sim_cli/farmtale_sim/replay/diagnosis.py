"""Saying why play diverged: the pack, the code, or nondeterminism."""

from collections.abc import Iterator
from contextlib import suppress

from farmtale_core import BadInput, Game, Pack
from farmtale_core.api.data import value_at
from farmtale_core.storage.baselines import baseline_of, describe
from farmtale_core.storage.logs import Hold, Log, PackChoice
from farmtale_core.storage.packs import PackSource
from farmtale_sim.replay.differences import differences
from farmtale_sim.replay.failures import KEEP_IN_FULL, Cause, Divergence, Failure
from farmtale_sim.replay.old_rules import (
    culprits,
    in_play,
    is_hashed,
    lone_culprit,
    mends,
    old_pack,
    own_pack,
    pack_changes,
)
from farmtale_sim.replay.playing import Crashed, LogPlayer
from farmtale_sim.replay.probe import processes_disagree
from farmtale_sim.replay.verify import verify
from farmtale_sim.terminal.text import game_time


def diagnose(found: Failure, log: Log, choice: PackChoice, pack: Pack) -> Pack | None:
    """Fill in the cause and, where the old rules can be had back, the exact line and state.

    Returns those rules, if they are what mends the failure.
    """
    if not baseline_of(log.path).exists():
        return None
    found.pack_changes, source = pack_changes(log, pack, log.pack_source(choice))
    old = None
    if isinstance(found, Divergence) and not found.cause:
        old = _find_cause(found, log, choice, pack, source)
    elif isinstance(found, Divergence) and log.header.hold is Hold.TICKS:
        _add_outcomes(found, log, pack)
    if any(is_hashed(it) and it.old and it.new for it in found.suspects):
        lack = f"Its baseline has only hashes. To see the tile or step, {KEEP_IN_FULL}."
        found.advice = f"{lack}\n  {found.advice}".rstrip()
    found.spell_out_changes()
    return old


def _add_outcomes(found: Divergence, log: Log, pack: Pack) -> None:
    """Where only the walking and waiting were edited, as by a repair, say what else differs."""
    with suppress(BadInput, Crashed):
        other = verify(log.held_to(Hold.OUTCOMES), pack)
        if isinstance(other, Divergence) and not other.cause:
            found.what += f", and on line {other.line} {other.what}"
            found.expected, found.actual = other.expected, other.actual


def _find_cause(
    found: Divergence, log: Log, choice: PackChoice, pack: Pack, source: PackSource
) -> Pack | None:
    changes = found.pack_changes
    undone, not_undone = old_pack(source, changes)
    for old in (undone, own_pack(log) if changes and choice != PackChoice() else None):
        if old and mends(old, log, found):
            found.cause = Cause.PACK_CHANGED
            if old is undone:
                suspects = [change for change in changes if change not in not_undone]
                found.blame(culprits(suspects, source, log, found))
            _compare_side_by_side(found, log, old, pack)
            return old
    if lone := lone_culprit(changes, source, log, found):
        found.cause = Cause.PACK_CHANGED
        found.blame([lone[0]])
        _compare_side_by_side(found, log, lone[1], pack)
        return lone[1]
    disagree = processes_disagree(log, choice, pack, max(found.line, found.state_line))
    if disagree is None:
        found.what += " (a fresh process could not be asked why)"
    elif disagree:
        found.cause = Cause.NONDETERMINISTIC
    elif suspects := in_play(not_undone, log, pack, found):
        found.cause = Cause.PACK_OR_CODE_CHANGED
        found.pack_changes = suspects + [change for change in changes if change not in suspects]
    else:
        found.cause = Cause.PACK_AND_CODE_CHANGED if changes else Cause.CODE_CHANGED
        found.blame([])
    if found.agreed_line and not found.expected:
        _find_first_touch(found, log, pack)
    return None


def _states(log: Log, pack: Pack, first: int, last: int) -> Iterator[tuple[int, str, Game]]:
    """The line, the command and the game after it, from one line through another."""
    play = LogPlayer.begin(log, pack)
    if first <= play.line:
        yield play.line, "", play.timeline.game
    for entry, _ in play.commands() if play.line < last else ():
        if play.line >= first:
            yield play.line, describe(entry), play.timeline.game
        if play.line >= last:
            return


def _compare_side_by_side(found: Divergence, log: Log, old: Pack, new: Pack) -> None:
    if log.header.hold is Hold.OUTCOMES:  # the states differ in their timing, which is no fault
        return
    span = (found.line if found.expected else found.agreed_line, found.line)
    pairs = zip(_states(log, old, *span), _states(log, new, *span), strict=True)
    for (_, _, then), (line, did, now) in pairs:
        state = list(differences(then.snapshot(), now.snapshot()))
        if state or found.expected:
            if did and not found.expected:
                found.what = f"`{did}` gave the same events, but left another state"
            found.line, found.time = line, game_time(now)
            found.state_line, found.state = line, state
            return


def _find_first_touch(found: Divergence, log: Log, pack: Pack) -> None:
    """Only a checkpoint differed, so point at the first command that changed those fields."""
    before = None
    found.what += f", though all matched at line {found.agreed_line}"
    for line, did, game in _states(log, pack, found.agreed_line, found.line):
        snapshot = game.snapshot()
        values = [value_at(snapshot, difference.path) for difference in found.state]
        if before is not None and values != before:
            found.line, found.time = line, game_time(game)
            found.what += f"; `{did}` is the first command since to change those fields"
            return
        before = values
