"""Which command a press stands for. Whether it is allowed is for `Game.check` to say."""

from math import dist

from farmtale_client.company import people_here
from farmtale_core import Command, Game, Pack, Reason
from farmtale_core import commands as c
from farmtale_core.farming.soil import is_ripe, is_wet
from farmtale_core.farming.state import plots_in
from farmtale_core.pack.things import ItemKind, ToolUse
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.goods import Stack

TileWork = c.Hoe | c.Water | c.Chop | c.Sow | c.Build


def held_stack(world: World) -> Stack | None:
    return world.player.slots.get(world.player.chosen_slot)


def use_of(pack: Pack, item: str, tile: Tile) -> Command | None:
    match pack.items[item].use, pack.items[item].kind:
        case ToolUse.HOE, _:
            return c.Hoe(*tile)
        case ToolUse.WATER, _:
            return c.Water(*tile)
        case ToolUse.CHOP, _:
            return c.Chop(*tile)
        case ToolUse.SWING, _:
            return c.Swing()
        case _, ItemKind.SEED:
            return c.Sow(*tile, item)
        case _, ItemKind.FURNITURE:
            return c.Build(*tile, item)
    return None


def tiles_within(world: World, reach: int) -> list[Tile]:
    x, y = world.player.tile
    span = range(-reach, reach + 1)
    return [(x + dx, y + dy) for dy in span for dx in span]


def interaction(game: Game, aim: Tile | None) -> tuple[Tile, Command] | None:
    """The person, chest or curiosity in reach that is pointed at, or else the nearest.

    People come before scenery, or whoever faces a counter could not speak across it.
    """
    world, reach = game.world, game.pack.reach
    found: list[tuple[Tile, Command]] = []
    near = tiles_within(world, max(reach.chest, reach.talk))
    for name, where in people_here(world):
        if where.tile in near:
            found.append((where.tile, c.Talk(name)))
    in_company = any(not game.check(talk) for _, talk in found)
    for tile in near:
        if (item := world.here.furniture_at(*tile)) and game.pack.items[item].slots:
            found.append((tile, c.OpenChest(*tile)))
        elif tile in world.here.layout.looks and not in_company:
            found.append((tile, c.Examine(*tile)))
    (x, y), (dx, dy) = world.player.tile, world.player.facing
    ahead = x + dx / 4, y + dy / 4
    found.sort(key=lambda it: (it[0] != aim, abs(it[0][0] - ahead[0]) + abs(it[0][1] - ahead[1])))
    return next((it for it in found if not game.check(it[1])), None)


def pick_up_or_sleep(game: Game) -> Command:
    """Picking up comes first, so that nobody loses a day by reaching for a carrot."""
    if game.check(c.PickUp()) is Reason.BAD_TARGET and not game.check(c.Sleep()):
        return c.Sleep()
    return c.PickUp()


def uproots(world: World, command: Command) -> bool:
    """Whether it would destroy a crop that is still growing."""
    plot = (
        plots_in(world.here.land).get((command.x, command.y))
        if isinstance(command, c.Hoe)
        else None
    )
    return bool(plot and plot.crop and not is_ripe(world.pack, plot))


def is_worth_doing(world: World, work: TileWork) -> bool:
    """Watering wet soil and uprooting are allowed, but are neither invited nor repeated."""
    if isinstance(work, c.Water) and (plot := plots_in(world.here.land).get((work.x, work.y))):
        return not is_wet(world, plot)
    return not uproots(world, work)


def nearest_bed(world: World) -> Tile | None:
    near = (
        (it, world.here.furniture_at(*it)) for it in tiles_within(world, world.pack.reach["bed"])
    )
    beds = [tile for tile, item in near if item and world.pack.items[item].bed]
    return min(beds, key=lambda tile: dist(tile, world.player.tile), default=None)
