"""Friends, as the kernel sees them."""

from typing import Any

from farmtale_core.friends import events, scripting
from farmtale_core.friends import tables as t
from farmtale_core.friends.friendship import (
    GIFT,
    FriendReason,
    Friendships,
    Gift,
    befriend,
    friendship_with,
    has_hearts,
    hearts,
    is_birthday,
    learn_taste,
    note_talk,
)
from farmtale_core.people.talking import Talked
from farmtale_core.rules.event import events_in
from farmtale_core.rules.readings import Reading, Topic
from farmtale_core.rules.system import Sieve, System, Terms
from farmtale_core.rules.world import World
from farmtale_core.story.conditions import EACH_DAY

_GIFTS: tuple[Topic, ...] = ((events.Gifted, "", None),)


def _read_hearts(it: t.HasHearts, world: World, _: object) -> Reading:
    now = hearts(world, it.friend)
    return Reading(now >= it.hearts, now, ((events.HeartGained, "person", it.friend),))


def _is_birthday(it: t.IsBirthday, world: World, _: object) -> Reading:
    today = is_birthday(world, it.birthday)
    return Reading(today, today, EACH_DAY)


def _is_first_talk(it: t.IsFirstTalk, world: World, _: object) -> Reading:
    known = friendship_with(world.state, it.first_talk)
    first = not known.talked_again or known.talked_on_day != world.state.today
    return Reading(first, first, ((Talked, "person", it.first_talk), *EACH_DAY))


def _gift_was(it: t.GiftWas, world: World, _: object) -> Reading:
    taste = last.taste if (last := world.player.parts[Friendships].last_gift) else None
    return Reading(taste is it.gift, taste, _GIFTS)


def _gift_of(it: t.GiftOf, world: World, _: object) -> Reading:
    item = last.item if (last := world.player.parts[Friendships].last_gift) else None
    return Reading(item in world.pack.items_matching[it.gift_of], item, _GIFTS)


def _summarise(world: World) -> dict[str, Any]:
    found = {name: hearts(world, name) for name in sorted(t.friends_of(world.pack))}
    return {"hearts": found} if found else {}


SYSTEM = System(
    "friends",
    parts=(t.FriendTables, Friendships),
    commands=(Gift,),
    offers=scripting.OFFERS,
    sight=scripting.Friends,
    events=events_in(events),
    quick_tests={t.HasHearts: has_hearts},
    sieves={t.HasHearts: Sieve("friend", lambda it: it.player.parts[Friendships].friendships)},
    conditions={
        t.HasHearts: _read_hearts,
        t.IsBirthday: _is_birthday,
        t.IsFirstTalk: _is_first_talk,
        t.GiftWas: _gift_was,
        t.GiftOf: _gift_of,
    },
    steps={
        t.Befriend: lambda step, world: befriend(world, step.befriend, step.points),
        t.TellTaste: lambda step, world: learn_taste(world, step.tell_taste, step.item),
    },
    terms=Terms(causes=(GIFT,), reasons=tuple(FriendReason), panels=("people",)),
    listeners=lambda pack: [(Talked.kind, note_talk)] if t.friends_of(pack) else [],
    check_pack=t.check_pack,
    summarise=_summarise,
    achievements=_summarise,
)
