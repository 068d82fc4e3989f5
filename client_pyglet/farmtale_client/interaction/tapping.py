"""What taps and drags on the world have asked for: walking there, and doing the obvious thing."""

from collections import deque

import attrs

from farmtale_client.control.bindings import DIRECTIONS
from farmtale_client.framework.drawing import Character
from farmtale_client.framework.grip import Grip
from farmtale_client.framework.system import ClientSystems
from farmtale_client.interaction import intents
from farmtale_client.interaction.obvious import SuggestedUse, is_in_vain, obvious_use, work_on
from farmtale_client.interaction.route import Route
from farmtale_client.interaction.strokes import needs_work, strokes_over
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Command, Game, Reason
from farmtale_core.api.data import Refusal, Tile
from farmtale_core.api.tools import posed

DOUBLE_TAP_TICKS = 24
MOST_CHASES = 8
"""How often the way is found again to someone who has walked on."""
_OF_ONE_TILE = Reason.BAD_TARGET, Reason.OUT_OF_REACH
"""Any other refusal, such as for want of energy, ends all the work."""


@attrs.define
class _Job:
    tile: Tile
    route: Route
    suggested: SuggestedUse | None = None
    chases_left: int = 0
    is_there: bool = False
    from_afar: bool = True
    """Otherwise it is done only at the route's end."""


