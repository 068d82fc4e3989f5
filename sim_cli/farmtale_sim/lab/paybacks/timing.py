"""When an investment earns, so that its gain a day does not depend on how long it was played."""

from math import ceil
from typing import NamedTuple

from farmtale_core import Pack
from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.packs import systems_of

_LEAST_DAYS, _LEAST_BATCHES = 7, 3


class Timing(NamedTuple):
    growing_days: int
    """From being set up until it can begin its first batch."""
    batch_days: int
    """Of its quickest batch. It is 0 if that takes under a day, or if it makes none."""

    @property
    def idle_days(self) -> int:
        """Those at the start of a run that earn nothing, however long it is."""
        return self.growing_days + bool(self.batch_days)

    @property
    def least_earning_days(self) -> int:
        """Fewer would not show the gain of something slow."""
        if not self.growing_days and self.batch_days <= 1:
            return 1
        return max(_LEAST_DAYS, _LEAST_BATCHES * self.batch_days)

    def days_to_play(self, asked: int) -> int:
        batch = self.batch_days or 1
        return max(asked, self.idle_days + ceil(self.least_earning_days / batch) * batch)

    def earning_days(self, played: int) -> range:
        """Counted from 0. Those of a batch that is not done when the run ends are left out."""
        return range(self.idle_days, played - (played - self.idle_days) % (self.batch_days or 1))


def timing_of(pack: Pack, item: str) -> Timing:
    timings = (
        Timing(
            ceil(it.ready_after_minutes * MINUTE / DAY),
            ceil(it.minutes * MINUTE / DAY) * (it.minutes * MINUTE >= DAY),
        )
        for it in systems_of(pack).conversions(pack)
        if it.machine == item
    )
    return min(timings, key=sum, default=Timing(0, 0))
