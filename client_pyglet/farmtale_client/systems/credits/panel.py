"""The credits: names roll beside the farm as it grows, and one press saves the pictures."""

from concurrent.futures import Future
from math import ceil
from pathlib import Path

import numpy as np

from farmtale_client.backend.current import backend
from farmtale_client.control.bindings import Action, Device
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.hud.hints import draw_hint, draw_key, hint_height
from farmtale_client.paint.canvas import CENTRE, TITLE, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, GOLD, NIGHT, PLAIN, faded
from farmtale_client.paint.pictures import scaled
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.credits.animation import save_animation
from farmtale_client.systems.credits.framing import CLEAR_WIDTH, SIZE
from farmtale_client.systems.credits.roll import credits_of, draw_roll
from farmtale_client.systems.credits.time_lapse import TimeLapse
from farmtale_core import BadInput

FILM = "ui.film"
"""A blank sprite, over which each picture is laid."""
UNITS_PER_SECOND, HURRY = 24, 6
WORK_SECONDS, HASTY_WORK_SECONDS = 0.006, 0.03
"""Of each frame, for painting. It takes more while the player waits for the file."""
OPENING_SECONDS, DISSOLVE_SECONDS, DISSOLVE_STEPS = 1.5, 0.4, 6
DEAF_SECONDS = 1.0
"""A press this soon was meant for the last line of the story."""
BUTTON = 66, 17


