"""Which key hints to show in play: beside what can be used from here, and in the corner."""

from collections.abc import Iterator
from functools import partial

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import Character
from farmtale_client.hud.hints import (
    HEIGHT,
    Hint,
    draw_hint,
    draw_hint_column,
    for_touch,
    hint_width,
)
from farmtale_client.hud.hotbar import hotbar_room
from farmtale_client.hud.in_hand import uses_in_hand, verb_of
from farmtale_client.hud.lessons import LESSON_TICKS, Lessons
from farmtale_client.hud.spots import around, beside
from farmtale_client.hud.touch_hints import draw_touch_corner
from farmtale_client.interaction import intents
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas, Kept
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.text_boxes import line_height
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.world.camera import Camera
from farmtale_client.world.figures import FIGURE
from farmtale_client.world.tiles import feet_at, foot_of
from farmtale_core import Event, Game
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.api.tools import Entry

CLEARED_ROWS = 1
"""How many worked rows a label steps over. Any farther, and it would seem to be another's."""
STALE_TICKS = 6
"""People walk and breath comes back with no event, so the hints are chosen anew this often."""
DROP_GAP = 10
"""From the hotbar, so that a finger which misses the last slot drops nothing."""
_MENUS: tuple[Hint, ...] = ((Action.PAUSE, "menu"), (Action.MAP, "map"), (Action.BAG, "bag"))


