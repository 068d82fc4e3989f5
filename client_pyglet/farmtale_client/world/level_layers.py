"""One level in one season: the layers that are built from the pack and the state of the land."""

from farmtale_client.framework.system import ClientSystems
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quads
from farmtale_client.paint.viewport import Rect
from farmtale_client.world.air import Air
from farmtale_client.world.art_layers import ArtLayers
from farmtale_client.world.ground import Ground
from farmtale_client.world.scenery import Scenery
from farmtale_client.world.thing_sprites import ThingSprites, prop_conditions, props_in
from farmtale_core.api.game import World
from farmtale_core.api.story import all_hold


class LevelLayers:
    def __init__(self, systems: ClientSystems, atlas: Atlas, world: World, season: str) -> None:
        self.season, self._world = season, world
        self.atlas = atlas = atlas.with_variant(season)
        level = world.pack.levels[world.here.name]
        self.indoors = level.indoors
        self._ground = Ground(atlas, world.pack, world.here.name)
        self._below = ArtLayers(atlas, [layer for layer in level.art if not layer.above])
        self.above = ArtLayers(atlas, [layer for layer in level.art if layer.above])
        self.scenery = Scenery(systems, atlas, world, None if level.indoors else self._ground)
        self.air = Air(atlas, season)
        self._shown: tuple[str, set[str]] | None = None
        self._props = ThingSprites(atlas, ())
        self._conditions = prop_conditions(atlas, world)

    def thing_sprites(self, sky: str) -> tuple[ThingSprites, ThingSprites]:
        hidden = {it for it, when in self._conditions.items() if not all_hold(when, self._world)}
        if (sky, hidden) != self._shown:
            props = (it for it in props_in(self._world) if it.look.sprite not in hidden)
            self._shown = sky, hidden
            self._props = ThingSprites(self.atlas.with_variant(sky), props)
        return self._props, self.scenery.thing_sprites

    def ground(self, view: Rect, seconds: float) -> list[Quads]:
        return [self._ground.quads(view, seconds), *self._below.quads(view, seconds)]

    def look_ahead(self, view: Rect) -> bool:
        """Build one chunk that is about to come into view, so that no frame must build a row."""
        return self._ground.look_ahead(view) or self.scenery.look_ahead(view)
