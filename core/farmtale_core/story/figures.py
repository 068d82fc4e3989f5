"""Scenes that are staged in the world. A figure is only a look, and moves nobody."""

from collections.abc import Iterable

import attrs

from farmtale_core.pack import staging as s
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.steps import Step
from farmtale_core.rules.location import Location
from farmtale_core.rules.paths import Path, find_path
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile
from farmtale_core.schema.names import Facing
from farmtale_core.state.story import Figure, Scene
from farmtale_core.story.events import FigureChanged, Reacted


def stage_in_world(step: Step, scene: Scene, world: World) -> None:
    """A step for someone who has not been placed does nothing."""
    figures, tick = scene.figures, world.tick
    match step:
        case s.PlaceFigure(who, at, facing):
            for other in sorted(it for it, figure in figures.items() if figure.level != at.level):
                stage_in_world(s.Dismiss(other), scene, world)
            figures[who] = Figure(at.level, (at.x, at.y), facing)
            world.emit(FigureChanged(tick, who, figures[who]))
        case s.WalkFigure(who, to, wait) if who in figures and figures[who].level == to.level:
            figures[who] = Figure(to.level, (to.x, to.y), _facing(figures[who], to))
            world.emit(FigureChanged(tick, who, figures[who], walks=True, waits=wait))
        case s.TurnFigure(who, facing) if who in figures:
            figures[who] = attrs.evolve(figures[who], facing=facing)
            world.emit(FigureChanged(tick, who, figures[who]))
        case s.React(who, reaction):
            world.emit(Reacted(tick, who, reaction))
        case s.Dismiss(who) if who in figures:
            del figures[who]
            world.emit(FigureChanged(tick, who))


def cast_of(pack: Pack, scene: Scene) -> set[str]:
    """Those who are seen only as figures: whoever the dialogues under way place at any point."""
    steps = (step for at in scene.thread.calls for step in pack.dialogues[at.dialogue].steps)
    placings = [it for it in steps if isinstance(it, s.PlaceFigure)]
    if any(it.alone for it in placings):
        return set(pack.speakers)
    return {*scene.figures, *(it.place for it in placings)}


def figure_path(location: Location, start: Tile, goal: Tile, others: Iterable[Tile]) -> Path:
    """Round what is solid and, if it can, round the others. With no way, it goes straight."""
    holds, stride = location.layout.holds, location.stride
    for avoided in (others, ()) if holds(*start) and holds(*goal) else ():
        solid = bytearray(location.solid_uncovered)
        for x, y in (it for it in avoided if holds(*it)):
            solid[y * stride + x] = 1
        solid[goal[1] * stride + goal[0]] = 0  # a script may send someone to a bed or a bench
        if path := find_path(bytes(solid), stride, start, (goal,), False):
            return path
    return start, goal


def _facing(figure: Figure, to: Spot) -> Facing:
    dx, dy = to.x - figure.tile[0], to.y - figure.tile[1]
    if abs(dx) > abs(dy):
        return Facing.RIGHT if dx > 0 else Facing.LEFT
    return Facing.DOWN if dy > 0 else Facing.UP if dy else figure.facing
