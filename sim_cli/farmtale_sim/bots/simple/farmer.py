"""A farmer's day, on any pack: gather, tend, shop, chop, sell and sleep."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, Tile
from farmtale_core.api.game import ENERGY_MAX, carried, carries_tool, energy, own_slots, stat
from farmtale_core.farming import FarmTables, crops_of, grows_overnight, plots_in
from farmtale_core.trade import price_paid
from farmtale_sim.bots import errands, market, night_shops, survey, valuation
from farmtale_sim.bots.bot import Bot, Errand, Hindrance
from farmtale_sim.bots.simple.chores import Chores
from farmtale_sim.bots.simple.field import Field, find_field
from farmtale_sim.bots.story_bot import play_prologue, wind_up
from farmtale_sim.bots.work import day

_HOURS_VARY = 0.15
_WAIT = c.AdvanceTime(minutes=5)


class Farmer(Bot):
    """Subclass it to change its habits, or how it chooses crops."""

    plots = 27
    hours: float = 10
    """Game hours played a day, give or take 15%. It finishes the job in hand, then sleeps."""
    crops: Mapping[str, float] = {}
    """Each crop's share of the plots. With none given, `choose_crops` decides."""
    trees_a_day = 4
    days_off = 0.0
    """The chance of sleeping a whole day away."""
    forgetfulness = 0.0
    """The chance that a plot is not watered on a day."""
    pursues_goals = True
    prized: Sequence[str] = ()
    """Crops for which it pulls up one that would stand all season, as it does for a task's."""

    def __init__(
        self,
        seed: int = 0,
        plots: int | None = None,
        hours: float | None = None,
        crops: str | Sequence[str] | Mapping[str, float] | None = None,
    ) -> None:
        super().__init__(seed)
        self._seed = seed
        self.plots = self.plots if plots is None else plots
        self.hours = self.hours if hours is None else hours
        if crops is not None:
            names = [crops] if isinstance(crops, str) else crops
            self.crops = names if isinstance(names, Mapping) else Counter(names)
        self.field = Field("", ())
        self.trip_ticks = HOUR

    def play(self, game: Game) -> Iterator[Command]:
        yield from wind_up(game, self.random)
        yield from play_prologue(game)
        self.field = find_field(game, (self.random.randrange(3), self.random.randrange(3)))
        while True:
            yield from errands.answer(game)
            yield from self.live_a_day(game)

    def live_a_day(self, game: Game) -> Iterator[Command]:
        # Each day has its own generators, so that two runs on one seed keep their luck in step
        # however many plots they tend.
        today = f"{self._seed}/{game.state.second // DAY}"
        mood, memory = Random(f"{today}/mood"), Random(f"{today}/memory")
        day_off, stretch, whim = (mood.random() for _ in range(3))
        tiles = [tile for patch in self.field.first(self.plots) for tile in patch.tiles]
        forgotten = frozenset(tile for tile in tiles if memory.random() < self.forgetfulness)
        if day_off >= self.days_off:
            self.get_ready(game)
            yield from market.unpack(game, self.keeps(game))
            ticks = int(self.hours * HOUR * (1 + _HOURS_VARY * (2 * stretch - 1)))
            ticks = min(ticks, day.ticks_awake(game))
            chores = self._chores(game, ticks, tiles, forgotten, whim)
            if too_many := len(tiles) > (most := chores.most_plots()):
                tiles = tiles[: int(most)]
                chores = self._chores(game, ticks, tiles, forgotten, whim)
            yield from self._work(game, chores)
            plots = plots_in(game.world.location(self.field.level).land)
            if too_many:
                self.note(game, Hindrance.NO_ENERGY)
            elif self.plots and not any(plot.crop for plot in plots.values()):
                self.note(game, day.hindrance(game, tiles))
            yield from self.spend_spare_time(game, chores.until_tick)
            if second := night_shops.time_to_get_ready(game, self.field.level):
                yield from errands.wait_until(game, second)
                chores = self._chores(game, HOUR // 2, tiles, forgotten, whim)
                yield from chores.tend(self.field.first(self.plots))
                yield from self._trade(game, chores)
        yield from day.go_to_bed(self, game)

    def get_ready(self, game: Game) -> None:
        """Called as each day begins, unless it is a day off."""

    def keeps(self, game: Game) -> Mapping[str, int]:
        """How many of each item it has a use for, and neither sells nor leaves behind."""
        return {}

    def spend_spare_time(self, game: Game, until_tick: int) -> Iterator[Command]:
        """What it does once the field is seen to, before bed."""
        yield from ()

    def choose_crops(self, game: Game, earnings: Mapping[str, float], whim: float) -> list[str]:
        """The crops to sow today. `earnings` has what each should earn a day, best first, and
        `whim` is today's random number from 0 to 1."""
        return list(earnings)[:1]

    def _chores(
        self, game: Game, ticks: int, tiles: list[Tile], forgotten: frozenset[Tile], whim: float
    ) -> Chores:
        pack, prospects, sold = game.pack, valuation.prospects(game), market.on_sale(game)
        purse, earnings = game.state.player.money + valuation.stock_worth(game), {}
        for name, prospect in prospects.items():
            seed = crops_of(pack)[name].seed
            seeds = carried(game.world, seed)
            seeds += purse // max(1, pack.items[seed].price) if seed in sold else 0
            if seeds and prospect.gold_per_day > 0:
                earnings[name] = prospect.gold_per_day * min(seeds, len(tiles))
        food = {name: pack.items[crops_of(pack)[name].fruit].restore or 0 for name in earnings}
        earnings = dict(sorted(earnings.items(), key=lambda it: (-it[1], -food[it[0]])))
        for_goals: list[str] = []
        held = [name for name in prospects if carried(game.world, crops_of(pack)[name].seed)]
        if self.crops:
            shares = {
                name: share
                for name, share in self.crops.items()
                if name in prospects and (name in held or crops_of(pack)[name].seed in sold)
            }
        else:
            wanted = market.asked_for(game)[0] if self.pursues_goals else {}
            for_goals = [name for name in earnings if crops_of(pack)[name].fruit in wanted]
            shares = dict.fromkeys([*for_goals, *self.choose_crops(game, earnings, whim)], 1)
        fallbacks = sorted(prospects, key=lambda name: -prospects[name].gold_per_day)
        if self.crops:  # and free seeds, unless their harvests would bring more of them for ever
            free = (it for it in fallbacks if it in held and not crops_of(pack)[it].seeds_back)
            fallbacks = [*shares, *free]
        rate = max((prospect.gold_per_unit for prospect in prospects.values()), default=0)
        plan, corners = _share_out(tiles, shares), self.field.corners(self.plots)
        low = [
            it
            for it in (*shares, *(() if self.crops else earnings))
            if not crops_of(pack)[it].trellis
        ]
        for tile, name in list(plan.items()):
            if crops_of(pack)[name].trellis and tile not in corners:
                del plan[tile]
                if low:
                    plan[tile] = low[0]
        until_tick = game.state.tick + ticks
        urgent = [*for_goals, *self.prized]
        return Chores(game, until_tick, plan, fallbacks, rate, forgotten, urgent, corners)

    def _work(self, game: Game, chores: Chores) -> Iterator[Command]:
        level, patches = self.field.level, self.field.first(self.plots)
        plots = plots_in(game.world.location(level).land)
        yield from chores.gather(level)
        yield from chores.tend(patches)
        idle = any(tile not in plots or not plots[tile].crop for tile in chores.plan)
        shopped = idle and not chores.over and (yield from self._trade(game, chores, urgent=True))
        if shopped:
            yield from chores.tend(patches)
        if not grows_overnight(game.pack):
            shopped = False
            chores.until_tick -= self.trip_ticks
            while not chores.over and any(t in plots and plots[t].crop for t in chores.plan):
                if _bag_is_full(game):
                    yield from self._trade(game, chores)
                before = game.state.tick
                yield from chores.tend(patches)
                if game.state.tick == before:
                    yield from errands.send(game, _WAIT)
        yield from chores.chop(level, self.trees_a_day)
        if not shopped:
            yield from self._trade(game, chores)

    def _trade(self, game: Game, chores: Chores, urgent: bool = False) -> Errand:
        """Go to the shops if there is something to buy, or enough to sell and no `urgent` work.
        False if it did not trade there."""
        pack, player, start = game.pack, game.state.player, game.state.tick
        seeds = self._seeds_needed(game, chores)
        more, hold = market.asked_for(game) if self.pursues_goals else ({}, {})
        # A seed that harvests do not multiply is worth more in the ground than at the counter.
        keep = {it.seed: 10**6 for it in crops_of(pack).values() if it.seeds_back <= 1}
        most_units = stat(game.world, ENERGY_MAX)
        if urgent and energy(game.world) < most_units / 4 and (meal := chores.meal()):
            keep[meal] = most_units // (pack.items[meal].restore or 1)  # there is work to come
        sell = market.spare_goods(game, {**self.keeps(game), **seeds, **keep, **hold})
        takings = sum(price_paid(game.world, item) * count for item, count in sell.items())
        buy = self._shopping(game, seeds, more, player.money + takings)
        worth_it = takings > player.money / 10 or _bag_is_full(game)
        if not buy and (urgent or not worth_it):
            return False
        paid_in_time = self.end_tick is None or start + DAY < self.end_tick
        if not buy and paid_in_time and (yield from market.ship(game, self.field.level, sell)):
            return False
        shops = survey.shops_today(game, next(iter(buy), None))
        wait = max(0, shops[0][1].opens - game.state.second) if shops else 0
        done = yield from market.trip(game, sell, buy)
        self.trip_ticks = 2 * max(0, game.state.tick - start - wait)
        if wait and game.state.tick >= chores.until_tick:  # seeds that were waited for get sown
            chores.until_tick = game.state.tick + min(HOUR, day.ticks_awake(game))
        return done

    def _seeds_needed(self, game: Game, chores: Chores) -> Counter[str]:
        """For the plots that are empty, or will be after their next harvest and soon."""
        pack, plots = game.pack, plots_in(game.world.location(self.field.level).land)
        needed, overnight = Counter[str](), grows_overnight(pack)
        for tile, name in chores.plan.items():
            growing = plots[tile].crop if tile in plots else None
            if growing and not chores.displaces(tile, growing):
                crop = crops_of(pack)[growing]
                if overnight or crop.regrow or (growing == name and crop.seeds_back):
                    continue
            needed[crops_of(pack)[name].seed] += 1
        return needed

    def _shopping(
        self, game: Game, seeds: Mapping[str, int], asked: Mapping[str, int], gold: int
    ) -> dict[str, int]:
        """Tools first, then seeds, then what tasks ask for, keeping enough to sow again."""
        pack, world, sold = game.pack, game.world, market.on_sale(game)
        lacking = [use for use in ("hoe", "water") if not carries_tool(world, use)]
        tools = {tool: 1 for use in lacking if (tool := valuation.cheapest_tool(pack, use))}
        if any(pack.items[tool].price > gold for tool in tools):
            seeds = asked = {}
        wishes = tools | {seed: count - carried(world, seed) for seed, count in seeds.items()}
        home_made = valuation.home_made(pack)
        wishes |= {item: count for item, count in asked.items() if item not in home_made}
        axe = valuation.cheapest_tool(pack, "chop")
        if axe and self.trees_a_day and not carries_tool(world, "chop"):
            if gold >= 3 * pack.items[axe].price and survey.trees(game, self.field.level):
                wishes[axe] = 1
        bought, seed_money = {}, self.plots * min(_seed_prices(game), default=0)
        for item, count in wishes.items():
            price = pack.items[item].price
            spare = gold if item in seeds or item in tools else gold - seed_money
            if item in sold and (count := min(count, spare // price if price else count)) > 0:
                bought[item], gold = count, gold - count * price
        return bought


class Diligent(Farmer):
    """Plays every day, waters everything, and grows what should earn the most."""


def _share_out(tiles: Sequence[Tile], shares: Mapping[str, float]) -> dict[Tile, str]:
    """Each tile goes to the crop that is furthest below its share."""
    plan, given = {}, {name: 0 for name, share in shares.items() if share > 0}
    for tile in tiles if given else ():
        plan[tile] = name = min(given, key=lambda name: (given[name] + 0.5) / shares[name])
        given[name] += 1
    return plan


def _seed_prices(game: Game) -> list[int]:
    return [game.pack.items[seed].price for seed in game.pack.parts[FarmTables].crop_of_seed]


def _bag_is_full(game: Game) -> bool:
    return len(game.state.player.slots) >= len(own_slots(game.world)) - 1
