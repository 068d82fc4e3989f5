"""The delivery of one line: which page is up, how much of it is typed, and its voice."""

from farmtale_client.dialogue.layout import Layout
from farmtale_client.dialogue.pages import Page
from farmtale_client.dialogue.typewriter import Typewriter, reading_seconds
from farmtale_client.framework.context import Context
from farmtale_client.framework.settings import INSTANT
from farmtale_core.api.data import LineStyle
from farmtale_core.api.packs import Ask, Say


class LineProgress:
    """It is handed the layout each time, since language and size may change in mid-line."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.page, self.typewriter = 0, Typewriter()
        self._voice_due = True

    def turn_to(self, page: int) -> None:
        self.page, self.typewriter = page, Typewriter()

    def lines(self, layout: Layout) -> Page:
        return layout.pages[: self.page + 1][-1]  # resizing may leave fewer pages

    def update(self, seconds: float, step: Say | Ask, layout: Layout) -> None:
        ctx, say = self._ctx, step if isinstance(step, Say) else None
        voice = say and say.voice.get(ctx.words.language)
        if voice and self._voice_due:
            ctx.sound.voice(voice)
        self._voice_due = False
        text, pace = "".join(self.lines(layout)), say.letters_per_second if say else None
        if ctx.settings.text_speed >= INSTANT and not self.typewriter.done:
            self.typewriter.show_at_once(text, pace)
        blips = self.typewriter.update(seconds, text, pace, ctx.settings.text_speed / 100)
        if blips and not voice and layout.style not in (LineStyle.CARD, LineStyle.LETTER):
            ctx.sound.blip(step.who)

    def is_read(self, layout: Layout, answers: str = "") -> bool:
        """Whether the page, and any answers with it, have been up long enough to read."""
        text = "".join(self.lines(layout)) + answers
        return self.typewriter.lingered_seconds >= reading_seconds(text)

    def has_run_out(self, layout: Layout, after_ms: int) -> bool:
        """For a timed line, whose time is that of its last page."""
        if self.page < len(layout.pages) - 1:
            return self.is_read(layout)
        return self.typewriter.done and self.typewriter.lingered_seconds >= after_ms / 1000
