"""The frame of a bot's day: when work begins and ends, and going to bed."""

from collections.abc import Collection, Iterator
from itertools import product
from math import inf
from typing import NamedTuple

from farmtale_core import Command, Game, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, MINUTE, Tile
from farmtale_core.api.game import carries, carries_tool, energy, next_time
from farmtale_core.building import insides_of
from farmtale_core.farming import crops_of, grows_overnight
from farmtale_sim.bots import errands, market, night_shops, survey
from farmtale_sim.bots.bot import Bot, Hindrance
from farmtale_sim.bots.opening import WEEK_DAYS, Window
from farmtale_sim.bots.valuation import prospects
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import menu_for
from farmtale_sim.bots.work.sites import doorstep, farm_level, lay_out
from farmtale_sim.bots.work.stores import Stores

_SHORTEST_SLEEP_TICKS = HOUR // 4
_TO_BED_TICKS = 12 * MINUTE
_NIGHT_MARGIN_TICKS = 40 * MINUTE


class Shift(NamedTuple):
    start_second: int
    """A time of day."""
    ticks: int


def new_farmhand(
    game: Game, spared: Collection[Tile] = (), shut: Collection[Tile] = ()
) -> Farmhand:
    """A farmhand with its sites laid out: the level with the most soil, any building with soil
    inside it, and any room to which a machine's recipe is confined."""
    pack, level = game.pack, farm_level(game)
    sites = {level: lay_out(game, level, doorstep(game, level), spared, shut)}
    rooms = [it.level for it in insides_of(pack).values() if any(pack.layout(it.level).tillable)]
    rooms += [room for _, room in menu_for(pack, game.world.stats).confined]
    for room in (it for it in rooms if it not in sites and pack.levels[it].exits):
        way_out = next(iter(pack.levels[room].exits.values()))
        door = game.world.location(room).nearest_open(way_out.x, way_out.y - 1)
        sites[room] = lay_out(game, room, door)
    return Farmhand(game, sites, Stores(game, level), survey.trip_ticks(game, level))


