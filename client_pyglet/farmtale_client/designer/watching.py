"""The screen in which a recording plays, and what each key and click does there."""

from collections.abc import Callable

from farmtale_client.control.bindings import Action
from farmtale_client.control.repeat import Repeat
from farmtale_client.designer.banner import Banner
from farmtale_client.designer.bar import Bar
from farmtale_client.designer.playback import Playback
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.touch import Touchable
from farmtale_client.hud.hints import key_name
from farmtale_client.hud.touch_hints import TouchHint, draw_touch_corner
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame

HELP_SECONDS = 5.0
SCRUB_SECONDS = 0.15
"""While the knob is dragged, the picture follows it this often."""
KEYS = {
    Action.ACCEPT: "pause",
    Action.PAUSE: "pause",
    Action.LEFT: "back",
    Action.RIGHT: "step",
    Action.UP: "faster",
    Action.DOWN: "slower",
    Action.LINE_BACK: "rewind",
    Action.LINE_FORWARD: "wind",
    Action.AUTO: "take",
    Action.MAP: "board",
    Action.HISTORY: "hide",
    Action.CANCEL: "leave",
}


class WatchScreen:
    def __init__(
        self,
        ctx: Context,
        playback: Playback,
        take_over: Callable[[], None],
        leave: Callable[[], None] | None = None,
    ) -> None:
        """With no way to `leave`, it lasts until its window is closed."""
        self._ctx, self.playback, self._take_over = ctx, playback, take_over
        self.bar, self._hidden = Bar(ctx, closes=leave is not None), False
        self._leave, self._note = leave, Banner(aside=True)
        self._note_place = playback.place if playback.paused else None
        if note := playback.recording.note:
            self._note.warn(note[0], "\n".join(note[1:]))
        self._repeat = Repeat(ctx.inputs)
        self._message: Panel | None = None
        self._dragged_to: int | None = None
        self._seconds = self._scrub_in_seconds = 0.0

    @property
    def panel(self) -> Panel | None:
        return self._message.front if self._message and self._message.is_open else None

    @property
    def touched(self) -> Touchable:
        return self.panel or self.bar

    def tell(self, message: Panel) -> None:
        self._message, self.playback.paused = message, True

    def press(self, action: Action) -> None:
        if panel := self.panel:
            panel.press(action)
        elif action is Action.USE and not self._hidden:
            self._do(self.bar.pointed_at())
        elif action is Action.USE and self._ctx.inputs.touching:
            self._do("hide")
        else:
            self._repeat.press(action)
            self._do(KEYS.get(action))

    def type(self, text: str) -> None:
        """Nothing here takes text."""

    def intercept(self, control: str) -> bool:
        if control in ("home", "end") and not self.panel:
            self.playback.seek(len(self.playback.recording) * (control == "end"))
            return True
        return False

    def release(self, action: Action) -> None:
        if action is Action.USE:
            self._let_go()

    def point(self) -> None:
        if panel := self.panel:
            panel.point()
        elif self._dragged_to is not None:
            self._dragged_to = self.bar.place_pointed_at(len(self.playback.recording))

    def lose_focus(self) -> None:
        """It plays on, so that it can be watched from an editor."""
        self._let_go()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._scrub_in_seconds -= seconds
        if repeated := self._repeat.due(seconds):
            self._do(KEYS.get(repeated))
        if self._dragged_to is None:
            self.playback.update(seconds)
            if not self.bar.plate.holds(self._ctx.pointer):  # it must not jump from under a click
                self.bar.low = self.playback.replay_view.activities.open is not None
        elif self._scrub_in_seconds <= 0 and self._dragged_to != self.playback.place:
            self._scrub_in_seconds = SCRUB_SECONDS
            self.playback.seek(self._dragged_to)

    def draw(self, frame: Frame, canvas: Canvas) -> None:
        self.playback.replay_view.draw(frame, canvas)
        if panel := self.panel:
            panel.draw(canvas)
        elif not self._hidden:
            place = self.playback.place if self._dragged_to is None else self._dragged_to
            self.bar.draw(canvas, self.playback, place, self._help())
            if place == self._note_place:
                self._note.draw(canvas, self._ctx.viewport.layout)
            if self._ctx.inputs.touching:
                self._draw_touch_buttons(canvas)

    def _draw_touch_buttons(self, canvas: Canvas) -> None:
        activity, say = self.playback.replay_view.activities.open, self._ctx.words.say
        hints = [TouchHint(say("watch-hide"), Action.HISTORY)]
        if activity and activity.replay_help:
            hints.append(TouchHint(say("watch-board"), Action.MAP))
        draw_touch_corner(canvas, self._ctx, hints, [])

    def _do(self, deed: str | None) -> None:
        playback, tenth = self.playback, max(1, len(self.playback.recording) // 10)
        match deed:
            case "pause":
                playback.toggle()
            case "back" | "step":
                playback.step(1 if deed == "step" else -1)
            case "slower" | "faster":
                playback.change_speed(1 if deed == "faster" else -1)
            case "rewind" | "wind":
                playback.seek(playback.place + (tenth if deed == "wind" else -tenth))
            case "track":
                self._dragged_to = self.bar.place_pointed_at(len(playback.recording))
            case "board":
                playback.show_all = not playback.show_all
            case "hide":
                self._hidden = not self._hidden
            case "take":
                self._take_over()
            case "leave" if self._leave:
                self._leave()

    def _let_go(self) -> None:
        place, self._dragged_to = self._dragged_to, None
        if place is not None and place != self.playback.place:
            self.playback.seek(place)

    def _help(self) -> list[str]:
        ctx = self._ctx
        if ctx.inputs.touching:
            return []
        if self._seconds > HELP_SECONDS and not self.bar.plate.holds(ctx.pointer):
            return []
        names = {deed: key_name(ctx, action) for action, deed in reversed(KEYS.items())}
        lines = ["watch-keys", "watch-more-keys"]
        if activity := self.playback.replay_view.activities.open:
            lines += activity.replay_help
        return [ctx.words.say(line, **names) for line in lines]
