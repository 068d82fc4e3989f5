"""Playing: the world, the HUD and at most one panel, and which of them gets the input."""

from collections.abc import Callable
from functools import partial

from farmtale_client.control.bindings import Action
from farmtale_client.control.inputs import NOWHERE
from farmtale_client.control.pacer import LONGEST_FRAME_SECONDS
from farmtale_client.control.repeat import Repeat
from farmtale_client.dialogue.panel import DialoguePanel
from farmtale_client.framework.activity import ActivityScreen, ActivityScreens, InWorldScreen
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.touch import Touchable
from farmtale_client.hud.hud import Hud
from farmtale_client.hud.page_keys import page_pointed_at
from farmtale_client.hud.pin import keep_pin, recall_pin
from farmtale_client.hud.touch_hints import draw_way_out
from farmtale_client.hud.transition import Transition
from farmtale_client.interaction.controller import Controller
from farmtale_client.interaction.moving import tile_ahead
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.panels.activity_menu import ActivityMenu
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.pause import PausePanel
from farmtale_client.panels.queue import PanelQueue
from farmtale_client.panels.reward import RewardPanel
from farmtale_client.screens.autosave import Autosave
from farmtale_client.screens.draw_order import draw_game
from farmtale_client.screens.world_touch import WorldTouch
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.figures import character_at
from farmtale_client.world.view import WorldView
from farmtale_core import Command, Event, Game
from farmtale_core.api.data import Refusal
from farmtale_core.api.events import Worked
from farmtale_core.api.game import DebugCommand
from farmtale_core.api.tools import Back, Entry

_HURRYING = (Action.ACCEPT, Action.INTERACT, Action.USE)
AFTERWORD_SECONDS = 0.3
"""Accepting and using do nothing for this long after a dialogue or a reward, or one press too many
would open the dialogue again, or swing the hoe."""
LULL_SECONDS = 0.8
"""A dialogue that breaks in on work ignores the use button until it has rested this long."""


