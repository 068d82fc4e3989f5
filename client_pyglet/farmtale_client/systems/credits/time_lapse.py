"""Pictures of the farm on a save's past mornings, and today.

They are painted a little in each frame. A thread would hold up every call to OpenGL.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import attrs

from farmtale_client.audio.sound import Sound
from farmtale_client.backend.parts import Picture
from farmtale_client.framework.context import Context
from farmtale_client.framework.settings import Settings
from farmtale_client.hud.gauges import date_line
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.thumbnail import painting
from farmtale_client.paint.viewport import Viewport
from farmtale_client.systems.credits.framing import SIZE, Framing, framing_of
from farmtale_client.world.view import WorldView
from farmtale_core import BadInput, Game, Timeline
from farmtale_core.api.data import DAY, HOUR, Season
from farmtale_core.api.game import next_time
from farmtale_core.api.tools import posed
from farmtale_core.storage.saves.format import read_save
from farmtale_core.storage.saves.kept import Kept, Occasion, kept_in
from farmtale_core.storage.saves.loading import fitted
from farmtale_core.storage.saves.slot_files import MORNINGS

MOST_MORNINGS = 60
DAYLIGHT = range(10 * HOUR, 16 * HOUR)


class Still(NamedTuple):
    picture: Picture
    date: str


def mornings_of(slot: Path | None) -> list[Kept]:
    """In order and, of a long save, evenly spread from the first to the last."""
    kept: list[Kept] = []
    with suppress(BadInput):
        kept = sorted(kept_in(slot / MORNINGS)) if slot else []
    kept = [it for it in kept if it.occasion in (Occasion.BEGAN, Occasion.MORNING)]
    if len(kept) <= MOST_MORNINGS:
        return kept
    return [kept[n * (len(kept) - 1) // (MOST_MORNINGS - 1)] for n in range(MOST_MORNINGS)]


class TimeLapse:
    """A season that no morning shows is made up by today's farm, dressed for it."""

    def __init__(self, ctx: Context, game: Game, slot: Path | None) -> None:
        silent = Sound(ctx.folders, False)
        self._ctx = attrs.evolve(ctx, viewport=Viewport(*SIZE), settings=Settings(), sound=silent)
        self._today, self._mornings = game.fork(), mornings_of(slot)
        self.framing: Framing = framing_of(game.world)
        self.stills: list[Still] = []
        self.done = False
        self._seasons: set[Season] = set()
        self._steps = self._paint_all()

    @property
    def expected(self) -> int:
        """How many there will be, as far as is known."""
        if self.done:
            return len(self.stills)
        return max(len(self._mornings) + 1, len(self.stills) + 1, len(Season))

    def work(self, seconds: float) -> None:
        """For about so long, and one step at least."""
        until = time.perf_counter() + seconds
        for _ in self._steps:
            if time.perf_counter() >= until:
                return
        self.done = True

    def _paint_all(self) -> Iterator[None]:
        for morning in self._mornings:
            with suppress(BadInput):  # it is damaged, or holds what the pack no longer has
                save = read_save(morning.path)
                yield
                game = fitted(save.state, save.steps, self._today.pack, []).game
                yield
                yield from self._paint(game)
        yield from self._paint(self._today)
        seasons, now = list(Season), self._season_of(self._today)
        for season in (seasons * 2)[seasons.index(now) :]:
            if season not in self._seasons:
                yield from self._paint(self._today, season)

    def _paint(self, game: Game, season: Season | None = None) -> Iterator[None]:
        ctx, framing, second = self._ctx, self.framing, game.state.second
        second = second if second % DAY in DAYLIGHT else next_time(second, DAYLIGHT.start)
        tile = game.fork().world.location(framing.level).nearest_open(*framing.centre)
        copy = posed(game, framing.level, tile, second)
        yield
        view = WorldView(ctx, Timeline(copy), season)
        yield
        yield from view.hold_still(framing.area)
        view.draw(frame := Frame(), None)
        for picture in painting(frame, ctx.atlas.picture, framing.area):  # noqa: B007
            yield
        date = ctx.words.say(f"season-{season}") if season else date_line(ctx, game.world)
        self.stills.append(Still(picture, date))
        self._seasons.add(season or self._season_of(game))

    def _season_of(self, game: Game) -> Season:
        return game.world.date.season
