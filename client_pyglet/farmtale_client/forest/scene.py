"""The screen of an expedition and of its outcome."""

from farmtale_client.control.bindings import Action
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.panels.panel import Panel
from farmtale_client.playthrough import Playthrough
from farmtale_core import Event


class ForestScene(Panel):
    def __init__(self, kit: Kit, playthrough: Playthrough) -> None:
        super().__init__(kit)
        self._playthrough = playthrough
        self.show_all = False
        """Show the whole board, as for a replay."""
        self.watching = False
        """Someone else sends the commands, time included."""

    @property
    def is_open(self) -> bool:
        return self._playthrough.world.state.expedition is not None

    def note(self, events: list[Event]) -> list[Event]:
        """Returns the events that are left for the farm's screen to show."""
        return events

    def press(self, action: Action) -> None: ...

    def draw_room(self, frame: Frame) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def keep_up(self) -> None:
        """Call every frame: the game may have been replaced, in or out of the forest."""
        self.kit.sound.override_music("forest" if self.is_open else None)
