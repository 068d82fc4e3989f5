"""The player and the other characters, posed and animated."""

from collections.abc import Callable, Iterator

from farmtale_client.control.pacer import TICKS_PER_SECOND
from farmtale_client.framework.drawing import Character, Pose, Stance
from farmtale_client.framework.system import ClientSystems
from farmtale_client.interaction.intents import held_stack, site_of
from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.world.depth import thing
from farmtale_client.world.tiles import feet_at, foot_of
from farmtale_core import Command, Event
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Arrived, FellAsleep, Worked
from farmtale_core.api.game import World, run_status
from farmtale_core.api.story import all_hold
from farmtale_core.api.tools import Entry
from farmtale_presentation.tiling import TILE_PIXELS

FRAME_ENDS = (0.12, 0.26, 0.68)
"""The wind-up is quick, since the work has already taken effect."""
STRIDE_PIXELS = 8
CARRY_HEIGHT = 21
FIGURE = Rect(-8, -26, 16, 28)
"""The room that a person fills, measured from their feet."""


def facing_of(dx: float, dy: float) -> str:
    if dx and abs(dx) >= abs(dy):
        return "right" if dx > 0 else "left"
    return "up" if dy < 0 else "down"


def pose_sprite(atlas: Atlas, who: str, pose: str, facing: str) -> Sprite:
    stem = f"person.{who}"
    return atlas.first(f"{stem}.{pose}.{facing}", f"{stem}.idle.{facing}", f"{stem}.idle.down")


def pose_of_work(work: Worked) -> Pose:
    return Pose(work.action, work.busy_ticks / TICKS_PER_SECOND)


def characters(
    present: list[Character],
    atlas: Atlas,
    world: World,
    seconds: float,
    hides: Callable[[Character], bool] | None = None,
) -> Iterator[Quad]:
    for it in present:
        if it.room or (hides and hides(it)):
            continue
        if not all_hold(atlas.looks.shown_while.get(f"person.{it.name}.idle.down", ()), world):
            continue
        pose, frame = ("walk", world.tick // 9) if it.walking else ("idle", seconds * 1.4)
        facing, across = facing_of(*it.facing), world.player.tile[0] - it.tile[0]
        is_near = world.reaches(*it.tile, world.pack.reach["talk"])
        if facing == "up" and across and is_near and not it.walking:
            facing = facing_of(across, 0)  # a profile is friendlier than a back
        sprite = pose_sprite(atlas, it.name, pose, facing)
        yield thing(sprite, feet_at(it.x, it.y), int(frame))


def character_at(systems: ClientSystems, world: World, point: Point) -> Character | None:
    """Whose figure covers this point. Of several, it is the one in front."""
    found = []
    for it in systems.characters(world):
        x, y = feet_at(it.x, it.y)
        if (it.room or FIGURE).holds((point[0] - x, point[1] - y)):
            found.append(it)
    return max(found, key=lambda it: (it.y, it.name), default=None)


class PlayerFigure:
    def __init__(self, systems: ClientSystems, atlas: Atlas, world: World) -> None:
        self._systems, self._atlas, self._who = systems, atlas, atlas.looks.player
        self.feet = feet_at(world.player.x, world.player.y)
        self.gait, self.carried_pose = "idle", ""
        self._facing = facing_of(*world.player.facing)
        self._walked_pixels = 0.0
        self._work, self._work_seconds, self._worked_seconds = "", 0.0, 0.0
        self._seat: Tile | None = None

    def note(self, entry: Entry, events: list[Event], world: World, aim: Point) -> None:
        match entry:
            case c.Move(dx, dy, _, run):
                self._facing = facing_of(dx, dy)
                self.gait = "run" if run and run_status(world)[0] else "walk"
            case c.AdvanceTime():
                self.gait = "idle"
            case _ if target := self._target_of(entry, world, aim):
                x, y = world.player.tile
                self._facing = facing_of(target[0] - x, target[1] - y)
        poses = list(filter(None, map(self._pose_after, events)))
        moved = isinstance(entry, c.Move | c.WalkTo | c.Relocate)
        if poses or moved or any(isinstance(it, Arrived | FellAsleep) for it in events):
            self._seat = next((it.seat for it in poses if it.seat), None)
        for pose in (it for it in poses if it.seat == self._seat):
            self._work, self._work_seconds, self._worked_seconds = pose.name, pose.seconds, 0.0

    def update(self, seconds: float, feet: Point, still: bool) -> None:
        self._walked_pixels += min(TILE_PIXELS, abs(complex(*feet) - complex(*self.feet)))
        self._worked_seconds += seconds
        self.feet = feet
        if still:
            self.gait = "idle"

    def things(self, world: World, seconds: float, held: Stance | None = None) -> Iterator[Quad]:
        atlas, facing = self._atlas, self._facing
        if self.carried_pose:
            yield thing(
                pose_sprite(atlas, self._who, self.carried_pose, facing),
                self.feet,
                int(seconds * 8),
            )
            return
        if held:
            yield thing(
                pose_sprite(atlas, self._who, held.pose, held.facing), self.feet, held.frame
            )
            return
        if self._seat and (seat := world.here.thing_at(*self._seat)):
            x, y = foot_of(*self._seat, seat.size(world.pack))
            sprite = pose_sprite(atlas, self._who, self._work, "down")
            yield thing(sprite, (x, y + 0.5), int(seconds * 0.8), lift=0.5)
            return
        if self._worked_seconds < self._work_seconds:
            frame = sum(self._worked_seconds > end * self._work_seconds for end in FRAME_ENDS)
            yield thing(pose_sprite(atlas, self._who, self._work, facing), self.feet, frame)
            return
        stride = STRIDE_PIXELS * (1.4 if self.gait == "run" else 1)
        frame = int(seconds * 1.6 if self.gait == "idle" else self._walked_pixels / stride)
        stack = held_stack(world)
        if not stack or world.pack.items[stack.item].use:
            yield thing(pose_sprite(atlas, self._who, self.gait, facing), self.feet, frame)
            return
        pose = "carry_idle" if self.gait == "idle" else "carry_walk"
        yield thing(pose_sprite(atlas, self._who, pose, facing), self.feet, frame)
        yield thing(atlas[f"item.{stack.item}"], self.feet, lift=CARRY_HEIGHT - frame % 2)

    def _target_of(self, entry: Entry, world: World, aim: Point) -> Point | None:
        """What the player turns to. A tool that needs no tile is used toward the aim."""
        if not isinstance(entry, Command) or entry.debug_only or isinstance(entry, c.WalkTo):
            return None
        used = (it.tile for it in self._systems.characters(world) if it.use == entry)
        return site_of(entry) or next(used, aim if entry.cmd in world.systems.uses else None)

    def _pose_after(self, event: Event) -> Pose | None:
        own = self._systems.first(lambda it: it.pose_after(event))
        return own or (pose_of_work(event) if isinstance(event, Worked) else None)
