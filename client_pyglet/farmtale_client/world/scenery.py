"""What is rooted to a tile, as its system says that it looks, and foliage past the edge."""

from farmtale_client.framework.drawing import Look
from farmtale_client.framework.system import ClientSystems
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.viewport import Rect
from farmtale_client.world.depth import THING_SIZE, thing
from farmtale_client.world.ground import Ground
from farmtale_client.world.thing_sprites import ThingSprite, ThingSprites
from farmtale_client.world.tiles import Chunks, foot_of
from farmtale_core.api.data import Tile, snake_case
from farmtale_core.api.game import Placed, World
from farmtale_presentation.tiling import TILE_PIXELS, noise

OVERHANG = 4 * TILE_PIXELS


def look_of(systems: ClientSystems, atlas: Atlas, world: World, it: Placed, tile: Tile) -> Look:
    """A kind of thing that no system of the client knows wears the sprite `thing.KIND`."""
    own = systems.first(lambda system: system.look_of(atlas, world, it, tile))
    return own or Look(f"thing.{snake_case(type(it).__name__)}", None, noise(*tile))


class Scenery:
    """Whatever is still and fills one tile is cached by chunk. The rest are `thing_sprites`."""

    def __init__(
        self, systems: ClientSystems, atlas: Atlas, world: World, ground: Ground | None
    ) -> None:
        """With no `ground`, nothing grows past the edge."""
        self._atlas, self._world, self._ground = atlas, world, ground
        self._systems, self.chunks = systems, Chunks(self._build)
        self._thing_sprites = {it: self._thing_sprite_at(it) for it in world.here.things(Placed)}
        self._drawn: ThingSprites | None = None

    @property
    def thing_sprites(self) -> ThingSprites:
        self._drawn = self._drawn or ThingSprites(
            self._atlas, filter(None, self._thing_sprites.values())
        )
        return self._drawn

    def look_again(self, x: int, y: int) -> None:
        """Something has happened on this tile. Its neighbours may join up with it."""
        self.chunks.forget_around(x, y)
        steps, anchor_of = ((0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)), self._world.here.anchor_of
        for tile in {(x, y), *(anchor_of(x + dx, y + dy) for dx, dy in steps)}:
            if (now := self._thing_sprite_at(tile)) != self._thing_sprites.get(tile):
                self._thing_sprites[tile], self._drawn = now, None

    def things(self, view: Rect) -> Quads:
        return self.chunks.within(view.grown(OVERHANG))

    def look_ahead(self, view: Rect) -> bool:
        return self.chunks.build_one(view.grown(OVERHANG))

    def _build(self, tiles: list[Tile]) -> Quads:
        holds = self._world.here.layout.holds
        found = (self._on(x, y) if holds(x, y) else self._beyond(x, y) for x, y in tiles)
        return as_array([quad for quad in found if quad], THING_SIZE)

    def _thing_sprite_at(self, tile: Tile) -> ThingSprite | None:
        world, atlas = self._world, self._atlas
        if not (it := world.here.thing_at(*tile)) or world.here.anchor_of(*tile) != tile:
            return None
        look, size = look_of(self._systems, atlas, world, it, tile), it.size(world.pack)
        is_plain = look.frame is not None and not look.flat and not look.on_top
        if not is_plain or look.sprite in atlas.looks.lights or size != (1, 1):
            return ThingSprite(look, foot_of(*tile, size), noise(*tile), size)
        return None

    def _on(self, x: int, y: int) -> Quad | None:
        world, atlas = self._world, self._atlas
        if self._thing_sprites.get(world.here.anchor_of(x, y)):
            return None
        if it := world.here.thing_at(x, y):
            look: Look | None = look_of(self._systems, atlas, world, it, (x, y))
        else:
            look = self._systems.first(lambda system: system.look_on(atlas, world, (x, y)))
        if not look:
            return None
        foot_x, foot_y = foot_of(x, y)
        foot = foot_x, foot_y - look.back_pixels
        return thing(atlas[look.sprite], foot, look.frame or 0, look.row)

    def _beyond(self, x: int, y: int) -> Quad | None:
        if not self._is_wooded(x, y):
            return None
        edge = self._edge(x, y)
        foot_x, foot_y = foot_of(x, y)
        foot_y += 7 if y > edge[1] else 0  # or the hedge hides the last row
        foot = foot_x + noise(x, y, 7) % 7 - 3, foot_y + noise(x, y, 8) % 7 - 3
        # Trees keep far enough off for their crowns to clear the field.
        clear = abs(x - edge[0]) > 1 or y < -1 or y - edge[1] > 3
        if y == edge[1] and not self._is_wooded(x, y - 1):
            foot = foot[0], foot_y + 6  # below a road, whose width a bush would narrow
        under_crown = ((x + dx, y - up) for dx in (-1, 0, 1) for up in range(4))
        tree = clear and (x + y) % 2 == 0 and noise(x, y, 9) % 3
        tree = tree and all(self._is_wooded(*tile) for tile in under_crown)
        return thing(self._atlas["border.tree" if tree else "border.bush"], foot, row=noise(x, y))

    def _edge(self, x: int, y: int) -> Tile:
        layout = self._world.here.layout
        return min(max(x, 0), layout.width - 1), min(max(y, 0), layout.height - 1)

    def _is_wooded(self, x: int, y: int) -> bool:
        """Roads, the sea and the ways out stay open."""
        if not self._ground or self._edge(x, y) in self._world.here.layout.exits:
            return False
        return self._atlas.looks.of(self._ground.tiling.terrain_at(x, y)).wooded
