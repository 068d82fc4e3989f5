"""Building on screen: furniture, fences and gates, a piece in hand, and going to bed."""

from collections.abc import Mapping
from functools import lru_cache, partial
from math import dist
from typing import ClassVar

from farmtale_client.framework.drawing import Effects, Look, Pose, Reaction, WorldLayer
from farmtale_client.framework.system import Advice, ClientSystem
from farmtale_client.interaction.intents import is_worked, site_for, tiles_within
from farmtale_client.paint.atlas import Atlas
from farmtale_client.world.bursts import CHIPS, DUST
from farmtale_client.world.figures import pose_of_work
from farmtale_client.world.openings import OPEN_FRAME, Openings, is_beside
from farmtale_core import Command, Event, Pack, Reason
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, Refusal, Tile
from farmtale_core.api.events import Worked
from farmtale_core.api.game import Goods, Placed, World
from farmtale_core.api.packs import ItemKind
from farmtale_core.building import Furniture, Passable, furniture_of
from farmtale_core.building import events as e
from farmtale_presentation.assets import FrameUse
from farmtale_presentation.tiling import noise
from farmtale_presentation.words import Words

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
EVENING = 18 * HOUR


class Building(ClientSystem):
    reactions: ClassVar[Mapping[type[Event], Reaction]] = {
        e.Built: Reaction((DUST,)),
        e.Relocated: Reaction((DUST,), wobbles=True),
        e.FurnitureHit: Reaction((CHIPS,), wobbles=True),
        e.FurnitureBroke: Reaction((DUST,), shakes_camera=True),
    }

    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        if not isinstance(thing, Furniture):
            return None
        if (name := f"furniture.{thing.item}") not in atlas:
            return Look(f"item.{thing.item}")
        sprite, (x, y) = atlas[name], tile
        if sprite.frame_use is FrameUse.JOINS:
            joins = (_joins(atlas, thing, it) for it in _beside(world, tile))
            return Look(name, sum(it << n for n, it in enumerate(joins)), flat=not thing.solid)
        if _is_gate(atlas, thing):
            north, east, south, west = (_is_fence(atlas, it) for it in _beside(world, tile))
            turned = north + south > east + west and f"{name}.across" in atlas
            frame = OPEN_FRAME if is_beside(world, thing, tile) else 0
            return Look(f"{name}.across" if turned else name, frame)
        if thing.contents() and f"{name}.full" in atlas:
            return Look(f"{name}.full")
        if sprite.frame_use is FrameUse.LOOP and (sprite.frames > 1 or name in atlas.looks.lights):
            return Look(name, None, noise(x, y))
        return Look(name)

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return Openings(effects, partial(_is_gate, atlas), "gate")

    def pose_after(self, event: Event) -> Pose | None:
        if isinstance(event, Worked) and event.action == "build":
            return pose_of_work(event)._replace(name="sow")
        return None

    def use_of_item(self, world: World, item: str, aim: Tile) -> Command | None:
        if world.pack.items[item].kind is not ItemKind.FURNITURE:
            return None
        return c.Build(*site_for(world, _piece(world.pack, item), aim), item)

    def is_movable(self, thing: Placed) -> bool:
        return isinstance(thing, Furniture) and not thing.fixed

    def advise(self, world: World, use: Command) -> Advice | None:
        if isinstance(use, c.Sleep):
            is_early = world.pack.calendar.wake_at <= world.state.second % DAY < EVENING
            return Advice(question="ask-sleep" if is_early else "")
        if isinstance(use, c.Relocate):
            return Advice(preview=world.here.thing_at(use.x, use.y))
        if not isinstance(use, c.Build):
            return None
        piece = _piece(world.pack, use.item)
        return Advice(outlined=_is_at_home(world), preview=piece)

    def instead_of_pick_up(self, world: World) -> tuple[Tile, Command] | None:
        beds = [it for it in tiles_within(world, world.pack.reach["bed"]) if _is_bed(world, it)]
        return (min(beds, key=lambda it: dist(it, world.player.tile)), c.Sleep()) if beds else None

    def explain(self, words: Words, world: World, command: Command, reason: Refusal) -> str | None:
        if isinstance(command, c.PickUp) and reason is Reason.BAD_TARGET and _is_indoors(world):
            if any(it.is_bed(world.pack) for it in world.here.things(Furniture).values()):
                return words.say("notice-bed-too-far")
        return None


def _beside(world: World, tile: Tile) -> list[Placed | None]:
    return [world.here.thing_at(tile[0] + dx, tile[1] + dy) for dx, dy in SIDES]


def _joins(atlas: Atlas, piece: Furniture, other: Placed | None) -> bool:
    """Like joins like, and a fence or a path also runs up to a gate."""
    return (isinstance(other, Furniture) and other.item == piece.item) or _is_gate(atlas, other)


def _is_gate(atlas: Atlas, it: Placed | None) -> bool:
    return isinstance(it, Passable) and _frames_of(atlas, it) is FrameUse.SHUT_OPEN


def _is_fence(atlas: Atlas, it: Placed | None) -> bool:
    return isinstance(it, Furniture) and it.solid and _frames_of(atlas, it) is FrameUse.JOINS


def _frames_of(atlas: Atlas, piece: Furniture) -> FrameUse:
    return atlas[f"furniture.{piece.item}"].frame_use


def _is_bed(world: World, tile: Tile) -> bool:
    return isinstance(it := world.here.thing_at(*tile), Furniture) and it.is_bed(world.pack)


def _is_indoors(world: World) -> bool:
    return world.pack.levels[world.here.name].indoors


def _is_at_home(world: World) -> bool:
    """Building is allowed nearly anywhere, so it is invited only in a room or by earlier work."""
    return _is_indoors(world) or any(
        is_worked(world, tile)
        or (isinstance(it := world.here.thing_at(*tile), Furniture) and not it.fixed)
        for tile in tiles_within(world, world.stats.work["build"].reach)
    )


@lru_cache(maxsize=1)
def _piece(pack: Pack, item: str) -> Furniture:
    """What is held is asked about several times a frame."""
    return furniture_of(pack, Goods(item))
