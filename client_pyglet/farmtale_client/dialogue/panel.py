"""The open dialogue: what each press does to its stage, its line and its answers."""

from farmtale_client.control.bindings import Action
from farmtale_client.dialogue.answers import GO_ON, Answers
from farmtale_client.dialogue.buttons import Buttons
from farmtale_client.dialogue.choices import Choice
from farmtale_client.dialogue.cue_player import CuePlayer
from farmtale_client.dialogue.cues import cues_of
from farmtale_client.dialogue.history import HistoryPanel
from farmtale_client.dialogue.layout import Layout, lay_out, style_of
from farmtale_client.dialogue.line_progress import LineProgress
from farmtale_client.dialogue.speech import draw_prompt, draw_speech
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import NIGHT, faded
from farmtale_client.paint.tween import Tween
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.camera import Camera
from farmtale_core import Event, Game
from farmtale_core import commands as c
from farmtale_core.api.data import LineStyle
from farmtale_core.api.events import SceneOpened
from farmtale_core.api.packs import Ask, Say
from farmtale_core.api.story import showing
from farmtale_core.api.tools import Back, Entry, refusal

VEIL_SECONDS = 0.35
VEIL_OVER_STAGE = 0.6
"""A card lets a background show through, but not the level."""
VEIL_BEHIND_LETTER = 0.45
RIBBON = 12
"""How far the speaker's name and portrait rise above the box."""


