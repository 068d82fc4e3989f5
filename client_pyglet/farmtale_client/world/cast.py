"""The figures of a scene that is staged in the world, and the dark between one level and another.

The dialogue gives it orders, and the view draws it.
"""

from functools import partial

from farmtale_client.framework.drawing import Character
from farmtale_client.paint.tween import Tween
from farmtale_client.paint.viewport import Point
from farmtale_client.world.staged_figure import StagedFigure
from farmtale_core import Timeline
from farmtale_core.api.data import Tile
from farmtale_core.api.events import FigureChanged, Reacted
from farmtale_core.api.game import Path, World
from farmtale_core.api.story import Scene, cast_of, figure_path
from farmtale_core.api.tools import posed

FADE_SECONDS = 0.35


class Cast:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.level: str | None = None
        """None while no scene is staged in the world."""
        self.cuts = 0
        """Goes up whenever the view should jump."""
        self.figures: dict[str, StagedFigure] = {}
        """With those who are still on their way out."""
        self.lead = ""
        """Whoever last acted or spoke, and so must be in view."""
        self._placed: set[str] = set()
        self._named: set[str] = set()
        self._awaited: StagedFigure | None = None
        self._dark, self._wants_dark = Tween(0), False
        self._posed: tuple[World, World] | None = None
        self.rest(timeline.game.state.scene)

    @property
    def world(self) -> World:
        """The one to draw: the game's own, or a copy that looks at the scene's level."""
        game = self._timeline.game
        if self.level in (None, game.world.here.name):
            return game.world
        assert self.level
        if not self._posed or self._posed[0] is not game.world:
            tile = next(iter(self.figures.values())).tile
            self._posed = game.world, posed(game, self.level, tile).world
        return self._posed[1]

    @property
    def darkness(self) -> float:
        return self._dark.value

    @property
    def waiting(self) -> bool:
        """For the end of a walk."""
        return bool(self._awaited and self._awaited.busy)

    @property
    def reacting(self) -> bool:
        return any(it.reacting for it in self.figures.values())

    @property
    def settled(self) -> bool:
        """A line may begin."""
        return not (self.waiting or self.reacting or self.darkness or self._dark.moving)

    @property
    def feet(self) -> list[Point]:
        """The lead's come first."""
        names = sorted(self.figures, key=lambda it: it != self.lead)
        return [self.figures[it].feet for it in names]

    def hides(self, real: Character) -> bool:
        """Those who have a part, and any bystander on a figure's spot."""
        return real.name in self._named or any(it.tile == real.tile for it in self.figures.values())

    def darken(self) -> bool:
        """Returns whether it is dark yet. The dark lifts once nothing asks for it."""
        self._wants_dark = True
        self._dark.head_for(1, FADE_SECONDS)
        return not self._dark.moving

    def fade_in(self) -> None:
        self._dark, self._wants_dark = Tween(1), False

    def ready_for(self, event: FigureChanged | Reacted) -> bool:
        """A change of level is made in the dark, and acting waits for the light."""
        it = self.figures.get(event.actor)
        if isinstance(event, Reacted):
            return not (self.darkness or (it and it.reacting))
        if event.figure and event.figure.level != self.level:
            return self.darken()
        if not event.figure and self._placed == {event.actor}:
            return not any(each.busy for each in self.figures.values()) and self.darken()
        return not (event.walks and self.darkness)

    def take(self, event: FigureChanged | Reacted) -> None:
        who, it = event.actor, self.figures.get(event.actor)
        self._wants_dark = False
        if isinstance(event, Reacted):
            if it:
                self.lead = who
                it.react(event.reaction)
            return
        if not event.figure:
            self._placed.discard(who)
            if not self._placed:
                self.clear()
            elif it:
                it.orders.append(event)
            return
        if event.figure.level != self.level:
            self._begin(event.figure.level)
            it = None
        self.lead = who
        self._placed.add(who)
        self._named.add(who)
        if it:
            it.orders.append(event)
            self._awaited = it if event.waits else self._awaited
        else:
            self.figures[who] = StagedFigure(who, event.figure, fades_in=self.darkness < 1)

    def clear(self) -> None:
        self._wants_dark = False
        if self.level:
            self._begin(None)

    def rest(self, scene: Scene | None) -> None:
        """Go straight to how the scene has them."""
        figures = scene.figures if scene else {}
        if (level := next((it.level for it in figures.values()), None)) != self.level:
            self._begin(level)
        self.figures = {who: StagedFigure(who, it, fades_in=False) for who, it in figures.items()}
        self._placed, self._awaited = set(figures), None
        self._named |= self._placed
        self._dark, self._wants_dark = Tween(0), False

    def update(self, seconds: float) -> None:
        self._dark.head_for(self._wants_dark, FADE_SECONDS)
        self._dark.update(seconds)
        for it in self.figures.values():
            it.update(seconds, partial(self._path, it))
        self.figures = {who: it for who, it in self.figures.items() if not it.gone}
        self._awaited = self._awaited if self.waiting else None

    def _begin(self, level: str | None) -> None:
        game = self._timeline.game
        self.level, self.cuts, self._posed = level, self.cuts + 1, None
        self.figures, self._placed, self._awaited = {}, set(), None
        self._named = cast_of(game.pack, game.state.scene) if level and game.state.scene else set()

    def _path(self, walker: StagedFigure, start: Tile, goal: Tile) -> Path:
        others = [it.tile for it in self.figures.values() if it is not walker]
        return figure_path(self.world.here, start, goal, others)
