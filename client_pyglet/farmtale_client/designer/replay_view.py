"""A game on screen with nobody at the controls: the world, the HUD, a dialogue or an activity."""

from farmtale_client.designer.auto_advance import AutoAdvanceDialogue
from farmtale_client.framework.activity import ActivityScreens
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.hud.hud import Hud
from farmtale_client.hud.transition import Transition
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.screens.draw_order import draw_game
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.view import WorldView
from farmtale_core import Command, Event, Game
from farmtale_core.api.tools import Entry, Position, refusal

OUTCOME_SECONDS = 4.0
"""How long the end of an activity stays up."""
LONG_ENOUGH_SECONDS = 10.0


class ReplayView:
    """It listens to one timeline, so a seek makes a new one. It begins at rest."""

    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        self._ctx, self._playthrough = ctx, playthrough
        self.view = WorldView(ctx, playthrough.timeline)
        self.hud = Hud(ctx, playthrough, self.view.camera, names_keys=False)
        self.dialogue = AutoAdvanceDialogue(ctx, playthrough, self.view.camera)
        self.view.cast = self.dialogue.cast
        self.transition = Transition(ctx)
        self._close_activities()
        playthrough.timeline.listeners.append(self._note)
        self.complete()

    @property
    def panel(self) -> Panel | None:
        if activity := self.activities.open:
            return activity.front
        return self.dialogue if self.dialogue.is_open else None

    @property
    def needs_time(self) -> bool:
        """Whether something must be seen or read before the next command."""
        if activity := self.activities.open:
            return activity.busy or not self._playthrough.world.activity
        return self.transition.holds or not self.dialogue.is_read

    def complete(self) -> None:
        self.dialogue.complete()
        self.transition.update(LONG_ENOUGH_SECONDS)

    def present(self, seconds: float) -> None:
        """Move on what `needs_time` waits for."""
        if activity := self.activities.open:
            self._outcome_seconds += 0 if activity.busy else seconds
            if self._outcome_seconds >= OUTCOME_SECONDS:
                self._close_activities()
        elif self.transition.holds:
            self.transition.update(seconds)
        else:
            self.dialogue.update(seconds)

    def animate(self, seconds: float, position: Position | None, walking: bool) -> None:
        player = self._playthrough.world.player
        if self.activities.open or not self.transition.holds:
            self.transition.update(seconds)
        self.activities.choose_music()
        if activity := self.activities.open:
            activity.front.update(seconds)
        covered = self.dialogue.covered_height if self.dialogue.is_open else 0
        self.view.update(seconds, position or (player.x, player.y), not walking, covered)
        self.hud.update(seconds, attended=not self.dialogue.is_open)

    def draw(self, frame: Frame, canvas: Canvas) -> None:
        draw_game(frame, canvas, self, self._playthrough.world, aim=None)

    def _close_activities(self) -> None:
        self.activities = ActivityScreens(self._ctx, self._playthrough, watching=True)
        self._outcome_seconds = 0.0

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        self.transition.note(self.activities.note(events))
        if isinstance(entry, Command) and (refused := refusal(events)):
            self.hud.notices.refuse(entry, refused.reason)
