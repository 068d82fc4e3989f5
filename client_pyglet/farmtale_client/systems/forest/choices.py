"""What the player can choose, and which choice each key, button and click means."""

from farmtale_client.control.bindings import DIRECTIONS, SLOTS, Action
from farmtale_client.framework.context import Context
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.forest.layout import DOORS, Layout
from farmtale_client.systems.forest.poses import place_of
from farmtale_core.api.data import Tile
from farmtale_core.forest import View, dressing
from farmtale_core.forest import commands as c

BAR = (
    c.Explore(),
    c.Lurk(),
    c.Ambush(),
    c.Reload(),
    c.Bandage(),
    c.Attack(),
    c.FallBack(),
    c.Leave(),
)
EXPLORE, LURK, _, RELOAD, BANDAGE, ATTACK, FALL_BACK, LEAVE = BAR


def bar_of(seen: View) -> tuple[c.Action, ...]:
    """One who packed nothing that shoots has no button for loading."""
    shoots = not seen.rules.packing or any(seen.gear[it].ammo for it in seen.bag)
    return BAR if shoots else tuple(it for it in BAR if it != RELOAD)


def use_of(seen: View, item: str) -> c.Action:
    if seen.gear[item].heals:
        return BANDAGE if item == dressing(seen) else c.Bandage(item)
    return RELOAD if any(it.ammo == item for it in seen.gear.values()) else c.Equip(item)


def step(seen: View, way: Tile) -> c.Action:
    """In a fight, making for the way that one came is falling back."""
    back = seen.came_from == (seen.room[0] + way[0], seen.room[1] + way[1])
    return FALL_BACK if seen.in_encounter and back else c.Go(*way)


class Choices:
    """One cursor runs along the bar and then down the bag."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.cursor = 0
        self._situation: tuple[Tile, bool] | None = None

    def item(self, seen: View) -> str | None:
        index = self.cursor - len(bar_of(seen))
        return list(seen.bag)[index] if 0 <= index < len(seen.bag) else None

    def chosen(self, seen: View) -> c.Action:
        item, bar = self.item(seen), bar_of(seen)
        return use_of(seen, item) if item else bar[self.cursor % len(bar)]

    def follow(self, seen: View) -> None:
        """A new room or company puts the cursor on the usual answer, so one button is enough."""
        situation = seen.room, seen.in_encounter
        if situation != self._situation or self.cursor >= len(bar_of(seen)) + len(seen.bag):
            self._situation = situation
            self.cursor = bar_of(seen).index(ATTACK if seen.in_encounter else EXPLORE)

    def point(self, seen: View) -> bool:
        """Whether the pointer is on a button or a slot, which then has the cursor."""
        layout, count = Layout(self._ctx.viewport), len(bar_of(seen))
        buttons = (layout.button(it, count) for it in range(count))
        rects = [*buttons, *map(layout.slot, range(len(seen.bag)))]
        for index, rect in enumerate(rects):
            if rect.holds(self._ctx.pointer):
                self.cursor = index
                return True
        return False

    def door_pointed_at(self) -> Tile | None:
        ctx = self._ctx
        doors = (way for way in DOORS if Layout(ctx.viewport).door(way).holds(ctx.pointer))
        return next(doors, None) if ctx.inputs.pointing else None

    def meant_by(self, action: Action, seen: View) -> c.Action | None:
        """Some presses only move the cursor."""
        pointing = self._ctx.inputs.pointing
        if action in DIRECTIONS:
            return step(seen, DIRECTIONS[action])
        if action in SLOTS[: len(bar_of(seen))]:
            self.cursor = SLOTS.index(action)
            return self.chosen(seen)
        match action:
            case Action.ACCEPT:
                return self.chosen(seen)
            case Action.USE if pointing:
                return self.chosen(seen) if self.point(seen) else self._clicked(seen)
            case Action.USE:
                return ATTACK if seen.others else LURK
            case Action.INTERACT | Action.PICK_UP:
                return EXPLORE
            case Action.CANCEL:
                return FALL_BACK
            case Action.EAT if not pointing:
                return next((c.Equip(it) for it in seen.bag if seen.gear[it].light), None)
            case Action.DROP | Action.EAT if action is Action.DROP or self.point(seen):
                item, all_of_it = self.item(seen), self._ctx.inputs.holds(Action.RUN)
                return c.Discard(item, seen.bag[item] if all_of_it else 1) if item else None
            case Action.BAG if seen.bag:
                self._move_to(0 if self.item(seen) else len(bar_of(seen)))
            case Action.PREVIOUS | Action.NEXT:
                onward = 1 if action is Action.NEXT else -1
                self._move_to((self.cursor + onward) % (len(bar_of(seen)) + len(seen.bag)))
        return None

    def _move_to(self, index: int) -> None:
        self.cursor = index
        self._ctx.sound.cue("move")

    def _clicked(self, seen: View) -> c.Action | None:
        for other in seen.others:
            x, y = Layout(self._ctx.viewport).spot(place_of(seen, other.seat))
            if Rect(x - 34, y - 52, 68, 58).holds(self._ctx.pointer):
                return ATTACK
        return step(seen, way) if (way := self.door_pointed_at()) else None
