"""A whole playtest: every player read, and then the bots played for as long as they did."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import Any

import attrs

from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.lab.setup import Setup
from farmtale_sim.lab.workers import Workers
from farmtale_sim.playtest.bands import play_bots
from farmtale_sim.playtest.following import FollowOptions
from farmtale_sim.playtest.groups import Group
from farmtale_sim.playtest.player import Player, Setting, Skipped
from farmtale_sim.playtest.reading import Reader, skipped
from farmtale_sim.playtest.spool import Spool
from farmtale_sim.replay.sharing import each_log


@attrs.frozen
class StudyOptions:
    choice: PackChoice = attrs.Factory(PackChoice)
    bots: Sequence[str] = ("casual", "diligent")
    bot_values: Mapping[str, Any] = attrs.Factory(dict)
    runs: int = 5
    most_days: int = 112
    scenario: str | None = None
    stall_hours: float = 10


@attrs.frozen
class Study:
    plan: StudyOptions
    players: Spool[Player]
    skipped: Spool[Skipped]
    groups: dict[Setting, Group] = attrs.Factory(dict)


@contextmanager
def study(paths: Sequence[Path], plan: StudyOptions, workers: Workers) -> Iterator[Study]:
    """Read the logs and play the bots. The study's lists can be read only within the block."""
    with TemporaryFile() as players, TemporaryFile() as bad:
        found = Study(plan, Spool(players), Spool(bad))
        _read(found, paths, workers)
        for group in found.groups.values():
            _add_bots(group, plan, workers)
        for player in found.players:
            found.groups[player.setting].place_among_bots(player)
        yield found


def _read(found: Study, paths: Sequence[Path], workers: Workers) -> None:
    plan = found.plan
    following = FollowOptions(plan.most_days, plan.stall_hours, footsteps=True)
    read = each_log(
        paths, Reader(plan.choice, following, plan.scenario).read, skipped, workers.count or 1
    )
    for player in workers.progress(read, "Reading", len(paths)):
        with reporting(Path(gettempdir())):
            if isinstance(player, Skipped):
                found.skipped.append(player)
                continue
            if player.setting not in found.groups:
                found.groups[player.setting] = Group(player.setting)
            group = found.groups[player.setting]
            player = attrs.evolve(player, setting=group.setting)  # so that all have one label
            group.add(player)
            found.players.append(attrs.evolve(player, heat={}, refused_at={}, daily=[]))


def _add_bots(group: Group, plan: StudyOptions, workers: Workers) -> None:
    setting, days = group.setting, min(group.longest_days, plan.most_days)
    values = {**setting.overrides, **plan.bot_values, "days": days}
    values["scenario"] = setting.bots_scenario
    for bot in plan.bots if plan.runs and days else ():
        group.bots.append(play_bots(Setup(setting.pack, values | {"bot": bot}), plan.runs, workers))
