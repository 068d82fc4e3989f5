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
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import PLAIN, faded
from farmtale_client.paint.frame import Frame, as_array
from farmtale_client.world.placing import draw_ghost, draw_range
from farmtale_client.world.tiles import TILE
from farmtale_core import Command, Game
from farmtale_core.api.data import Tile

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

    def draw(self, frame: Frame, game: Game, aim: Tile, pointing: bool, grip: Grip) -> None:
        """Only while the aim is near, and only near work, so as not to clutter a walk."""
        world, systems, atlas = game.world, self._systems, self._atlas
        if not grip.moving and (thing := world.here.thing_at(*aim)):
            draw_range(frame, systems, atlas, world, thing, world.here.anchor_of(*aim))
        if not (use := held_use(systems, world, aim, grip)) or not (tile := site_of(use)):
            return
        if grip.moving and (thing := world.here.thing_at(*grip.moving)):
            self._mark(frame, thing.tiles(world.pack, *grip.moving), WARNING)
        elif not world.reaches(*aim, reach_of(world, use) + 1):
            return
        self._ask(game, use, aim, grip)
        allowed = aim in self._allowed
        advice = self._allowed[aim] if allowed else systems.advise(world, use)
        covered = advice.preview.tiles(world.pack, *tile) if advice.preview else [aim]
        covered = list(advice.area) if allowed and advice.area else covered
        outlines = [
            atlas["ui.reach"].at(x * TILE, y * TILE, tint=FAINT)
            for (x, y), it in self._allowed.items()
            if it.worth_doing and it.outlined and (x, y) not in covered
        ]
        frame.ground.append(as_array(outlines))
        if tile == grip.moving:
            return
        if preview := advice.preview if allowed or grip.rearranging else None:
            draw_ghost(frame, systems, atlas, world, preview, tile, allowed)
            draw_range(frame, systems, atlas, world, preview, tile)
        # A large footprint is shown even where it is refused, since its shape is often the cause.
        near_work = outlines or preview or len(covered) > 1 or (pointing and is_worked(world, aim))
        if advice.marked and (allowed or (near_work and world.here.layout.holds(*aim))):
            mark = REFUSED if not allowed else WARNING if advice.warning else ALLOWED
            self._mark(frame, covered, mark)

    def _mark(self, frame: Frame, tiles: list[Tile], mark: int) -> None:
        frame.unlit += [self._atlas["ui.aim"].at(x * TILE, y * TILE, mark) for x, y in tiles]

    def _ask(self, game: Game, use: Command, aim: Tile, grip: Grip) -> None:
        """Judging a move forks the game, so only the site that is aimed at is asked about."""
        # While the player is busy, `check` may fork the game, and its answers do not change.
        world, systems, reach = game.world, self._systems, reach_of(game.world, use)
        tick = max(world.tick, world.player.busy_until_tick)
        holding = use if grip.moving else (held_stack(world), grip.careful, reach)
        if self._asked != (question := (holding, world.player.tile, tick // STALE_TICKS)):
            self._asked = question
            self._allowed = {
                tile: systems.advise(world, it)
                for tile in ([aim] if grip.moving else tiles_within(world, reach))
                if (it := held_use(systems, world, tile, grip)) and not game.check(it)
            }