class CreditsPanel(Panel):
    """It stays on its last picture until it is closed."""

    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        super().__init__(ctx)
        saver = playthrough.saver
        self.time_lapse = TimeLapse(ctx, playthrough.game, saver.slot if saver else None)
        self._credits = credits_of(ctx, playthrough.game.pack)
        self._rolled, self.showing, self._shown_seconds = 0.0, 0, 0.0
        self._laid: tuple[int, int, object] | None = None
        self._wants_saving = False
        self._writing: Future[Path] | None = None
        self.saved: Path | None = None
        self.trouble: str | None = None
        """Why the picture could not be written."""

    @property
    def progress(self) -> float:
        length = sum(it.height for it in self._credits) + self._column.height
        return min(1.0, self._rolled / length)

    def buttons(self) -> dict[Action, Rect]:
        column, (width, height) = self._column, BUTTON
        left = Rect(column.centre[0] - width - 2, column.bottom + 4, width, height)
        if self.ctx.inputs.touching:  # it is left as any other panel is
            return {Action.PICK_UP: left.part(width // 2 + 2, 0, width, height)}
        return {Action.PICK_UP: left, Action.PAUSE: left.part(width + 4, 0, width, height)}

    def press(self, action: Action) -> None:
        if action is Action.USE and self.ctx.inputs.pointing:
            pointed = (it for it, rect in self.buttons().items() if rect.holds(self.ctx.pointer))
            action = next(pointed, action)
        if self.seconds < DEAF_SECONDS or self._writing:
            return
        if action is Action.PICK_UP and not self.saved:
            self._wants_saving, self.trouble = True, None
        elif action is Action.PAUSE and self._wants_saving:
            self._wants_saving = False
        elif action is Action.PAUSE:
            self.close()

    def targets(self) -> list[Rect]:
        return list(self.buttons().values())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        film, holds = self.time_lapse, self.ctx.inputs.holds
        hurried = holds(Action.ACCEPT) or holds(Action.USE)
        film.work(HASTY_WORK_SECONDS if self._wants_saving or hurried else WORK_SECONDS)
        self._rolled += seconds * UNITS_PER_SECOND * (HURRY if hurried else 1)
        self._shown_seconds += seconds * (HURRY if hurried else 1)
        due = min(int(self.progress * film.expected), len(film.stills) - 1)
        if due > self.showing and self._shown_seconds >= DISSOLVE_SECONDS:
            self.showing, self._shown_seconds = self.showing + 1, 0.0
        self._save()

    def draw(self, canvas: Canvas) -> None:
        whole, column, words = self.ctx.viewport.layout, self._column, self.ctx.words
        canvas.fill(whole.grown(1), NIGHT)
        if self.time_lapse.stills:
            self._draw_farm(canvas)
        shade = Rect(column.x - 8, -1, whole.right - column.x + 9, whole.height + 2)
        ended = max(0.0, (self.progress - 0.97) / 0.03)  # the shade lifts from the last picture
        canvas.fill(shade, faded(NIGHT, 0.86 * (1 - ended)))
        canvas.fill(shade._replace(width=1), faded(GOLD, 0.5 * (1 - ended)))
        draw_roll(canvas, self._credits, column, self._rolled)
        if ended:
            room = column.part(0, column.height - 60, column.width, 22)
            canvas.fill(room.part(-8, -4, shade.width, whole.height), faded(NIGHT, 0.86 * ended))
            write(canvas, words.say("credits-end"), room, 16.0, faded(GOLD, ended), CENTRE)
            room = room.part(0, 26, room.width, 40)
            paragraph(canvas, words.say("credits-thanks"), room, 8.0, faded(CREAM, ended), CENTRE)
        self._draw_buttons(canvas)
        if self.saved or self.trouble:
            self._draw_outcome(canvas)

    @property
    def _column(self) -> Rect:
        whole = self.ctx.viewport.layout
        width = SIZE[0] - CLEAR_WIDTH - 16
        return Rect(whole.right - width - 8, 0, width, whole.height - BUTTON[1] - 10)

    def _draw_farm(self, canvas: Canvas) -> None:
        viewport, scale = self.ctx.viewport, self.ctx.viewport.scale
        self._lay_picture()
        pixels = ceil(max(viewport.width / SIZE[0], viewport.height / SIZE[1]))
        left = min(0, round((self._column.x - 8) * scale - CLEAR_WIDTH * pixels) // 2)
        left = max(left, viewport.width - SIZE[0] * pixels)
        place = left, (viewport.height - SIZE[1] * pixels) // 2, *(it * pixels for it in SIZE)
        tint = faded(PLAIN, self.seconds / OPENING_SECONDS)
        canvas.stretch(FILM, Rect(*(it / scale for it in place)), tint=tint)
        date = self.time_lapse.stills[self.showing].date
        ribbon = Rect(8, 8, max(112, canvas.measure(date, TITLE) + 24), 22)
        canvas.box("ui.ribbon", ribbon, tint)
        write(canvas, date, ribbon.narrowed(2), TITLE, faded(CREAM, tint[3]), CENTRE)

    def _lay_picture(self) -> None:
        atlas, stills = self.ctx.atlas, self.time_lapse.stills
        step = min(DISSOLVE_STEPS, int(self._shown_seconds / DISSOLVE_SECONDS * DISSOLVE_STEPS))
        if (wanted := (self.showing, step, atlas)) != self._laid:
            self._laid, sprite = wanted, atlas[FILM]
            old, new = stills[max(0, self.showing - 1)].picture, stills[self.showing].picture
            mixed = old * np.uint16(DISSOLVE_STEPS - step) + new * np.uint16(step)
            patch = scaled((mixed // DISSOLVE_STEPS).astype(np.uint8), sprite.width, sprite.height)
            atlas.patches.append((sprite.u, sprite.v, patch))

    def _draw_buttons(self, canvas: Canvas) -> None:
        ctx, film = self.ctx, self.time_lapse
        save = ctx.words.say("credits-saved" if self.saved else "credits-save")
        if self._wants_saving or self._writing:
            percent = min(99, 100 * len(film.stills) // film.expected)
            save = ctx.words.say("credits-saving", percent=percent)
        leave = ctx.words.say("credits-stop" if self._wants_saving else "do-close")
        for (action, rect), label in zip(self.buttons().items(), (save, leave), strict=False):
            lit = ctx.inputs.pointing and rect.holds(ctx.pointer)
            canvas.box("ui.button_lit" if lit else "ui.button", rect)
            key = (
                Action.CANCEL
                if action is Action.PAUSE and ctx.inputs.device is Device.PAD
                else action
            )
            draw_key(canvas, ctx, key, rect.part(4, 3, 18, 11), CENTRE)
            write(
                canvas, label, rect.part(22, 0, rect.width - 26, rect.height - 1), 7.5, align=CENTRE
            )
        if self.progress < 1 or self.showing < film.expected - 1:
            foot = ctx.viewport.layout.bottom - hint_height(ctx) - 7
            x, y = (48, foot + 6) if ctx.inputs.touching else (8, foot)  # beside the way out
            draw_hint(canvas, ctx, (Action.ACCEPT, "hurry"), x, y)

    def _draw_outcome(self, canvas: Canvas) -> None:
        plate = Rect(8, self.ctx.viewport.layout.bottom - 72, self._column.x - 24, 46)
        text = self.ctx.words.say("credits-saved-at" if self.saved else "credits-not-saved")
        canvas.box("ui.bubble", plate)
        write(canvas, text, plate.part(9, 5, plate.width - 18, 13))
        room = plate.part(9, 19, plate.width - 18, 22)
        paragraph(canvas, str(self.saved or self.trouble), room, colour=BROWN)

    def _save(self) -> None:
        if self._wants_saving and self.time_lapse.done:
            self._wants_saving = False
            save = save_animation(self.time_lapse.stills, self.ctx.lettering.face)
            self._writing = backend().in_background(save)
        elif (writing := self._writing) and writing.done():
            self._writing = None
            try:
                self.saved = writing.result()
            except BadInput as error:
                self.trouble = str(error)
