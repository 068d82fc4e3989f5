"""The screen of an expedition and of its outcome: what is shown, and when the clock runs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from farmtale_client.control.bindings import Action
from farmtale_client.control.pacer import Pacer
from farmtale_client.framework.activity import ActivityScreen
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.touch import Handling
from farmtale_client.hud.hints import WALK
from farmtale_client.paint import thumbnail
from farmtale_client.paint.canvas import BODY, CENTRE, Canvas
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.forest import controls, overlay, readouts
from farmtale_client.systems.forest.cards import HowTo, MapCard, OutcomeCard
from farmtale_client.systems.forest.chart import draw_large_chart
from farmtale_client.systems.forest.choices import Choices
from farmtale_client.systems.forest.event_queue import EventQueue
from farmtale_client.systems.forest.layout import Layout
from farmtale_client.systems.forest.messages import (
    LOUD,
    cues_for,
    line_for,
    line_for_second_blow,
    worth,
)
from farmtale_client.systems.forest.packing import PackingPage
from farmtale_client.systems.forest.room import Room
from farmtale_core import Event
from farmtale_core.api.events import ItemsFell, ItemsGained, JourneyBegan
from farmtale_core.api.game import Cause
from farmtale_core.commands import AdvanceTime
from farmtale_core.forest import PLAYER, Mode, View, expedition_in, screen
from farmtale_core.forest import commands as c
from farmtale_core.forest import events as e
from farmtale_core.forest.board import whole_board

LINE_SECONDS, HEARTBEAT_SECONDS = 2.6, 0.9
CONTROLS: Mapping[str, tuple[Action, ...]] = {
    "control-walk": WALK,
    "control-next": (Action.NEXT,),
    "do-forest_act": (Action.ACCEPT,),
    "forest-do-explore": (Action.PICK_UP,),
    "forest-do-fall_back": (Action.CANCEL,),
    "control-drop": (Action.DROP,),
    "control-bag": (Action.BAG,),
    "control-map": (Action.MAP,),
    "do-forest_help": (Action.HISTORY,),
}


class ForestScreen(ActivityScreen):
    title, music, controls = "forest-title", "forest", CONTROLS
    replay_help = ("watch-forest-keys",)

    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        super().__init__(ctx, playthrough)
        self.choices = Choices(ctx)
        self._pacer = Pacer()
        self._explained: set[tuple[Mode, bool]] = set()
        """The modes that need no page of rules: those played since the game was opened, or last."""
        self._planned: c.Action | None = None
        """Chosen while the last stage was still being shown."""
        self._begin_afresh()

    @property
    def is_open(self) -> bool:
        self._notice_a_new_game()
        if isinstance(self._child, OutcomeCard) and not self._child.is_open:
            self._begin_afresh()
        return self._queue is not None

    @property
    def busy(self) -> bool:
        return bool(self._queue and self._queue.event)

    @staticmethod
    def is_on_in(snapshot: Mapping[str, Any]) -> bool:
        return bool(snapshot.get("expedition"))

    def map_panel(self) -> Panel | None:
        return MapCard(self.ctx, seen) if (seen := screen.view(self._playthrough.world)) else None

    def note(self, events: list[Event]) -> list[Event]:
        if began := [it for it in events if isinstance(it, e.ExpeditionBegan)]:
            self._begin_afresh()
            if self._queue and not self._queue.seen.packing:
                self._set_out(self._queue, began[0])
        elif self._notice_a_new_game():
            pass
        elif isinstance(self._child, OutcomeCard) and events:
            self._begin_afresh()  # a replay has gone on without waiting
        elif self._queue and self._queue.seen.packing:
            if (seen := screen.view(self._playthrough.world)) and not seen.packing:
                self._begin_afresh()
                self._set_out(self._queue, e.ExpeditionBegan(0, seen.mode, seen.difficulty))
        elif self._queue:
            self._queue.add(events, screen.view(self._playthrough.world))
            if any(isinstance(it, e.Met | e.ExpeditionEnded) for it in events):
                self._planned = None
            return [it for it in events if not _is_told_by_the_outcome(it)]
        return events

    def _set_out(self, queue: EventQueue, began: e.ExpeditionBegan) -> None:
        seen = queue.seen
        if (seen.mode, seen.timed) not in self._explained and not self.watching:
            self.open(HowTo(self.ctx, seen, brief=not seen.timed))
        else:
            queue.add([began], seen)

    def press(self, action: Action) -> None:
        if not self._queue or self.watching:
            return
        seen, layout = self._queue.seen, Layout(self.ctx.viewport)
        clicked = action is Action.USE and self.ctx.inputs.pointing
        if action is Action.MAP or (clicked and layout.minimap.holds(self.ctx.pointer)):
            self.open(MapCard(self.ctx, seen))
        elif action is Action.HISTORY or (clicked and layout.clock.holds(self.ctx.pointer)):
            self.open(HowTo(self.ctx, seen))
        elif deed := self.choices.meant_by(action, seen):
            if not self.busy:
                self._attempt(deed, seen)
            elif (now := screen.view(self._playthrough.world)) and not now.others:
                # Nothing is kept for later in company, which the player may not have seen yet.
                self._planned = deed

    def point(self) -> None:
        if self._queue:
            self.choices.point(self._queue.seen)

    def handling(self) -> Handling:
        return Handling.THINGS

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.is_open or not (queue := self._queue):
            return
        queue.update(seconds)
        if not self.busy and not self.watching and expedition_in(self._playthrough.world.state):
            if self._planned:
                self._attempt(self._planned, queue.seen)
            elif queue.seen.timed and (ticks := self._pacer.ticks_in(seconds)):
                self._playthrough.attempt(AdvanceTime(ticks))
        if not self.busy:
            self._settle(queue)
        self.choices.follow(queue.seen)
        self._beat_the_heart(queue.seen)

    def draw_world(self, frame: Frame) -> None:
        if self.is_open and self._queue:
            if not self.busy and (seen := screen.view(world := self._playthrough.world)):
                self._queue.settle(seen)
                self._gold = worth(world, screen.finds(world))
            Room(self.ctx, self._queue, self.seconds).draw(frame)

    def thumbnail(self) -> Callable[[], bytes]:
        self.draw_world(frame := Frame())
        width, height = thumbnail.SIZE
        area = Rect(-width // 2, -height // 2 - 8, width, height)
        return partial(thumbnail.png_of, frame, self.ctx.atlas.picture, area)

    def draw(self, canvas: Canvas) -> None:
        if self.front is not self:
            self.front.draw(canvas)
        elif self._queue:
            self._draw_plates(canvas, self._queue)

    def _draw_plates(self, canvas: Canvas, queue: EventQueue) -> None:
        ctx, seen = self.ctx, queue.seen
        if self.show_all and (board := whole_board(self._playthrough.world)):
            plate = Layout(ctx.viewport).board
            canvas.box("ui.panel", plate)
            draw_large_chart(canvas, ctx, seen, board, plate.grown(-6), self.seconds)
        else:
            if not self.busy:
                overlay.draw_doors(canvas, ctx, seen, self.choices)
            overlay.draw_sounds(canvas, ctx, seen, self.seconds)
            overlay.draw_veil(canvas, ctx, queue)
            overlay.draw_fight(canvas, ctx, queue)
            if not self.watching:
                refused = self._refusal if self.seconds < self._refusal_until else ""
                controls.draw_advice(
                    canvas, ctx, self._playthrough.world, seen, self.choices, refused
                )
        readouts.draw_health(canvas, ctx, seen)
        readouts.draw_clock(canvas, ctx, seen)
        readouts.draw_minimap(canvas, ctx, seen, self.seconds)
        readouts.draw_clues(canvas, ctx, seen)
        readouts.draw_stakes(canvas, ctx, seen, self._gold)
        controls.draw_bag(canvas, ctx, seen, self.choices)
        if not self.watching:  # a replay has its own controls there
            controls.draw_bar(canvas, ctx, seen, self.choices)
            if ctx.inputs.touching:
                controls.draw_touch_buttons(canvas, ctx, seen, self.choices)
        self._draw_line(canvas)

    def _begin_afresh(self) -> None:
        self._game = self._playthrough.game
        seen = screen.view(self._game.world)
        self._queue = EventQueue(seen, self._announce) if seen else None
        if home := screen.outcome(self._game.world):
            self._explained.add((home.mode, home.timed))
        self._gold = 0
        packing = seen and seen.packing and not self.watching
        self._child = PackingPage(self.ctx, self._playthrough) if packing else None
        self._planned = None
        self._last_blow: e.Struck | None = None
        self._line = self._refusal = ""
        self._line_until = self._refusal_until = self._heartbeat_at = 0.0
        self.choices.cursor = 0

    def _notice_a_new_game(self) -> bool:
        if replaced := self._game is not self._playthrough.game:
            self._begin_afresh()
        return replaced

    def _settle(self, queue: EventQueue) -> None:
        world = self._playthrough.world
        if seen := screen.view(world):
            queue.settle(seen)
        elif not (home := screen.outcome(world)):
            self._begin_afresh()
        elif not isinstance(self._child, OutcomeCard):
            self.open(OutcomeCard(self.ctx, world, home))

    def _attempt(self, deed: c.Action, seen: View) -> None:
        self._planned, self._refusal_until = None, 0.0
        if reason := self._playthrough.attempt(deed):
            self._playthrough.note_refusal(deed, reason)
            self._refusal = controls.refusal(self.ctx.words, seen, deed, reason)
            self._refusal_until = self.seconds + LINE_SECONDS
            self.ctx.sound.cue("refuse")

    def _announce(self, event: Event, seen: View) -> None:
        for cue in cues_for(event, seen):
            self.ctx.sound.cue(cue)
        if isinstance(event, e.ExpeditionEnded):
            self.ctx.sound.cue("reward" if event.outcome == "escaped" else "knell")
        elif isinstance(event, e.RoomEntered):
            self._line_until = 0.0
        line = line_for(self.ctx.words, event, seen, self._queue.finds if self._queue else {})
        if isinstance(event, e.Struck):
            line = line_for_second_blow(self.ctx.words, event, self._last_blow) or line
            self._last_blow = event
        elif isinstance(event, e.Acted) and event.seat == PLAYER:
            self._last_blow = None
        if line:
            self._line, self._line_until = line, self.seconds + LINE_SECONDS

    def _beat_the_heart(self, seen: View) -> None:
        afraid = seen.others or any(it.strength >= LOUD for it in seen.sounds)
        if afraid and self.seconds >= self._heartbeat_at:
            self._heartbeat_at = self.seconds + HEARTBEAT_SECONDS
            self.ctx.sound.cue("heartbeat")

    def _draw_line(self, canvas: Canvas) -> None:
        if (opacity := (self._line_until - self.seconds) / 0.3) > 0:
            layout = Layout(self.ctx.viewport)
            left, right = layout.health.right + 4, layout.view.right - 4
            width = min(canvas.measure(self._line) + 16, right - left)
            plate = Rect(max(left, layout.middle[0] - width // 2), 4, width, 17)
            canvas.box("ui.tag", plate, faded(PLAIN, min(0.9, opacity)))
            write(canvas, self._line, plate.narrowed(5), BODY, faded(CREAM, opacity), CENTRE)


def _is_told_by_the_outcome(event: Event) -> bool:
    """The way home and what was brought, but not the reward of a task that this finished."""
    if isinstance(event, ItemsGained | ItemsFell):
        return event.cause != Cause.TASK
    return isinstance(event, JourneyBegan)
