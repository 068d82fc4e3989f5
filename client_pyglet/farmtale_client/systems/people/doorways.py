"""People who are at home: who answers each door, and their going in and coming out."""

from collections.abc import Iterator

import attrs

from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.viewport import Point
from farmtale_client.world import depth
from farmtale_client.world.tiles import feet_at
from farmtale_core import Pack
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.api.packs import per_pack
from farmtale_core.friends import friendship_with
from farmtale_core.people import people_of, whereabouts

CROSSING_SECONDS, DOOR_PIXELS = 0.7, 12


@per_pack
def _residents(pack: Pack) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, person in people_of(pack).items():
        for level in {post.level for post in person.posts() if post.indoors}:
            found.setdefault(level, []).append(name)
    return found


def answering(world: World) -> dict[Tile, str]:
    """By the doorstep, and by the door above it. Of housemates, whoever is most overdue."""

    def turn(name: str) -> tuple[bool, bool, bool]:
        it, today = friendship_with(world.state, name), world.state.today
        talked = it.talked_on_day == today
        return talked, talked and it.gifted_on_day == today, talked and it.talked_again

    found: dict[Tile, str] = {}
    for name in sorted(_residents(world.pack).get(world.here.name, ()), key=turn):
        if (at := whereabouts(world, name)).indoors and at.level == world.here.name:
            x, y = at.tile
            found = {(x, y - 1): name, (x, y): name} | found
    return found


@attrs.define
class Crossing:
    inward: bool
    feet: Point
    seconds: float = 0.0


class Doorways(WorldLayer):
    def __init__(self, atlas: Atlas, effects: Effects) -> None:
        self._atlas, self._effects = atlas, effects
        self._indoors: dict[str, bool] = {}
        self.crossing: dict[str, Crossing] = {}

    def watch(self, world: World) -> None:
        before, self._indoors = self._indoors, {}
        for name in _residents(world.pack).get(world.here.name, ()):
            if (at := whereabouts(world, name)).level != world.here.name:
                self.crossing.pop(name, None)
                continue
            self._indoors[name], feet = at.indoors, feet_at(at.x, at.y)
            if before.get(name, at.indoors) != at.indoors and self._effects.in_view(feet):
                self.crossing[name] = Crossing(at.indoors, feet)
                self._effects.cue("door")
            elif name in self.crossing:
                self.crossing[name].feet = feet

    def update(self, seconds: float) -> None:
        for it in self.crossing.values():
            it.seconds += seconds
        self.crossing = {n: it for n, it in self.crossing.items() if it.seconds < CROSSING_SECONDS}

    def things(self) -> Iterator[Quad]:
        for name, it in self.crossing.items():
            part = it.seconds / CROSSING_SECONDS
            inside, facing = (part, "up") if it.inward else (1 - part, "down")
            sprite = self._atlas.first(f"person.{name}.walk.{facing}", f"person.{name}.idle.down")
            quad = depth.thing(sprite, it.feet, int(it.seconds * 7), lift=DOOR_PIXELS * inside)
            opacity = min(1.0, 2 * (1 - inside))
            yield (*quad[: depth.OPACITY], opacity, *it.feet, sprite.shadow * (inside < 0.5))
