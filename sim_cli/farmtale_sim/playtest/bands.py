"""What the bots do in the same setting, day by day, for players to be held beside."""

from collections import Counter, defaultdict
from pathlib import Path

import attrs

from farmtale_core import Game, Timeline
from farmtale_sim.lab.farm import TOTALS
from farmtale_sim.lab.setup import Setup
from farmtale_sim.lab.simulation import eight_in_ten
from farmtale_sim.lab.workers import Workers
from farmtale_sim.playtest.following import Follower, FollowOptions
from farmtale_sim.playtest.moments import Line

Band = tuple[float, float]
_UNWRITTEN = Line(Path(), 0)


@attrs.define
class BotRuns:
    name: str
    days: int
    failures: list[str] = attrs.Factory(list)
    funnel: dict[str, Counter[int]] = attrs.Factory(lambda: defaultdict(Counter))
    """For each milestone, how many runs reached it on each day."""
    ticks: Counter[tuple[str, str]] = attrs.Factory(Counter)
    daily: list[list[dict[str, float]]] = attrs.Factory(list)
    """By run, then by day."""

    @property
    def runs(self) -> int:
        return len(self.daily)

    def bands(self, day: int) -> dict[str, Band]:
        """By metric, where eight runs in ten lie as that day ends. Empty after the last day."""
        if day > self.days or not self.daily:
            return {}
        return {it: eight_in_ten([run[day - 1][it] for run in self.daily]) for it in TOTALS}


def play_bots(setup: Setup, runs: int, workers: Workers) -> BotRuns:
    """Play so many runs, and measure their commands just as a player's are."""
    setup.check()
    found = BotRuns(str(setup.values["bot"]), setup.values["days"])
    done = workers.in_order(setup.trial(seed, log=True) for seed in range(runs))
    for seed, run in enumerate(workers.progress(done, f"Playing {found.name}", runs)):
        if run.error:
            found.failures.append(f"{found.name}, seed {seed}: {run.error}")
            continue
        timeline = Timeline(Game.new(setup.build(), run.scenario, seed))
        follower = Follower(timeline, _UNWRITTEN, FollowOptions(found.days))
        home = {f"place.{timeline.game.state.player.level}": 0}
        for command in run.commands:
            follower.play(_UNWRITTEN, command)
        for name, day in (follower.funnel(follower.finish()) | home).items():
            found.funnel[name][day] += 1
        found.ticks += follower.timesheet.by_place
        found.daily.append(follower.daily)
    return found
