"""Boredom: after some days of nothing new, a person goes somewhere else for a change."""

from collections.abc import Iterator

import attrs

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR
from farmtale_core.api.game import carries_tool
from farmtale_core.api.packs import Spot
from farmtale_core.fishing import biting
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.jobs.fishing import cast_once
from farmtale_sim.bots.pastimes.strolls import stroll
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import menu_for

_BORED_DAYS, _VERY_BORED_DAYS = 2, 3
_LATER_TICKS = 2 * HOUR
"""When very bored it tries again this much later, as the tide and the fish change."""
_CASTS, _BANKS_TRIED = 12, 12


@attrs.define
class Outings:
    hand: Farmhand
    _known: int = 0
    _learnt_on: int = 0
    """The last day on which it came to know more."""

    def go_if_bored(self, things_done: int) -> Iterator[Command]:
        """Go on one outing after another, until one brings something new. `things_done` is how
        many crops and recipes it has tried."""
        hand, game = self.hand, self.hand.game
        while True:
            for outing in (self._explore, self._gather, self._fish):
                if self._dull_days(things_done) >= _BORED_DAYS and survey.has_time_to_go_out(game):
                    yield from hand.stores.make_room(3)
                    yield from outing()
            if self._dull_days(things_done) < _VERY_BORED_DAYS:
                return
            if not survey.has_time_to_go_out(game, _LATER_TICKS):
                return
            if not (yield from errands.send(game, c.AdvanceTime(_LATER_TICKS))):
                return

    def _dull_days(self, things_done: int) -> int:
        game, story = self.hand.game, self.hand.game.state.story
        today, kinds = game.state.second // DAY, menu_for(game.pack, game.world.stats).by_kind
        wild = {
            item
            for kind in ("cast", "forage")
            for entry in kinds.get(kind, {}).values()
            for way in entry.ways
            for item in way.gives.goods
        }
        known = things_done + len(story.levels_entered) + len(wild & story.collected.keys())
        if known > self._known:
            self._known, self._learnt_on = known, today
        return today - self._learnt_on

    def _explore(self) -> Iterator[Command]:
        """Enter a level that it has never seen. The tide may have been in when it last tried."""
        game = self.hand.game
        for level in survey.open_levels(game):
            if level not in game.state.story.levels_entered:
                if (yield from errands.enter(game, level)):
                    return

    def _gather(self) -> Iterator[Command]:
        yield from stroll(self.hand, survey.open_levels(self.hand.game), (), True, 0)

    def _fish(self) -> Iterator[Command]:
        hand, game = self.hand, self.hand.game
        had, reach = game.state.story.collected, game.world.stats.work["cast"].reach
        kinds = len(had)
        if carries_tool(game.world, "cast") and (spot := self._strangest_water(reach)):
            for _ in range(_CASTS):
                if not (yield from cast_once(hand, spot)) or len(had) > kinds:
                    return

    def _strangest_water(self, reach: int) -> Spot | None:
        """Where most of what bites is a fish that it has never had."""
        game, had = self.hand.game, self.hand.game.state.story.collected
        waters = menu_for(game.pack, game.world.stats).by_kind.get("cast", {})
        strange = {
            water: sum(n for fish, n in weights.items() if fish not in had) / sum(weights.values())
            for water in waters
            if (weights := biting(game.world, water))
        }
        levels = survey.open_levels(game)
        for water in sorted(filter(strange.get, strange), key=lambda it: -strange[it]):
            banks = [it for it in waters[water].conversion.spots or () if it.level in levels]
            for spot in sorted(banks, key=lambda it: survey.distance(game, it))[:_BANKS_TRIED]:
                if survey.standing_room(game, spot, reach):
                    return spot
        return None
