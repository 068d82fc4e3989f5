"""What logs exercise, out of all that their systems and packs have."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import attrs

from farmtale_core import BadInput, Command, Event, Game, Pack, Refused, Timeline
from farmtale_core.api.events import Arrived, ChainStarted, LineShown, OptionChosen
from farmtale_core.api.packs import Ask, Say, all_steps, systems_of
from farmtale_core.api.story import Trail
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.packs import joined
from farmtale_sim.replay.playing import LogPlayer
from farmtale_sim.replay.results import Replayer, pack_name
from farmtale_sim.replay.sharing import each_log
from farmtale_sim.systems.bundled import ADAPTERS
from farmtale_sim.terminal.progress import with_progress

CODE_KINDS = ("systems", "commands", "refusals", "events")
"""These are the same rules under any pack, so all logs count together."""
_COVERED = {kind: it for adapter in ADAPTERS for kind, it in adapter.covered.items()}
PACK_KINDS = (*_COVERED, "chains", "lines", "places")


@attrs.define
class Tally:
    known: set[str] = attrs.Factory(set)
    seen: set[str] = attrs.Factory(set)

    @property
    def exercised(self) -> list[str]:
        return sorted(self.known & self.seen)

    @property
    def missing(self) -> list[str]:
        return sorted(self.known - self.seen)

    @property
    def percent(self) -> float:
        """Rounded down, so that only all is 100."""
        return 1000 * len(self.exercised) // len(self.known) / 10 if self.known else 100.0


@attrs.define
class Coverage:
    logs: int = 0
    tallies: dict[tuple[str | None, str], Tally] = attrs.Factory(dict)
    """By pack and kind. The kinds that are code have no pack."""

    def add(self, other: "Coverage") -> None:
        self.logs += other.logs
        for key, theirs in other.tallies.items():
            tally = self.tallies.setdefault(key, Tally())
            tally.known |= theirs.known
            tally.seen |= theirs.seen


def measure(logs: Sequence[Path], choice: PackChoice, workers: int | None = None) -> Coverage:
    total = Coverage()
    each = each_log(logs, partial(_of_log, Replayer(choice)), _lost, workers)
    for one in with_progress(each, "Measuring coverage", len(logs)):
        total.add(one)
    return total


def _lost(log: Path, why: str) -> Coverage:
    raise BadInput(why).at(log)


def _of_log(replayer: Replayer, path: Path) -> Coverage:
    log = Log.open(path)
    pack = replayer.pack_for(log)
    tallies = {kind: Tally(known) for kind, known in _known(pack).items()}
    for kind, name in _seen(log, pack):
        tallies[kind].seen.add(name)
    commands, events = tallies["commands"].seen, tallies["events"].seen
    tallies["systems"].seen = {
        system.name
        for system in systems_of(pack).all
        if any(it.cmd in commands for it in system.commands)
        or any(it.kind in events for it in system.events)
    }
    name = joined(pack_name(log.header_under(replayer.choice).pack))
    return Coverage(1, {(name if k in PACK_KINDS else None, k): it for k, it in tallies.items()})


def _known(pack: Pack) -> dict[str, set[str]]:
    systems, steps = systems_of(pack), [step for _, step in all_steps(pack)]
    lines = {it.say for it in steps if isinstance(it, Say)}
    for ask in (it for it in steps if isinstance(it, Ask)):
        lines |= {ask.ask, *(option.text for option in ask.options)}
    return {
        "systems": {it.name for it in systems.all},
        "commands": set(systems.commands),
        "refusals": set(systems.reasons),
        "events": set(systems.events),
        **{kind: set(it.known(pack)) for kind, it in _COVERED.items()},
        "chains": set(pack.chains),
        "lines": lines,
        "places": set(pack.levels),
    }


def _seen(log: Log, pack: Pack) -> Iterator[tuple[str, str]]:
    game, begun = _start(log, pack)
    yield from (("chains", it) for it in begun)
    yield "places", game.state.player.level
    if (scene := game.state.scene) and log.header.snapshot is None:
        yield from (("lines", it.key) for it in scene.history)
    play = LogPlayer(log, Timeline(game))
    for entry, events in play.commands():
        if isinstance(entry, Command) and not play.refused:
            yield "commands", entry.cmd
        for event in events:
            yield "events", event.kind
            if found := _shown_by(event):
                yield found
            yield from (
                (kind, name) for kind, it in _COVERED.items() if (name := it.shown_by(event))
            )


def _start(log: Log, pack: Pack) -> tuple[Game, list[str]]:
    """With the chains that begin before the first command, of which no event is heard."""
    trails: list[tuple[str | None, Trail]] = []
    game = log.start(pack, lambda _, thread, step, trail: trails.append((thread.chain, trail)))
    game.story.tracer = None
    return game, [chain for chain, trail in trails if chain and trail is Trail.STARTED]


def _shown_by(event: Event) -> tuple[str, str] | None:
    match event:
        case Refused(reason=reason):
            return "refusals", reason.value
        case ChainStarted(chain=chain):
            return "chains", chain
        case LineShown(line=line) | OptionChosen(text=line):
            return "lines", line
        case Arrived(level=level):
            return "places", level
    return None
