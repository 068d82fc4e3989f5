"""Outlines where the held item can be used, and the mark on what is aimed at."""

from farmtale_client.framework.system import Advice, ClientSystems
from farmtale_client.interaction.intents import (
    held_stack,
    held_use,
    is_worked,
    reach_of,
    tile_of,
    tiles_within,
)
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import PLAIN, faded
from farmtale_client.paint.frame import Frame, as_array
from farmtale_client.world.scenery import look_of
from farmtale_client.world.tiles import TILE, foot_of
from farmtale_core import Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Placed, World

ALLOWED, REFUSED, WARNING = range(3)
"""The frames of `ui.aim`."""
STALE_TICKS = 20
"""Breath and people change the answers with no event to say so."""
FAINT = faded(PLAIN, 0.6)


class ReachGrid:
    def __init__(self, systems: ClientSystems, atlas: Atlas) -> None:
        self._systems, self._atlas = systems, atlas
        self._allowed: dict[Tile, Advice] = {}
        self._asked: object = None

    def look_again(self) -> None:
        self._asked = None

    def draw(self, frame: Frame, game: Game, aim: Tile, pointing: bool) -> None:
        """Only while the aim is near, and only near work, so as not to clutter a walk."""
        world = game.world
        if not (use := held_use(self._systems, world, aim)) or not (tile := tile_of(use)):
            return
        if not world.reaches(*aim, (reach := reach_of(world, use)) + 1):
            return
        self._ask(game, reach)
        allowed = aim in self._allowed
        advice = self._allowed[aim] if allowed else self._systems.advise(world, use)
        covered = advice.preview.tiles(world.pack, *tile) if advice.preview else [aim]
        outlines = [
            self._atlas["ui.reach"].at(x * TILE, y * TILE, tint=FAINT)
            for (x, y), it in self._allowed.items()
            if it.worth_doing and it.outlined and (x, y) not in covered
        ]
        frame.ground.append(as_array(outlines))
        if allowed and advice.preview:
            self._draw_preview(frame, world, advice.preview, tile)
        # A large footprint is shown even where it is refused, since its shape is often the cause.
        near_work = outlines or len(covered) > 1 or (pointing and is_worked(world, aim))
        if advice.marked and (allowed or (near_work and world.here.layout.holds(*aim))):
            mark = REFUSED if not allowed else WARNING if advice.warning else ALLOWED
            frame.unlit += [self._atlas["ui.aim"].at(x * TILE, y * TILE, mark) for x, y in covered]

    def _draw_preview(self, frame: Frame, world: World, thing: Placed, tile: Tile) -> None:
        look = look_of(self._systems, self._atlas, world, thing, tile)
        foot = foot_of(*tile, thing.size(world.pack))
        frame.unlit.append(self._atlas[look.sprite].on(*foot, look.frame or 0, look.row, FAINT))

    def _ask(self, game: Game, reach: int) -> None:
        # While the player is busy, `check` may fork the game, and its answers do not change.
        world, systems = game.world, self._systems
        tick = max(world.tick, world.player.busy_until_tick)
        if self._asked != (question := (held_stack(world), world.player.tile, tick // STALE_TICKS)):
            self._asked = question
            self._allowed = {
                tile: systems.advise(world, use)
                for tile in tiles_within(world, reach)
                if (use := held_use(systems, world, tile)) and not game.check(use)
            }