class DialoguePanel(Panel):
    """Open while the game has a dialogue open, and until its stage has played out."""

    def __init__(self, ctx: Context, playthrough: Playthrough, camera: Camera) -> None:
        super().__init__(ctx)
        self._playthrough, self._camera = playthrough, camera
        self.buttons = Buttons(ctx)
        self.auto = self._auto_setting = ctx.settings.auto_advance
        self.attended = True
        """Cleared while a recording plays: there are then no buttons, and no line moves on."""
        self.covered_height = 0.0
        """Of the screen's foot. It only grows within a dialogue, so that the camera settles."""
        self._history: HistoryPanel | None = None
        self._cues = CuePlayer(ctx, playthrough.timeline)
        self.cast = self._cues.cast
        self._was_open = playthrough.game.state.scene is not None
        self._veil = Tween(self._veil_wanted)
        self._line, self._answers = LineProgress(ctx), Answers(ctx, playthrough)
        playthrough.timeline.listeners.append(self._note)

    @property
    def is_open(self) -> bool:
        return self._playthrough.game.state.scene is not None or self._cues.playing

    @property
    def covers_world(self) -> bool:
        """Nothing of the level shows behind it."""
        return self.is_open and (self._cues.stage.backdrop.opaque or self._veil.value >= 1)

    @property
    def history(self) -> HistoryPanel | None:
        return self._history if self._history and self._history.is_open else None

    @property
    def is_read(self) -> bool:
        """Whether the page and its answers have been up long enough to read."""
        if not (step := self._step):
            return not self._cues.playing
        answers = "".join(line for choice in self._choices for line in choice.lines)
        return self._line.is_read(self._layout(step), answers)

    def turn_page(self) -> None:
        """Go on within the line, and never past it."""
        if self._line.page < self._last_page:
            self._turn_to(self._line.page + 1, typed=False)

    def point_out(self, option: int) -> None:
        self._answers.chosen = option

    def press(self, action: Action) -> None:
        if history := self.history:
            history.press(action)
            return
        if action is Action.USE and self._step and self.ctx.inputs.pointing:
            action = self.buttons.pointed_at() or action
        match action:
            case _ if action in self._unavailable:
                pass
            case Action.AUTO:
                self.auto, self._line.typewriter.lingered_seconds = not self.auto, 0.0
            case Action.SKIP:
                self._skip()
            case Action.HISTORY:
                self._cues.finish()
                self._history = HistoryPanel(self.ctx, self._playthrough.world)
            case Action.LINE_BACK:
                self._go_back()
            case Action.LINE_FORWARD:
                self._go_forward()
            case _ if choices := self._choices:
                self._answers.press(action, choices)
            case _ if action in GO_ON:
                self._answers.note_hurry()
                self._go_on()

    def point(self) -> None:
        if history := self.history:
            history.point()
        else:
            self._answers.point(self._choices)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if history := self.history:
            history.update(seconds)
            return
        if self._auto_setting != self.ctx.settings.auto_advance:
            self.auto = self._auto_setting = self.ctx.settings.auto_advance
        self._cues.update(seconds)
        self._answers.update(seconds)
        self._veil.head_for(self._veil_wanted, VEIL_SECONDS)
        self._veil.update(seconds)
        if step := self._step:
            self._deliver(step, seconds)

    def complete(self) -> None:
        """Show the stage at rest and the page typed out, as for a still picture."""
        self._cues.finish()
        self._line.typewriter.finish()
        self._veil = Tween(self._veil_wanted)

    def option_rects(self) -> list[Rect]:
        """None until the question has been typed out."""
        return [choice.rect for choice in self._choices]

    def draw(self, canvas: Canvas) -> None:
        self._cues.stage.draw(canvas)
        if veil := max(self._veil.value, self.cast.darkness):
            canvas.fill(self.ctx.viewport.layout.grown(1), faded(NIGHT, veil))
        if history := self.history:
            history.draw(canvas)
        elif step := self._step:
            layout, typed = self._layout(step), self._line.typewriter
            letters = None if typed.done else typed.letters
            draw_speech(canvas, layout, self._line.lines(layout), letters)
            if choices := self._choices:
                self._answers.draw(canvas, choices)
            elif typed.done:
                draw_prompt(canvas, layout, self.seconds)
            if self.attended:
                self.buttons.draw(canvas, self._unavailable, [Action.AUTO] if self.auto else [])
            if self.attended and not choices:
                self.buttons.draw_go_on(canvas)

    @property
    def _step(self) -> Say | Ask | None:
        """The line on screen: none until the stage has played up to it."""
        return None if self._cues.playing else showing(self._playthrough.world)

    def _layout(self, step: Say | Ask) -> Layout:
        camera = None if self._cues.stage.in_use or self.cast.level else self._camera
        return lay_out(self.ctx, step, self._playthrough.world, camera)

    @property
    def _last_page(self) -> int:
        return len(self._layout(step).pages) - 1 if (step := self._step) else 0

    @property
    def _veil_wanted(self) -> float:
        world = self._playthrough.world
        style = style_of(step, world) if (step := showing(world)) else None
        if style is not LineStyle.CARD:
            return VEIL_BEHIND_LETTER if style is LineStyle.LETTER else 0.0
        if world.state.scene and world.state.scene.background:
            return 0.0 if self._cues.playing else VEIL_OVER_STAGE
        return 1.0

    @property
    def _choices(self) -> list[Choice]:
        if (
            (step := self._step)
            and self._line.typewriter.done
            and self._line.page >= self._last_page
        ):
            return self._answers.sheet(self._layout(step))
        return []

    @property
    def _unavailable(self) -> list[Action]:
        timeline = self._playthrough.timeline
        able = {
            Action.HISTORY: self._was_open,
            Action.LINE_BACK: timeline.can_go_back or self._line.page > 0,
            Action.LINE_FORWARD: timeline.can_go_forward or self._line.page < self._last_page,
            Action.SKIP: not self._choices,
        }
        return [action for action, can in able.items() if not can]

    def _deliver(self, step: Say | Ask, seconds: float) -> None:
        layout, line = self._layout(step), self._line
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
        if due and self.attended and not self._choices:
            self._go_on()

    def _go_on(self) -> None:
        if self._cues.playing:
            self._cues.finish()
        elif not self._line.typewriter.done:
            self._line.typewriter.finish()
        elif self._line.page < self._last_page:
            self._turn_to(self._line.page + 1, typed=False)
        else:
            self._playthrough.attempt(c.Next())

    def _turn_to(self, page: int, typed: bool) -> None:
        self._line.turn_to(page)
        if typed:
            self.complete()

    def _skip(self) -> None:
        cuts = self.cast.cuts
        self._cues.finish()
        self._playthrough.attempt(c.Skip())
        self._turn_to(self._last_page, typed=True)
        if self.cast.cuts != cuts:
            self.cast.fade_in()

    def _go_back(self) -> None:
        self.auto = False
        if page := min(self._line.page, self._last_page):
            self._turn_to(page - 1, typed=True)
        elif self._playthrough.timeline.can_go_back:
            self._playthrough.timeline.back()

    def _go_forward(self) -> None:
        if self._line.page < self._last_page:
            self._turn_to(self._line.page + 1, typed=True)
        else:
            self._playthrough.timeline.forward()
            self.complete()

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        scene, was_open = game.state.scene, self._was_open
        if (was_open and not refusal(events)) or any(type(it) is SceneOpened for it in events):
            self._was_open = scene is not None
            self.ctx.sound.voice(None)
            cues = cues_of(events, scene, sounds=was_open or scene is not None)
            self._cues.play(cues, scene)
            self._history, self._line, self._answers.chosen = None, LineProgress(self.ctx), 0
            self._turn_to(0, typed=isinstance(entry, Back | c.Skip))
            if game.world.activity and not scene:  # its screen takes over at once
                self._cues.finish()
            if isinstance(entry, Back):
                self._line.page = self._last_page
            if not was_open:
                self._veil, self.covered_height = Tween(0), 0.0
                self.auto |= self._auto_setting
