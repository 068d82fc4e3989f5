"""One day's manual work: tending plots, gathering, chopping, and eating to keep going."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import inf

import attrs

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.game import ENERGY_MAX, Location, carries, carries_tool, energy, stat, totals
from farmtale_core.api.packs import Spot, Work
from farmtale_core.farming import (
    Brush,
    area_size,
    crops_of,
    grows_overnight,
    is_ripe,
    is_tillable,
    is_wet,
    plots_in,
)
from farmtale_core.forestry import trees_of
from farmtale_core.trade import price_paid
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.simple.field import Patch
from farmtale_sim.bots.valuation import conversions_of

_RING = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
_PICK_UP = c.PickUp(auto=True)
# A field sees the same commands day after day, and making one means checking its fields.
_hoe, _sow, _water = (lru_cache(16_384)(kind) for kind in (c.Hoe, c.Sow, c.Water))


@attrs.define
class Chores:
    game: Game
    until_tick: int
    """No job is begun after this."""
    plan: Mapping[Tile, str]
    """The crop that each tile should have."""
    fallbacks: Sequence[str]
    """What else to sow, best first, with none of the planned seed to hand."""
    gold_per_unit: float
    """What a unit of energy earns: food that sells for more than it gives is not eaten."""
    forgotten: frozenset[Tile] = frozenset()
    """These go unwatered."""
    urgent: Sequence[str] = ()
    """Crops worth pulling up another for, if that one would otherwise stand all season."""
    corners: frozenset[Tile] = frozenset()
    """Only these take a trellis."""
    worn_out: bool = False

    @property
    def over(self) -> bool:
        return self.worn_out or self.game.state.tick >= self.until_tick

    def tend(self, patches: Sequence[Patch]) -> Errand:
        """Go round once. False if there was nothing to do."""
        game, world, state, worked = self.game, self.game.world, self.game.state, False
        if not (carries_tool(world, "hoe") and carries_tool(world, "water")):
            return False
        for patch in patches:
            there = False
            for command, work in self._jobs(patch):
                if not there and not (there := (yield from self._walk(patch.stand))):
                    break
                if work:
                    if energy(world) <= work.energy:
                        self.worn_out = not (yield from self._eat(work.energy))
                    if self.worn_out or state.tick >= self.until_tick:
                        yield from errands.send(game, _PICK_UP)
                        return worked
                yield command
                worked = True
                if state.scene:
                    yield from errands.answer(game)
        return worked

    def gather(self, level: str) -> Errand:
        game = self.game
        ground = game.world.location(level).land.ground
        for x, y in sorted(ground):
            wanted = any(not pile.dropped for pile in ground.get((x, y), ()))
            if wanted and game.state.tick < self.until_tick:
                if (
                    yield from errands.go_near(game, Spot(level, x, y), game.pack.reach["pick_up"])
                ):
                    yield from errands.send(game, _PICK_UP)
        return True

    def chop(self, level: str, trees: int) -> Errand:
        """Fell the nearest trees, with what energy is left over."""
        game, work = self.game, self.game.world.stats.work["chop"]
        if not carries_tool(game.world, "chop"):
            return False
        for spot, name in survey.trees(game, level)[:trees]:
            if (
                self.over
                or energy(game.world) <= trees_of(game.pack)[name].stump_hits * work.energy
            ):
                break
            if survey.has_tools(game, conversions_of(game.pack, "chop")[name]):
                if (yield from errands.go_near(game, spot, work.reach)):
                    while (yield from errands.send(game, c.Chop(spot.x, spot.y))):
                        pass
                    yield from errands.send(game, _PICK_UP)
        return True

    def most_plots(self) -> float:
        """How many a night's energy waters, with some to spare. Any number, if the planned crops
        are worth eating or do not grow overnight."""
        world, pack = self.game.world, self.game.pack
        watering = world.stats.work["water"].energy
        fruits = {crops_of(pack)[name].fruit for name in self.plan.values()}
        if not (fruits and watering and grows_overnight(pack)) or self._cheapest_food(fruits):
            return inf
        return max(0, stat(world, ENERGY_MAX) - 1) // watering

    def displaces(self, tile: Tile, growing: str) -> bool:
        lasting = crops_of(self.game.pack)[growing].regrow > 0
        return lasting and growing not in self.urgent and self.plan.get(tile) in self.urgent

    def _jobs(self, patch: Patch) -> Iterator[tuple[Command, Work | None]]:
        """The patch's commands, each with its work. Each is decided once the last is done."""
        world, pack = self.game.world, self.game.pack
        place, actions = world.location(patch.stand.level), world.stats.work
        plots, harvested = plots_in(place.land), False
        for tile in patch.tiles:
            plot = plots.get(tile)
            if plot and is_ripe(pack, plot):
                harvested = True
                yield _hoe(*tile), actions["hoe"]
        if harvested and not self.game.check(_PICK_UP):
            yield _PICK_UP, None
        for tile in patch.tiles:
            plot = plots.get(tile)
            if self.urgent and plot and plot.crop and self.displaces(tile, plot.crop):
                if carries(world, crops_of(pack)[self.plan[tile]].seed):
                    yield _hoe(*tile), actions["hoe"]
            if (
                not (plot and plot.crop)
                and (seed := self._seed_for(place, tile))
                and self._can_spare()
            ):
                for _ in range(2 if isinstance(place.thing_at(*tile), Brush) else 1):
                    if tile not in plots and is_tillable(place, *tile):
                        yield _hoe(*tile), actions["hoe"]
                if plot := plots.get(tile):
                    yield _sow(*tile, seed, area_size(world.stats, "sow") > 1), actions["sow"]
            if plot and plot.crop and not is_wet(world, plot) and tile not in self.forgotten:
                yield _water(*tile), actions["water"]

    def _can_spare(self) -> bool:
        """Whether to sow once more, or keep what energy is left for watering and the harvest."""
        world, work = self.game.world, self.game.world.stats.work
        most = stat(world, ENERGY_MAX)
        reserve = min(5 * work["hoe"].energy, most // 4)
        needed = min(reserve + work["sow"].energy + work["water"].energy, most)
        return energy(world) >= needed or self.meal() is not None

    def _seed_for(self, place: Location, tile: Tile) -> str | None:
        for crop in (self.plan.get(tile), *self.fallbacks):
            if crop and carries(self.game.world, (it := crops_of(self.game.pack)[crop]).seed):
                if not it.trellis or (tile in self.corners and self._has_way_round(place, *tile)):
                    return it.seed
        return None

    def _has_way_round(self, place: Location, x: int, y: int) -> bool:
        """Whether the open tiles about this one form one arc, so that filling it cuts no path."""
        ring = [place.is_open(x + dx, y + dy) for dx, dy in _RING]
        return sum(ring[n] != ring[n - 1] for n in range(len(ring))) <= 2

    def _walk(self, stand: Spot) -> Errand:
        """Walk to a patch. The field was laid out to be reachable, so the way is not checked."""
        game = self.game
        if survey.position(game) != stand:
            yield c.WalkTo(stand.x, stand.y, stand.level)
            yield from errands.answer(game)
        return survey.position(game) == stand or (yield from errands.go_near(game, stand))

    def _eat(self, units: int) -> Errand:
        """Eat until there is more energy than `units`, from the ground if the bag has nothing."""
        game = self.game
        while energy(game.world) <= units:
            if not self.meal():
                yield from errands.send(game, _PICK_UP)
            if not ((food := self.meal()) and (yield from errands.send(game, c.Eat(food)))):
                return False
        return True

    def meal(self) -> str | None:
        """The food that is cheapest for what it gives, if it is worth eating."""
        return self._cheapest_food(totals(self.game.state.player.slots))

    def _cheapest_food(self, items: Iterable[str]) -> str | None:
        pack = self.game.pack
        menu = [
            (price_paid(self.game.world, item) / restore, item)
            for item in items
            if (restore := pack.items[item].restore)
        ]
        return min(menu)[1] if menu and min(menu)[0] <= self.gold_per_unit else None
