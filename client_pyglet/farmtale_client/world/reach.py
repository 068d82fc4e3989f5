"""Outlines where the held item can be used, and the mark on the one tile that is aimed at."""

from attrs import evolve

from farmtale_client.control.intents import (
    TileWork,
    held_stack,
    is_worth_doing,
    tiles_within,
    uproots,
    use_of,
)
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import PLAIN, faded
from farmtale_client.paint.frame import Frame, as_array
from farmtale_client.world.tiles import TILE, foot_of
from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.farming.state import plots_in
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile

ALLOWED, REFUSED, WARNING = range(3)
"""The frames of `ui.aim`."""
STALE_TICKS = 20
"""Breath and people change the answers with no event to say so."""


class ReachGrid:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._allowed: dict[Tile, bool] = {}
        self._asked: object = None

    def look_again(self) -> None:
        self._asked = None

    def draw(self, frame: Frame, game: Game, aim: Tile, pointing: bool) -> None:
        """Only while the aim is near, and only near work, so as not to clutter a walk."""
        world, stack = game.world, held_stack(game.world)
        if not stack or not isinstance(command := use_of(game.pack, stack.item, aim), TileWork):
            return
        reach = getattr(game.pack.actions, command.cmd).reach
        if not world.reaches(*aim, reach + 1):
            return
        self._ask(game, stack.item, reach)
        marks, cursor = self._atlas["ui.reach"], self._atlas["ui.aim"]
        at_home = _is_at_home(world, command, reach)
        uses = (evolve(command, x=x, y=y) for (x, y), allowed in self._allowed.items() if allowed)
        quads = [
            marks.at(use.x * TILE, use.y * TILE, tint=faded(PLAIN, 0.6))
            for use in uses
            if (use.x, use.y) != aim and is_worth_doing(world, use)
            if at_home or not _breaks_new_ground(world, use)
        ]
        frame.ground.append(as_array(quads))
        allowed = self._allowed.get(aim, False)
        if allowed and isinstance(command, c.Build):
            sprite = self._atlas.first(f"furniture.{stack.item}", f"item.{stack.item}")
            frame.unlit.append(sprite.on(*foot_of(*aim), tint=faded(PLAIN, 0.6)))
        if isinstance(command, c.Hoe) and not (
            plots_in(world.here.land) or world.here.layout.brush
        ):
            return  # a lawn may be dug, but nothing about this level says that it is a field
        near_work = quads or (pointing and aim in plots_in(world.here.land))
        if allowed or (near_work and world.here.layout.holds(*aim)):
            mark = WARNING if uproots(world, command) else ALLOWED
            frame.unlit.append(
                cursor.at(aim[0] * TILE, aim[1] * TILE, mark if allowed else REFUSED)
            )

    def _ask(self, game: Game, item: str, reach: int) -> None:
        # While the player is busy, `check` may fork the game, and its answers do not change.
        world = game.world
        tick = max(world.tick, world.player.busy_until_tick)
        if self._asked != (question := (item, world.player.tile, tick // STALE_TICKS)):
            self._asked = question
            uses = ((tile, use_of(game.pack, item, tile)) for tile in tiles_within(world, reach))
            self._allowed = {tile: not game.check(use) for tile, use in uses if use}


def _breaks_new_ground(world: World, work: TileWork) -> bool:
    """That is allowed nearly anywhere, so being allowed does not make it work to do."""
    tile, here = (work.x, work.y), world.here
    bare = tile not in plots_in(here.land) and not here.has_brush(*tile)
    return isinstance(work, c.Build) or (isinstance(work, c.Hoe) and bare)


def _is_at_home(world: World, work: TileWork, reach: int) -> bool:
    """Beside the player's own plots or, with furniture in hand, their furniture or in a room."""
    near, land = tiles_within(world, reach), world.here.land
    if isinstance(work, c.Build):
        if world.pack.levels[world.here.name].indoors or any(it in land.built for it in near):
            return True
    return any(it in plots_in(land) for it in near)
