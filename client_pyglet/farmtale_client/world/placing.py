"""A piece before it is put down, and the ground that it would reach."""

from farmtale_client.framework.system import ClientSystems
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import PLAIN, Colour, faded
from farmtale_client.paint.frame import FLAG, Frame, as_array
from farmtale_client.world.scenery import look_of
from farmtale_client.world.tiles import TILE, foot_of
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Placed, World

WELCOME, UNWELCOME = faded(PLAIN, 0.6), (1.0, 0.45, 0.45, 0.55)
RANGE: Colour = (0.51, 0.82, 0.95, 0.36)
RIM: Colour = (FLAG, 1.0, 1.0, 0.85)


def draw_ghost(
    frame: Frame,
    systems: ClientSystems,
    atlas: Atlas,
    world: World,
    thing: Placed,
    tile: Tile,
    allowed: bool,
) -> None:
    look, tint = look_of(systems, atlas, world, thing, tile), WELCOME if allowed else UNWELCOME
    x, y = foot_of(*tile, thing.size(world.pack))
    sprite = atlas[look.sprite]
    frame.unlit.append(sprite.on(x, y - look.back_pixels, look.frame or 0, look.row, tint))


def draw_range(
    frame: Frame, systems: ClientSystems, atlas: Atlas, world: World, thing: Placed, tile: Tile
) -> None:
    """A wash on each tile that the thing affects, and a line round them all."""
    if not (reach := systems.first(lambda it: it.range_of(world, thing))):
        return
    left, top, right, bottom = (n * TILE for n in thing.surroundings(world.pack, *tile, reach))
    columns, rows = range(left, right + 1, TILE), range(top, bottom + 1, TILE)
    width, height, solid = len(columns) * TILE, len(rows) * TILE, atlas["solid"].at(0, 0)[4:8]
    quads = [(x + 0.5, y + 0.5, TILE - 1, TILE - 1, *solid, *RANGE) for y in rows for x in columns]
    quads += [(left, y, width, 1, *solid, *RIM) for y in (top, top + height - 1)]
    quads += [(x, top, 1, height, *solid, *RIM) for x in (left, left + width - 1)]
    frame.ground.append(as_array(quads))
