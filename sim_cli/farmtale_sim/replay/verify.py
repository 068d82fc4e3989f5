"""Finding the first line at which a log does not do what it should."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from farmtale_core import BadInput, Event, Pack, Timeline
from farmtale_core.api.tools import Entry
from farmtale_core.storage.baselines import (
    RECORD_START,
    UNKNOWN_END,
    BaselineReader,
    Vitals,
    baseline_of,
    describe,
    record,
    state_line,
    vitals,
)
from farmtale_core.storage.logs import Hold, Log
from farmtale_sim.replay.batches import BATCH_LINES, batches
from farmtale_sim.replay.differences import Difference, state_differences
from farmtale_sim.replay.failures import Cause, Divergence, Failure
from farmtale_sim.replay.outcome_check import outcome_failures
from farmtale_sim.replay.playing import Crashed, LogPlayer, Unmet
from farmtale_sim.terminal.text import calendar_time, game_time

_Recorded = tuple[int, int, Entry, str]
"""A command's line in the log, the calendar's second after it, the command, and its record."""


def verify(log: Log, pack: Pack, last_line: int | None = None) -> Failure | None:
    by_outcomes = log.header.hold is Hold.OUTCOMES and baseline_of(log.path).exists()
    timeline = Timeline(log.start(pack), log.may_go_back())
    play = LogPlayer(log, timeline, None if by_outcomes else last_line)
    if baseline_of(log.path).exists():
        return against_its_baseline(play)
    if log.header.baseline:
        what = (
            f"its baseline {baseline_of(log.path).name} is missing: restore it,"
            " or make a new one with --approve"
        )
        return Failure(log.header_line, "", what)
    return _against_expects(play)


def against_its_baseline(play: LogPlayer) -> Failure | None:
    """If it differs, play stops by the baseline's next whole state."""
    baseline = baseline_of(play.log.path)
    if play.log.header.hold is Hold.OUTCOMES:
        return next(iter(outcome_failures(play, baseline)), None)
    return _against_baseline(play, BaselineReader(baseline))


def unmet(play: LogPlayer, step: Unmet) -> Failure:
    return Failure(play.line, game_time(play.timeline.game), step.text())


def _against_expects(play: LogPlayer) -> Failure | None:
    refusal: Failure | None = None
    for step in play:
        if refusal and refusal.line not in play.named:
            return refusal
        if isinstance(step, Unmet):
            return unmet(play, step)
        refusal = None
        if play.refused:
            what = f"`{describe(step[0])}` was refused ({play.refused}), and no expect line says so"
            refusal = Failure(play.line, game_time(play.timeline.game), what)
    if refusal and refusal.line not in play.named:
        return refusal
    if not play.expects:
        what = "nothing checks this log: give it an expect line, or a baseline with --approve"
        return Failure(play.log.header_line, "", what)
    return None


def _against_baseline(play: LogPlayer, baseline: BaselineReader) -> Failure | None:
    timeline, agreed_line, last_line = play.timeline, 0, play.line

    def diverged(what: str, line: int = 0, **found: Any) -> Divergence:
        return Divergence(line or play.line, game_time(timeline.game), what, agreed_line, **found)

    if baseline.kind != "state":
        raise baseline.error("expected the state at the start")
    if state := _compare_state(play, baseline, "state"):
        return diverged("the game starts differently", state_line=play.line, state=state)
    agreed_line = play.line
    for step in (steps := _recorded(play, baseline)):
        if isinstance(step, Failure):
            return step
        last_line, second, entry, actual = step
        if actual != baseline.text:
            kind, expected = baseline.parse()
            did, time = describe(entry), calendar_time(timeline.game.pack, second)
            if kind != "did" or expected["did"] != did:
                held = f"`{expected['did']}`" if kind == "did" else "no command"
                what = f"`{did}` stands where the baseline has {held}"
                return Divergence(last_line, time, what, agreed_line, cause=Cause.LOG_CHANGED)
            if expected != (parsed := json.loads(actual)):
                what = f"`{did}` came out differently"
                found = Divergence(
                    last_line, time, what, agreed_line, expected=expected, actual=parsed
                )
                _compare_next_state(play, steps, baseline, found)
                return found
        baseline.advance()
        if not baseline.text:
            raise baseline.error(
                "the baseline is cut short, as when a recording is killed; play matches all that"
                f" it holds, through line {last_line} of the log, and --approve will finish it"
            )
        if not baseline.text.startswith(RECORD_START) and baseline.kind == "state":
            if state := _compare_state(play, baseline, "state"):
                return diverged("the state differs", state_line=play.line, state=state)
            agreed_line = play.line
    if play.stopped_early:
        return None
    if baseline.kind != "end":
        what = f"the log ends, but its baseline goes on with `{baseline.parse()[1].get('did')}`"
        return diverged(what, cause=Cause.LOG_CHANGED)
    if state := _compare_state(play, baseline, "end"):
        return diverged("the state differs", last_line, state_line=last_line, state=state)
    if baseline.text:
        raise baseline.error("the baseline goes on after its end")
    return None


def _recorded(play: LogPlayer, baseline: BaselineReader) -> Iterator[_Recorded | Failure]:
    """The game is ahead of these, except after the last of a batch. So a batch ends wherever the
    baseline has anything but a record, such as a state to hold the game to."""
    sizes = iter(lambda: baseline.records_ahead(BATCH_LINES) or 1, None)
    for batch in batches(_played(play), sizes):
        for step in batch:
            if isinstance(step, Failure):
                yield step
            else:
                line, second, entry, events, after = step
                yield line, second, entry, record(entry, events, after)


def _played(play: LogPlayer) -> Iterator[tuple[int, int, Entry, list[Event], Vitals] | Failure]:
    """Each step, with all that must be read from the game before it moves on."""
    for step in play:
        if isinstance(step, Unmet):
            yield unmet(play, step)
        else:
            game, (entry, events) = play.timeline.game, step
            yield play.line, game.world.state.second, entry, events, vitals(game)


def _compare_state(play: LogPlayer, baseline: BaselineReader, kind: str) -> list[Difference]:
    game = play.timeline.game
    same = baseline.text in (state_line(kind, game), UNKNOWN_END)
    found = [] if same else state_differences(baseline.parse()[1], game)
    baseline.advance()
    return found


def _compare_next_state(
    play: LogPlayer,
    steps: Iterator[_Recorded | Failure],
    baseline: BaselineReader,
    found: Divergence,
) -> None:
    """Play on to the baseline's next whole state, unless the log cannot be followed that far."""
    commands = (it for it in steps if not isinstance(it, Failure))
    with suppress(BadInput, Crashed):
        baseline.advance()
        while (kind := baseline.kind) == "did":
            if next(commands, None) is None:
                return
            baseline.advance()
        found.state_line, found.state = play.line, _compare_state(play, baseline, kind)
