"""Shops that trade only while a bot would be in bed, and whether it can stay up for one."""

from farmtale_core import Game
from farmtale_core.api.data import DAY, HOUR, MINUTE
from farmtale_core.trade import shops_of
from farmtale_sim.bots import survey
from farmtale_sim.bots.opening import WEEK_DAYS

_MARGIN = 20 * MINUTE
"""At each end of the day, for getting up and going to bed."""


def are_all_there_is(game: Game) -> bool:
    """Whether some shop opens in the coming week, but none in the waking part of a day."""
    waking = game.pack.calendar.wake_at + _MARGIN, DAY - _MARGIN
    midnights = [(game.state.second // DAY + day) * DAY for day in range(WEEK_DAYS)]

    def opens(shop: str, start: int, end: int) -> bool:
        return any(survey.shop_window(game, shop, at + start, at + end) for at in midnights)

    by_night = {it for it in shops_of(game.pack) if not opens(it, *waking) and opens(it, 0, DAY)}
    shops = survey.shops(game) if by_night else []
    return not by_night.isdisjoint(shops) and not any(opens(it, *waking) for it in shops)


def time_to_get_ready(game: Game, level: str) -> int | None:
    """The second, after the coming midnight, at which to prepare for a trip from this level.
    None if there is no need, or if it could not be back in bed before morning or dozing off."""
    now, pack = game.state.second, game.pack
    if now % DAY < pack.calendar.wake_at or not are_all_there_is(game):
        return None
    midnight, trip_ticks = (now // DAY + 1) * DAY, survey.trip_ticks(game, level)
    latest = midnight + pack.calendar.wake_at
    if pack.doze:
        latest = min(latest, now + (pack.doze.at - now) % DAY)
    latest -= trip_ticks + _MARGIN
    windows = (survey.shop_window(game, it, midnight, latest) for it in survey.shops(game))
    opens = min((it.opens for it in windows if it), default=None)
    return None if opens is None else max(midnight, opens - trip_ticks - HOUR)
