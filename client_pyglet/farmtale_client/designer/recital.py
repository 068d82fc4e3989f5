"""A dialogue that reads itself: it turns each page that has been up long enough."""

from farmtale_client.kit import Kit
from farmtale_client.panels.dialogue import DialoguePanel
from farmtale_client.playthrough import Playthrough
from farmtale_client.world.camera import Camera


class Recital(DialoguePanel):
    def __init__(self, kit: Kit, playthrough: Playthrough, camera: Camera) -> None:
        super().__init__(kit, playthrough, camera)
        self.attended = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_read:
            self.turn_page()
