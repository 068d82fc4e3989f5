"""What a screen is, and the one place that hands input, time and a canvas to the current one."""

from pathlib import Path
from typing import Protocol, runtime_checkable

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.touch import Touchable
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.screens.fingers import Fingers


class Screen(Protocol):
    @property
    def touched(self) -> Touchable:
        """What a finger would land on."""

    def press(self, action: Action) -> None: ...

    def release(self, action: Action) -> None: ...

    def point(self) -> None:
        """The pointer has moved."""

    def lose_focus(self) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, frame: Frame, canvas: Canvas) -> None: ...


@runtime_checkable
class Typing(Protocol):
    """A screen that also wants what is typed, or keys by their own names."""

    def type(self, text: str) -> None: ...

    def intercept(self, control: str) -> bool:
        """Sees each press before the bindings do. True keeps it from becoming an action."""


class Director:
    """Any source of input can drive this: the window's devices, or a test with no window."""

    def __init__(self, ctx: Context, screen: Screen) -> None:
        self.ctx, self.screen = ctx, screen
        self.fingers = Fingers(ctx, lambda: self.screen)

    def press(self, control: str) -> None:
        if isinstance(self.screen, Typing) and self.screen.intercept(control):
            return
        if action := self.ctx.inputs.press(control):
            self.screen.press(action)

    def type(self, text: str) -> None:
        if isinstance(self.screen, Typing):
            self.screen.type(text)

    def release(self, control: str) -> None:
        if action := self.ctx.inputs.release(control):
            self.screen.release(action)

    def point(self, x: float, y: float) -> None:
        if (x, y) != self.ctx.inputs.pointer:
            self.ctx.inputs.point(x, y)
            self.screen.point()

    def receive(self, file: Path) -> None:
        """A file that the player has chosen, or dropped on the window."""

    def lose_focus(self) -> None:
        self.ctx.inputs.release_all()
        self.fingers.forget()
        self.screen.lose_focus()

    def update(self, seconds: float) -> None:
        self.ctx.inputs.update(seconds)
        if self.ctx.inputs.touching:
            self.fingers.update(seconds)
        self.screen.update(seconds)
        self.ctx.sound.update(seconds)

    def draw(self) -> Frame:
        ctx, frame = self.ctx, Frame()
        ctx.lettering.make_room()
        ctx.touch_buttons.clear()
        canvas = Canvas(frame.interface, ctx.atlas, ctx.lettering, ctx.viewport.scale)
        self.paint(frame, canvas)
        if ctx.inputs.pointing and not ctx.inputs.touching:
            canvas.sprite("ui.pointer", *ctx.pointer)
        return frame

    def paint(self, frame: Frame, canvas: Canvas) -> None:
        """All that lies under the pointer."""
        self.screen.draw(frame, canvas)
