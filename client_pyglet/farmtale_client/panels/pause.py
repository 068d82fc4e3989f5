"""The pause menu, which also lists the controls."""

from collections.abc import Callable

from farmtale_client.control.bindings import DIRECTIONS, Action
from farmtale_client.hud.hints import key_name
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.screen import Rect
from farmtale_client.panels.panel import Panel, draw_board

CONTROLS = {
    "walk": (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT),
    "run": (Action.RUN,),
    "use": (Action.USE,),
    "eat": (Action.EAT,),
    "interact": (Action.INTERACT,),
    "pick_up": (Action.PICK_UP,),
    "drop": (Action.DROP,),
    "bag": (Action.BAG,),
}


class PausePanel(Panel):
    def __init__(self, kit: Kit, leave: Callable[[], None]) -> None:
        super().__init__(kit)
        self._entries = [("pause-resume", self.close), ("pause-quit", leave)]
        self._chosen = 0

    @property
    def _board(self) -> Rect:
        return self.kit.screen.centred(190, 124 + 21 * len(self._entries))

    def _buttons(self) -> list[Rect]:
        return [self._board.part(40, 117 + 21 * n, 110, 18) for n in range(len(self._entries))]

    def press(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.close()
        elif action in DIRECTIONS:
            self._chosen = (self._chosen + DIRECTIONS[action][1]) % len(self._entries)
        elif action in (Action.ACCEPT, Action.INTERACT):
            self._entries[self._chosen][1]()
        elif action is Action.USE and (pointed := self._pointed_at()) is not None:
            self._entries[pointed][1]()

    def point(self) -> None:
        if (pointed := self._pointed_at()) is not None:
            self._chosen = pointed

    def draw(self, canvas: Canvas) -> None:
        board, words = self._board, self.kit.words
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("pause-title"))
        for row, (name, actions) in enumerate(CONTROLS.items()):
            keys, y = " ".join(key_name(self.kit, it) for it in actions), board.y + 23 + row * 12
            canvas.text(keys, board.x + 72, y, SMALL, BROWN, RIGHT)
            canvas.text(words.say(f"control-{name}"), board.x + 82, y, SMALL)
        for index, rect in enumerate(self._buttons()):
            label = words.say(self._entries[index][0])
            self.draw_button(canvas, rect, label, index == self._chosen)

    def _pointed_at(self) -> int | None:
        return next((n for n, it in enumerate(self._buttons()) if it.holds(self.kit.pointer)), None)
