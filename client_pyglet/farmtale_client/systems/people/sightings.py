"""Which people are in the player's level. While time runs, the rest are looked up less often."""

from farmtale_core.api.game import World
from farmtale_core.people import Whereabouts, people_of, whereabouts

BEAT_TICKS = 6


class Sightings:
    def __init__(self) -> None:
        self._beat: object = None
        self._tick = 0
        self._here: dict[str, Whereabouts] = {}

    def in_level(self, world: World) -> dict[str, Whereabouts]:
        """When no time has passed, the story may have moved anyone."""
        level = world.here.name
        beat = world, level, world.tick // BEAT_TICKS
        names = (
            self._here if beat == self._beat and world.tick > self._tick else people_of(world.pack)
        )
        self._beat, self._tick = beat, world.tick
        self._here = {name: at for name in names if (at := whereabouts(world, name)).level == level}
        return self._here
