"""The island's farm late in a year: 400 plots, 200 machines and 40 animals, made by commands."""

from functools import cache
from itertools import cycle

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.api.game import carries
from farmtale_core.containers import Chest
from farmtale_core.farming import is_tillable, plots_in
from farmtale_core.playback.timeline import refusal

ROOMY = {"energy.max": 100_000, "inventory.bag": 60}
ROOMY |= {"recipes.charcoal.minutes": 1}  # for a benchmark to fill and empty over and over
MACHINES = {"jar": "cabbage", "press": "cherry", "mill": "wool", "cheese_vat": "milk", "hive": None}
SEEDS = ("strawberry_seed", "scallion_seed", "cabbage_seed", "tulip_seed")
WORKSHOP = {(x, y) for x in range(7, 14) for y in range(29, 33)}
"""Left free, for a benchmark to work in."""


@cache
def roomy_island():
    return load_pack("island", ROOMY)


def do(game, *commands):
    for command in commands:
        assert not (refused := refusal(game.apply(command))), (command, refused)
        while game.state.scene:
            game.apply(c.Skip())


def empty_farm():
    game = Game.new(roomy_island(), "farm", seed=1, debug=True)
    game.state.story.counters["mornings"] = 99
    game = Game.restore(game.pack, game.snapshot())
    while game.state.scene:
        game.apply(c.Skip())
    do(game, *(c.TurnPages(book, 10_000) for book in game.pack.tables["books"]))
    do(game, c.AdvanceTime(hours=18))  # the first dozing off has a line to be read
    return game


def late_farm(plots=400, machines=200, animals=40):
    """At noon, in the middle of the field, with two machines in five ready."""
    return _late_farm(plots, machines, animals).fork()


@cache
def _late_farm(plots, machines, animals):
    game = empty_farm()
    if animals:
        _stock(game, animals)
    free = [(x, y) for y in range(44) for x in range(56) if (x, y) not in WORKSHOP]
    farm = game.world.location("farm")
    free = [it for it in free if farm.is_open(*it)]
    free.sort(key=lambda it: max(abs(it[0] - 35), abs(it[1] - 22) * 1.3))
    _plant(game, [it for it in free if is_tillable(farm, *it)], plots)
    _build(game, [it for it in free if it not in plots_in(game.world.here.land)], machines)
    do(game, c.SetTime(12), c.Teleport("farm", *game.world.location("farm").nearest_open(35, 22)))
    return game


def _beside(game, x, y, command):
    """Do it from the first neighbouring tile that allows it, if any does."""
    for tile in ((x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)):
        if not refusal(game.apply(c.Teleport("farm", *tile))) and not game.check(command):
            do(game, command)
            return True
    return False


def _stock(game, animals):
    for home, x, y, kinds in (
        ("coop", 27, 13, ("hen", "duck")),
        ("barn", 40, 23, ("goat", "sheep")),
    ):
        for tile in [(x + dx, y + dy) for dx in range(5) for dy in range(3)]:
            if game.world.location("farm").thing_at(*tile):
                _beside(game, *tile, c.Hoe(*tile))
        do(game, c.Give(home))
        assert _beside(game, x, y - 1, c.Build(x, y, home))
        trough = next(iter(game.world.location(home).things(Chest)))
        do(game, c.Teleport(home, trough[0], trough[1] + 1), c.Give("hay", 396))
        do(game, c.Store(*trough, "hay", 396))
        for kind in (kinds * animals)[: animals // 2]:
            do(game, c.Give(kind), c.Release(kind))


def _plant(game, free, wanted):
    """One sprinkler to every 24 plots."""
    land, seeds = game.world.location("farm").land, cycle(SEEDS)
    for x, y in free:
        if len(plots_in(land)) == wanted:
            return
        if game.world.location("farm").thing_at(x, y):
            _beside(game, x, y, c.Hoe(x, y))
        if x % 5 == y % 5 == 0:
            do(game, c.Give("iron_sprinkler"))
            _beside(game, x, y, c.Build(x, y, "iron_sprinkler"))
        elif _beside(game, x, y, c.Hoe(x, y)):
            seed = next(seeds)
            do(game, c.Give(seed), c.Sow(x, y, seed), c.Water(x, y))
    raise AssertionError("the farm has no room for so many plots")


def _build(game, free, wanted):
    """In double rows, with lanes between."""
    kinds, built = cycle(MACHINES.items()), []
    for x, y in (it for it in free if it[1] % 3):
        if len(built) == wanted:
            break
        machine, filling = next(kinds)
        do(game, *([] if carries(game.world, machine) else [c.Give(machine)]))
        if _beside(game, x, y, c.Build(x, y, machine)):
            built.append((x, y))
            if filling:
                do(game, c.Give(filling), c.Fill(x, y, filling))
    assert len(built) == wanted, len(built)
    do(game, c.SetTime(20), c.AdvanceTime(hours=7))