class Prompts:
    def __init__(self, ctx: Context, camera: Camera, lessons: Lessons) -> None:
        self._ctx, self._camera, self._lessons = ctx, camera, lessons
        self._near: list[tuple[Tile, Hint]] = []
        self._underfoot: str | None = None
        self._in_hand: list[Hint] = []
        self._column = Kept[Rect]()
        self._asked: object = None
        self._labelled: list[tuple[Tile, str]] = []
        self.signs: dict[Rect, Tile] = {}
        """Where signs and people's labels were last drawn, and the tile of what each names."""
        self.lesson_note: Rect | None = None
        """Where a finger can dismiss the lesson."""

    def note(self, entry: Entry, events: list[Event]) -> None:
        if events or not isinstance(entry, c.Move | c.AdvanceTime):
            self._asked = None
        self._lessons.note(entry)

    def draw(
        self, canvas: Canvas, game: Game, aim: Tile, present: list[Character], taken: list[Rect]
    ) -> None:
        """`taken` is where the rest of the HUD lies."""
        ctx, player = self._ctx, game.world.player
        # While the player is busy, `check` may fork the game; the last answers will do.
        beat, grip = game.world.tick // STALE_TICKS, (ctx.grip.moving, ctx.grip.careful)
        question = game, ctx.words, beat, aim, player.tile, player.facing, grip
        if self._asked != question:
            self._asked = question
            if player.busy_until_tick <= game.world.tick:
                self._look_around(game, aim)
            self._labelled = list(ctx.systems.every(lambda it: it.signs(ctx.words, game.world)))
        y, taken = ctx.viewport.layout.bottom - 3, [*taken, self._figure(foot_of(*player.tile))]
        self.lesson_note = None
        if ctx.inputs.touching:
            taken += self._draw_buttons(canvas, game)
        else:
            hints, inputs = self._corner(), ctx.inputs
            hints += filter(None, [self._lessons.present])
            shown = question, hints, y, inputs.naming, inputs.pointing
            column = canvas.draw_cached(
                self._column, shown, partial(draw_hint_column, canvas, ctx, hints, 4, y)
            )
            taken.append(column)
            y = column.y
        spots: dict[Tile, Rect] = {}
        for tile, hint in () if ctx.inputs.touching else self._near:
            size = hint_width(canvas, ctx, hint), HEIGHT
            room = spots.get(tile) or self._thing(game.world, tile, present)
            if spot := beside(room, size, ctx.viewport.layout, taken):
                spots[tile] = around(room, spot)
            else:
                y -= HEIGHT + 1
                spot = Rect(4, y, *size)
            draw_hint(canvas, ctx, hint, spot.x, spot.y)
            taken.append(spot)
        self.signs = {}
        for label, room, named in self._labels(game.world, aim, present, spots):
            if (spot := self._draw_label(canvas, label, room, taken)) and named:
                self.signs[spot] = named

    def _draw_buttons(self, canvas: Canvas, game: Game) -> list[Rect]:
        """At the edge, where none is in the way of a tap on the land. Drop keeps apart."""
        ctx, world = self._ctx, game.world
        hints = [it for it in self._corner() if it not in _MENUS]
        hints += [hint for _, hint in self._near]
        offered = {it.label: it for it in for_touch(ctx, hints, in_world=True)}.values()
        column = sorted(offered, key=lambda it: not it.action)
        if lesson := self._lessons.present:
            column += (it._replace(label=f"{it.label}  ×") for it in for_touch(ctx, [lesson]))
        rooms = draw_touch_corner(canvas, ctx, for_touch(ctx, _MENUS), column)
        self.lesson_note = rooms[-1] if lesson else None
        if (held := intents.held_stack(world)) and not world.pack.items[held.item].use:
            bar = hotbar_room(ctx, world)
            draw_hint(canvas, ctx, (Action.DROP, "drop"), bar.right + DROP_GAP, bar.y + 5)
        return rooms

    def _labels(
        self, world: World, aim: Tile, present: list[Character], spots: dict[Tile, Rect]
    ) -> Iterator[tuple[str, Rect, Tile | None]]:
        """Each with the room of what it names, which `spots` has for what has a hint beside it.

        One that a finger may tap comes with the tile that is meant.
        """
        systems, words = self._ctx.systems, self._ctx.words
        hinted = [tile for tile, _ in self._near]
        if self._ctx.inputs.direction == (0, 0) and not self._ctx.grip.moving:
            for tile in (aim, *hinted[-1:]):
                if label := self._label_of(world, tile):
                    yield label, spots.get(tile) or self._worked_rows(world, tile), None
                    break
        for tile, sign in self._labelled:
            below = tile[0], tile[1] + any(it.tile == (tile[0], tile[1] + 1) for it in present)
            yield sign, self._span(tile, below), tile  # clear of whoever stands before it
        for who in (it for it in present if not it.room):
            if who.tile not in hinted and self._camera.view.holds(feet := feet_at(who.x, who.y)):
                labels = (it.character_label(words, world, who.name) for it in systems.all)
                if label := next(filter(None, labels), None):
                    yield label, self._figure(feet), who.tile

    def _label_of(self, world: World, tile: Tile) -> str | None:
        return self._ctx.systems.first(lambda it: it.tile_label(self._ctx.words, world, tile))

    def _draw_label(
        self, canvas: Canvas, label: str, thing: Rect, taken: list[Rect]
    ) -> Rect | None:
        size = canvas.measure(label, SMALL) + 10, line_height(canvas) + 3
        if spot := beside(thing, size, self._ctx.viewport.layout, taken):
            canvas.box("ui.tag", spot, faded(PLAIN, 0.92))
            canvas.text(label, *spot.centre, SMALL, CREAM, CENTRE)
            taken.append(spot)
        return spot

    def _look_around(self, game: Game, aim: Tile) -> None:
        systems = self._ctx.systems
        found = intents.interaction(systems, game, aim, self._ctx.grip)
        tile, command = intents.pick_up(systems, game, found)
        self._near, self._underfoot = [], None
        self._in_hand = list(uses_in_hand(self._ctx, game, aim))
        if found and found[1] == command:
            pass  # one key is enough to name
        elif tile:
            self._near.append((tile, (Action.PICK_UP, verb_of(self._ctx, game.world, command))))
        elif not game.check(command):
            by_itself = self._ctx.settings.auto_pick_up and not game.check(c.PickUp(auto=True))
            self._underfoot = None if by_itself else command.cmd
        # Beside a bed, a curiosity would only draw the eye from it.
        if found and not (self._near and isinstance(found[1], c.Examine)):
            tile, use = found
            self._near.append((tile, (Action.INTERACT, verb_of(self._ctx, game.world, use))))
            if self._near[0][0] == tile:
                self._near.reverse()  # talking keeps its usual place, whatever is in hand

    def _thing(self, world: World, tile: Tile, present: list[Character]) -> Rect:
        """The room of whatever covers this tile."""
        for who in present:
            if who.room and who.tile == tile:
                return self._figure(feet_at(who.x, who.y), who.room)
        thing, anchor = world.here.thing_at(*tile), world.here.anchor_of(*tile)
        tiles = thing.tiles(world.pack, *anchor) if thing else [tile]
        return self._span(tiles[0], tiles[-1])

    def _span(self, top_left: Tile, bottom_right: Tile) -> Rect:
        first, last = self._figure(foot_of(*top_left)), self._figure(foot_of(*bottom_right))
        return first._replace(width=last.right - first.x, height=last.bottom - first.y)

    def _figure(self, feet: Point, room: Rect = FIGURE) -> Rect:
        """The room that something standing there may fill."""
        x, y = self._camera.to_layout(feet)
        unit = self._camera.zoom / self._ctx.viewport.scale
        left, top, width, height = (side * unit for side in room)
        return Rect(x + left, y + top, width, height)

    def _worked_rows(self, world: World, aim: Tile) -> Rect:
        """The room of the tile and of worked ones above and below it, which a label would hide."""
        x, top, bottom = *aim, aim[1]
        for _ in range(CLEARED_ROWS):
            top -= intents.is_worked(world, (x, top - 1))
            bottom += intents.is_worked(world, (x, bottom + 1))
        return self._span((x, top), (x, bottom))

    def _corner(self) -> list[Hint]:
        """From the bottom up."""
        hints = list(_MENUS if self._lessons.walked_ticks < LESSON_TICKS * 10 else _MENUS[-1:])
        hints += self._in_hand
        if self._underfoot:
            hints.append((Action.PICK_UP, self._underfoot))
        return hints