def shift(game: Game, ticks: int, trip_ticks: int) -> Shift:
    """Today's working hours: from waking, unless no shop would then be open. They end before the
    bot would doze off, or by midnight where that is when crops grow."""
    pack, today = game.pack, game.state.second // DAY
    start, lead = pack.calendar.wake_at, trip_ticks // 2
    mornings = [(today + day) * DAY + start for day in range(WEEK_DAYS)]
    opening = [
        window.opens % DAY
        for shop in survey.shops(game)
        for morning in mornings
        if (window := survey.shop_window(game, shop, morning + lead, morning + DAY))
    ]
    if opening:
        start = max(start, min(opening) + lead + 20 * MINUTE - ticks)
    by_midnight = grows_overnight(pack) or night_shops.are_all_there_is(game)
    end = DAY if by_midnight else DAY + pack.calendar.wake_at - _SHORTEST_SLEEP_TICKS
    if pack.doze:
        end = min(end, start + (pack.doze.at - start) % DAY - HOUR // 4)
    return Shift(start, max(MINUTE, min(ticks, end - start) - _TO_BED_TICKS))


def trading_hours(game: Game, today: Shift, trip_ticks: int) -> Window | None:
    """As times of day: the first at which it can be back from a shop, and the last at which to set
    out. None if a shop is still open as the shift ends."""
    first, opens, closes = game.state.second // DAY * DAY, list[int](), [0]
    for shop, midnight in product(survey.shops(game), range(first, first + WEEK_DAYS * DAY, DAY)):
        start = midnight + today.start_second
        if window := survey.shop_window(game, shop, start, start + today.ticks):
            opens.append(window.opens - midnight)
            closes.append(window.closes - midnight)
    if max(closes) >= today.start_second + today.ticks:
        return None
    return Window(min(opens, default=0) + trip_ticks // 2, max(closes) - trip_ticks)


def begin(bot: Bot, hand: Farmhand, today: Shift) -> Iterator[Command]:
    """Wait for the shift, in bed if it is still night, and set the farmhand's times for it."""
    game, state, end_tick = hand.game, hand.game.state, bot.end_tick
    if state.second % DAY < (wake_at := game.pack.calendar.wake_at) <= today.start_second:
        yield from rest_until(bot, game, next_time(state.second, wake_at))
    midnight = state.tick - state.second % DAY
    if (wait := midnight + today.start_second - state.tick) > 0:
        yield from errands.send(game, c.AdvanceTime(wait))
    latest = midnight + max(DAY - _TO_BED_TICKS, today.start_second + today.ticks)
    hand.bed_tick = min(state.tick + today.ticks, latest)
    hand.midnight_tick = midnight + DAY
    hand.days_left = inf if end_tick is None else (end_tick - midnight - 1) // DAY
    if end_tick is not None:
        hand.bed_tick = min(hand.bed_tick, end_tick - MINUTE)
    hand.until_tick, hand.open_levels = hand.bed_tick, survey.open_levels(game)
    hand.stores.look_round()


def end_with_the_last_market(hand: Farmhand) -> None:
    """Do not count the run's last days if nothing can be sold on them."""
    game, midnight = hand.game, hand.midnight_tick - hand.game.state.tick + hand.game.state.second
    if hand.days_left < inf and not hand.stores.crates():
        for day in range(int(hand.days_left), int(hand.days_left) - WEEK_DAYS, -1):
            hours = midnight + (day - 1) * DAY, midnight + day * DAY
            if day >= 0 and any(survey.shop_window(game, it, *hours) for it in survey.shops(game)):
                hand.days_left = day
                return


def ticks_past_midnight(pack: Pack, today: Shift, ticks: int) -> int:
    """What a day of so many ticks has left once crops have grown, short of dozing off or dawn."""
    if not grows_overnight(pack) or (pack.doze and pack.doze.at > today.start_second):
        return 0
    end = min(pack.calendar.wake_at, pack.doze.at if pack.doze else DAY)
    return min(today.start_second + ticks - DAY, end - _NIGHT_MARGIN_TICKS)


def ticks_awake(game: Game) -> int:
    """How long it can go on working, and still be in bed before it would doze off."""
    if not (doze := game.pack.doze):
        return DAY
    return max(0, (doze.at - game.state.second) % DAY - 3 * HOUR)


def hindrance(game: Game, soil: Collection[Tile]) -> Hindrance:
    """The likeliest reason why nothing is growing."""
    world, morning = game.world, game.state.second // DAY * DAY + game.pack.calendar.wake_at
    sold = market.on_sale(game, morning)
    if not crops_of(game.pack):
        return Hindrance.NO_CROPS
    if not soil:
        return Hindrance.NO_LAND
    if night_shops.are_all_there_is(game):
        if night_shops.time_to_get_ready(game, farm_level(game)) is None:
            return Hindrance.ODD_HOURS
    if not any(survey.shop_window(game, it, morning, morning + DAY) for it in survey.shops(game)):
        return Hindrance.NO_SHOP
    if not (carries_tool(world, "hoe") and carries_tool(world, "water")):
        return Hindrance.NO_TOOLS
    paying = (name for name, it in prospects(game).items() if it.gold_per_day > 0)
    good = {crops_of(game.pack)[name].seed for name in paying}
    strokes = sum(world.stats.work[it].energy for it in ("hoe", "sow", "water"))
    if energy(world) <= strokes and any(carries(world, seed) for seed in good):
        return Hindrance.NO_ENERGY
    seeds = sold & good
    if seeds and all(game.pack.items[seed].price > world.player.money for seed in seeds):
        return Hindrance.NO_GOLD
    return Hindrance.NO_SEED


def rest_until(bot: Bot, game: Game, morning_second: int) -> Iterator[Command]:
    """Sleep until morning, or just wait if it might lie down too late and sleep the day away."""
    if game.state.second < morning_second - _SHORTEST_SLEEP_TICKS:
        yield from go_to_bed(bot, game)
    else:
        yield from errands.wait_until(game, morning_second)


def go_to_bed(bot: Bot, game: Game) -> Iterator[Command]:
    """Sleep at the farm, unless it would doze off on the way there."""
    yield from errands.answer(game)
    home, doze = farm_level(game), game.pack.doze
    is_late = doze and (doze.at - game.state.second) % DAY < survey.trip_ticks(game, home) // 2
    if not (yield from errands.sleep(game, None if is_late else home)):
        bot.note(game, Hindrance.NO_BED)
        wait = (game.pack.calendar.wake_at - game.state.second - 1) % DAY + 1
        yield from errands.send(game, c.AdvanceTime(wait))