class Tapping:
    """Ask for the `due` command and then the `heading`, in each tick that the player is free."""

    def __init__(self, systems: ClientSystems, playthrough: Playthrough, grip: Grip) -> None:
        self._systems, self._playthrough, self._grip = systems, playthrough, grip
        self.aim: Tile | None = None
        self.running = False
        self._job: _Job | None = None
        self._tapped: deque[Tile] = deque()
        """More work, which was tapped while some was under way."""
        self._dragged: deque[Tile] = deque()
        self._sort: tuple[object, ...] | None = None
        self._drag_end: Tile | None = None
        """Where to walk, should the drag turn out to hold no work."""
        self._site: Tile | None = None
        """The aim at which a tap has shown a piece, for a second tap to put it there."""
        self._struck: tuple[_Job, int] | None = None
        """The latest work, and the blows that its thing had taken before it."""
        self._tapped_tick = -DOUBLE_TAP_TICKS

    @property
    def tiles(self) -> list[Tile]:
        """Those that are yet to be reached."""
        return [*([self._job.tile] if self._job else []), *self._tapped, *self._dragged]

    @property
    def is_working_a_drag(self) -> bool:
        return bool(self._dragged)

    def stop(self) -> None:
        self._job = self._sort = self._drag_end = self._struck = None
        self._tapped.clear()
        self._dragged.clear()

    def leave_level(self) -> None:
        self.stop()
        self.aim = self._site = None

    def look_at(self, tile: Tile) -> None:
        if not (self._site and tile in self._footprint(self._site)):
            self.aim, self._site = tile, None

    def tap(self, tile: Tile, who: Character | None = None) -> None:
        world = self._playthrough.world
        is_at_work = bool(
            self._job and self._job.suggested and self._job.suggested.sort is not None
        )
        is_at_work |= world.player.busy_until_tick > world.tick
        is_double = self._count_tap()
        self.look_at(tile)
        if who and not self._grip.moving:
            job = _Job(who.tile, Route(world, who.tile), SuggestedUse(who.use), MOST_CHASES)
        else:
            job = self._placing() or self._job_at(tile, is_at_work and self._adjoins_work(tile))
        if is_at_work and job.suggested and job.suggested.sort is not None and not self._dragged:
            self._tapped += [] if tile in self.tiles else [tile]
            return
        self.stop()
        self._job, self.running = job, is_double

    def walk_to(self, tile: Tile, tapped: bool = False) -> None:
        """And do nothing there but go through any door."""
        self.stop()
        self._job = _Job(tile, Route(self._game.world, tile, enters=True))
        self.aim, self._site, self.running = None, None, tapped and self._count_tap()

    def drag(self, start: Tile, end: Tile) -> None:
        """A large piece is dragged to its site, and anything else over the land to be worked."""
        if self._grip.moving or self._footprint(start)[1:]:
            self._site = None
            self.tap(end)
        else:
            self.stop()
            self._dragged += rows_between(start, end)
            self._drag_end, self._site, self.running = end, None, False

    def due(self) -> Command | None:
        """A use is made from as far off as it is allowed."""
        job = self._job = self._job or self._next_job()
        if not (job and job.suggested and (job.from_afar or job.is_there)):
            return None
        if reason := self._game.check(job.suggested.command):
            return self._give_up(job, job.suggested.command, reason) if job.is_there else None
        self._job = None
        if job.suggested.sort is not None and is_in_vain(self._game, job.suggested.command):
            is_alone = not (self._tapped or self._drag_end or self._sort is not None)
            self._job = attrs.evolve(job, suggested=None) if is_alone else None
            return None
        if self._drag_end:
            self._sort, self._drag_end = job.suggested.sort, None
        self.aim, self._site = job.tile, None
        self._struck = (job, self._blows_on(job.tile)) if job.suggested.sort else None
        return job.suggested.command

    def heading(self) -> Tile | None:
        world, job = self._playthrough.world, self._job
        if not job or job.is_there:
            return None
        way = job.route.heading(world, self.running)
        job.is_there = not way
        if not (way or job.suggested):
            self._job, self.aim = None, None if self.aim == world.player.tile else self.aim
        return way

    def _count_tap(self) -> bool:
        """Whether it is the second of a double tap."""
        before, self._tapped_tick = self._tapped_tick, self._game.world.tick
        return self._tapped_tick - before < DOUBLE_TAP_TICKS

    def _give_up(self, job: _Job, refused: Command, reason: Refusal) -> Command | None:
        """Returns what to try all the same, so that the player learns why it cannot be done."""
        world, self._job = self._playthrough.world, None
        people = (it for it in self._systems.characters(world) if it.use == refused)
        if job.chases_left and (who := next(people, None)) and who.tile != job.tile:
            self._job = _Job(who.tile, Route(world, who.tile), job.suggested, job.chases_left - 1)
            return None
        if reason not in _OF_ONE_TILE:
            self.stop()
        return None if self._dragged else refused

    @property
    def _game(self) -> Game:
        return self._playthrough.game

    def _next_job(self) -> _Job | None:
        """One tile of a drag is looked at in each tick, so that a large one stalls no frame."""
        struck, self._struck = self._struck, None
        if struck and self._blows_on(struck[0].tile) > struck[1]:  # it is to be felled
            return struck[0]
        if self._tapped:
            return self._job_at(self._tapped.popleft(), digs=True)
        if not self._dragged:
            end, self._drag_end, self._sort = self._drag_end, None, None
            return _Job(end, Route(self._game.world, end, enters=True)) if end else None
        tile, world = self._dragged.popleft(), self._game.world
        work = work_on(self._systems, world, tile, self._grip)
        if not work or self._sort not in (None, work.sort):
            return None
        route, there = self._approach(tile)
        is_possible = there.check(work.command) not in _OF_ONE_TILE
        is_bare = not (intents.is_worked(world, tile) or world.here.thing_at(*tile))
        if is_bare and self._drag_end and not self._game.check(work.command):
            is_possible = not is_in_vain(self._game, work.command)
        return self._best_stroke(_Job(tile, route, work), work) if is_possible else None

    def _best_stroke(self, plain: _Job, work: SuggestedUse) -> _Job | None:
        """What a better tool covers depends on where the player stands."""
        systems, world = self._systems, self._game.world
        if self._grip.careful or not systems.advise(world, work.command).area:
            return plain
        if not needs_work(systems, world, work.command, plain.tile):
            return None
        for it in strokes_over(systems, self._game, work.command, plain.tile, set(self._dragged)):
            if (route := Route(world, it.stand)).path[-1] == it.stand:
                return _Job(it.aim, route, work._replace(command=it.command), from_afar=False)
        return plain

    def _blows_on(self, tile: Tile) -> int:
        here = self._game.world.here
        return here.land.hits.get(here.anchor_of(*tile), 0)

    def _job_at(self, tile: Tile, digs: bool) -> _Job:
        """Bare ground out of reach is only walked to, unless it `digs`."""
        world, (route, there) = self._game.world, self._approach(tile)
        suggested = obvious_use(self._systems, there, tile, self._grip)
        is_bare = world.here.is_open(*tile) and not world.here.thing_at(*tile)
        if suggested and suggested.sort and is_bare and not intents.is_worked(world, tile):
            suggested = (
                suggested if not (there if digs else self._game).check(suggested.command) else None
            )
        if suggested and not (
            there.check(suggested.command) and Route(world, tile, enters=True).has_door
        ):
            return _Job(tile, route, suggested)
        if self._footprint(tile) and world.here.is_open(*tile):
            self._site = tile
            return _Job(tile, route.short_of(tile))
        return _Job(tile, Route(world, tile, enters=True))

    def _adjoins_work(self, tile: Tile) -> bool:
        world, waiting = self._game.world, self.tiles
        beside = ((tile[0] + dx, tile[1] + dy) for dx, dy in DIRECTIONS.values())
        return any(it in waiting or intents.is_worked(world, it) for it in beside)

    def _placing(self) -> _Job | None:
        """The second tap on a piece, or the first for a thing that is being moved."""
        world, site = self._game.world, self._site
        if site and (use := intents.held_use(self._systems, world, site, self._grip)):
            if self._footprint(site):
                return _Job(site, Route(world, site).short_of(site), SuggestedUse(use))
        if self._grip.moving and self.aim:
            self._site = self.aim
            return _Job(self.aim, Route(world, self.aim).short_of(self.aim))
        return None

    def _approach(self, tile: Tile) -> tuple[Route, Game]:
        """The way to a tile, and the game as it would be from the last step before it."""
        game, route = self._game, Route(self._game.world, tile)
        stand = route.path[-2] if route.path[-1] == tile and route.path[1:] else route.path[-1]
        is_there = stand == game.world.player.tile
        return route, game if is_there else posed(game, game.world.here.name, stand)

    def _footprint(self, aim: Tile) -> list[Tile]:
        """Of the piece that would be put there, if one is in hand."""
        world = self._game.world
        use = intents.held_use(self._systems, world, aim, self._grip)
        piece, site = use and self._systems.advise(world, use).preview, intents.site_of(use)
        return list(piece.tiles(world.pack, *site)) if piece and site else []


def rows_between(start: Tile, end: Tile) -> list[Tile]:
    """The rectangle with these corners, along its longer side and back again."""
    xs, ys = (
        range(a, b + 1) if a <= b else range(a, b - 1, -1) for a, b in zip(start, end, strict=True)
    )
    if len(xs) >= len(ys):
        return [(x, y) for row, y in enumerate(ys) for x in (reversed(xs) if row % 2 else xs)]
    return [(x, y) for row, x in enumerate(xs) for y in (reversed(ys) if row % 2 else ys)]
