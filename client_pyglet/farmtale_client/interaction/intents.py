"""Which command a press stands for. Whether it is allowed is for `Game.check` to say."""

from collections.abc import Iterator
from typing import Any

import attrs

from farmtale_client.framework.grip import Grip
from farmtale_client.framework.system import ClientSystems
from farmtale_core import Command, Game, Reason
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Placed, Stack, World, offer_to, use_of


def held_stack(world: World) -> Stack | None:
    return world.player.slots.get(world.player.chosen_slot)


def tile_of(it: object) -> Tile | None:
    """Of a command or an event that has an `x` and a `y`."""
    x, y = getattr(it, "x", None), getattr(it, "y", None)
    return None if x is None or y is None else (x, y)


def site_of(it: object) -> Tile | None:
    """The same or, for one that moves something, where to."""
    x, y = getattr(it, "to_x", None), getattr(it, "to_y", None)
    return tile_of(it) if x is None or y is None else (x, y)


def site_for(world: World, thing: Placed, aim: Tile) -> Tile:
    """A large piece lies right of and below the aim, unless the player is in the way there."""
    (x, y), here = aim, world.player.tile
    if here not in thing.tiles(world.pack, x, y):
        return aim
    width, height = thing.size(world.pack)
    return x - (width - 1) * (x < here[0]), y - (height - 1) * (y < here[1])


def held_use(systems: ClientSystems, world: World, aim: Tile, grip: Grip) -> Command | None:
    """What the use button asks for: a new site for what is being moved, or the held item's use."""
    if grip.moving and (thing := world.here.thing_at(*grip.moving)):
        return c.Relocate(*grip.moving, *site_for(world, thing, aim))
    use = (stack := held_stack(world)) and _use_of_item(systems, world, aim, stack)
    if use and grip.careful and systems.advise(world, use).area:
        changes: dict[str, Any] = {"single": True}
        return attrs.evolve(use, **changes)
    return use or None


def eating(stack: Stack) -> c.Eat:
    return c.Eat(stack.item, stack.goods.quality or None)


def _use_of_item(systems: ClientSystems, world: World, aim: Tile, stack: Stack) -> Command | None:
    """A tool's is the command that its `use` names, if that asks only for a tile and the item."""
    if kind := world.systems.commands.get(world.pack.items[stack.item].use or ""):
        known: dict[str, Any] = {"x": aim[0], "y": aim[1], "item": stack.item}
        needed = [it.name for it in attrs.fields(kind) if it.default is attrs.NOTHING]
        if known.keys() >= set(needed):
            return kind(**{name: known[name] for name in needed})
    offer = offer_to(world, *aim, stack)
    return offer or systems.first(lambda it: it.use_of_item(world, stack.item, aim))


def reach_of(world: World, use: Command) -> int:
    """That of the work which has the command's name, or else the most that it could be."""
    if work := world.stats.work.get(use.cmd):
        return work.reach
    return max(world.pack.reach.values()) if tile_of(use) else 0


def tiles_within(world: World, reach: int) -> list[Tile]:
    x, y = world.player.tile
    span = range(-reach, reach + 1)
    return [(x + dx, y + dy) for dy in span for dx in span]


def is_worked(world: World, tile: Tile) -> bool:
    """Whether the player has worked the ground there, as for a plot."""
    return any(tile in it.tiles_in_use(world.here.land) for it in world.systems.hooks)


def door_meant(world: World, use: Command) -> Tile | None:
    """Scenery may have an unlocked door in it, which is gone through rather than looked at."""
    if not isinstance(use, c.Examine):
        return None
    doorways, looks = world.exits.doorways(world.here.name), world.here.layout.looks
    for tile in ((use.x, use.y), (use.x, use.y + 1)):  # a door is drawn taller than its tile
        if tile in doorways and looks.get(tile) == looks.get((use.x, use.y)):
            return tile if world.is_open(doorways[tile].door) else None
    return None


def interaction(
    systems: ClientSystems, game: Game, aim: Tile, grip: Grip
) -> tuple[Tile, Command] | None:
    """The character, thing or curiosity in reach that is pointed at, or else the nearest.

    A thing may be found though it would refuse, so that the player can learn why.
    """
    (x, y), (dx, dy) = game.world.player.tile, game.world.player.facing

    def rank(found: tuple[Tile, Command]) -> tuple[bool, float]:
        tile = found[0]
        return tile != aim, abs(tile[0] - x - dx / 4) + abs(tile[1] - y - dy / 4)

    if grip.moving:
        return None
    found = list(_within_reach(systems, game, aim))
    if grip.one_button:
        # A curiosity must be faced, and gives way to anything near that a system has a use for.
        uses = list(systems.every(lambda it: it.uses_near(game.world)))
        faced = () if uses else (aim, *_tiles_faced(game.world))
        found = [
            it for it in found if not isinstance(it[1], c.Examine) or it in uses or it[0] in faced
        ]
    if grip.one_button and (chore := _chore(systems, game, aim, grip)):
        found.append((aim, chore))
    other = systems.first(lambda it: it.instead_of_pick_up(game.world))
    if grip.one_button and other and not game.check(other[1]):
        # A bed comes before any curiosity but the one that is aimed at.
        found = [it for it in found if it[0] == aim or not isinstance(it[1], c.Examine)]
        found = [*found, other] if other[0] == aim or not found else found
    aimed = [it.use for it in systems.characters(game.world) if it.tile == aim]
    if grip.one_button and any(game.check(it) is not Reason.OUT_OF_REACH for it in aimed):
        # Though they refuse, nothing else is meant but the same for a neighbour, as in a herd.
        found = [it for it in found if it[0] == aim or it[1].cmd == aimed[0].cmd]
    if grip.one_button and _is_workplace(systems, game.world, aim):
        # Though it has no use just now, nothing else is meant but a person or another workplace.
        found = [
            it for it in found if not tile_of(it[1]) or _is_workplace(systems, game.world, it[0])
        ]
    return min(found, key=rank, default=None)


