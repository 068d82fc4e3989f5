"""Reading a log or a save into a `Player`. Whatever is wrong with it spoils no other."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import attrs

from farmtale_core import BadInput, Event, Game, Timeline
from farmtale_core.api.game import NEVER
from farmtale_core.api.tools import Entry
from farmtale_core.storage.attempts import Attempt, attempts_in
from farmtale_core.storage.baselines import baseline_of, describe
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.packs import PackNames, option_names
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves.history import numbered_entries, segments_of
from farmtale_core.storage.saves.loading import entry_under_new_rules, fitted, load_slot, restored
from farmtale_sim.lab.farm import milestones_of
from farmtale_sim.playtest.following import Follower, FollowOptions
from farmtale_sim.playtest.moments import Line
from farmtale_sim.playtest.player import Player, Setting, Skipped, scenario_of
from farmtale_sim.replay.playing import LogPlayer, Played, Unmet
from farmtale_sim.replay.results import Replayer, pack_name
from farmtale_sim.replay.verify import against_its_baseline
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
        if differs_at := _FollowedLog(log, follower).first_difference():
            follower.doubt_from(Line(log.path, differs_at))
            caveats.append(f"by line {differs_at} it no longer plays as it did, {_DOUBT}")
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
            if not exact:
                follower.doubt_from(Line(segment.path, 1))
                caveats.append(f"some of it was played under other rules, {_DOUBT}")
        if not follower:
            raise BadInput("this save has no journal, which is what holds its play").at(slot)
        return _player(slot, setting, follower, start, list(dict.fromkeys(caveats)))

    def _setting(
        self, pack: PackNames, overrides: dict[str, object], game: Game, named: str | None = None
    ) -> Setting:
        scenario = named or scenario_of(game)
        for_bots = self.scenario or scenario
        return Setting.of(pack_name(pack), overrides, game.pack, scenario, for_bots)


class _FollowedLog(LogPlayer):
    """One play of a log serves both its follower and the comparison with its baseline."""

    def __init__(self, log: Log, follower: Follower) -> None:
        super().__init__(log, follower.timeline)
        self._follower, self._attempts = follower, attempts_in(log.path)
        self._attempt = next(self._attempts, None)
        self._has_baseline = baseline_of(log.path).exists()
        self._is_all_accepted = bool(self._attempt) and not self._has_baseline
        """A log that notes its refusals apart holds only commands that were carried out."""
        self._differs_at: int | None = None
        self._error: BadInput | None = None

    def first_difference(self) -> int | None:
        """Plays the whole log. Returns the first line at which it is not as it was."""
        if self._has_baseline:
            with suppress(BadInput):  # a recording that was killed has half a baseline
                if failure := against_its_baseline(self):
                    self._differ_at(failure.line)
        for _ in self:
            pass
        if self._error:
            raise self._error
        self._follow_attempts(before=NEVER)
        return self._differs_at

    def _differ_at(self, line: int | None) -> None:
        self._differs_at = min(filter(None, (line, self._differs_at)), default=None)

    def _play(self) -> Iterator[Played | Unmet]:
        try:
            for step in super()._play():
                if isinstance(step, Unmet):
                    self._differ_at(self.line)
                yield step
        except BadInput as error:  # the log's own, which must not pass for the baseline's
            self._error = error

    def _apply(self, entry: Entry) -> list[Event]:
        self._follow_attempts(before=self.line)
        events = _follow(self._follower, Line(self.log.path, self.line), entry)
        if self._is_all_accepted and self._follower.refused:
            self._differ_at(self.line)
        return events

    def _follow_attempts(self, before: int) -> None:
        while self._attempt and self._attempt[0] < before:
            number, attempt = self._attempt
            self._follower.attempt(Line(self.log.path, number), attempt)
            self._attempt = next(self._attempts, None)


def skipped(path: Path, why: str) -> Skipped:
    return Skipped(path, why if why.startswith(str(path)) else f"{path}: {why}")


def _follow(follower: Follower, line: Line, entry: Entry | Attempt) -> list[Event]:
    if isinstance(entry, Attempt):
        follower.attempt(line, entry)
        return []
    try:
        return follower.play(line, entry)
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
