"""Other ways through one stretch, with those that change the fewest lines first."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, islice, product
from math import dist

from farmtale_core.api.data import DAY, HOUR, MINUTE
from farmtale_core.api.packs import Spot
from farmtale_core.commands import AdvanceTime, Move, WalkTo
from farmtale_core.storage.logs import Expect
from farmtale_sim.replay.repair.stretches import Step, Stretch
from farmtale_sim.replay.repair.trials import Travel, Trial, Way, finish, wait
from farmtale_sim.systems.bundled import ADAPTERS

_REACH = 2
_LOOK_EVERY = 10 * MINUTE
"""While waiting, besides at each timer: opening hours and tides ring none."""
_MOST_LOOKS = 1500
_ROUND_WAIT = 5 * MINUTE


class Pace(Enum):
    AS_PLAYED = auto()
    """Keep the old steps wherever they still serve."""
    ON_TIME = auto()
    """Go straight there, and wait no later than the player did."""
    HURRIED = auto()
    """Go straight there, and wait only if the deed needs it."""


def best_trial(start: Way, stretch: Stretch, pace: Pace) -> Trial:
    ways = _Ways(start, stretch)
    best = ways.choose(ways.quick(pace))
    if best.missed:
        best = ways.choose(ways.from_other_tiles(), best)
    if best.missed or (best.cost and ways.may_be_early):
        best = ways.by_waiting(best, roomy=pace is Pace.AS_PLAYED)
    return best


class _Ways:
    def __init__(self, start: Way, stretch: Stretch) -> None:
        self.start, self.stretch, self.goal = start, stretch, stretch.goal
        self.as_played = start.then(*stretch.steps)
        self.end = stretch.end.entry if stretch.end else None
        self.can_walk = not (start.game.state.scene or start.game.world.activity)

    @property
    def may_be_early(self) -> bool:
        """An `expect` line is waited for only while nothing else explains why it fails."""
        return isinstance(self.end, Expect) and not self.start.surplus

    def choose(self, ways: Iterator[Way], best: Trial | None = None) -> Trial:
        """The first of the best. Of two that miss, the one that got within reach says more."""
        seen = set()
        for way in ways:
            if way.steps in seen:
                continue
            seen.add(way.steps)
            trial = finish(way, self.stretch)
            if not best or _rank(trial) < _rank(best):
                best = trial
            if best.is_perfect:
                break
        assert best
        return best

    def quick(self, pace: Pace) -> Iterator[Way]:
        steps, played = self.stretch.steps, self.as_played
        if pace is not Pace.AS_PLAYED and self.can_walk and steps:
            waited = any(isinstance(step.entry, AdvanceTime) for step in steps)
            if pace is Pace.ON_TIME and (played.spot, played.tick) == self.goal:
                yield played
            yield (
                self._on_time(self._straight())
                if waited and pace is Pace.ON_TIME
                else self._straight()
            )
        yield played
        if (last := _last_walk(steps)) is not None and played.spot != self.goal.spot:
            way = self._go(self.start.then(*steps[:last]), self.goal.spot)
            yield way.then(*steps[last + 1 :])
        yield (there := self._go(played, self.goal.spot))
        for spot in self._sought(played):
            yield from islice(self._beside(played, spot), 1)
        yield self._on_time(there)
        yield from self._with_less_waiting(there.tick - self.goal.tick)
        if self.stretch.opens_a_dialogue:
            yield there.then(Step(steps[-1].entry))
            yield self._go(self.start.then(*steps[:-1]), self.stretch.places[-2].spot).then(
                steps[-1]
            )
        if self.can_walk:
            yield self._on_time(self._straight())
            yield self._straight()
            yield self._on_time(self._retraced())

    def from_other_tiles(self) -> Iterator[Way]:
        """For a deed whose old place will not do: any tile from which it may be in reach."""
        spots = self._sought(self.as_played) or [self._aim()]
        for way, spot in product([self.as_played, self._straight()] * self.can_walk, spots):
            yield from self._beside(way, spot)

    def by_waiting(self, best: Trial, roomy: bool) -> Trial:
        """Wait until the deed works. With room to spare, those after it often need no wait."""
        near = self._in_reach(self.as_played)
        for start in [near, self._in_reach(self._straight())] if self.can_walk else [near]:
            for way in self._waits(start):
                trial = finish(way, self.stretch)
                if trial.missed or (trial.cost and not best.missed):
                    continue
                last = way.steps[-1].entry if way.steps else None
                if roomy and self.can_walk and isinstance(last, AdvanceTime):
                    if last.total_ticks > MINUTE and (more := -last.total_ticks % _ROUND_WAIT):
                        rounded = finish(way.then(wait(more)), self.stretch)
                        trial = min(rounded, trial, key=_rank)
                return trial
        return best

    def _in_reach(self, way: Way) -> Way:
        """The way on to where the deed is best awaited."""
        if finish(way, self.stretch).missed not in _TOO_FAR and way.spot.level == self._aim().level:
            return way
        spots = self._sought(way)
        beside = (it for spot in spots or [self._aim()] for it in self._beside(way, spot))
        ways = chain([self._go(way, self.goal.spot)], beside)
        near = (it for it in ways if finish(it, self.stretch).missed not in _TOO_FAR)
        return next(near, None) or self._go(way, self.goal.spot)

    def _waits(self, start: Way) -> Iterator[Way]:
        """Ever longer, following whoever is sought, and coming back after dozing off."""
        took = self.goal.tick - self.stretch.places[0].tick
        until, step = start.tick + DAY + took, max(_LOOK_EVERY, took // 100)
        way, followed, followed_at = start, self._sought(start), start.tick
        for _ in range(_MOST_LOOKS):
            yield way
            if way.game.state.scene or way.tick >= until:
                return
            way = way.then(wait(max(1, min(step, way.game.world.quiet_ticks))))
            spots = self._sought(way)
            if self.can_walk and (spots != followed or way.tick >= followed_at + HOUR):
                followed, followed_at = spots, way.tick
                for spot in spots:
                    yield from islice(self._beside(way, spot), 1)
                if way.spot != start.spot:
                    yield self._go(way, start.spot)

    def _with_less_waiting(self, late: int) -> Iterator[Way]:
        """The longest wait is cut by as much as the player is late, and then by more and more."""
        steps = self.stretch.steps
        waits = [(it.total_ticks, n) for n, (it, _) in enumerate(steps) if type(it) is AdvanceTime]
        ticks, at = max(waits, default=(0, 0))
        for left in (ticks - late, *(ticks * n // 8 for n in (7, 6, 4, 2))):
            if 0 < left < ticks:
                way = self.start.then(*steps[:at], wait(left), *steps[at + 1 :])
                yield way
                yield self._go(way, self.goal.spot)

    def _straight(self) -> Way:
        """A walk that the log already had keeps its line."""
        steps = self.stretch.steps
        last = _last_walk(steps)
        kept = (
            step
            for at, step in enumerate(steps)
            if not isinstance(step.entry, Travel) or (at == last and type(step.entry) is WalkTo)
        )
        return self._go(self.start.then(*kept), self.goal.spot)

    def _retraced(self) -> Way:
        """By every tile that the player stopped at, for what the story saw on the way."""
        way = self.start
        for step, place in zip(self.stretch.steps, self.stretch.places[1:], strict=True):
            way = self._go(way, place.spot) if type(step.entry) is Move else way.then(step)
        return way

    def _on_time(self, way: Way) -> Way:
        early = self.goal.tick - way.tick
        return way.then(wait(min(early, 365 * DAY))) if early > 0 else way

    def _go(self, way: Way, spot: Spot) -> Way:
        """To a tile or, if that is shut, to the nearest that is not."""
        if way.spot == spot:
            return way
        return self._walk(way, spot) or next(self._beside(way, spot), way)

    def _beside(self, way: Way, spot: Spot) -> Iterator[Way]:
        """To each tile in reach of one: the nearest first, then those on the player's side."""
        old = self.goal.spot if self.goal.spot.level == spot.level else spot
        around = product(*(range(at - _REACH, at + _REACH + 1) for at in (spot.x, spot.y)))
        tiles = sorted(
            (max(abs(x - spot.x), abs(y - spot.y)), dist((x, y), (old.x, old.y)), x, y)
            for x, y in around
        )
        for _, _, x, y in tiles[1:]:
            if walked := self._walk(way, Spot(spot.level, x, y)):
                yield walked

    def _walk(self, way: Way, spot: Spot) -> Way | None:
        if way.game.state.scene or way.game.world.activity:
            return None
        level = None if spot.level == way.spot.level else spot.level
        walked = way.then(Step(WalkTo(spot.x, spot.y, level)))
        return walked if walked.steps != way.steps else None

    def _aim(self) -> Spot:
        spot = self.goal.spot
        return Spot(spot.level, getattr(self.end, "x", spot.x), getattr(self.end, "y", spot.y))

    def _sought(self, way: Way) -> list[Spot]:
        """Where the people or animals that the deed was for are now."""
        if not (point := self.stretch.point):
            return []
        found = [spot for it in ADAPTERS for spot in it.sought(way.game.world, point)]
        return sorted(found, key=lambda spot: spot.level != self.goal.spot.level)


_TOO_FAR = ("is refused (out_of_reach)",)


def _rank(trial: Trial) -> tuple[bool, bool, int]:
    return bool(trial.missed), trial.missed in _TOO_FAR, 0 if trial.missed else trial.cost


def _last_walk(steps: tuple[Step, ...]) -> int | None:
    return max(
        (at for at, step in enumerate(steps) if isinstance(step.entry, Move | WalkTo)), default=None
    )
