"""Outlines where the held item can be used, and the mark on what is aimed at."""

from farmtale_client.framework.grip import Grip
from farmtale_client.framework.system import Advice, ClientSystems
from farmtale_client.interaction.intents import (
    held_stack,
    held_use,
    is_worked,
    reach_of,
    site_of,
    tiles_within,
)
from farmtale_client.interaction.moving import steps_back_for
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import PLAIN, faded
from farmtale_client.paint.frame import Frame, as_array
from farmtale_client.world.placing import (
    FITTING,
    IN_RANGE,
    LEAVING,
    UNWELCOME,
    WELCOME,
    draw_footprint,
    draw_patch,
    ghost,
    in_range,
)
from farmtale_core import Command, Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Placed
from farmtale_presentation.tiling import TILE_PIXELS

ALLOWED, REFUSED, WARNING = range(3)
"""The frames of `ui.aim`."""
STALE_TICKS = 20
"""Breath and people change the answers with no event to say so."""
FAINT, GHOST, LARGE_GHOST = faded(PLAIN, 0.6), 0.9, 0.65


class ReachGrid:
    def __init__(self, systems: ClientSystems, atlas: Atlas) -> None:
        self._systems, self._atlas = systems, atlas
        self._allowed: dict[Tile, Advice] = {}
        self._asked: object = None
        self._fits = False

    def look_again(self) -> None:
        self._asked = None

    def draw(self, frame: Frame, game: Game, aim: Tile, pointing: bool, grip: Grip) -> None:
        """Only while the aim is near, and only near work, so as not to clutter a walk."""
        world, systems, atlas = game.world, self._systems, self._atlas
        if grip.moving:
            if thing := world.here.thing_at(*grip.moving):
                draw_patch(frame, atlas, thing.tiles(world.pack, *grip.moving), LEAVING)
        elif thing := world.here.thing_at(*aim):
            tiles = in_range(systems, world, thing, world.here.anchor_of(*aim))
            draw_patch(frame, atlas, tiles, IN_RANGE)
        if not (use := held_use(systems, world, aim, grip)) or not (tile := site_of(use)):
            return
        if tile == grip.moving or not (
            grip.moving or world.reaches(*aim, reach_of(world, use) + 1)
        ):
            return
        advice = systems.advise(world, use)
        if grip.rearranging and advice.preview:
            self._draw_site(frame, game, use, advice.preview, tile)
            return
        self._ask(game, reach_of(world, use), grip)
        allowed = aim in self._allowed
        covered = advice.preview.tiles(world.pack, *tile) if advice.preview else [aim]
        area = advice.area if allowed and len(advice.area) > 1 else ()
        outlines = [
            atlas["ui.reach"].at(x * TILE_PIXELS, y * TILE_PIXELS, tint=FAINT)
            for (x, y), it in self._allowed.items()
            if it.worth_doing and it.outlined and (x, y) not in (area or covered)
        ]
        frame.ground.append(as_array(outlines))
        if allowed and advice.preview:
            frame.unlit.append(ghost(systems, atlas, world, advice.preview, tile, FAINT))
        # A large footprint is shown even where it is refused, since its shape is often the cause.
        near_work = outlines or len(covered) > 1 or (pointing and is_worked(world, aim))
        if advice.marked and (allowed or (near_work and world.here.layout.holds(*aim))):
            mark = REFUSED if not allowed else WARNING if advice.warning else ALLOWED
            draw_patch(frame, atlas, area, WELCOME)
            frame.unlit += [
                atlas["ui.aim"].at(x * TILE_PIXELS, y * TILE_PIXELS, mark) for x, y in covered
            ]

    def _draw_site(self, frame: Frame, game: Game, use: Command, thing: Placed, tile: Tile) -> None:
        world, systems, atlas = game.world, self._systems, self._atlas
        if self._asked != (question := (use, world.player.tile, world.player.facing, _beat(game))):
            self._asked, self._fits = (
                question,
                not game.check(use) or bool(steps_back_for(game, use)),
            )
        colour, tiles = FITTING if self._fits else UNWELCOME, thing.tiles(world.pack, *tile)
        draw_patch(frame, atlas, in_range(systems, world, thing, tile), IN_RANGE)
        tint = faded(PLAIN if self._fits else UNWELCOME, LARGE_GHOST if tiles[1:] else GHOST)
        frame.unlit.append(ghost(systems, atlas, world, thing, tile, tint))
        draw_footprint(frame, atlas, tiles, colour)
        if not self._fits:
            frame.unlit.append(
                atlas["ui.aim"].at(tile[0] * TILE_PIXELS, tile[1] * TILE_PIXELS, REFUSED)
            )

    def _ask(self, game: Game, reach: int, grip: Grip) -> None:
        world, systems = game.world, self._systems
        question = held_stack(world), grip.careful, reach, world.player.tile, _beat(game)
        if self._asked != question:
            self._asked = question
            self._allowed = {
                tile: systems.advise(world, use)
                for tile in tiles_within(world, reach)
                if (use := held_use(systems, world, tile, grip)) and not game.check(use)
            }


def _beat(game: Game) -> int:
    """While the player is busy, `check` may fork the game, and its answers do not change."""
    return max(game.world.tick, game.world.player.busy_until_tick) // STALE_TICKS
