"""The dark behind a card or a letter."""

from farmtale_client.dialogue.cue_player import CuePlayer
from farmtale_client.dialogue.layout import style_of
from farmtale_client.paint.tween import Tween
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.api.data import LineStyle
from farmtale_core.api.story import showing

VEIL_SECONDS = 0.35
VEIL_OVER_STAGE = 0.6
"""A card lets a background show through, but not the level."""
VEIL_BEHIND_LETTER = 0.45


class Veil:
    def __init__(self, playthrough: Playthrough, cues: CuePlayer) -> None:
        self._playthrough, self._cues = playthrough, cues
        self.settle()

    @property
    def darkness(self) -> float:
        return self._tween.value

    def update(self, seconds: float) -> None:
        self._tween.head_for(self._wanted, VEIL_SECONDS)
        self._tween.update(seconds)

    def settle(self) -> None:
        self._tween = Tween(self._wanted)

    def lift(self) -> None:
        self._tween = Tween(0)

    @property
    def _wanted(self) -> float:
        world = self._playthrough.world
        style = style_of(step, world) if (step := showing(world)) else None
        if style is not LineStyle.CARD:
            return VEIL_BEHIND_LETTER if style is LineStyle.LETTER else 0.0
        if world.state.scene and world.state.scene.background:
            return 0.0 if self._cues.playing else VEIL_OVER_STAGE
        return 1.0
