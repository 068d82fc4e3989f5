"""Faults among crops: those that nobody should grow, and those that pay too well."""

import math
from collections.abc import Iterator, Mapping

from farmtale_core import Game, Pack
from farmtale_core import commands as c
from farmtale_core.farming import Crop, crops_of, grows_overnight, plots_in
from farmtale_core.trade import sell_price
from farmtale_sim.bots import errands
from farmtale_sim.bots.valuation import conversions_of
from farmtale_sim.lab import single_plot
from farmtale_sim.lab.audits.finding import Demonstration, Finding, Proof
from farmtale_sim.lab.audits.uses import Uses
from farmtale_sim.lab.crops import MERITS, CropFigures, grow, measure_crops
from farmtale_sim.lab.setup import Setup

MOST_ENERGY_RETURNED = 2
"""From this many times its cost, food makes sleep and the energy limit pointless."""
LEAST_DOUBLING_DAYS = 2
"""Gold put into seeds should take at least this long to double."""
_LONGEST_PROOF = 400


def findings(setup: Setup, scenario: str, uses: Uses) -> Iterator[Finding]:
    pack = setup.build()
    if not crops_of(pack):
        return
    slowest = max(crop.stages[-1] for crop in crops_of(pack).values())
    steps_a_day = 1 if grows_overnight(pack) else 60
    crops = measure_crops(setup, min(max(28, slowest // steps_a_day + 1), 1000), scenario)
    stage = _Stage(setup)
    for name, figures in crops.items():
        crop = crops_of(pack)[name]
        if rival := _beaten_by(crops, name, uses):
            yield Finding(
                "dominated_crop", name, _against(crops, name, rival), stage.harvests(name, rival)
            )
        elif not figures.harvests:
            yield Finding("dominated_crop", name, "it cannot ripen before its season is over")
        elif (
            figures.profit < 0
            and (figures.energy_returned or 0) <= 1
            and not uses.of_crop(crop.fruit)
        ):
            evidence = f"an empty plot beats it: it loses {-figures.profit:,} gold"
            yield Finding("dominated_crop", name, evidence, stage.harvests(name))
        plentiful = figures.seed_on_sale or crop.seeds_back > 1
        if plentiful and (times := figures.energy_returned or 0) >= MOST_ENERGY_RETURNED:
            evidence = f"eating it returns {times:.1f} times the energy that growing it costs"
            yield Finding("runaway_energy", name, evidence, stage.harvests(name, eat=True))
        if plentiful and (days := _doubling_days(pack, name, figures)) < LEAST_DOUBLING_DAYS:
            evidence = f"gold put into its seeds doubles every {_span(days)}, until land runs out"
            yield Finding("runaway_gold", name, evidence, stage.harvests(name))
        if crop.unripe_seeds_back > 1:
            evidence = f"sowing one and hoeing it up at once gives {crop.unripe_seeds_back} back"
            yield Finding("runaway_gold", crop.seed, evidence, stage.uprooting(crop))


def _beaten_by(crops: Mapping[str, CropFigures], name: str, uses: Uses) -> str | None:
    """The best crop that grows whenever this one does, is no worse at anything, and differs."""
    own = crops[name].merits()
    better = [
        rival
        for rival, it in crops.items()
        if it.competes
        and set(it.seasons) >= set(crops[name].seasons)
        and it.merits() != own
        and all(value >= own[merit] for merit, value in it.merits().items())
        and _stands_in(crops, rival, name, uses)
    ]
    best = max(better, key=lambda rival: list(crops[rival].merits().values()), default=None)
    return best if crops[name].harvests else None


def _stands_in(crops: Mapping[str, CropFigures], rival: str, name: str, uses: Uses) -> bool:
    """Whether it does as well in every recipe, machine and trough that takes this crop."""
    tables = crops_of(uses.pack)
    own, other = (uses.of_crop(tables[it].fruit) for it in (name, rival))
    own_rate, rate = (
        crops[it].harvests * tables[it].yield_ / max(1, crops[it].days) for it in (name, rival)
    )
    return all(
        use in other and other[use] >= gold and other[use] * rate >= gold * own_rate
        for use, gold in own.items()
    )


def _against(crops: Mapping[str, CropFigures], name: str, rival: str) -> str:
    own, other = crops[name], crops[rival]
    leads = [
        f"{merit.replace('_', ' ')} {getattr(other, merit):.4g} to {getattr(own, merit):.4g}"
        for merit in MERITS
        if own.merits()[merit] != other.merits()[merit]
    ]
    return f"{rival} is no worse at anything, and leads in {', '.join(leads)}"


def _doubling_days(pack: Pack, name: str, figures: CropFigures) -> float:
    """If each first harvest were sold, and all of it spent on seeds."""
    growing = conversions_of(pack, "grow")[name]
    back = sum(
        count * (figures.seed_price if item in growing.takes.goods else sell_price(pack, item))
        for item, count in growing.gives.goods.items()
    )
    multiple = back / max(1, figures.seed_price)
    if figures.days_to_ripen is None or multiple <= 1:
        return math.inf
    return figures.days_to_ripen / math.log2(multiple)


def _span(days: float) -> str:
    return f"{days:.1f} days" if days >= 0.1 else f"{days * 24 * 60:.0f} minutes"


class _Stage:
    """The single plot, with the pack's story and rain left in, as they will be in a replay."""

    def __init__(self, setup: Setup) -> None:
        pack = setup.build()
        gold = 100 * max(1, *(pack.items[crop.seed].price for crop in crops_of(pack).values()))
        self.setup = single_plot.single_plot_setup(setup, min(gold, single_plot.PURSE))
        self.pack = self.setup.build()

    def harvests(self, *names: str, eat: bool = False) -> Proof:
        """One harvest of each crop in turn, sold or else eaten."""
        show = self._begin(crops_of(self.pack)[names[0]])
        for crop in (crops_of(self.pack)[name] for name in names):
            show.expect("money", "energy")
            picked = False
            for command in grow(show.game, crop, _LONGEST_PROOF):
                if picked and (eat or not isinstance(command, c.Sell)):
                    break
                show.play([command])
                picked = picked or isinstance(command, c.PickUp)
            show.expect("money", "energy")
            for _ in range(min(crop.yield_, 10) * eat):
                show.play(errands.send(show.game, c.Eat(crop.fruit)))
            if (plot := plots_in(show.game.world.here.land).get(single_plot.PLOT)) and plot.crop:
                show.play(errands.send(show.game, c.Hoe(*single_plot.PLOT)))
        if eat:
            show.expect("energy", "items")
        return show.proof

    def uprooting(self, crop: Crop) -> Proof:
        show, (x, y) = self._begin(crop), single_plot.PLOT
        again = (c.Sow(x, y, crop.seed), c.Hoe(x, y), c.PickUp())
        for command in (c.Buy(crop.seed), c.Hoe(x, y), *again, *again):
            show.play(errands.send(show.game, command))
        show.expect("items")
        return show.proof

    def _begin(self, crop: Crop) -> Demonstration:
        scenario = single_plot.scenario_of(single_plot.first_month(self.pack, crop))
        return Demonstration(self.setup.header(scenario, 0), Game.new(self.pack, scenario))
