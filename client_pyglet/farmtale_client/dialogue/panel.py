"""The open dialogue: what each press does to its stage, its line and its answers."""

from farmtale_client.control.bindings import Action
from farmtale_client.dialogue.answers import GO_ON
from farmtale_client.dialogue.buttons import Buttons
from farmtale_client.dialogue.cues import cues_of
from farmtale_client.dialogue.history import HistoryPanel
from farmtale_client.dialogue.reading import Reading
from farmtale_client.dialogue.speech import draw_prompt, draw_speech
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.touch import Handling
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import NIGHT, faded
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.camera import Camera
from farmtale_core import Event, Game
from farmtale_core import commands as c
from farmtale_core.api.data import LineStyle
from farmtale_core.api.events import SceneOpened
from farmtale_core.api.packs import Ask, Say
from farmtale_core.api.tools import Back, Entry, refusal

RIBBON = 12
"""How far the speaker's name and portrait rise above the box."""


class DialoguePanel(Panel):
    """Open while the game has a dialogue open, and until its stage has played out."""

    def __init__(self, ctx: Context, playthrough: Playthrough, camera: Camera) -> None:
        super().__init__(ctx)
        self._playthrough = playthrough
        self.buttons = Buttons(ctx)
        self.auto = self._auto_setting = ctx.settings.auto_advance
        self.attended = True
        """Cleared while a recording plays: there are then no buttons, and no line moves on."""
        self.covered_height = 0.0
        """How much of the bottom of the screen is covered. It only grows within a dialogue, so
        that the camera settles."""
        self._history: HistoryPanel | None = None
        self._reading = Reading(ctx, playthrough, camera)
        self.cast = self._reading.cues.cast
        self._was_open = playthrough.game.state.scene is not None
        playthrough.timeline.listeners.append(self._note)

    @property
    def is_open(self) -> bool:
        return self._playthrough.game.state.scene is not None or self._reading.cues.playing

    @property
    def covers_world(self) -> bool:
        """Nothing of the level shows behind it."""
        return self.is_open and (
            self._reading.cues.stage.backdrop.opaque or self._reading.veil.darkness >= 1
        )

    @property
    def history(self) -> HistoryPanel | None:
        return self._history if self._history and self._history.is_open else None

    @property
    def is_read(self) -> bool:
        return self._reading.is_read

    def turn_page(self) -> None:
        self._reading.turn_page()

    def point_out(self, option: int) -> None:
        self._reading.answers.chosen = option

    def press(self, action: Action) -> None:
        reading = self._reading
        if history := self.history:
            history.press(action)
            return
        if action is Action.USE and self._has_buttons and self.ctx.inputs.pointing:
            action = self.buttons.pointed_at() or action
        match action:
            case _ if action in self._unavailable:
                pass
            case Action.AUTO:
                self.auto, reading.line.typewriter.lingered_seconds = not self.auto, 0.0
            case Action.SKIP:
                reading.skip()
            case Action.HISTORY:
                reading.cues.finish()
                self._history = HistoryPanel(self.ctx, self._playthrough.world)
            case Action.LINE_BACK:
                self.auto = False
                reading.go_back()
            case Action.LINE_FORWARD:
                reading.go_forward()
            case _ if choices := reading.choices:
                reading.answers.press(action, choices)
            case _ if action in GO_ON:
                reading.answers.note_hurry()
                reading.go_on()

    def point(self) -> None:
        if history := self.history:
            history.point()
        else:
            self._reading.answers.point(self._reading.choices)

    def handling(self) -> Handling:
        return Handling.LINES if self.history else Handling.PAGES

    def targets(self) -> list[Rect]:
        return [] if self.history else self.option_rects()

    def update(self, seconds: float) -> None:
        reading = self._reading
        super().update(seconds)
        if history := self.history:
            history.update(seconds)
            return
        if self._auto_setting != self.ctx.settings.auto_advance:
            self.auto = self._auto_setting = self.ctx.settings.auto_advance
        reading.cues.update(seconds)
        reading.answers.update(seconds)
        reading.veil.update(seconds)
        if step := reading.step:
            self._deliver(step, seconds)

    def complete(self) -> None:
        self._reading.complete()

    def option_rects(self) -> list[Rect]:
        """None until the question has been typed out."""
        return [choice.rect for choice in self._reading.choices]

    def draw(self, canvas: Canvas) -> None:
        reading = self._reading
        reading.cues.stage.draw(canvas)
        if veil := max(reading.veil.darkness, self.cast.darkness):
            canvas.fill(self.ctx.viewport.layout.grown(1), faded(NIGHT, veil))
        if history := self.history:
            history.draw(canvas)
        elif step := reading.step:
            layout, typed = reading.layout(step), reading.line.typewriter
            letters = None if typed.done else typed.letters
            draw_speech(canvas, layout, reading.line.lines(layout), letters)
            if choices := reading.choices:
                reading.answers.draw(canvas, choices)
            elif typed.done:
                draw_prompt(canvas, layout, self.seconds)
            if self._has_buttons:
                self.buttons.draw(canvas, self._unavailable, [Action.AUTO] if self.auto else [])
            if self.attended and not choices:
                self.buttons.draw_go_on(canvas)

    @property
    def _has_buttons(self) -> bool:
        """A passing remark in a bubble has none, though their keys work."""
        step = self._reading.step
        is_remark = isinstance(step, Say) and self._reading.layout(step).style is LineStyle.BUBBLE
        return self.attended and step is not None and not is_remark

    @property
    def _unavailable(self) -> list[Action]:
        reading = self._reading
        timeline = self._playthrough.timeline
        able = {
            Action.HISTORY: self._was_open,
            Action.LINE_BACK: timeline.can_go_back or reading.line.page > 0,
            Action.LINE_FORWARD: timeline.can_go_forward or reading.line.page < reading.last_page,
            Action.SKIP: not reading.choices,
        }
        return [action for action, can in able.items() if not can]

    def _deliver(self, step: Say | Ask, seconds: float) -> None:
        reading = self._reading
        layout, line = reading.layout(step), reading.line
        if layout.style is LineStyle.BOX:
            top = min([layout.frame.y - RIBBON, *(rect.y for rect in self.option_rects())])
            self.covered_height = max(self.covered_height, self.ctx.viewport.layout.bottom - top)
        self.cast.lead = step.who or self.cast.lead
        line.update(seconds, step, layout)
        after_ms = step.advance_after_ms if isinstance(step, Say) else None
        # A timed line that one has gone back to stays until it is dismissed.
        if after_ms is None or self._playthrough.timeline.can_go_forward:
            due = self.auto and line.is_read(layout)
        else:
            due = line.has_run_out(layout, after_ms)
        if due and self.attended and not reading.choices:
            reading.go_on()

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        reading = self._reading
        scene, was_open = game.state.scene, self._was_open
        if (was_open and not refusal(events)) or any(type(it) is SceneOpened for it in events):
            self._was_open = scene is not None
            self.ctx.sound.voice(None)
            cues = cues_of(events, scene, sounds=was_open or scene is not None)
            reading.cues.play(cues, scene)
            self._history = None
            reading.begin_line(typed=isinstance(entry, Back | c.Skip))
            if game.world.activity and not scene:  # its screen takes over at once
                reading.cues.finish()
            if isinstance(entry, Back):
                reading.line.page = reading.last_page
            if not was_open:
                reading.veil.lift()
                self.covered_height = 0.0
                self.auto |= self._auto_setting
