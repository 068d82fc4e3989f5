"""Things that a person does once and for no profit: following a hint, seeing a place, tidying."""

from collections.abc import Iterator
from random import Random

import attrs

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.animals import herd_in
from farmtale_core.api.data import HOUR, TaskState
from farmtale_core.api.game import totals
from farmtale_core.api.packs import Spot
from farmtale_core.api.story import all_hold, destination
from farmtale_core.forest import ForestState
from farmtale_core.home import Seat, Surface, home_keys
from farmtale_core.people import people_of
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.contestant import Contestant
from farmtale_sim.bots.jobs import expeditions, siting
from farmtale_sim.bots.opening import WEEK_DAYS
from farmtale_sim.bots.pastimes.festivals import attend
from farmtale_sim.bots.work.farmhand import Farmhand

_HUNTING_DAYS = 0.5


@attrs.define
class Whims:
    hand: Farmhand
    random: Random
    _done: set[tuple[object, ...]] = attrs.Factory(set)

    def follow(self, until_tick: int) -> Iterator[Command]:
        yield from self._name_animals()
        yield from self._arrange()
        yield from attend(self.hand.game, Contestant(self.hand.angler.skill, self.random))
        if self.hand.game.state.tick + self.hand.trip_ticks // 2 < until_tick:
            yield from self._go_out()

    def try_the_forest(self, for_finds: bool, for_fun: bool) -> Iterator[Command]:
        game = self.hand.game
        if for_finds and self.random.random() < _HUNTING_DAYS:
            goes = game.state.tick < expeditions.opening_tick(game) + HOUR
        else:
            goes = for_fun and self._fancies_the_forest()
        if goes:
            yield from self.hand.stores.make_room(expeditions.SLOTS_FOR_FINDS)
            yield from expeditions.spend_the_evening(game)

    def _fancies_the_forest(self) -> bool:
        """Once the story has led it to the clerk, about one evening a week."""
        game = self.hand.game
        if ("met", expeditions.clerk_of(game.pack)) not in self._done:
            return False
        in_time = game.state.tick < expeditions.opening_tick(game)
        first = game.state.parts[ForestState].homecoming is None
        return in_time and (first or self.random.randrange(WEEK_DAYS) == 0)

    def _is_new(self, *what: object) -> bool:
        known = what in self._done
        self._done.add(what)
        return not known

    def _name_animals(self) -> Iterator[Command]:
        game = self.hand.game
        for name, animal in list(herd_in(game.state).items()):
            if self._is_new("name", name):
                own = f"{animal.species.title()[:12]} {self.random.randrange(100)}"
                yield from errands.send(game, c.Rename(name, own))

    def _arrange(self) -> Iterator[Command]:
        """It tries something on its first table, and moves its first seat."""
        hand, game = self.hand, self.hand.game
        site, place = hand.farm, game.world.location(hand.farm.level)
        small = [it for it in totals(game.state.player.slots) if home_keys(game.pack, it).small]
        for (x, y), it in list(place.land.placed.items()):
            if isinstance(it, Surface) and small and self._is_new("table"):
                yield from errands.go_near(game, Spot(site.level, x, y), 1)
                yield from errands.send(game, c.PutOn(x, y, small[0]))
                yield from errands.send(game, c.TakeOff(x, y))
            elif isinstance(it, Seat) and self._is_new("seat"):
                for stand, tiles in site.tour(
                    place, (x, y), siting.choose(hand, site, place, it.item, 1)
                ):
                    yield from hand.walk(stand)
                    yield from errands.send(game, c.Relocate(x, y, *tiles[0]))

    def _go_out(self) -> Iterator[Command]:
        """Go where a hint points, or else to a place that it has not seen."""
        hand, game = self.hand, self.hand.game
        ready = TaskState.DONE in game.state.story.tasks.values()
        for name, hint in sorted(game.pack.hints.items(), key=lambda it: (it[1].rank, it[0])):
            spot = destination(game.world, name) if all_hold(hint.when, game.world) else None
            if spot and spot.level in hand.open_levels and self._is_new("hint", name, ready):
                people = (it for it in people_of(game.pack) if spot in survey.posts(game, it))
                if person := next(people, None):
                    yield from errands.talk(game, person, [0])
                    yield from expeditions.see_it_through(game)
                    self._done.add(("met", person))
                else:
                    yield from errands.go_near(game, spot, 1)
                return
        for level in hand.open_levels:
            if level not in game.state.story.levels_entered and self._is_new("place", level):
                yield from errands.enter(game, level)
                return
