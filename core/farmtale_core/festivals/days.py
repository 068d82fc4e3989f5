"""Whether a festival is on, and sharing its dish."""

import attrs

from farmtale_core.festivals import tables as t
from farmtale_core.festivals.events import DishShared
from farmtale_core.festivals.state import FestivalState, this_year
from farmtale_core.friends.friendship import GIFT, befriend
from farmtale_core.people.gatherings import days_until, gathering_today
from farmtale_core.people.locating import guest_here
from farmtale_core.people.tables import gatherings_of
from farmtale_core.rules.clock import CalendarChanged, NewDay
from farmtale_core.rules.inventory import ItemsGained, ItemsLost, carries, take
from farmtale_core.rules.readings import Reading, Topic
from farmtale_core.rules.travel import LevelEntered
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY
from farmtale_core.story.conditions import EACH_DAY, all_hold, read


def festival_on(world: World) -> str | None:
    if not (name := gathering_today(world)) or name not in t.festivals_of(world.pack):
        return None
    it = gatherings_of(world.pack)[name]
    return name if it.opens <= world.state.second % DAY < it.closes else None


def festival_here(world: World) -> str | None:
    name = festival_on(world)
    return name if name and gatherings_of(world.pack)[name].level == world.player.level else None


def can_share(world: World, friend: str) -> bool:
    if not (name := festival_here(world)) or not guest_here(world, friend):
        return False
    had_some = friend in this_year(world, name).shared_with
    return not had_some and carries(world, t.festivals_of(world.pack)[name].dish)


def share(step: t.Share, world: World) -> None:
    if (name := festival_here(world)) and can_share(world, step.share):
        festival, visit = t.festivals_of(world.pack)[name], this_year(world, name)
        take(world, festival.dish, 1, GIFT)
        visit = attrs.evolve(visit, shared_with=(*visit.shared_with, step.share))
        world.player.parts[FestivalState].festivals[name] = visit
        world.emit(DishShared(world.tick, name, step.share))
        befriend(world, step.share, festival.points)


def _topics(world: World, name: str) -> tuple[Topic, ...]:
    """Its hours and its own conditions matter only on its day."""
    it = gatherings_of(world.pack)[name]
    if days_until(world.pack, name, world.state.second):
        part = ("day", it.day) if world.date.month == it.month else ("month", it.month)
        return (NewDay, *part), (CalendarChanged, "", None)
    own = [topic for condition in it.when for topic in read(condition, world).topics]
    ahead = [(None, "", at) for at in (it.opens, it.closes) if at > world.state.second % DAY]
    return *EACH_DAY, *ahead[:1], *own


def read_festival(it: t.IsFestival, world: World, _: object) -> Reading:
    now = festival_on(world)
    return Reading(now == it.festival, now, _topics(world, it.festival))


def is_soon(it: t.FestivalSoon, world: World) -> bool:
    near = days_until(world.pack, it.festival_soon, world.state.second) <= it.days
    return near and all_hold(gatherings_of(world.pack)[it.festival_soon].when, world)


def read_festival_soon(it: t.FestivalSoon, world: World, _: object) -> Reading:
    if (days := days_until(world.pack, it.festival_soon, world.state.second)) > it.days:
        return Reading(False, days, EACH_DAY)
    own = [read(each, world) for each in gatherings_of(world.pack)[it.festival_soon].when]
    topics = (topic for each in own for topic in each.topics)
    return Reading(all(each.holds for each in own), days, (*EACH_DAY, *topics))


def read_can_share(it: t.CanShare, world: World, _: object) -> Reading:
    holds = can_share(world, it.can_share)
    hours = (topic for name in t.festivals_of(world.pack) for topic in _topics(world, name))
    changes = ((kind, "", None) for kind in (ItemsGained, ItemsLost, LevelEntered))
    return Reading(holds, holds, (*hours, *changes))
