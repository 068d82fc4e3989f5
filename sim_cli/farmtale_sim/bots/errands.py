"""Small jobs that any bot can chain with `yield from`. Each leaves no dialogue open."""

from collections.abc import Sequence

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.api.data import HOUR
from farmtale_core.api.game import WALK_TICKS, doorsteps, stat
from farmtale_core.api.packs import Spot
from farmtale_core.people import distance_to, whereabouts
from farmtale_core.trade import keepers_of, shop_in_reach
from farmtale_sim.bots import survey
from farmtale_sim.bots.bot import Errand

_PATIENCE = 12
"""How often to try again when the story or a walking person gets in the way."""
_LONGEST_TALK = 200


def answer(game: Game, choices: Sequence[int] = ()) -> Errand:
    """Take these options in turn, and after them always the last, which is the way out."""
    planned = list(choices)
    for _ in range(_LONGEST_TALK):
        if not (scene := game.state.scene):
            return True
        last = len(scene.options) - 1
        yield (
            c.Choose(min(planned.pop(0), last) if planned else last) if scene.options else c.Skip()
        )
    return False


def send(game: Game, command: Command, choices: Sequence[int] = ()) -> Errand:
    """Send a command if it is allowed, and see any dialogue through."""
    if game.check(command):
        return False
    yield command
    return not game.state.scene or (yield from answer(game, choices))


def go_near(game: Game, spot: Spot, reach: int = 0) -> Errand:
    """Walk to within `reach` tiles of a spot, in any level."""
    for _ in range(_PATIENCE):
        here = survey.position(game)
        if not (stand := survey.standing_room(game, spot, reach)) or stand == here:
            return stand is not None
        level = None if stand.level == here.level else stand.level
        yield from send(game, c.WalkTo(stand.x, stand.y, level))
    return False


def meet(game: Game, person: str) -> Errand:
    """Get beside someone, waiting for them to stop if they are walking."""
    for _ in range(_PATIENCE * 5):
        if (near := distance_to(game.world, person)) is not None and near <= 1:
            return True
        if whereabouts(game.world, person).walking:
            yield from send(game, c.AdvanceTime(minutes=2))
        elif not (posts := survey.posts(game, person)) or not (
            yield from go_near(game, posts[0], 1)
        ):
            return False
    return False


def talk(game: Game, person: str, choices: Sequence[int] = ()) -> Errand:
    """Meet someone and talk to them."""
    met = yield from meet(game, person)
    return met and (yield from send(game, c.Talk(person), choices))


def examine(game: Game, spot: Spot, choices: Sequence[int] = ()) -> Errand:
    """Walk to a spot and examine it."""
    near = yield from go_near(game, spot, game.pack.reach["talk"])
    return near and (yield from send(game, c.Examine(spot.x, spot.y), choices))


def visit_shop(game: Game, item: str | None = None) -> Errand:
    """Go to the nearest shop, or the nearest that sells the item. If it opens later today, wait."""
    for shop, window in survey.shops_today(game, item):
        if (yield from reach_counter(game, shop, window.opens)):
            return True
    return False


def reach_counter(game: Game, shop: str, opens: int = 0) -> Errand:
    """Get to where that shop will trade, waiting there if it opens at a later second."""
    names = [name for name, its in keepers_of(game.pack).items() if its == shop]
    for keeper in (name for name in names if survey.posts(game, name)):
        if opens > game.state.second:
            yield from enter(game, survey.shop_level(game, shop))
            window = survey.shop_window(game, shop, opens, opens + 1)
            if window and window.closes - opens < HOUR:  # too short to waste on walking
                yield from wait_until(game, opens - HOUR // 4)
                yield from meet(game, keeper)
            yield from wait_until(game, opens)
        for _ in range(2):
            yield from meet(game, keeper)
            if shop_in_reach(game.world) != shop and (posts := survey.posts(game, keeper)):
                yield from go_near(game, posts[0])
            if shop_in_reach(game.world) != shop:
                yield from send(game, c.AdvanceTime(minutes=1))
            else:
                return True
    return False


def wait_until(game: Game, second: int) -> Errand:
    """Let time pass until that second of the calendar."""
    ticks = second - game.state.second
    return ticks <= 0 or (yield from send(game, c.AdvanceTime(ticks)))


def enter(game: Game, level: str) -> Errand:
    """Go to a level, by any way in."""
    world, pack = game.world, game.pack
    if game.state.player.level != level:
        ways = (
            way.to for name in survey.open_levels(game) for way in world.exits.of(name).values()
        )
        if spot := next((it for it in (*pack.docks.values(), *ways) if it.level == level), None):
            yield from go_near(game, Spot(level, spot.x, spot.y))
    return game.state.player.level == level


def sleep(game: Game, home: str | None = None) -> Errand:
    """Sleep in the nearest bed or, if there is one, in a bed within a walk of the level `home`."""
    near = survey.levels_on_foot(game, home) if home else []
    for bed in sorted(survey.beds(game), key=lambda it: it.level not in near):
        if (yield from go_near(game, bed, game.pack.reach["bed"])):
            return (yield from send(game, c.Sleep()))
    return False


def push_exit(game: Game, level: str, name: str) -> Errand:
    """Walk into an exit, locked or not."""
    ticks = stat(game.world, WALK_TICKS) + game.pack.movement.exit_ticks
    for (x, y), (to_x, to_y) in doorsteps(game.world, game.world.location(level), name).items():
        if (yield from go_near(game, Spot(level, x, y))):
            yield from send(game, c.WalkTo(x, y))
            yield from send(game, c.AdvanceTime(1))  # a fresh push, not the end of an earlier one
            return (yield from send(game, c.Move(to_x - x, to_y - y, ticks)))
    return False
