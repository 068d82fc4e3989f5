"""What a scene is, and the one place that hands input, time and a canvas to the current one."""

from typing import Protocol, runtime_checkable

from farmtale_client.control.bindings import Action
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame


class Scene(Protocol):
    def press(self, action: Action) -> None: ...

    def release(self, action: Action) -> None: ...

    def point(self) -> None:
        """The pointer has moved."""

    def lose_focus(self) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, frame: Frame, canvas: Canvas) -> None: ...


@runtime_checkable
class Typing(Protocol):
    """A scene that also wants what is typed, or keys by their own names."""

    def type(self, text: str) -> None: ...

    def intercept(self, control: str) -> bool:
        """Sees each press before the bindings do. True keeps it from becoming an action."""


class Director:
    """Any source of input can drive this: the window's devices, or a test with no window."""

    def __init__(self, kit: Kit, scene: Scene) -> None:
        self.kit, self.scene = kit, scene

    def press(self, control: str) -> None:
        if isinstance(self.scene, Typing) and self.scene.intercept(control):
            return
        if action := self.kit.inputs.press(control):
            self.scene.press(action)

    def type(self, text: str) -> None:
        if isinstance(self.scene, Typing):
            self.scene.type(text)

    def release(self, control: str) -> None:
        if action := self.kit.inputs.release(control):
            self.scene.release(action)

    def point(self, x: float, y: float) -> None:
        if (x, y) != self.kit.inputs.pointer:
            self.kit.inputs.point(x, y)
            self.scene.point()

    def lose_focus(self) -> None:
        self.kit.inputs.release_all()
        self.scene.lose_focus()

    def update(self, seconds: float) -> None:
        self.kit.inputs.update(seconds)
        self.scene.update(seconds)
        self.kit.sound.update(seconds)

    def draw(self) -> Frame:
        kit, frame = self.kit, Frame()
        kit.lettering.make_room()
        canvas = Canvas(frame.interface, kit.atlas, kit.lettering, kit.screen.scale)
        self.paint(frame, canvas)
        if kit.inputs.pointing:
            canvas.sprite("ui.pointer", *kit.pointer)
        return frame

    def paint(self, frame: Frame, canvas: Canvas) -> None:
        """All that lies under the pointer."""
        self.scene.draw(frame, canvas)
