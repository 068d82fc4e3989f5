"""The terms in which a system says how its part of the world looks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from farmtale_client.paint.frame import Quad, Quads
from farmtale_client.paint.particles import Burst
from farmtale_client.paint.viewport import Point, Rect
from farmtale_core import Command, Event
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World


class Look(NamedTuple):
    """How whatever stands on a tile is drawn."""

    sprite: str
    frame: int | None = 0
    """With None, its frames play in a loop."""
    row: int = 0
    back_pixels: int = 0
    """How far behind the usual spot on its tile it stands."""
    flat: bool = False
    """It lies on the ground, under all that stands."""
    on_top: str = ""
    """The sprite of something that stands on it."""


class Character(NamedTuple):
    """Someone in the player's level. They wear the sprites `person.NAME.*`."""

    name: str
    x: int
    y: int
    tile: Tile
    facing: Tile
    walking: bool
    use: Command
    """What the interact button does to them."""
    room: Rect | None = None
    """Given for one that its system draws: the room that it fills, measured from its feet."""


class Pose(NamedTuple):
    name: str
    seconds: float
    seat: Tile | None = None
    """It is struck on the thing that stands there."""


class Carried(NamedTuple):
    """Where the player is drawn, and in which pose, while something bears them along."""

    feet: Point
    pose: str


class Plate(NamedTuple):
    """A line of the HUD, under the purse."""

    icon: str
    text: str
    warns: bool = False


class Stance(NamedTuple):
    """One frame of one of the player's poses, which a layer holds them in."""

    pose: str
    facing: str
    frame: int = 0


class Reaction(NamedTuple):
    """What is seen on the tile of an event."""

    bursts: tuple[Burst, ...] = ()
    wobbles: bool = False
    """Whatever stands there."""
    shakes_camera: bool = False


class Effects(Protocol):
    def in_view(self, foot: Point) -> bool: ...

    def throw(self, burst: Burst, foot: Point, delay: float = 0) -> None: ...

    def shake_camera(self) -> None: ...

    def cue(self, sound: str) -> None: ...

    def look_again(self, tile: Tile) -> None:
        """The look of what stands there has changed, with no event to say so."""


class WorldLayer:
    """A system's drawing that has a state of its own. It lasts for one level in one season."""

    def note(self, event: Event, world: World) -> None:
        """Hears each event that is not another level's."""

    def note_arrival(self, events: Sequence[Event], world: World) -> None:
        """Hears all that came with the player's arrival, in the level that they left too."""

    def carry(self, feet: Point) -> Carried | None:
        """Is told in each frame where the rules have the player."""
        return None

    def watch(self, world: World) -> None:
        """Comes before each `update`, for what changes with no event."""

    def update(self, seconds: float) -> None:
        pass

    def stance(self) -> Stance | None:
        return None

    def ground(self, world: World, view: Rect) -> Iterable[Quads]:
        """Lies under all that stands."""
        return ()

    def things(self) -> Iterable[Quad]:
        """Made with `depth.thing`, and sorted among all that stands."""
        return ()

    def overlay(self, seconds: float) -> Iterable[Quads]:
        """Lies over all that stands."""
        return ()
