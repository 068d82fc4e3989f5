"""Whether a crop's seed is on sale when it would have to be sown."""

from farmtale_core import Game, Pack
from farmtale_core.farming import PLOT, crops_of
from farmtale_sim.lab import single_plot
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.gifts import Story
from farmtale_sim.lab.limits.timeline import WEEK, Timeline


def lacking_seed(pack: Pack, scenario: str, days: int) -> set[str]:
    """The crops whose seed can be neither bought nor made in some week in which it is needed.

    That is the first week of the crop's season and, unless it regrows or gives seed, each after it.
    """
    best, year = Advantages(pack, scenario), sum(pack.calendar.month_days)
    timeline = Timeline(Game.new(pack, scenario), year + days, 0)
    story, found = Story(best, timeline, lambda item, bought: 0), set()
    ways = [it for it in best.reach.possible_conversions() if it.land != PLOT and not it.at_most]
    for name, crop in crops_of(pack).items():
        had = {
            day
            for it in ways
            if crop.seed in it.gives.goods
            for day in story.open_days(it)
        }  # fmt: skip
        month, dates = single_plot.first_month(pack, crop), timeline.dates
        first = next(d for d, it in enumerate(dates) if it.month == month) if crop.seasons else 0
        span = range(first, first + (1 if crop.regrow or crop.seeds_back else days), WEEK)
        weeks = [range(day, day + WEEK) for day in span if crop.grows_in(dates[day].season)]
        if any(had.isdisjoint(week) for week in weeks if week.stop <= timeline.days):
            found.add(name)
    return found
