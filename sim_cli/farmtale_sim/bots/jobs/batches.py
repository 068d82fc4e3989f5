"""How many batches a machine can make in a day, for a bot that is there whenever one ends."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.packs import Conversion
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.outlook import Flow, Outlook

SHORTEST_SECONDS = 10 * MINUTE
"""Such a bot does not come back to its machines sooner."""
_MOST_IN_A_ROW = DAY // SHORTEST_SECONDS


class Pace(NamedTuple):
    """Of the batches that are begun on some days of a plan."""

    name: str
    days: range
    days_held: float
    """For how long each takes up its machine."""
    wait_days: float
    """Until its goods come. At a quarter, three batches in four end on the day they began."""

    def results(self, it: Conversion) -> list[Flow]:
        day, late = divmod(self.wait_days, 1)
        return [
            flow._replace(amount=flow.amount * share)
            for more, share in enumerate((1 - late, late))
            for flow in job.gives(it, int(day) + more)
            if share
        ]


def paces(hand: Farmhand, outlook: Outlook, minutes: float) -> Iterator[Pace]:
    """Today has only the hours that are left, and the last day's batches must end in time to be
    sold."""
    seconds, last = max(ceil(minutes * MINUTE), SHORTEST_SECONDS), outlook.days - 1
    left = ticks_left(hand, outlook)
    usual = _days_each(seconds, outlook.working_ticks + outlook.night_ticks)
    today = 1 / max(1, min(round(1 / usual), left // seconds + 1))
    if seconds > left:
        today = (seconds - left) // DAY + 1
    yield Pace("today", range(today <= last), today, today)
    yield Pace("later", range(1, last), usual, usual)
    in_time = ((outlook.working_ticks if last else left) - outlook.trip_ticks) // seconds
    if in_time > 0:
        yield Pace("last", range(last, last + 1), 1 / in_time, 0)


def ticks_left(hand: Farmhand, outlook: Outlook) -> int:
    """Until it next goes to bed."""
    stays_up = outlook.night_ticks and hand.days_left >= 1
    end = hand.midnight_tick + outlook.night_ticks if stays_up else outlook.until_tick
    return max(0, end - hand.game.state.tick)


def _days_each(seconds: int, awake_seconds: int) -> float:
    """From one morning each batch follows the last at once, until one ends with the bot in bed."""
    for count in range(1, _MOST_IN_A_ROW):
        if not 0 < count * seconds % DAY <= awake_seconds:
            return ceil(count * seconds / DAY) / count
    return seconds / DAY
