"""Sprinklers water at midnight, when nobody looks, so they are shown at it as the day begins."""

from farmtale_client.framework.drawing import Look
from farmtale_client.paint.atlas import Atlas
from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.game import Placed, World, rains_on
from farmtale_core.building import Furniture
from farmtale_core.farming import sprinklers_of

SPRAY_SECONDS = 45 * MINUTE


def is_spraying_time(world: World) -> bool:
    since_waking = (world.state.second - world.pack.calendar.wake_at) % DAY
    return since_waking < SPRAY_SECONDS and not rains_on(world, world.here.name)


def is_sprinkler(world: World, thing: Placed) -> bool:
    return isinstance(thing, Furniture) and thing.item in sprinklers_of(world.pack)


def spraying(atlas: Atlas, world: World, thing: Furniture) -> Look | None:
    name = f"furniture.{thing.item}.working"
    shown = is_sprinkler(world, thing) and name in atlas and is_spraying_time(world)
    return Look(name, None) if shown else None
