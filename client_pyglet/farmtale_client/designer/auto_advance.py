"""A dialogue that reads itself: it turns each page that has been up long enough."""

from farmtale_client.dialogue.panel import DialoguePanel
from farmtale_client.framework.context import Context
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.camera import Camera


class AutoAdvanceDialogue(DialoguePanel):
    def __init__(self, ctx: Context, playthrough: Playthrough, camera: Camera) -> None:
        super().__init__(ctx, playthrough, camera)
        self.attended = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_read:
            self.turn_page()
