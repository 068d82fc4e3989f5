"""Other steps to try for one stretch, with those that change the fewest lines first."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, islice, product

from farmtale_core.api.data import DAY, HOUR, MINUTE
from farmtale_core.commands import AdvanceTime, Move, Skip, WalkTo
from farmtale_core.storage.logs import Expect
from farmtale_sim.replay.repair.stretches import Step, Stretch, Walk
from farmtale_sim.replay.repair.trials import Branch, Travel, Trial, finish, wait
from farmtale_sim.replay.repair.walks import beside, go, sought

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


def best_trial(start: Branch, stretch: Stretch, pace: Pace, delay: int = 0) -> Trial:
    """The steps that best get through a stretch at this pace. With a `delay`, the deed is put off
    by so many ticks if it still works then."""
    if stretch.is_reading:
        return finish(start.then(*stretch.steps), stretch)
    as_played = start.then(*stretch.steps)
    best = _Candidates(start, stretch, as_played).best(pace)
    if best.missed and (branch := _past_a_dialogue(start, stretch, start.then(*best.steps))):
        best = min(_Candidates(start, stretch, branch).best(Pace.AS_PLAYED), best, key=_rank)
    if delay and not best.missed:
        return min(finish(start.then(*best.steps, wait(delay)), stretch), best, key=_rank)
    return best


def _past_a_dialogue(start: Branch, stretch: Stretch, branch: Branch) -> Branch | None:
    """A branch that skips a dialogue which is in the way, or None if none is. The dialogue may be
    longer now, or the clock may open it before the deed and no longer after it."""
    if start.game.state.scene:
        return start.then(Step(Skip()), *stretch.steps)
    if (
        not branch.game.state.scene
        and (busy := branch.game.state.player.busy_until_tick - branch.tick) > 0
    ):
        branch = branch.then(wait(busy))
    return branch.then(Step(Skip())) if branch.game.state.scene else None


class _Candidates:
    def __init__(self, start: Branch, stretch: Stretch, as_played: Branch) -> None:
        self.start, self.stretch, self.goal = start, stretch, stretch.goal
        self.as_played = as_played
        self.aim = stretch.aim or stretch.goal.spot
        self.end = stretch.end.entry if stretch.end else None
        self.can_walk = not (start.game.state.scene or start.game.world.activity)

    def best(self, pace: Pace) -> Trial:
        best = self.choose(self.quick(pace))
        if best.missed:
            best = self.choose(self.from_other_tiles(), best)
        if best.missed or (best.cost and self._may_await_the_expect()):
            best = self.by_waiting(best, roomy=pace is Pace.AS_PLAYED)
        return best

    def _may_await_the_expect(self) -> bool:
        """Whether waiting may mend a failed `expect`. It is not tried if other outcomes explain the
        failure, nor for a time of day, which tomorrow would bring."""
        if not isinstance(self.end, Expect) or self.start.surplus:
            return False
        return self.end.expect.keys().isdisjoint(("time", "tick", "digest"))

    def choose(self, branches: Iterator[Branch], best: Trial | None = None) -> Trial:
        """The first of the best. Of two that miss, the one that got within reach says more."""
        seen = set()
        for branch in branches:
            if branch.steps in seen:
                continue
            seen.add(branch.steps)
            trial = finish(branch, self.stretch)
            if not best or _rank(trial) < _rank(best):
                best = trial
            if best.is_perfect:
                break
        assert best
        return best

    def quick(self, pace: Pace) -> Iterator[Branch]:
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
            branch = go(self.start.then(*steps[:last]), self.goal.spot)
            yield branch.then(*steps[last + 1 :])
        yield (there := go(played, self.goal.spot))
        for spot in sought(played, self.stretch):
            yield from islice(beside(played, spot, self.goal.spot), 1)
        yield self._on_time(there)
        if self.stretch.was_interrupted and (early := self.stretch.end_tick - there.tick) > 0:
            yield there.then(wait(early))
        yield from self._with_less_waiting(there.tick - self.goal.tick)
        if self.stretch.opens_a_dialogue:
            yield there.then(Step(steps[-1].entry))
            yield go(self.start.then(*steps[:-1]), self.stretch.places[-2].spot).then(steps[-1])
        if self.can_walk:
            yield self._on_time(self._straight())
            yield self._straight()
            yield self._on_time(self._retraced())

    def from_other_tiles(self) -> Iterator[Branch]:
        """For a deed whose old place will not do: any tile from which it may be in reach."""
        if not self.can_walk:
            return
        spots = [*sought(self.as_played, self.stretch), self.aim]
        for branch, spot in product([self.as_played, self._straight()], spots):
            yield from beside(branch, spot, self.goal.spot)

    def by_waiting(self, best: Trial, roomy: bool) -> Trial:
        """Wait until the deed works. With room to spare, those after it often need no wait."""
        near = self._in_reach(self.as_played)
        for start in [near, self._in_reach(self._straight())] if self.can_walk else [near]:
            for branch in self._waits(start):
                trial = finish(branch, self.stretch)
                if trial.missed or (trial.cost and not best.missed):
                    continue
                last = branch.steps[-1].entry if branch.steps else None
                if roomy and self.can_walk and isinstance(last, AdvanceTime):
                    if last.total_ticks > MINUTE and (more := -last.total_ticks % _ROUND_WAIT):
                        rounded = finish(branch.then(wait(more)), self.stretch)
                        trial = min(rounded, trial, key=_rank)
                return trial
        return best

    def _in_reach(self, branch: Branch) -> Branch:
        """The branch, walked on to where the deed is best awaited."""
        if not finish(branch, self.stretch).is_too_far and branch.spot.level == self.aim.level:
            return branch
        spots = sought(branch, self.stretch)
        close = (it for spot in spots or [self.aim] for it in beside(branch, spot, self.goal.spot))
        branches = chain([go(branch, self.goal.spot)], close)
        near = (it for it in branches if not finish(it, self.stretch).is_too_far)
        return next(near, None) or go(branch, self.goal.spot)

    def _waits(self, start: Branch) -> Iterator[Branch]:
        """Ever longer, following whoever is sought, and coming back after dozing off."""
        took = self.goal.tick - self.stretch.places[0].tick
        until, step = start.tick + DAY + took, max(_LOOK_EVERY, took // 100)
        branch, followed, followed_at = start, sought(start, self.stretch), start.tick
        yield branch
        for _ in range(_MOST_LOOKS):
            if branch.game.state.scene or branch.tick >= until:
                return
            branch = branch.then(wait(max(1, min(step, branch.game.world.quiet_ticks))))
            yield branch
            spots = sought(branch, self.stretch)
            if self.can_walk and (spots != followed or branch.tick >= followed_at + HOUR):
                followed, followed_at = spots, branch.tick
                for spot in spots:
                    yield from islice(beside(branch, spot, self.goal.spot), 1)
                if branch.spot != start.spot:
                    yield go(branch, start.spot)

    def _with_less_waiting(self, late: int) -> Iterator[Branch]:
        """The longest wait is cut by as much as the player is late, and then by more and more."""
        steps = self.stretch.steps
        waits = [(it.total_ticks, n) for n, (it, _) in enumerate(steps) if type(it) is AdvanceTime]
        ticks, at = max(waits, default=(0, 0))
        for left in (ticks - late, *(ticks * n // 8 for n in (7, 6, 4, 2))):
            if 0 < left < ticks:
                branch = self.start.then(*steps[:at], wait(left), *steps[at + 1 :])
                yield branch
                yield go(branch, self.goal.spot)

    def _straight(self) -> Branch:
        """A walk that the log already had keeps its line."""
        steps = self.stretch.steps
        last = _last_walk(steps)
        kept = (
            step
            for at, step in enumerate(steps)
            if not isinstance(step.entry, Travel) or (at == last and type(step.entry) is WalkTo)
        )
        return go(self.start.then(*kept), self.goal.spot)

    def _retraced(self) -> Branch:
        """By every tile that the player stopped at, for what the story saw on the way."""
        branch = self.start
        for step, place in zip(self.stretch.steps, self.stretch.places[1:], strict=True):
            branch = go(branch, place.spot) if type(step.entry) is Move else branch.then(step)
        return branch

    def _on_time(self, branch: Branch) -> Branch:
        early = self.goal.tick - branch.tick
        return branch.then(wait(min(early, 365 * DAY))) if early > 0 else branch


def _rank(trial: Trial) -> tuple[bool, bool, tuple[int, ...]]:
    faults = () if trial.missed else (trial.cost, trial.withdrawn, trial.tiles_off)
    return bool(trial.missed), trial.is_too_far, faults


def _last_walk(steps: tuple[Step, ...]) -> int | None:
    return max((at for at, step in enumerate(steps) if isinstance(step.entry, Walk)), default=None)
