"""The tide on the HUD: the sea in the clock's dial, and a plate while it matters."""

from collections.abc import Iterator
from itertools import count, islice

from farmtale_client.framework.drawing import Look, Plate
from farmtale_client.paint.atlas import Atlas
from farmtale_client.systems.tides.table import FULL
from farmtale_client.systems.tides.times import bare_during, closing_soon, ways
from farmtale_core.api.data import DAY
from farmtale_core.api.game import World
from farmtale_core.api.packs import Spot
from farmtale_core.tides import (
    HIGH_WATER,
    cycle_at,
    flats_of,
    height_at,
    is_rising,
    moon_at,
    tidal_levels,
    tide_of,
    within_reach_below,
)
from farmtale_presentation.looks import is_raining
from farmtale_presentation.words import Words, hour_and_minute

CYCLES_AHEAD = 60
FULL_MOON = "ui.dial_full_moon"
"""Laid over the crescent of the dial, frame for frame."""


def dial_marks(atlas: Atlas, world: World) -> Iterator[Look]:
    pack, second = world.pack, world.state.second
    is_full = tide_of(pack) and moon_at(pack, second) == FULL
    if is_full and FULL_MOON in atlas and not is_raining(world):
        yield Look(FULL_MOON, second % DAY * atlas[FULL_MOON].frames // DAY)
    if tide_of(pack) and "ui.tide_rising" in atlas:
        name = "ui.tide_rising" if is_rising(pack, second) else "ui.tide_falling"
        yield Look(name, round(height_at(pack, second) / HIGH_WATER * (atlas[name].frames - 1)))


def plates(words: Words, world: World) -> Iterator[Plate]:
    """The warning or else when each way opens or shuts that lies here, or that led here."""
    pack, now = world.pack, world.state.second
    if closing := closing_soon(world):
        way = next((name for name, mark in ways(words, pack) if mark == closing.mark), None)
        key = "hud-tide-closing" if way else "hud-tide-coming"
        yield Plate("ui.wave", words.say(key, way=way or "", minutes=closing.minutes), warns=True)
    elif (level := world.here.name) in tidal_levels(pack):
        way_home = within_reach_below(pack, Spot(level, *world.player.tile))
        marks = {way_home, *flats_of(pack).get(level, {}).values()}
        for way, mark in (it for it in ways(words, pack) if it[1] in marks):
            spans = (bare_during(pack, it, mark) for it in count(cycle_at(pack, now)))
            ahead = (it for it in islice(spans, CYCLES_AHEAD) if it and it.stop > now)
            if bare := next(ahead, None):
                yield Plate("ui.wave", _line(words, way, bare, now))


def _line(words: Words, way: str, bare: range, now: int) -> str:
    if now in bare:
        return words.say("hud-tide-open", way=way, time=hour_and_minute(bare.stop))
    if bare.start - now >= DAY:
        return words.say("hud-tide-days", way=way, days=bare.start // DAY - now // DAY)
    return words.say("hud-tide-shut", way=way, time=hour_and_minute(bare.start))
