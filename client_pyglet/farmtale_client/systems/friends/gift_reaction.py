"""How a gift is taken: hearts or a wince over the head, which stays for the answer."""

from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quads, as_array
from farmtale_client.paint.particles import Burst
from farmtale_client.paint.viewport import Point
from farmtale_client.world.bubbles import UNLIT, bob
from farmtale_client.world.tiles import feet_at
from farmtale_core import Event
from farmtale_core.api.game import World
from farmtale_core.friends import Taste
from farmtale_core.friends.events import Gifted
from farmtale_core.people import whereabouts

HEAD = 25
BURSTS = {
    Taste.LOVED: Burst("fx.heart", 9, 20, spread=12, speed=16, rise=12, gravity=0, seconds=1.6),
    Taste.LIKED: Burst("fx.heart", 3, 20, spread=10, speed=10, rise=9, gravity=0, seconds=1.3),
    Taste.NEUTRAL: Burst("fx.note", 1, 22, spread=8, speed=8, rise=9, gravity=0, seconds=1.1),
    Taste.DISLIKED: Burst("fx.droplet", 5, 22, speed=24, rise=30),
}


class GiftReaction(WorldLayer):
    def __init__(self, atlas: Atlas, effects: Effects) -> None:
        self._atlas, self._effects = atlas, effects
        self._gift: Gifted | None = None
        self._feet: Point = 0, 0

    def note(self, event: Event, world: World) -> None:
        if isinstance(event, Gifted):
            at = whereabouts(world, event.person)
            self._gift, self._feet = event, feet_at(at.x, at.y)
            self._effects.throw(BURSTS[event.taste], self._feet)

    def watch(self, world: World) -> None:
        """Particles fly again afterwards, since a speech bubble may have hidden the first."""
        if self._gift and not world.state.scene:
            self._effects.throw(BURSTS[self._gift.taste], self._feet)
            self._gift = None

    def overlay(self, seconds: float) -> list[Quads]:
        if not self._gift:
            return []
        (x, y), sprite = self._feet, self._atlas[f"ui.taken_{self._gift.taste}"]
        return [as_array([sprite.on(x, y - HEAD + bob(2 * seconds), tint=UNLIT)])]
