"""When an investment earns, so that its gain a day does not depend on how long it was played."""

from math import ceil
from statistics import median_high
from typing import NamedTuple

from farmtale_core import Pack
from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.packs import Conversion, systems_of
from farmtale_core.farming import PLOT
from farmtale_sim.lab.investments import days_a_year

_LEAST_DAYS, _LEAST_BATCHES = 7, 3
_SOWINGS = 14
"""A trial loses about two sowings' worth of gain: one while the field is laid out anew, and one at
the end, when nothing more would ripen. Among so many, that is a small part."""
_MOST_FIELD_DAYS = 448
_IN_SEASON = 0.75
"""The least share of a field's trial that must fall within the seasons of its crops."""


class Timing(NamedTuple):
    growing_days: int
    """From being set up until it can begin its first batch."""
    batch_days: int
    """Of its quickest batch. It is 0 if that takes under a day, or if it makes none."""
    field_days: int = 0
    """If it earns through crops, how long they take to show a steady gain."""

    @property
    def idle_days(self) -> int:
        """Those at the start of a run that earn nothing, however long it is."""
        return self.growing_days + bool(self.batch_days)

    @property
    def least_earning_days(self) -> int:
        """Fewer would not show the gain of something slow."""
        of_field = max(1, int(_IN_SEASON * self.field_days) - self.idle_days)
        if not self.growing_days and self.batch_days <= 1:
            return of_field
        return max(_LEAST_DAYS, _LEAST_BATCHES * self.batch_days, of_field)

    def days_to_play(self, asked: int) -> int:
        batch = self.batch_days or 1
        least = self.idle_days + ceil(self.least_earning_days / batch) * batch
        return max(asked, least, self.field_days)

    def earning_days(self, played: int) -> range:
        """Counted from 0. Those of a batch that is not done when the run ends are left out."""
        return range(self.idle_days, played - (played - self.idle_days) % (self.batch_days or 1))


class Span(NamedTuple):
    """The days for which a pair is played."""

    timing: Timing
    first_day: int
    earning_days: list[int]
    """Those on which the thing has grown and is in season, counted from 0."""
    note: str


def timing_of(pack: Pack, item: str, through_crops: bool) -> Timing:
    timings = (
        Timing(
            ceil(it.ready_after_minutes * MINUTE / DAY),
            ceil(it.minutes * MINUTE / DAY) * (it.minutes * MINUTE >= DAY),
        )
        for it in systems_of(pack).conversions(pack)
        if it.machine == item
    )
    quickest = min(timings, key=sum, default=Timing(0, 0))
    return quickest._replace(field_days=_field_days(pack) if through_crops else 0)


def _field_days(pack: Pack) -> int:
    """For the middling crop. One that dies with its seasons needs no more than those, since every
    player has that start and that end."""

    def days_for(crop: Conversion) -> int:
        lives = days_a_year(pack, crop.seasons)
        most = lives if lives < days_a_year(pack) else _MOST_FIELD_DAYS
        return min(most, _SOWINGS * ceil(crop.minutes * MINUTE / DAY))

    sown = (it for it in systems_of(pack).conversions(pack) if it.land == PLOT and not it.follows)
    return median_high([days_for(it) for it in sown] or [0])
