"""Games in all sorts of state, and the slow, plain way to find what is allowed in one."""

from functools import cache
from itertools import islice, product
from random import Random

import attrs

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.animals import herd_in
from farmtale_core.api.data import Names, mark_of
from farmtale_core.api.game import totals
from farmtale_core.api.packs import per_pack
from farmtale_core.building import furnishing
from farmtale_core.containers import Chest
from farmtale_core.farming import plots_in
from farmtale_sim.bots.random_player import RandomPlayer
from farmtale_sim.gym.actions import Actions

actions_of = per_pack(Actions)
NOT_LISTED = {
    *("select", "lift", "place", "spread", "gather", "quick_move", "relocate", "rename"),
    *("sort", "store_matching"),
    *("move", "walk_to", "advance_time"),  # of these, a few forms are
}


@cache
def pack_called(name):
    return load_pack(name)


def states(game, seed, count, every):
    """Under the fuzzer's play, which reaches every command, mixed with play from the list."""
    pick = Random(seed)
    commands = RandomPlayer(seed).play(game)
    for _ in range(count):
        for command in islice(commands, every):
            game.apply(command)
        yield game
        game.apply(pick.choice(game.allowed()))


def new_game(pack, scenario, seed=0, debug=True):
    return Game.new(pack_called(pack), scenario, seed, debug)


def gist(game, command):
    """A command less its count, and with any tile of a thing standing for the whole of it."""
    required = [it.name for it in attrs.fields(type(command)) if it.default is attrs.NOTHING]
    values = {name: getattr(command, name) for name in required}
    if "x" in values and command.cmd not in ("hoe", "sow", "water", "fertilise", "examine"):
        values["x"], values["y"] = game.world.here.anchor_of(command.x, command.y)
    return command.cmd, *values.values()


def by_trial(game):
    """Every command that `check` passes, of all that can be made of nearby tiles and known ids."""
    world, (x, y) = game.world, game.state.player.tile
    tiles = list(product(range(x - 3, x + 4), range(y - 3, y + 4)))
    stored = (it.slots for it in world.here.things(Chest).values())
    at_hand = {item for slots in (world.player.slots, *stored) for item in totals(slots)}
    for kind in world.systems.commands.values():
        if kind.debug_only or kind.cmd in NOT_LISTED:
            continue
        fields = {it.name: it.type for it in attrs.fields(kind) if it.default is attrs.NOTHING}
        places = tiles if "x" in fields else [()]
        columns = [
            sorted(at_hand) if name == "item" and "x" in fields else _values(game, name, its_kind)
            for name, its_kind in fields.items()
            if name not in ("x", "y")
        ]
        for place, values in product(places, product(*columns)):
            if not game.check(command := kind(*place, *values)) and not _is_fancy(game, command):
                yield command


def _values(game, name, kind):
    if isinstance(mark := mark_of(kind), Names):
        return game.pack.ids(mark)
    return {"option": range(9), "animal": herd_in(game.state)}.get(name, (-1, 0, 1))


def _is_fancy(game, command):
    """Allowed, but documented as left out."""
    if isinstance(command, c.Build):
        size = furnishing(game.pack, command.item)
        return (size.width, size.height) != (1, 1)
    if isinstance(command, c.Water):
        return (command.x, command.y) not in plots_in(game.world.here.land)
    if isinstance(command, c.Rehome):
        pet = game.fork()
        pet.state.player.busy_until_tick = 0
        return pet.check(c.Pet(command.animal)) == "out_of_reach"
    return False


def check_the_list(game):
    """Returns the names of the commands that were listed."""
    digest, listed = game.digest(), game.allowed()
    game.observe()
    assert game.digest() == digest
    assert [(it, game.check(it)) for it in listed if game.check(it)] == []
    assert len(set(listed)) == len(listed)
    found = {gist(game, it) for it in listed}
    assert [it for it in by_trial(game) if gist(game, it) not in found] == []
    (x, y), (dx, dy) = game.state.player.tile, game.state.player.facing
    aimed = game.allowed((x + dx, y + dy))
    assert {gist(game, it) for it in aimed} <= found
    assert {it for it in listed if not hasattr(it, "x")} <= set(aimed)
    assert (c.Hoe(x + dx, y + dy) in aimed) == (c.Hoe(x + dx, y + dy) in listed)
    numbered = actions_of(game.pack).allowed(game).values()
    assert all(it in numbered or hasattr(it, "animal") for it in aimed)
    return {it.cmd for it in listed}
