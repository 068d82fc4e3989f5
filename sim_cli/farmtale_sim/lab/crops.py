"""`crops`: each crop grown alone on a single plot, by playing it."""

from collections.abc import Iterator, Mapping

import attrs

from farmtale_core import BadInput, Command, Event, Game, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, POINT
from farmtale_core.api.events import Worked
from farmtale_core.api.game import carried, energy
from farmtale_core.farming import (
    Crop,
    crops_of,
    grows_overnight,
    is_ripe,
    is_wet,
    moisture_and_growth,
    plots_in,
    soil_of,
)
from farmtale_core.farming.events import CropHarvested, CropSown
from farmtale_core.trade import sell_price
from farmtale_sim.bots import errands
from farmtale_sim.lab import single_plot
from farmtale_sim.lab.farm import MOST_DAYS
from farmtale_sim.lab.seed_supply import lacking_seed
from farmtale_sim.lab.setup import Setup

MERITS = {
    "gold_per_day": 1,
    "gold_per_energy": 1,
    "gold_per_action": 1,
    "energy_returned": 1,
    "days_to_ripen": -1,
    "seed_price": -1,
}
"""What a crop can be good at, and whether more (1) or less (-1) is better."""


@attrs.frozen
class CropFigures:
    """Up to the last harvest. With none, the rates are None."""

    seasons: tuple[str, ...]
    seed_price: int
    sale_price: int
    """What a shop pays for one fruit."""
    harvests: int = 0
    days: int = 0
    profit: int = 0
    gold_per_day: float | None = None
    gold_per_energy: float | None = None
    gold_per_action: float | None = None
    energy_returned: float | None = None
    """What eating the harvest would restore, for each point of energy that it took."""
    days_to_ripen: float | None = None
    seed_on_sale: bool = True
    """In each week in which it is needed. If not, the crop is not held to be best at anything."""

    @property
    def competes(self) -> bool:
        return bool(self.harvests) and self.seed_on_sale

    def merits(self) -> dict[str, float]:
        """Signed so that more is always better. Work that is free is the same for every crop."""
        return {key: round(sign * (getattr(self, key) or 0), 9) for key, sign in MERITS.items()}


def measure_crops(
    setup: Setup, days: int = 28, scenario: str | None = None
) -> dict[str, CropFigures]:
    """The scenario says which shops are in reach. By default it is `farm`, or else the first."""
    if not 1 <= days <= MOST_DAYS:
        raise BadInput(f"days must be from 1 to {MOST_DAYS:,}, not {days:,}")
    if not crops_of(setup.build()):
        return {}
    pack = single_plot.undisturbed(single_plot.single_plot_setup(setup).build())
    starts = setup.build().scenarios
    scenario = scenario or ("farm" if "farm" in starts else next(iter(starts), None))
    lacking = lacking_seed(setup.build(), scenario, days) if scenario else set()
    return {
        name: attrs.evolve(_measure(pack, crop, days), seed_on_sale=name not in lacking)
        for name, crop in crops_of(pack).items()
    }


def best_at(crops: Mapping[str, CropFigures], name: str) -> dict[str, list[str]]:
    """Each merit in which the crop beats all the others of a season, with those seasons."""
    own, found = crops[name], dict[str, list[str]]()
    for season in own.seasons if own.competes else ():
        rivals = [it for n, it in crops.items() if n != name and season in it.seasons]
        for merit, value in own.merits().items():
            if all(value > rival.merits()[merit] for rival in rivals if rival.competes):
                found.setdefault(merit, []).append(season)
    return found


def idle_prices(setup: Setup) -> list[str]:
    """A warning for each fruit whose `price` was set to no effect on what growing it earns."""
    pack, given = setup.build(), setup.overrides
    return [
        f"items.{fruit}.price is what a shop asks. "
        f"It still pays {pays}: set items.{fruit}.sell_price."
        for fruit in dict.fromkeys(crop.fruit for crop in crops_of(pack).values())
        if f"items.{fruit}.price" in given
        and f"items.{fruit}.sell_price" not in given
        and (pays := pack.items[fruit].sell_price) is not None
    ]


