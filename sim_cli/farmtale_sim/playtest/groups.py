"""The players of one setting, added up as they come. Nothing here grows with their number."""

from collections import Counter, defaultdict
from statistics import median_low

import attrs

from farmtale_core.api.data import Tile
from farmtale_sim.playtest.bands import Band, BotRuns
from farmtale_sim.playtest.moments import Refusals, Stall, longest
from farmtale_sim.playtest.player import Player, Setting

MOST_SHOWN, MOST_STALLS = 20, 10


@attrs.define
class Group:
    setting: Setting
    players: int = 0
    starters: int = 0
    """Those whose logs begin where a game does."""
    days: int = 0
    """Of all the players together."""
    longest_days: int = 0
    """Of the starters."""
    shown: list[Player] = attrs.Factory(list)
    """The first few, for tables and charts."""
    funnel: dict[str, Counter[int]] = attrs.Factory(lambda: defaultdict(Counter))
    """For each milestone, how many starters reached it on each day."""
    ticks: Counter[tuple[str, str]] = attrs.Factory(Counter)
    heat: dict[str, Counter[Tile]] = attrs.Factory(lambda: defaultdict(Counter))
    refused_at: dict[str, Counter[Tile]] = attrs.Factory(lambda: defaultdict(Counter))
    stalls: list[Stall] = attrs.Factory(list)
    """The longest, and no more than one of any player."""
    stalled: int = 0
    refusals: dict[tuple[str, str], Refusals] = attrs.Factory(dict)
    bots: list[BotRuns] = attrs.Factory(list)
    standings: Counter[str] = attrs.Factory(Counter)
    """How many players' profit is below, within and above the bots' bands."""

    def add(self, player: Player) -> None:
        self.players += 1
        self.days += player.days
        if len(self.shown) < MOST_SHOWN:
            self.shown.append(player)
        if player.from_the_start:
            self.starters += 1
            self.longest_days = max(self.longest_days, player.days)
            for name, day in player.funnel.items():
                self.funnel[name][day] += 1
        self.ticks.update(player.ticks)
        for ours, theirs in ((self.heat, player.heat), (self.refused_at, player.refused_at)):
            for level, tiles in theirs.items():
                ours[level].update(tiles)
        self.stalls = longest([*self.stalls, *player.stalls[:1]], MOST_STALLS)
        self.stalled += bool(player.stalls)
        for key, more in player.refusals.items():
            self.refusals[key] = self.refusals[key] + more if key in self.refusals else more

    def bands_for(self, player: Player) -> dict[str, dict[str, Band]]:
        """By bot and metric, after as many days as the player had."""
        found = {it.name: it.bands(player.days) for it in self.bots if player.from_the_start}
        return {name: bands for name, bands in found.items() if bands}

    def place_among_bots(self, player: Player) -> None:
        if bands := [it["profit"] for it in self.bands_for(player).values()]:
            lows, highs = zip(*bands, strict=True)
            profit = player.metrics["profit"] or 0
            word = "below" if profit < min(lows) else "above" if profit > max(highs) else "among"
            self.standings[word] += 1

    def milestones(self) -> list[str]:
        """What most players reached comes first, and what only bots did last."""
        by_bots = {
            name: days
            for bot in reversed(self.bots)
            for name, days in bot.funnel.items()
            if not name.startswith("day.")
        }
        every = {name: days for name, days in (by_bots | self.funnel).items() if max(days)}
        return sorted(every, key=lambda it: (-self.reached(it), median_day(every[it]), it))

    def reached(self, milestone: str) -> int:
        return self.funnel[milestone].total() if milestone in self.funnel else 0

    def commonest_refusals(self) -> list[tuple[tuple[str, str], Refusals]]:
        return sorted(self.refusals.items(), key=lambda it: (-it[1].count, it[0]))


def median_day(days: Counter[int]) -> int:
    return median_low(days.elements())
