"""Fruit trees in the world: from sapling to laden, and picking them."""

from collections.abc import Mapping
from typing import ClassVar

from farmtale_client.framework.drawing import Look, Pose, Reaction
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_client.world.bursts import LEAVES
from farmtale_client.world.figures import pose_of_work
from farmtale_core import Event
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Worked
from farmtale_core.api.game import Placed, World
from farmtale_core.farming import in_season
from farmtale_core.orchard import FruitTree, saplings_of
from farmtale_core.orchard.events import FruitPicked
from farmtale_presentation.words import Words

SAPLING, YOUNG, GROWN = range(3)
"""Frames of `orchard.ID`. Each one after them shows one more fruit."""


class FruitTrees(ClientSystem):
    reactions: ClassVar[Mapping[type[Event], Reaction]] = {
        FruitPicked: Reaction((LEAVES,), wobbles=True)
    }

    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        if not isinstance(thing, FruitTree):
            return None
        name, left = f"orchard.{saplings_of(world.pack)[thing.item]}", thing.days_left(world.pack)
        if name not in atlas or (left and not thing.age_days):
            return None
        if left:
            return Look(name, SAPLING if left > thing.age_days else YOUNG)
        fruit = thing.fruit.count if thing.fruit else 0
        return Look(name, min(GROWN + fruit, atlas[name].frames - 1))

    def pose_after(self, event: Event) -> Pose | None:
        if isinstance(event, Worked) and event.action == "pick":
            return pose_of_work(event)._replace(name="pet")
        return None

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        if not isinstance(tree := world.here.thing_at(*aim), FruitTree):
            return None
        kind = tree.kind(world.pack)
        fruit = words.name("item", kind.fruit)
        if left := tree.days_left(world.pack):
            return words.say("hud-tree-growing", fruit=fruit, days=left)
        if tree.fruit:
            return words.say("hud-tree-laden", fruit=fruit, count=tree.fruit.count)
        if in_season(world, world.here.name, kind.seasons):
            return words.say("hud-tree-picked", fruit=fruit)
        season = words.say(f"season-{kind.seasons[0]}")
        return words.say("hud-tree-resting", fruit=fruit, season=season)
