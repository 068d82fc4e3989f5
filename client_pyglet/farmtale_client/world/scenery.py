"""What is rooted to a tile: trees, brush, crops, furniture, and foliage past the edge."""

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.screen import Rect
from farmtale_client.world.depth import THING_SIZE, thing
from farmtale_client.world.ground import Ground
from farmtale_client.world.props import JOINING_FRAMES, is_lively
from farmtale_client.world.tiles import TILE, Chunks, foot_of
from farmtale_core.containers.chests import opened_tile
from farmtale_core.farming.state import plots_in
from farmtale_core.farming.tables import crops_of
from farmtale_core.forestry.trees import is_stump
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile
from farmtale_presentation.tiling import noise

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
OVERHANG = 4 * TILE


class Scenery:
    def __init__(self, atlas: Atlas, world: World, ground: Ground | None) -> None:
        """With no `ground`, nothing grows past the edge."""
        self._atlas, self._world, self._ground = atlas, world, ground
        self.chunks = Chunks(self._build)

    def things(self, view: Rect) -> Quads:
        return self.chunks.within(view.grown(OVERHANG))

    def look_ahead(self, view: Rect) -> None:
        self.chunks.build_one(view.grown(OVERHANG))

    def _build(self, tiles: list[Tile]) -> Quads:
        holds = self._world.here.layout.holds
        found = (self._on(x, y) if holds(x, y) else self._beyond(x, y) for x, y in tiles)
        return as_array([quad for quad in found if quad], THING_SIZE)

    def _on(self, x: int, y: int) -> Quad | None:
        world, here, atlas, foot = self._world, self._world.here, self._atlas, foot_of(x, y)
        if tree := here.tree_at(x, y):
            kind = "stump" if is_stump(world, here, x, y) else "tree"
            return thing(atlas[f"{kind}.{tree}"], foot, row=noise(x, y))
        if item := here.furniture_at(x, y):
            if is_lively(atlas, item):
                return None
            sprite = atlas.first(f"furniture.{item}", f"item.{item}")
            if sprite.frames == JOINING_FRAMES:
                alike = (here.furniture_at(x + dx, y + dy) == item for dx, dy in SIDES)
                return thing(sprite, foot, sum(same << n for n, same in enumerate(alike)))
            return thing(sprite, foot, opened_tile(world.player) == (x, y))
        if here.has_brush(x, y):
            return thing(atlas["brush"], (foot[0], foot[1] - 2), row=noise(x, y))
        if (plot := plots_in(here.land).get((x, y))) and plot.crop:
            sprite, stages = atlas[f"crop.{plot.crop}"], len(crops_of(world.pack)[plot.crop].stages)
            # However many stages a crop has, only the ripe one gets the last frame.
            return thing(sprite, (foot[0], foot[1] - 2), plot.stage * (sprite.frames - 1) // stages)
        return None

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
