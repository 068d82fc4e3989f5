"""An effect as it is written in a pack: layers of gliding tones and bands of noise."""

from typing import Annotated

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Percent, Range

Milliseconds = Annotated[int, Range(0, 30_000)]
Hertz = Annotated[int, Range(20, 11_000)]
MAX_LAYER_MS = 120_000


@attrs.frozen
class Layer:
    ms: Milliseconds = 0
    """Its length. With none, it lasts the whole loop at one level."""
    tone: tuple[Hertz, ...] = ()
    """The pitches that it glides through, in hertz."""
    noise: tuple[Hertz, ...] = ()
    """In place of a tone, the bottom and top of a band of noise, in hertz."""
    partials: tuple[Percent, ...] = (100,)
    """The strength of each of the tone's harmonics."""
    at: Milliseconds = 0
    """When it starts, in milliseconds."""
    attack: Milliseconds = 2
    """How long it takes to rise, in milliseconds."""
    level: Percent = 100
    """Its strength against the other layers."""
    flutter: Annotated[int, Range(0, 200)] = 0
    """Pulses a second: a creak, a trill or a growl."""
    repeat: Annotated[int, Range(1, 1000)] = 1
    """How often it sounds."""
    every: Milliseconds = 0
    """The milliseconds from one repeat to the next."""
    scatter: Percent = 0
    """How much the repeats differ in time, pitch, level and place."""


@attrs.frozen
class Effect:
    layers: tuple[Layer, ...]
    """The tones and bands of noise that it is made of."""
    peak: Percent = 25
    """How loud it is at its loudest, in percent."""
    variants: Annotated[int, Range(1, 16)] = 1
    """How many slightly different ones are made."""
    reverb: Percent = 0
    """How much echo it has."""
    loop_ms: Milliseconds = 0
    """For ambience: what runs past this comes round to the beginning."""

    @property
    def length_ms(self) -> int:
        last_ms = max(it.at + it.ms + it.repeat * it.every for it in self.layers)
        return self.loop_ms or last_ms + (1300 if self.reverb else 10)

    def check(self) -> None:
        if not self.layers:
            raise BadInput("needs at least one layer").under("layers")
        for index, layer in enumerate(self.layers):
            if len(layer.noise) != (0 if layer.tone else 2):
                cause = "needs either tone = [pitches] or noise = [bottom, top]"
            elif not (layer.ms or self.loop_ms):
                cause = "needs ms, as its effect has no loop_ms"
            elif layer.repeat * max(layer.ms or self.loop_ms, layer.every) > MAX_LAYER_MS:
                cause = f"its repeats may last {MAX_LAYER_MS // 1000} seconds in all"
            else:
                continue
            raise BadInput(cause).under("layers", index)