def grow(game: Game, crop: Crop, days: int) -> Iterator[Command]:
    """Keep the single plot busy for as long as the days, the season and each day's energy last."""
    world, pack, (x, y) = game.world, game.pack, single_plot.PLOT
    end = (game.state.today + days) * DAY
    if single_plot.PLOT not in plots_in(world.here.land):
        yield from errands.send(game, c.Hoe(x, y))
    plot = plots_in(world.here.land).get(single_plot.PLOT)
    while plot and game.state.second < end:
        if not crop.grows_in(game.world.date.season):
            return
        job: Command
        if is_ripe(pack, plot):
            job = c.Hoe(x, y)
        elif not plot.crop:
            if not carried(world, crop.seed) and not (
                yield from errands.send(game, c.Buy(crop.seed))
            ):
                return
            job = c.Sow(x, y, crop.seed)
        elif not is_wet(world, plot):
            job = c.Water(x, y)
        elif grows_overnight(pack):
            job = c.Sleep()
        else:
            moisture, growth = moisture_and_growth(world, plot)
            wet_minutes = (moisture - soil_of(pack).wet_above) // soil_of(pack).dries_per_minute
            job = c.AdvanceTime(minutes=max(1, min(crop.stages[-1] - growth, wet_minutes)))
        if not (energy(world) and (yield from errands.send(game, job))):
            yield from errands.send(game, c.Sleep())
        while isinstance(job, c.Hoe) and (yield from errands.send(game, c.PickUp())):
            for item in dict.fromkeys((crop.fruit, crop.seed)):
                if (spare := carried(world, item) - (item == crop.seed)) > 0:
                    yield c.Sell(item, min(spare, 1_000_000))


def _measure(pack: Pack, crop: Crop, days: int) -> CropFigures:
    game = Game.new(pack, single_plot.scenario_of(single_plot.first_month(pack, crop)))
    seasons = [it.value for it in dict.fromkeys(pack.calendar.month_seasons) if crop.grows_in(it)]
    figures = CropFigures(tuple(seasons), pack.items[crop.seed].price, sell_price(pack, crop.fruit))
    ledger = _Ledger(game, crop)
    for command in grow(game, crop, days):
        for event in game.apply(command):
            ledger.note(event)
        # A seed that is sown and never harvested is left out, so stop counting at each harvest.
        if ledger.harvests and isinstance(command, c.Hoe | c.PickUp | c.Sell):
            figures = ledger.figures(figures)
    return figures


@attrs.define
class _Ledger:
    game: Game
    crop: Crop
    harvests: int = 0
    actions: int = 0
    energy_units: int = 0
    sown_second: int | None = None
    first_second: int = 0
    last_second: int = 0

    def note(self, event: Event) -> None:
        now = self.game.state.second
        if isinstance(event, CropSown) and self.sown_second is None:
            self.sown_second = now
        elif isinstance(event, CropHarvested):
            self.harvests += 1
            self.first_second, self.last_second = self.first_second or now, now
        elif isinstance(event, Worked) and self.sown_second is not None:
            self.actions += 1
            self.energy_units += self.game.world.stats.work[event.action].energy

    def figures(self, known: CropFigures) -> CropFigures:
        game, pack, crop, sown = self.game, self.game.pack, self.crop, self.sown_second or 0
        profit = game.state.player.money - single_plot.PURSE
        profit += carried(game.world, crop.seed) * sell_price(pack, crop.seed)
        days, ripening = self.last_second // DAY - sown // DAY, (self.first_second - sown) / DAY
        if grows_overnight(pack):
            ripening = self.first_second // DAY - sown // DAY
        else:
            days += 1  # it grows through the day of sowing too
        food = self.harvests * crop.yield_ * (pack.items[crop.fruit].restore or 0)
        units = self.energy_units
        return attrs.evolve(
            known,
            harvests=self.harvests,
            days=days,
            profit=profit,
            gold_per_day=profit / max(1, days),
            gold_per_energy=profit * POINT / units if units else None,
            gold_per_action=profit / self.actions,
            energy_returned=food / units if units else None,
            days_to_ripen=ripening,
        )