class PlayScreen:
    def __init__(self, ctx: Context, playthrough: Playthrough, leave: Callable[[], None]) -> None:
        self._ctx, self._playthrough, self._leave = ctx, playthrough, leave
        recall_pin(ctx, playthrough)
        self.view = WorldView(ctx, playthrough.timeline)
        self.hud = Hud(ctx, playthrough, self.view.camera)
        self.autosave = Autosave(playthrough, self._photograph, self.hud.notices)
        notices = self.hud.notices
        self._controller = Controller(
            ctx, playthrough, self._refuse, notices.caution, self._confirm
        )
        self._touch = WorldTouch(ctx, playthrough, self.view, self.hud, self._controller.tapping)
        self.dialogue = DialoguePanel(ctx, playthrough, self.view.camera)
        self.view.cast = self.dialogue.cast
        self.activities = ActivityScreens(ctx, playthrough)
        self._activity_menu = ActivityMenu(ctx, playthrough, self._refuse, self.take_a_break)
        self.transition = Transition(ctx)
        self._queue = PanelQueue(ctx, playthrough, self._refuse)
        self._above: Panel | None = None
        """The pause menu or a message, which come before even a dialogue."""
        self._opened: list[Panel] = []
        self._heard: Panel | None = None
        self._repeat = Repeat(ctx.inputs)
        self._afterword_seconds = self._lull_seconds = 0.0
        playthrough.timeline.listeners.append(self._note)
        for system in ctx.systems.all:
            system.begin(playthrough)

    @property
    def panel(self) -> Panel | None:
        """The one in front. What a dialogue asked for waits behind it."""
        if self._above and self._above.is_open:
            return self._above.front
        if activity := self.activities.open:
            return activity.front
        if self._activity_menu.is_open:
            return self._activity_menu
        if self.dialogue.is_open:
            return self.dialogue
        self._opened = [panel for panel in self._opened if panel.is_open]
        if self._queue:
            self._opened += self._queue.take()
        return self._opened[0].front if self._opened else None

    @property
    def touched(self) -> Touchable:
        return self.panel or self._touch

    def tell(self, message: Panel) -> None:
        if self._above and self._above.is_open:
            self._above.front.open(message)
        else:
            self._above = message
        self._controller.interrupt()

    def press(self, action: Action) -> None:
        ctx, panel = self._ctx, self.panel
        talking = panel is self.dialogue and not self.dialogue.history
        if talking and ctx.inputs.stands_in(action, Action.SKIP):
            action = Action.SKIP
        if self.transition.holds:
            if action in _HURRYING:
                self.transition.hurry()
        elif action is Action.PAUSE and not self._can_close(panel):
            self.take_a_break()
        elif talking and action is Action.USE and self._lull_seconds > 0:
            self._lull_seconds = LULL_SECONDS
        elif isinstance(panel, ActivityScreen):
            panel.press(action)
        elif panel:
            closing = action is Action.CANCEL and not talking
            self._repeat.press(action)
            hurried = talking or isinstance(panel, RewardPanel)
            self._afterword_seconds = AFTERWORD_SECONDS if hurried else 0.0
            panel.press(Action.PAUSE if closing else action)
        elif asked := self._queue.panel_for(self._clicked_page(action) or action):
            self._open(asked)
        elif action is Action.USE and (slot := self.hud.slot_pointed_at()) is not None:
            self._controller.select(slot)
        elif action not in (Action.ACCEPT, Action.USE) or self._afterword_seconds <= 0:
            self._act(action)

    def release(self, action: Action) -> None:
        if panel := self.panel:
            panel.release(action)
        elif action is Action.USE:
            self._touch.release()

    def type(self, text: str) -> None:
        if panel := self.panel:
            panel.type(text)

    def intercept(self, control: str) -> bool:
        panel = self.panel
        return panel is not None and panel.intercept(control)

    def point(self) -> None:
        if panel := self.panel:
            panel.point()
        elif self._ctx.inputs.touching:
            self._touch.point()

    def lose_focus(self) -> None:
        if self.panel in (None, self.dialogue, self.activities.open, self._activity_menu):
            self.take_a_break()

    def update(self, seconds: float) -> None:
        seconds = min(seconds, LONGEST_FRAME_SECONDS)
        if not self.transition.holds:
            self._play(seconds)
        self._afterword_seconds -= seconds
        self._lull_seconds -= seconds
        self.activities.choose_music()
        self.transition.update(seconds)
        self._playthrough.update(seconds)
        still = self.panel is not None or self.transition.holds
        # Under a panel no tick is under way, though the console may have moved the player.
        player = self._playthrough.world.player
        position = (player.x, player.y) if still else self._controller.position
        covered = self.dialogue.covered_height if self.dialogue.is_open else 0
        keep_pin(self._ctx, self._playthrough)
        self.view.pinned_task = self._playthrough.pinned_task
        self.view.hidden_tips = self._playthrough.hidden_tips
        self.view.update(seconds, position, still, covered)
        self.hud.update(seconds, attended=not still)
        self.autosave.update(seconds)

    def draw(self, frame: Frame, canvas: Canvas) -> None:
        draw_game(frame, canvas, self, self._playthrough.world, self._controller.aim)
        if self._ctx.inputs.touching and not self.transition.holds:
            if panel := self.panel:
                draw_way_out(canvas, self._ctx, self._can_close(panel))
            else:
                self._touch.draw(frame)

    def _can_close(self, panel: Panel | None) -> bool:
        is_talking = panel is self.dialogue and not self.dialogue.history
        return panel is not None and panel.can_be_closed and not is_talking

    def _clicked_page(self, action: Action) -> Action | None:
        return page_pointed_at(self._ctx, self._playthrough.world) if action is Action.USE else None

    def _play(self, seconds: float) -> None:
        panel, repeated = self.panel, self._repeat.due(seconds)
        self._sound_out(None if panel in (self.dialogue, self.activities.open) else panel)
        if panel is self.dialogue or isinstance(panel, InWorldScreen):
            self._afterword_seconds = AFTERWORD_SECONDS  # it may end by itself, with no press
        if panel:
            if repeated:
                panel.press(repeated)
            panel.update(seconds)
        else:
            self._touch.update()
            self._aim()
            self._controller.auto_pick_up = self._ctx.settings.auto_pick_up
            self._controller.update(seconds)

    def _act(self, action: Action) -> None:
        inputs, world = self._ctx.inputs, self._playthrough.world
        clicked = action in (Action.USE, Action.EAT) and inputs.pointing
        self._aim()
        if clicked and inputs.touching and inputs.pointer != NOWHERE:
            self._touch.press()
        elif clicked and (
            who := character_at(self._ctx.systems, world, self.view.camera.point_at(inputs.pointer))
        ):
            controller = self._controller
            (controller.click_on if action is Action.USE else controller.right_click_on)(who)
        else:
            self._controller.press(action)

    def _photograph(self) -> Callable[[], bytes]:
        shown = self._under_way
        return (self.view if not shown or isinstance(shown, InWorldScreen) else shown).thumbnail()

    @property
    def _under_way(self) -> ActivityScreen | None:
        """The open activity's screen, unless it only shows how the activity ended."""
        return self.activities.open if self._playthrough.world.activity else None

    def _sound_out(self, panel: Panel | None) -> None:
        if panel is not self._heard:
            opening = "reward" if isinstance(panel, RewardPanel) else "open"
            self._ctx.sound.cue(opening if panel else "close")
            self._heard = panel

    def _aim(self) -> None:
        """At the tile under the pointer, or the one last touched, or else the one ahead."""
        ctx, inputs = self._ctx, self._ctx.inputs
        ahead = tile_ahead(ctx.systems, self._playthrough.world, ctx.grip)
        if inputs.touching:
            self._controller.aim = self._controller.tapping.aim or ahead
        elif inputs.pointing:
            self._controller.aim = self.view.camera.tile_at(inputs.pointer)
        else:
            self._controller.aim = ahead

    def take_a_break(self) -> None:
        save = self.autosave.save_now
        self.tell(PausePanel(self._ctx, self._playthrough, save, self._leave, self._under_way))

    def _open(self, panel: Panel) -> None:
        self._opened.append(panel)
        self._controller.interrupt()

    def _confirm(self, question: str, command: Command) -> None:
        verb, text = f"do-{command.cmd}", self._ctx.words.say(question)
        confirm = verb, partial(self._playthrough.attempt, command)
        self.tell(MessagePanel(self._ctx, verb, text, confirm=confirm))

    def _refuse(self, command: Command, reason: Refusal) -> None:
        self._playthrough.note_refusal(command, reason)
        self.hud.notices.refuse(command, reason)

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        if any(isinstance(it, Worked) for it in events):
            self._lull_seconds = LULL_SECONDS
        events = self.activities.note(events)
        self._queue.note(events, went_back=isinstance(entry, Back))
        if events and not isinstance(entry, DebugCommand):
            self.transition.note(events)
        if self.transition.holds or game.world.activity:
            self._controller.interrupt()
        elif self._queue:
            self._controller.pause()