def last_resort(systems: ClientSystems, game: Game, aim: Tile, grip: Grip) -> Command | None:
    """What the interact button asks for when nothing has a use, if only to learn why not.

    It eats only well away from any work, or one press too many would eat the next ingredient.
    """
    world = game.world
    if not grip.one_button:
        return None
    if aimed := next((it.use for it in systems.characters(world) if it.tile == aim), None):
        return aimed
    if not (stack := held_stack(world)):
        return None
    if not world.pack.items[stack.item].use and (use := held_use(systems, world, aim, grip)):
        has_target = not tile_of(use) or world.here.thing_at(*aim) or is_worked(world, aim)
        return use if has_target and not isinstance(use, c.Build) else None
    near, built = tiles_within(world, 2), world.here.land.placed
    if any(is_worked(world, it) or world.here.anchor_of(*it) in built for it in near):
        return None
    alone = all(it.tile not in near for it in systems.characters(world))
    return eating(stack) if alone and not game.check(eating(stack)) else None


def _is_workplace(systems: ClientSystems, world: World, tile: Tile) -> bool:
    """Within reach."""
    thing = world.reaches(*tile, max(world.pack.reach.values())) and world.here.thing_at(*tile)
    return any(it.is_workplace(thing) for it in systems.all) if thing else False


def _tiles_faced(world: World) -> list[Tile]:
    """The player's own, the one ahead and, if something stands on that, the one behind it."""
    (x, y), (dx, dy) = world.player.tile, world.player.facing
    return [(x + dx * n, y + dy * n) for n in range(2 if world.here.is_open(x + dx, y + dy) else 3)]


def _chore(systems: ClientSystems, game: Game, aim: Tile, grip: Grip) -> Command | None:
    """Harvesting, or the held item's use. Tools and building stay with the use button."""
    world, stack = game.world, held_stack(game.world)
    if use := systems.first(lambda it: it.use_of_ground(world, aim)):
        return None if game.check(use) is Reason.OUT_OF_REACH else use
    if not stack or world.pack.items[stack.item].use:
        return None
    use = held_use(systems, world, aim, grip)
    return None if not use or isinstance(use, c.Build) or game.check(use) else use


def _within_reach(systems: ClientSystems, game: Game, aim: Tile) -> Iterator[tuple[Tile, Command]]:
    world, can_talk, stack = game.world, False, held_stack(game.world)
    near = tiles_within(world, max(world.pack.reach.values()))
    for it in systems.characters(world):
        if it.tile in near and not game.check(it.use):
            can_talk = True
            yield it.tile, it.use
    yield from systems.every(lambda it: it.uses_near(world))
    on_pick_up = systems.first(lambda it: it.instead_of_pick_up(world))
    for tile in near:
        # Goods are handed only to what is aimed at, so that none are shipped in passing.
        offer = offer_to(world, *tile, stack) if stack and tile == aim else None
        if (use := offer or use_of(world, *tile)) and not (on_pick_up and use == on_pick_up[1]):
            if game.check(use) is not Reason.OUT_OF_REACH:
                yield tile, use
        # People come before scenery, or whoever faces a counter could not speak across it.
        elif tile in world.here.layout.looks and not can_talk:
            if not game.check(look := c.Examine(*tile)):
                yield tile, look


def offer_with(systems: ClientSystems, world: World, use: Command) -> Command | None:
    stack = held_stack(world)
    return systems.first(lambda it: it.offer_with(world, use, stack.goods)) if stack else None


def pick_up(
    systems: ClientSystems, game: Game, found: tuple[Tile, Command] | None
) -> tuple[Tile | None, Command]:
    """Picking up comes first, so that nobody loses a day in bed by reaching for a carrot.

    `found` is the `interaction`. An offer to it is given though refused, but then with no tile.
    """
    if game.check(c.PickUp()) is Reason.BAD_TARGET:
        offer = offer_with(systems, game.world, found[1]) if found else None
        if found and offer and not game.check(offer):
            return found[0], offer
        other = systems.first(lambda it: it.instead_of_pick_up(game.world))
        if other and not game.check(other[1]):
            return other
        if offer:
            return None, offer
    return None, c.PickUp()
