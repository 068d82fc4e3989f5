"""A few small arrows on the ground, along the real way to where the present goal points."""

from itertools import pairwise
from math import atan2, pi, sin

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import PLAIN, faded
from farmtale_client.paint.frame import Quad
from farmtale_client.session.noted_hint import noted_hint
from farmtale_core.api.game import Gate, Path, World, doorsteps, find_route, path_to_gate
from farmtale_core.api.packs import Spot
from farmtale_core.api.story import destination
from farmtale_presentation.tiling import TILE_PIXELS

STALE_TICKS = 60
"""People walk and furniture is put down, so the way is found anew this often."""
SHOWN_TILES = 7


class WayArrows:
    """For one stay on one level."""

    def __init__(self, atlas: Atlas) -> None:
        self._arrow = atlas["ui.way"]
        self._gates: dict[tuple[str, str], Gate] = {}
        self._asked: object = None
        self._exits: object = None
        self._path: Path = ()

    def path(self, world: World, task: str | None = None, hidden: tuple[str, ...] = ()) -> Path:
        """From the player to the goal, a step short of a person, or where it leaves this level."""
        if self._exits is not world.exits:  # a building has been put up, or moved
            self._exits, self._asked, self._gates = world.exits, None, {}
        if self._asked != (
            question := (world.player.tile, world.tick // STALE_TICKS, task, hidden)
        ):
            self._asked, self._path = question, self._find(world, noted_hint(world, task, hidden))
        return self._path

    def quads(
        self, world: World, seconds: float, task: str | None, hidden: tuple[str, ...] = ()
    ) -> list[Quad]:
        path, quads = self.path(world, task, hidden), []
        for n, ((x, y), (to_x, to_y)) in enumerate(pairwise(path[: SHOWN_TILES + 1])):
            # Counted from the far end, so that the arrows stay put as the player walks.
            if n and (len(path) - n) % 2 == 0:
                eighth = round(atan2(to_y - y, to_x - x) * 4 / pi)
                tint = faded(PLAIN, 0.8 + 0.2 * sin(seconds * 3 + len(path) - n))
                quads.append(
                    self._arrow.at(x * TILE_PIXELS + 2, y * TILE_PIXELS + 3, eighth, 0, tint)
                )
        return quads

    def _find(self, world: World, hint: str | None) -> Path:
        if not hint or not (goal := destination(world, hint)):
            return ()
        goal = Spot(goal.level, *world.location(goal.level).nearest_open(goal.x, goal.y))
        start, key = Spot(world.here.name, *world.player.tile), (hint, goal.level)
        if key not in self._gates and (route := find_route(world, start, goal, player=True)):
            self._gates[key] = route[0].gate
        gate = self._gates.get(key)
        if not gate or not (path := path_to_gate(world, world.player.tile, gate, goal, True)):
            return ()
        if gate.kind == "exit":
            return (*path, doorsteps(world, world.here, gate.name)[path[-1]])
        is_person = not (aim := world.pack.hints[hint]).spot and not aim.area
        return path[:-1] if is_person and path[1:] and path[-1] == (goal.x, goal.y) else path
