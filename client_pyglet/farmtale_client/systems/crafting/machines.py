"""Machines in the world: idle, at work or ready, and filling one with what is in hand."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from farmtale_client.framework.drawing import Effects, Look, Reaction, WorldLayer
from farmtale_client.framework.system import ClientSystem
from farmtale_client.interaction.intents import held_stack, tile_of, tiles_within
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.particles import Burst
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.wording import lasting
from farmtale_client.world import depth
from farmtale_client.world.bubbles import bob, bubble, fade_over
from farmtale_client.world.bursts import DUST, SPARKLES
from farmtale_client.world.tiles import feet_at, foot_of
from farmtale_core import Command, Event, Reason
from farmtale_core import commands as c
from farmtale_core.api.data import MINUTE, Refusal, Tile
from farmtale_core.api.game import Placed, World, carried, offer_to
from farmtale_core.api.packs import ItemKind
from farmtale_core.crafting import Machine, machines_of, recipes_for, recipes_of
from farmtale_core.crafting import events as e
from farmtale_presentation.words import Words

SMOKE = Burst("fx.smoke", 4, height=18, spread=4, speed=7, rise=16, gravity=0, seconds=0.9)
BUBBLE_HEIGHT = 15
"""Low enough that in rows of machines a bubble is seen to be its own machine's."""


class Machines(ClientSystem):
    reactions: ClassVar[Mapping[type[Event], Reaction]] = {
        e.MachineStarted: Reaction((DUST, SMOKE), wobbles=True),
        e.MachineFinished: Reaction((SPARKLES,), wobbles=True),
        e.MachineEmptied: Reaction((SPARKLES, DUST), wobbles=True),
    }

    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        if not isinstance(thing, Machine) or not thing.batch:
            return None
        name = f"furniture.{thing.item}.{'ready' if thing.is_ready else 'working'}"
        return Look(name, None) if name in atlas else None

    def range_of(self, world: World, thing: Placed) -> int | None:
        if not isinstance(thing, Machine):
            return None
        recipes = machines_of(world.pack)[thing.item].values()
        return max((it.near.tiles for it in recipes if it.near), default=None)

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return Badges(atlas)

    def use_of_item(self, world: World, item: str, aim: Tile) -> Command | None:
        if not isinstance(machine := world.here.thing_at(*aim), Machine):
            return None
        if world.pack.items[item].kind is ItemKind.FURNITURE:
            return None
        return c.Empty(*aim) if machine.is_ready else c.Fill(*aim, item)

    def is_workplace(self, thing: Placed) -> bool:
        return isinstance(thing, Machine)

    def uses_near(self, world: World) -> Iterator[tuple[Tile, Command]]:
        """One beside the player takes what is held, though it is not faced."""
        if stack := held_stack(world):
            for tile in tiles_within(world, 1):
                if isinstance(use := offer_to(world, *tile, stack), c.Fill) and not use.check(
                    world
                ):
                    yield tile, use

    def explain(self, words: Words, world: World, command: Command, reason: Refusal) -> str | None:
        """What to hold instead, or what a recipe still lacks."""
        if reason is Reason.BAD_TARGET and (tile := tile_of(command)):
            return _what_to_hold(words, world, tile)
        if not isinstance(command, c.Fill) or reason is not Reason.NO_ITEM:
            return None
        if not isinstance(machine := world.here.thing_at(command.x, command.y), Machine):
            return None
        for recipe in recipes_for(world.pack, machine, command.item).values():
            for query, count in recipe.takes.items():
                if sum(carried(world, it) for it in world.pack.items_matching[query]) < count:
                    return words.say("notice-machine-needs", item=words.query(query), count=count)
        return None

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if not isinstance(event, e.Crafted) or not event.shop:
            return None
        made = next(iter(recipes_of(world.pack)[event.recipe].makes), None)
        name = words.name("item", made) if made else words.name("recipe", event.recipe)
        to_place = made and world.pack.items[made].kind is ItemKind.FURNITURE
        return words.say("notice-made-to-place" if to_place else "notice-made", thing=name)

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        if not isinstance(machine := world.here.thing_at(*aim), Machine):
            return None
        if not (batch := machine.batch):
            idle = words.say("hud-machine-idle", machine=words.name("item", machine.item))
            return _what_to_hold(words, world, aim) or idle
        goods = batch.products[0].goods
        product = words.goods(goods.item, goods.made_of)
        if batch.due_second is None:
            return words.say("hud-machine-ready", product=product)
        time = lasting(words, -(-(batch.due_second - world.state.second) // MINUTE))
        return words.say("hud-machine-working", product=product, time=time)


def _what_to_hold(words: Words, world: World, tile: Tile) -> str | None:
    """Names something carried that would start a machine there, unless one is in hand."""
    if not isinstance(machine := world.here.thing_at(*tile), Machine):
        return None
    items, held = [it.item for _, it in sorted(world.player.slots.items())], held_stack(world)
    fit = [it for it in items if not c.Fill(*tile, it).check(world)]
    if not fit or (held and held.item in fit):
        return None
    name, item = words.name("item", machine.item), words.name("item", fit[0])
    return words.say("hud-machine-wants", machine=name, item=item)


class Badges(WorldLayer):
    """A bubble over each machine that is ready, and a clock on any with no sprite for working."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas, self._stale = atlas, True
        self._quads = self._seen = as_array([])

    def note(self, event: Event, world: World) -> None:
        self._stale |= hasattr(event, "x")

    def ground(self, world: World, view: Rect) -> tuple[()]:
        if self._stale:
            machines = sorted(world.here.things(Machine).items(), key=lambda it: it[0][::-1])
            quads = [quad for tile, it in machines for quad in self._badge(world, it, tile)]
            self._stale, self._quads = False, as_array(quads)
        self._seen = depth.in_view([self._quads], view) if len(self._quads) else self._quads
        fade_over(self._seen, feet_at(world.player.x, world.player.y))
        return ()

    def overlay(self, seconds: float) -> Iterator[Quads]:
        self._seen[:, depth.Y] += bob(seconds)
        yield self._seen

    def _badge(self, world: World, machine: Machine, tile: Tile) -> list[Quad]:
        atlas, (x, y) = self._atlas, foot_of(*tile, machine.size(world.pack))
        if machine.batch and machine.is_ready:
            return bubble(atlas, machine.batch.products[0].item, (x, y - BUBBLE_HEIGHT))
        if machine.batch and f"furniture.{machine.item}.working" not in atlas:
            return [atlas["ui.clock"].on(x, y - BUBBLE_HEIGHT)]
        return []
