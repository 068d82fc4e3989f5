"""Friendship grows by talk and gifts, and never decays."""

from enum import StrEnum, auto
from typing import Any

import attrs

from farmtale_core.friends.events import FriendshipGrew, Gifted, HeartGained, TasteLearnt
from farmtale_core.friends.tables import Birthday, FriendId, HasHearts, Taste, friends_of, rules_of
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.things import ItemKind
from farmtale_core.people.talking import Talk, Talked
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import Only, carried, take
from farmtale_core.rules.quality import grade_of
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import ItemId, Natural, Quality, Refusal
from farmtale_core.state.player import Player
from farmtale_core.state.state import State

GIFT = "gift"


class FriendReason(StrEnum):
    ALREADY_GIFTED = auto()
    NOT_A_GIFT = auto()


@frozen
class Friendship:
    points: Natural = 0
    talked_on_day: Natural | None = None
    talked_again: bool = False
    gifted_on_day: Natural | None = None
    known_tastes: tuple[ItemId, ...] = ()


@frozen
class LastGift:
    item: ItemId
    taste: Taste


@define
class Friendships(Part):
    holder = Player
    friendships: dict[FriendId, Friendship] = attrs.Factory(dict)
    last_gift: LastGift | None = None


_STRANGER = Friendship()


@frozen
class Gift(Command):
    """Give one of something to a friend who is near. Each takes one gift a day."""

    waits = True
    npc: FriendId
    item: ItemId
    quality: Quality | None = None

    def check(self, world: World) -> Refusal | None:
        if not carried(world, self.item, Only(self.quality)):
            return Reason.NO_ITEM
        if reason := Talk(self.npc).check(world):
            return reason
        if not is_a_gift(world.pack, self.item):
            return FriendReason.NOT_A_GIFT
        had_one = friendship_with(world.state, self.npc).gifted_on_day == world.state.today
        return FriendReason.ALREADY_GIFTED if had_one else None

    def perform(self, world: World) -> None:
        pack, name = world.pack, self.npc
        [(goods, _)] = take(world, self.item, 1, GIFT, Only(self.quality))
        taste, rules = friends_of(pack)[name].taste_for(pack, self.item), rules_of(pack)
        points = getattr(rules, taste) * grade_of(pack, goods.quality).gift_percent // 100
        world.player.parts[Friendships].last_gift = LastGift(self.item, taste)
        _change(world, name, gifted_on_day=world.state.today)
        world.emit(Gifted(world.tick, name, self.item, taste))
        learn_taste(world, name, self.item)
        befriend(world, name, points * (rules.birthday_multiple if is_birthday(world, name) else 1))


def is_a_gift(pack: Pack, item: str) -> bool:
    return pack.items[item].kind is not ItemKind.TOOL and not pack.items[item].keepsake


def friendship_with(state: State, name: str) -> Friendship:
    return state.player.parts[Friendships].friendships.get(name, _STRANGER)


def hearts(world: World, name: str) -> int:
    it = world.player.parts[Friendships].friendships.get(name)
    return it.points // rules_of(world.pack).points_per_heart if it else 0


def has_hearts(asked: HasHearts, world: World) -> bool:
    if not (it := world.player.parts[Friendships].friendships.get(asked.friend)):
        return asked.hearts <= 0
    return it.points >= asked.hearts * rules_of(world.pack).points_per_heart


def is_birthday(world: World, name: str) -> bool:
    today = world.date
    return friends_of(world.pack)[name].birthday == Birthday(today.month, today.day)


def befriend(world: World, name: str, points: int) -> None:
    rules, had, before = (
        rules_of(world.pack),
        friendship_with(world.state, name).points,
        hearts(world, name),
    )
    if (gain := min(points, rules.points_per_heart * rules.most_hearts - had)) > 0:
        _change(world, name, points=had + gain)
        world.emit(FriendshipGrew(world.tick, name, gain))
        if hearts(world, name) > before:
            world.emit(HeartGained(world.tick, name, hearts(world, name)))


def learn_taste(world: World, name: str, item: str) -> None:
    if item not in (known := friendship_with(world.state, name).known_tastes):
        _change(world, name, known_tastes=(*known, item))
        world.emit(TasteLearnt(world.tick, name, item))


def note_talk(event: Talked, world: World) -> None:
    if (name := event.person) in friends_of(world.pack):
        today = world.state.today
        again = friendship_with(world.state, name).talked_on_day == today
        _change(world, name, talked_on_day=today, talked_again=again)
        befriend(world, name, 0 if again else rules_of(world.pack).talk)


def _change(world: World, name: str, **changes: Any) -> None:
    changed = attrs.evolve(friendship_with(world.state, name), **changes)
    world.player.parts[Friendships].friendships[name] = changed
