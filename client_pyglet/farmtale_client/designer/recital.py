"""A dialogue that reads itself: it turns its own pages, and says when a line has been up enough."""

from farmtale_client.kit import Kit
from farmtale_client.panels.dialogue import DialoguePanel
from farmtale_client.playthrough import Playthrough
from farmtale_client.talk.typewriter import reading_seconds
from farmtale_client.world.camera import Camera


class Recital(DialoguePanel):
    def __init__(self, kit: Kit, playthrough: Playthrough, camera: Camera) -> None:
        super().__init__(kit, playthrough, camera)
        self.attended = False

    @property
    def is_read(self) -> bool:
        if not (step := self._step):
            return not self._sequence.playing
        answers = "".join(line for choice in self._choices for line in choice.lines)
        text = "".join(self._lines(self._layout(step))) + answers
        return self._typewriter.lingered_seconds >= reading_seconds(text)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._page < self._last_page and self.is_read:
            self._turn_to(self._page + 1, typed=False)

    def point_out(self, option: int) -> None:
        """Mark the answer that the log is about to give."""
        self._chosen = option
