"""Forestry on screen: trees and stumps, and their fall."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

import attrs

from farmtale_client.framework.drawing import Effects, Look, Pose, Reaction, WorldLayer
from farmtale_client.framework.pages import Tie
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import UPRIGHT, Quad
from farmtale_client.paint.particles import Burst
from farmtale_client.world import depth
from farmtale_client.world.bursts import BLOW_SECONDS, CHIPS, CLIPPINGS, DUST, LEAVES, SPARKLES
from farmtale_client.world.tiles import foot_of
from farmtale_core import Command, Event, Reason
from farmtale_core.api.data import Refusal, Tile
from farmtale_core.api.game import Placed, World
from farmtale_core.commands import Chop, Mine
from farmtale_core.forestry import Tree, is_stump, trees_of
from farmtale_core.forestry import events as e
from farmtale_presentation.tiling import noise
from farmtale_presentation.words import Words

FALL_SECONDS, FADE_SECONDS, FALLEN_RADIANS = 0.7, 0.25, 1.5
SWING = Pose("swing", 0.35)
GRIT = Burst("fx.grit", 8, height=6, speed=36, rise=55)
SPARKS = Burst("fx.spark", 3, height=8, speed=44, rise=40, seconds=0.25)
CROWN = Burst("fx.leaf", 36, height=6, spread=15, speed=22, rise=20, gravity=60, seconds=0.9)


class Forestry(ClientSystem):
    reactions: ClassVar[Mapping[type[Event], Reaction]] = {
        e.TreeAppeared: Reaction((CLIPPINGS, SPARKLES)),
        e.TreeHit: Reaction(wobbles=True),
        e.TreeRemoved: Reaction((DUST,)),
    }

    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        if not isinstance(thing, Tree):
            return None
        shape = "stump" if is_stump(world.here, *tile) else "tree"
        return Look(f"{shape}.{thing.kind}", row=noise(*tile))

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return FallingTrees(atlas, effects)

    def pose_after(self, event: Event) -> Pose | None:
        return SWING if isinstance(event, e.SwordSwung) else None

    def explain(self, words: Words, world: World, command: Command, reason: Refusal) -> str | None:
        """A tool may be too weak. The text `better-ITEM` can say where to get the right one."""
        if reason is not Reason.NO_TOOL or not isinstance(command, Chop | Mine):
            return None
        if not isinstance(tree := world.here.thing_at(command.x, command.y), Tree):
            return None
        tools, items = trees_of(world.pack)[tree.kind].tool_items(world.pack), world.pack.items
        has_one = any(items[it.item].use == command.cmd for it in world.player.slots.values())
        tool = next((it for it in tools if items[it].use == command.cmd), None)
        if not (has_one and tool):
            return None
        name = words.name("item", tool)
        return words.find(f"better-{tool}") or words.say("notice-needs-tool", tool=name)

    def item_ties(self, words: Words, world: World, item: str) -> Iterator[tuple[Tie, str]]:
        for kind in trees_of(world.pack).values():
            if any(it.item == item for it in (*kind.fall_drops, *kind.stump_drops)):
                for tool in kind.tool_items(world.pack)[:1]:
                    yield Tie.FROM, words.name("work", world.pack.tool_uses.get(tool, tool))


@attrs.define
class Felled:
    tree: Quad
    side: int
    age: float = -BLOW_SECONDS


class FallingTrees(WorldLayer):
    """They topple away from the axe, and fade where they land."""

    def __init__(self, atlas: Atlas, effects: Effects) -> None:
        self._atlas, self._effects = atlas, effects
        self._felled: list[Felled] = []

    def note(self, event: Event, world: World) -> None:
        if not isinstance(event, e.TreeHit | e.TreeFell):
            return
        x, y = event.x, event.y
        foot, remains = foot_of(x, y), isinstance(world.here.thing_at(x, y), Tree)
        if not self._effects.in_view(foot):
            return
        if isinstance(event, e.TreeHit):
            tools = trees_of(world.pack)[event.tree].tool_items(world.pack)
            is_rock = any(world.pack.items[it].use == "mine" for it in tools)
            leaves = (LEAVES,) if remains and not is_stump(world.here, x, y) else ()
            for burst in (GRIT, SPARKS) if is_rock else (CHIPS, *leaves):
                self._effects.throw(burst, foot, BLOW_SECONDS)
        elif remains:
            sprite = self._atlas[f"tree.{event.tree}"]
            tree = depth.thing(sprite, (foot[0], foot[1] + 0.5), row=noise(x, y))
            self._felled.append(Felled(tree, 1 if world.player.tile[0] <= x else -1))
        else:  # it leaves no stump, like a rock
            self._effects.shake_camera()

    def update(self, seconds: float) -> None:
        for it in self._felled:
            if it.age < FALL_SECONDS <= it.age + seconds:
                x, y, _ = it.tree[depth.FOOT_X :]
                self._effects.throw(CROWN, (x + it.side * it.tree[depth.HEIGHT] * 0.6, y))
                self._effects.shake_camera()
            it.age += seconds
        self._felled = [it for it in self._felled if it.age < FALL_SECONDS + FADE_SECONDS]

    def things(self) -> Iterator[Quad]:
        for it in self._felled:
            angle = it.side * FALLEN_RADIANS * min(1.0, max(0.0, it.age / FALL_SECONDS)) ** 2.5
            opacity = min(1.0, 1 - (it.age - FALL_SECONDS) / FADE_SECONDS)
            yield (*it.tree[: depth.BLUE], UPRIGHT + angle, opacity, *it.tree[depth.FOOT_X : -1], 0)
