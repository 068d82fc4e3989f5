"""The screen of an activity, which takes the place of the world and the HUD while it is open."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.touch import Handling
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.viewport import Point
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Event


class ActivityScreen(Panel):
    """One is made for each game, and lasts while it is played. It gets every press but pause.

    It passes the game's time itself. `is_open` may outlast the activity, to show how that ended.
    """

    can_be_closed = False
    title: ClassVar[str]
    """The key of its name, for the list of saves."""
    music: ClassVar[str | None] = None
    controls: ClassVar[Mapping[str, tuple[Action, ...]]] = {}
    """The pause menu's reminder, by the key of each label."""
    replay_help: ClassVar[tuple[str, ...]] = ()
    """The keys of further lines of help under a replay."""
    replay_gap_seconds: ClassVar[float] = 0.8
    """How long a replay waits between two commands that take no time."""

    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        super().__init__(ctx)
        self._playthrough = playthrough
        self.watching = False
        """Someone else sends the commands, time included."""
        self.show_all = False
        """Show what is hidden from the player too, as a replay may."""

    @staticmethod
    @abstractmethod
    def is_on_in(snapshot: Mapping[str, Any]) -> bool:
        """Of a save that has not been loaded."""

    @property
    def busy(self) -> bool:
        """Events are still being shown. The clock waits for them."""
        return False

    def note(self, events: list[Event]) -> list[Event]:
        """Hears every command's events, open or not. Returns those that are left to be shown."""
        return events

    def map_panel(self) -> Panel | None:
        """What the pause menu opens in place of the world's map."""
        return None

    @abstractmethod
    def draw_world(self, frame: Frame) -> None:
        """All that lies under `draw`."""

    @abstractmethod
    def thumbnail(self) -> Callable[[], bytes]:
        """What makes a PNG of it as it is now, on any thread."""


class InWorldScreen(ActivityScreen):
    """That of an activity which leaves the world and the clock in view."""

    replay_gap_seconds = 0.0
    shows_gauges: ClassVar[bool] = True

    @staticmethod
    def is_on_in(snapshot: Mapping[str, Any]) -> bool:
        """Such a save is listed by its place."""
        return False

    @abstractmethod
    def draw_over(self, canvas: Canvas, to_layout: Callable[[Point], Point]) -> None:
        """`to_layout` says where a pixel of the level lies on the canvas."""

    def handling(self) -> Handling:
        return Handling.AT_ONCE

    def draw(self, canvas: Canvas) -> None:
        """All of it is in `draw_over`."""

    def draw_world(self, frame: Frame) -> None:
        """The world's own view is drawn."""

    def thumbnail(self) -> Callable[[], bytes]:
        raise NotImplementedError("the world's own view is photographed")


class ActivityScreens:
    """Those of one game, of which at most one is open."""

    def __init__(self, ctx: Context, playthrough: Playthrough, watching: bool = False) -> None:
        self._ctx, self._playthrough = ctx, playthrough
        self.all = [kind(ctx, playthrough) for kind in ctx.systems.activity_screens]
        for it in self.all:
            it.watching = watching

    @property
    def open(self) -> ActivityScreen | None:
        return next((it for it in self.all if it.is_open), None)

    def note(self, events: list[Event]) -> list[Event]:
        for it in self.all:
            events = it.note(events)
        return events

    def choose_music(self) -> None:
        """Call every frame: the game may have been replaced, in or out of an activity."""
        own, world = it.music if (it := self.open) else None, self._playthrough.world
        self._ctx.sound.override_music(own or self._ctx.systems.first(lambda s: s.tune_here(world)))
