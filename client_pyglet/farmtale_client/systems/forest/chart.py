"""Maps of the forest: the rooms that the player knows or, for a replay, the whole board."""

from collections.abc import Mapping
from itertools import product

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.colours import (
    CREAM,
    GOLD,
    GREEN,
    NIGHT,
    PLAIN,
    RED,
    SHADOW,
    Colour,
    faded,
)
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.data import Tile
from farmtale_core.forest import PLAYER, KnownRoom, Stance, View
from farmtale_core.forest.board import Board

RULING = faded(SHADOW, 0.25)
DULLED: Colour = (0.5, 0.55, 0.5, 1.0)
LEGEND = ("you", "gate", "bedroom", "warehouse", "secret")
WATCHERS_LEGEND = ("rival", "prowler", "dead", "find")


class Chart:
    def __init__(self, canvas: Canvas, ctx: Context, seen: View, room: Rect) -> None:
        self._canvas, self._ctx, self._seen = canvas, ctx, seen
        across, down = (max(axis) + 1 for axis in zip(*seen.graph.marks, strict=True))
        self._step = step = max(2, int(min(room.width // across, room.height // down)))
        x, y = room.centre
        self._corner = int(x - step * across / 2 + 1), int(y - step * down / 2 + 1)
        canvas.fill(room, NIGHT)
        grid = Rect(self._corner[0] - 1, self._corner[1] - 1, step * across + 1, step * down + 1)
        for column in range(across + 1):
            canvas.fill(grid.part(column * step, 0, 1, grid.height), RULING)
        for row in range(down + 1):
            canvas.fill(grid.part(0, row * step, grid.width, 1), RULING)
        for tile in product(range(across), range(down)):
            if tile not in seen.graph.marks:
                self._mark("sealed", tile)

    def draw_known(self, seconds: float) -> None:
        self._rooms(self._seen.minimap)
        self._you(self._seen.room, seconds)

    def draw_whole(self, board: Board, seconds: float) -> None:
        self._rooms(board.rooms, dimmed=board.rooms.keys() - self._seen.minimap.keys())
        for trace in board.traces:
            age = (self._seen.stage - trace.stage) / (self._seen.rules.trace_stages + 1)
            self._canvas.fill(self._cell(trace.room), faded(RED, 0.8 * (1 - age)))
        for room in board.floor:
            self._mark("find", room)
        for piece in sorted(board.pieces, key=lambda it: it.stance is not Stance.DEAD):
            if piece.stance is Stance.DEAD:
                self._mark("dead", piece.room)
            elif piece.figure.seat == PLAYER:
                self._you(piece.room, seconds)
            else:
                tint = faded(PLAIN, 1 if piece.stance is Stance.STANDING else 0.6)
                self._mark("prowler" if piece.figure.monster else "rival", piece.room, tint)

    def _cell(self, room: Tile) -> Rect:
        (x, y), step = self._corner, self._step
        return Rect(x + room[0] * step, y + room[1] * step, step - 1, step - 1)

    def _rooms(self, rooms: Mapping[Tile, KnownRoom], dimmed: set[Tile] | None = None) -> None:
        for room, it in rooms.items():
            opacity = 0.5 if dimmed and room in dimmed else 1
            self._canvas.fill(self._cell(room), faded(GREEN if it.explored else SHADOW, opacity))
            if it.exit:
                self._mark("gate", room)
            elif it.kind != self._seen.rules.plain_room:
                self._mark(it.kind, room, DULLED if it.explored else PLAIN)

    def _you(self, room: Tile, seconds: float) -> None:
        self._canvas.fill(self._cell(room).grown(1), GOLD if seconds % 1 < 0.6 else CREAM)
        self._canvas.fill(self._cell(room), NIGHT)
        self._mark("you", room)

    def _mark(self, kind: str, room: Tile, tint: Colour = PLAIN) -> None:
        name = f"forest.mark.{kind}"
        name = name if name in self._ctx.atlas else "forest.mark.find"
        (x, y), times = self._cell(room).centre, max(1, (self._step - 1) // 5)
        corner = int(x - 2.5 * times), int(y - 2.5 * times)
        self._canvas.sprite(name, *corner, tint=tint, times=times)


def draw_large_chart(
    canvas: Canvas, ctx: Context, seen: View, board: Board | None, rect: Rect, seconds: float
) -> None:
    """With its legend, on a plate that is already drawn."""
    side = min(rect.height, rect.width - 92)
    chart = Chart(canvas, ctx, seen, rect.part(0, 0, side, rect.height))
    if board:
        chart.draw_whole(board, seconds)
    else:
        chart.draw_known(seconds)
    swatches = {"known": SHADOW, "searched": GREEN} | (
        {"trace": RED} if board else {"unseen": NIGHT}
    )
    for row, name in enumerate([*LEGEND, *(WATCHERS_LEGEND if board else ["sealed"]), *swatches]):
        key = rect.part(side + 6, 2 + row * 15, 12, 12)
        canvas.fill(key, NIGHT)
        if name in swatches:
            canvas.fill(key, swatches[name])
        else:
            canvas.sprite(f"forest.mark.{name}", key.x + 1, key.y + 1, times=2)
        label = ctx.words.say(f"forest-room-{name}" if name in LEGEND[1:] else f"forest-key-{name}")
        write(canvas, label, key.part(16, 0, rect.width - side - 22, 12), SMALL)
