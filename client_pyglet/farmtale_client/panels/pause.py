"""The pause menu, beside a reminder of the controls."""

from collections.abc import Callable

from farmtale_client.backend.current import backend
from farmtale_client.control.bindings import Action
from farmtale_client.framework.activity import ActivityScreen
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.framework.touch import FINGER
from farmtale_client.hud.hints import WALK, control_name, controls_for
from farmtale_client.paint.canvas import BODY, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button, Menu
from farmtale_client.panels.message import MessagePanel, trouble_panel
from farmtale_client.panels.settings import SettingsPanel
from farmtale_client.panels.tasks import TasksPanel
from farmtale_client.panels.world_map import MapPanel
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import BadInput

CONTROLS = {
    "control-walk": WALK,
    "control-run": (Action.RUN,),
    "control-use": (Action.USE,),
    "control-eat": (Action.EAT,),
    "control-interact": (Action.INTERACT,),
    "control-pick_up": (Action.PICK_UP,),
    "control-drop": (Action.DROP,),
    "control-next": (Action.NEXT,),
    "control-bag": (Action.BAG,),
}


class PausePanel(Menu):
    def __init__(
        self,
        ctx: Context,
        playthrough: Playthrough,
        save: Callable[[], bool],
        leave: Callable[[], None],
        activity: ActivityScreen | None,
    ) -> None:
        super().__init__(ctx)
        self._playthrough, self._save, self._leave = playthrough, save, leave
        self._activity = activity

    @property
    def _row_height(self) -> int:
        return FINGER if self.ctx.inputs.touching else 22

    @property
    def _board(self) -> Rect:
        board = self.ctx.viewport.centred(320, 7 * self._row_height + 30)
        return board._replace(y=max(board.y, 12))  # its title stands above it

    def widgets(self) -> list[Button]:
        ctx, playthrough = self.ctx, self._playthrough
        entries: dict[str, Callable[[], object]] = {
            "pause-resume": self.close,
            "tasks-title": lambda: self.open(TasksPanel(ctx, playthrough)),
            "map-title": self._open_map,
            "pause-save": self._save,
            "settings-title": lambda: self.open(SettingsPanel(ctx)),
            "pause-report": self._report,
            "pause-to-title": self._to_title,
        }
        return [
            Button(
                name,
                self._board.part(12, 19 + self._row_height * row, 112, self._row_height - 2),
                push,
            )
            for row, (name, push) in enumerate(entries.items())
        ]

    def draw(self, canvas: Canvas) -> None:
        ctx, card = self.ctx, self._board.part(132, 19, 176, 7 * self._row_height - 2)
        self.dim_the_world(canvas)
        draw_board(canvas, self._board, ctx.words.say("pause-title"))
        canvas.box("ui.slot", card)
        if ctx.inputs.touching:
            about = "touch-help-activity" if self._activity else "touch-help"
            paragraph(canvas, ctx.words.say(about), card.grown(-7), BODY)
        else:
            self._draw_controls(canvas, card)
        self.draw_widgets(canvas)

    def _draw_controls(self, canvas: Canvas, card: Rect) -> None:
        ctx = self.ctx
        controls = self._activity.controls if self._activity else CONTROLS
        for row, (name, actions) in enumerate(controls.items()):
            keys = " ".join(control_name(ctx, it) for it in controls_for(ctx, actions))
            y = 6 + row * 16
            write(canvas, keys, card.part(4, y, 58, 13), SMALL, BROWN, RIGHT)
            write(canvas, ctx.words.say(name), card.part(70, y, 102, 13), SMALL)

    def _open_map(self) -> None:
        own = self._activity.map_panel() if self._activity else None
        self.open(own or MapPanel(self.ctx, self._playthrough))

    def _report(self) -> None:
        ctx, log = self.ctx, self._playthrough.crash_log
        try:
            file = backend().files.hand_out("reports", *log.report(self._playthrough.game))
        except BadInput as error:
            self.open(trouble_panel(ctx, "pause-not-reported", str(error)))
        else:
            self.open(MessagePanel(ctx, "pause-report", ctx.words.say("pause-reported"), str(file)))

    def _to_title(self) -> None:
        if self._playthrough.saver and self._save():
            self._leave()
        else:
            text, confirm = self.ctx.words.say("pause-unsaved"), ("pause-leave", self._leave)
            self.open(MessagePanel(self.ctx, "pause-to-title", text, confirm=confirm))
