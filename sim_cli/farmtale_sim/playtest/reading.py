"""Reading a log or a save into a `Player`. Whatever is wrong with it spoils no other."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import merge
from pathlib import Path

import attrs

from farmtale_core import BadInput, Game, Timeline
from farmtale_core.api.tools import Entry
from farmtale_core.storage.attempts import Attempt, attempts_in
from farmtale_core.storage.baselines import baseline_of, describe
from farmtale_core.storage.logs import Expect, Log, PackChoice
from farmtale_core.storage.packs import PackNames, option_names
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves.history import numbered_entries, segments_of
from farmtale_core.storage.saves.loading import entry_under_new_rules, fitted, load_slot, restored
from farmtale_sim.lab.farm import milestones_of
from farmtale_sim.playtest.following import Follower, FollowOptions
from farmtale_sim.playtest.moments import Line
from farmtale_sim.playtest.player import Player, Setting, Skipped, scenario_for_bots, scenario_of
from farmtale_sim.replay.expectations import mismatches
from farmtale_sim.replay.results import Replayer, pack_name
from farmtale_sim.replay.verify import verify
from farmtale_sim.terminal.text import game_time

_DOUBT = "so its figures may not be what the player saw"


@attrs.define
class Reader:
    choice: PackChoice
    options: FollowOptions
    scenario: str | None = None
    """Where the bots start, if the user has said."""
    _replayer: Replayer = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self._replayer = Replayer(self.choice)

    def read(self, path: Path) -> Player | Skipped:
        try:
            return self._save(path) if path.is_dir() else self._log(Log.open(path))
        except BadInput as error:
            return skipped(path, str(error))

    def _log(self, log: Log) -> Player:
        pack, header = self._replayer.pack_for(log), log.header_under(self.choice)
        game = log.start(pack)
        named = header.scenario if header.snapshot is None else None
        setting = self._setting(header.pack, header.set, game, named)
        start, caveats = _late_start(game), list[str]()
        follower = Follower(Timeline(game), Line(log.path, log.header_line), self.options)
        differs_at = list[int]()
        for number, line in merge(log.lines(), attempts_in(log.path)):
            if not isinstance(line, Expect):
                _follow(follower, Line(log.path, number), line)
                continue
            try:
                if mismatches(line.expect, follower.timeline.game, follower.refused):
                    differs_at.append(number)
            except BadInput as error:
                raise error.at(log.path, number) from None
        if baseline_of(log.path).exists():
            with suppress(BadInput):  # a recording that was killed has half a baseline
                differs_at += [failure.line] if (failure := verify(log, pack)) else []
        if differs_at:
            caveats.append(f"by line {min(differs_at)} it no longer plays as it did, {_DOUBT}")
        return _player(log.path, setting, follower, start, caveats)

    def _save(self, slot: Path) -> Player:
        """Each sitting starts from its own snapshot, so a difference in one reaches no other."""
        loaded = load_slot(slot, self.choice)
        book, caveats = loaded.rulebook, [notice.text for notice in loaded.notices]
        rules, follower = fmt.rules_hash(book.pack), None
        for segment, save, end in segments_of(loaded.survey):
            exact = save.rules == rules
            timeline = restored(save, book.pack) if exact else fitted(save.state, {}, book.pack, [])
            if follower:
                follower.go_on_in(timeline)
            else:
                name, game = option_names(book.source.packs), timeline.game
                setting, start = self._setting(name, book.overrides, game), _late_start(game)
                follower = Follower(timeline, Line(segment.path, 1), self.options)
            entries = numbered_entries(segment.path, end)
            for number, entry in entries if exact else _under_new_rules(timeline, entries):
                _follow(follower, Line(segment.path, number), entry)
            caveats += [] if exact else [f"some of it was played under other rules, {_DOUBT}"]
        if not follower:
            raise BadInput("this save has no journal, which is what holds its play").at(slot)
        return _player(slot, setting, follower, start, list(dict.fromkeys(caveats)))

    def _setting(
        self, pack: PackNames, overrides: dict[str, object], game: Game, named: str | None = None
    ) -> Setting:
        scenario = named or scenario_of(game)
        for_bots = self.scenario or scenario_for_bots(game, scenario)
        return Setting.of(pack_name(pack), overrides, scenario, for_bots)


def skipped(path: Path, why: str) -> Skipped:
    return Skipped(path, why if why.startswith(str(path)) else f"{path}: {why}")


def _follow(follower: Follower, line: Line, entry: Entry | Attempt) -> None:
    if isinstance(entry, Attempt):
        follower.attempt(line, entry)
        return
    try:
        follower.play(line, entry)
    except BadInput as error:
        raise error.at(*line) from None
    except Exception as error:
        cause = f"`{describe(entry)}` crashed the game: {type(error).__name__}: {error}"
        raise BadInput(cause).at(*line) from error


def _under_new_rules(
    timeline: Timeline, entries: Iterator[tuple[int, Entry | Attempt]]
) -> Iterator[tuple[int, Entry | Attempt]]:
    for number, entry in entries:
        if isinstance(entry, Attempt):
            yield number, entry
        elif now := entry_under_new_rules(timeline, entry):
            yield number, now


def _late_start(game: Game) -> str | None:
    return game_time(game) if game.state.tick else None


def _player(
    path: Path, setting: Setting, follower: Follower, late: str | None, caveats: list[str]
) -> Player:
    metrics = follower.finish()
    never = dict.fromkeys(
        it for it in milestones_of(follower.timeline.game.pack) if it not in metrics
    )
    if late:
        caveats.append(f"it begins at {late}, so it is in no funnel and has no bands")
    return Player(
        path,
        setting,
        follower.days,
        not late,
        {**metrics, **never},
        follower.daily,
        follower.funnel(metrics),
        follower.timesheet.by_place,
        dict(follower.timesheet.heat),
        follower.stalls.stalls,
        follower.stalls.count,
        follower.refusals,
        dict(follower.refused_at),
        caveats,
    )
