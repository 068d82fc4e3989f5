"""A piece before it is put down, and patches of ground: a footprint, a tool's area, a range."""

from collections.abc import Sequence
from functools import lru_cache

from farmtale_client.framework.system import ClientSystems
from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.colours import CREAM, GOLD, Colour, faded
from farmtale_client.paint.frame import Frame, Quad, Quads, as_array
from farmtale_client.world.scenery import look_of
from farmtale_client.world.tiles import foot_of
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Placed, World
from farmtale_presentation.tiling import TILE_PIXELS

WELCOME, LEAVING = CREAM, GOLD
FITTING: Colour = (0.55, 1.0, 0.7, 1.0)
UNWELCOME: Colour = (1.0, 0.35, 0.35, 1.0)
IN_RANGE: Colour = (0.25, 0.68, 1.0, 1.0)
WASH = 0.4


def ghost(
    systems: ClientSystems, atlas: Atlas, world: World, thing: Placed, tile: Tile, tint: Colour
) -> Quad:
    look = look_of(systems, atlas, world, thing, tile)
    x, y = foot_of(*tile, thing.size(world.pack))
    return atlas[look.sprite].on(x, y - look.back_pixels, look.frame or 0, look.row, tint)


def in_range(systems: ClientSystems, world: World, thing: Placed, tile: Tile) -> list[Tile]:
    """The tiles that the thing affects or draws on."""
    if not (reach := systems.first(lambda it: it.range_of(world, thing))):
        return []
    left, top, right, bottom = thing.surroundings(world.pack, *tile, reach)
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def draw_patch(frame: Frame, atlas: Atlas, tiles: Sequence[Tile], colour: Colour) -> None:
    """A wash on the ground, and a line round it that shows over whatever stands there."""
    if tiles:
        washes, lines = _patch(atlas["solid"], tuple(tiles), colour)
        frame.ground.append(washes)
        frame.unlit += lines


def draw_footprint(frame: Frame, atlas: Atlas, tiles: Sequence[Tile], colour: Colour) -> None:
    """The same with the wash on top too, so that its squares can be counted under a building."""
    washes, lines = _patch(atlas["solid"], tuple(tiles), colour)
    if len(tiles) > 1:
        frame.unlit += map(tuple, washes)
    else:
        frame.ground.append(washes)
    frame.unlit += lines


@lru_cache(maxsize=4)
def _patch(solid: Sprite, tiles: tuple[Tile, ...], colour: Colour) -> tuple[Quads, list[Quad]]:
    source, inside, last = solid.at(0, 0)[4:8], set(tiles), TILE_PIXELS - 1
    sides = {
        (0, -1): (0, 0, TILE_PIXELS, 1),
        (0, 1): (0, last, TILE_PIXELS, 1),
        (-1, 0): (0, 0, 1, TILE_PIXELS),
        (1, 0): (last, 0, 1, TILE_PIXELS),
    }
    washes = (
        (x * TILE_PIXELS, y * TILE_PIXELS, last, last, *source, *faded(colour, WASH))
        for x, y in tiles
    )
    lines = (
        (x * TILE_PIXELS + left, y * TILE_PIXELS + top, width, height, *source, *colour)
        for x, y in tiles
        for (dx, dy), (left, top, width, height) in sides.items()
        if (x + dx, y + dy) not in inside
    )
    return as_array(list(washes)), list(lines)
