"""The player and the people, posed and animated."""

from collections.abc import Iterator

from farmtale_client.company import people_here
from farmtale_client.control.intents import TileWork, held_stack
from farmtale_client.control.pacer import TICKS_PER_SECOND
from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.screen import Rect
from farmtale_client.world.depth import thing
from farmtale_client.world.tiles import TILE, Point, feet_at
from farmtale_core import Event
from farmtale_core import commands as c
from farmtale_core.forestry.events import SwordSwung
from farmtale_core.people.rounds import whereabouts
from farmtale_core.playback.timeline import Entry
from farmtale_core.rules.energy import pace
from farmtale_core.rules.work import Worked
from farmtale_core.rules.world import World

POSES = {"build": "sow"}
FRAME_ENDS = (0.12, 0.26, 0.68)
"""The wind-up is quick, since the work has already taken effect."""
SWING_SECONDS = 0.35
STRIDE_PIXELS = 8
CARRY_HEIGHT = 21
FIGURE = Rect(-8, -26, 16, 28)
"""The room that a person fills, measured from their feet."""


def facing_of(dx: float, dy: float) -> str:
    if dx and abs(dx) >= abs(dy):
        return "right" if dx > 0 else "left"
    return "up" if dy < 0 else "down"


def _pose(atlas: Atlas, who: str, pose: str, facing: str) -> Sprite:
    stem = f"person.{who}"
    return atlas.first(f"{stem}.{pose}.{facing}", f"{stem}.idle.{facing}", f"{stem}.idle.down")


def people(atlas: Atlas, world: World, seconds: float) -> Iterator[Quad]:
    for name, where in people_here(world):
        pose, frame = ("walk", world.tick // 9) if where.walking else ("idle", seconds * 1.4)
        facing, across = facing_of(*where.facing), world.player.tile[0] - where.tile[0]
        if facing == "up" and across and not where.walking:
            facing = facing_of(across, 0)  # a profile is friendlier than a back
        sprite = _pose(atlas, name, pose, facing)
        yield thing(sprite, feet_at(where.x, where.y), int(frame))


def person_at(world: World, point: Point) -> str | None:
    """Whose figure covers this point. Of several, it is the one in front."""
    found = []
    for name, where in people_here(world):
        x, y = feet_at(where.x, where.y)
        if FIGURE.holds((point[0] - x, point[1] - y)):
            found.append((y, name))
    return max(found)[1] if found else None


class PlayerFigure:
    def __init__(self, atlas: Atlas, world: World) -> None:
        self._atlas, self._who = atlas, atlas.looks.player
        self.feet = feet_at(world.player.x, world.player.y)
        self.gait = "idle"
        self._facing = facing_of(*world.player.facing)
        self._walked_pixels = 0.0
        self._work, self._work_seconds, self._worked_seconds = "", 0.0, 0.0

    def note(self, entry: Entry, events: list[Event], world: World, aim: Point) -> None:
        x, y = world.player.tile
        match entry:
            case c.Move(dx, dy, _, run):
                self._facing = facing_of(dx, dy)
                self.gait = "run" if run and pace(world)[0] else "walk"
            case c.AdvanceTime():
                self.gait = "idle"
            case c.Talk(name):
                there = whereabouts(world, name).tile
                self._facing = facing_of(there[0] - x, there[1] - y)
            case c.Swing():
                self._facing = facing_of(aim[0] - x, aim[1] - y)
            case _ if isinstance(entry, TileWork | c.OpenChest | c.Examine):
                self._facing = facing_of(entry.x - x, entry.y - y)
        for event in events:
            if isinstance(event, Worked):
                pose = POSES.get(event.action, event.action)
                self._begin(pose, event.busy_ticks / TICKS_PER_SECOND)
            elif isinstance(event, SwordSwung):
                self._begin("swing", SWING_SECONDS)

    def update(self, seconds: float, feet: Point, still: bool) -> None:
        self._walked_pixels += min(TILE, abs(complex(*feet) - complex(*self.feet)))
        self._worked_seconds += seconds
        self.feet = feet
        if still:
            self.gait = "idle"

    def things(self, world: World, seconds: float) -> Iterator[Quad]:
        atlas, facing = self._atlas, self._facing
        if self._worked_seconds < self._work_seconds:
            frame = sum(self._worked_seconds > end * self._work_seconds for end in FRAME_ENDS)
            yield thing(_pose(atlas, self._who, self._work, facing), self.feet, frame)
            return
        stride = STRIDE_PIXELS * (1.4 if self.gait == "run" else 1)
        frame = int(seconds * 1.6 if self.gait == "idle" else self._walked_pixels / stride)
        stack = held_stack(world)
        if not stack or world.pack.items[stack.item].use:
            yield thing(_pose(atlas, self._who, self.gait, facing), self.feet, frame)
            return
        pose = "carry_idle" if self.gait == "idle" else "carry_walk"
        yield thing(_pose(atlas, self._who, pose, facing), self.feet, frame)
        yield thing(atlas[f"item.{stack.item}"], self.feet, lift=CARRY_HEIGHT - frame % 2)

    def _begin(self, pose: str, seconds: float) -> None:
        self._work, self._work_seconds, self._worked_seconds = pose, seconds, 0.0
