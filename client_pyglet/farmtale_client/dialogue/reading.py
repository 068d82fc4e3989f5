"""Where the reader is in the open dialogue, and moving from there by page and by line."""

from farmtale_client.dialogue.answers import Answers
from farmtale_client.dialogue.choices import Choice
from farmtale_client.dialogue.cue_player import CuePlayer
from farmtale_client.dialogue.layout import Layout, lay_out
from farmtale_client.dialogue.line_progress import LineProgress
from farmtale_client.dialogue.veil import Veil
from farmtale_client.framework.context import Context
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.camera import Camera
from farmtale_core import commands as c
from farmtale_core.api.packs import Ask, Say
from farmtale_core.api.story import showing


class Reading:
    def __init__(self, ctx: Context, playthrough: Playthrough, camera: Camera) -> None:
        self._ctx, self._playthrough, self._camera = ctx, playthrough, camera
        self.cues = CuePlayer(ctx, playthrough.timeline)
        self.line, self.answers = LineProgress(ctx), Answers(ctx, playthrough)
        self.veil = Veil(playthrough, self.cues)

    @property
    def step(self) -> Say | Ask | None:
        """The line on screen: none until the stage has played up to it."""
        return None if self.cues.playing else showing(self._playthrough.world)

    def layout(self, step: Say | Ask) -> Layout:
        camera = None if self.cues.stage.in_use or self.cues.cast.level else self._camera
        return lay_out(self._ctx, step, self._playthrough.world, camera)

    @property
    def last_page(self) -> int:
        return len(self.layout(step).pages) - 1 if (step := self.step) else 0

    @property
    def choices(self) -> list[Choice]:
        if (step := self.step) and self.line.typewriter.done and self.line.page >= self.last_page:
            return self.answers.sheet(self.layout(step))
        return []

    @property
    def is_read(self) -> bool:
        """Whether the page and its answers have been up long enough to read."""
        if not (step := self.step):
            return not self.cues.playing
        answers = "".join(line for choice in self.choices for line in choice.lines)
        return self.line.is_read(self.layout(step), answers)

    def turn_page(self) -> None:
        """Go on within the line, and never past it."""
        if self.line.page < self.last_page:
            self._turn_to(self.line.page + 1, typed=False)

    def complete(self) -> None:
        """Show the stage at rest and the page typed out, as for a still picture."""
        self.cues.finish()
        self.line.typewriter.finish()
        self.veil.settle()

    def begin_line(self, typed: bool) -> None:
        self.line, self.answers.chosen = LineProgress(self._ctx), 0
        self._turn_to(0, typed)

    def go_on(self) -> None:
        if self.cues.playing:
            self.cues.finish()
        elif not self.line.typewriter.done:
            self.line.typewriter.finish()
        elif self.line.page < self.last_page:
            self._turn_to(self.line.page + 1, typed=False)
        else:
            self._playthrough.attempt(c.Next())

    def _turn_to(self, page: int, typed: bool) -> None:
        self.line.turn_to(page)
        if typed:
            self.complete()

    def skip(self) -> None:
        cuts = self.cues.cast.cuts
        self.cues.finish()
        self._playthrough.attempt(c.Skip())
        self._turn_to(self.last_page, typed=True)
        if self.cues.cast.cuts != cuts:
            self.cues.cast.fade_in()

    def go_back(self) -> None:
        if page := min(self.line.page, self.last_page):
            self._turn_to(page - 1, typed=True)
        elif self._playthrough.timeline.can_go_back:
            self._playthrough.timeline.back()

    def go_forward(self) -> None:
        if self.line.page < self.last_page:
            self._turn_to(self.line.page + 1, typed=True)
        else:
            self._playthrough.timeline.forward()
            self.complete()
