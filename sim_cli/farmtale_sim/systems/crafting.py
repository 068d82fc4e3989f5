"""Crafting in the CLI."""

from collections.abc import Iterator
from math import ceil
from random import Random

from farmtale_core import Command, Event, Game, Pack
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.commands import Craft, Give, GiveGold, OpenRecipes, Teleport
from farmtale_core.crafting import MAKING, Machine, Workplace, recipes_of
from farmtale_core.crafting.events import Crafted, MachineStarted
from farmtale_sim.systems.adapter import Adapter, Covered


def _machines(world: World) -> dict[Tile, str]:
    return {
        tile: "M" if machine.is_ready else "m"
        for anchor, machine in world.here.things(Machine).items()
        for tile in machine.tiles(world.pack, *anchor)
    }


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Make something by hand, with all that it takes given, where it is made."""
    made = game.world.systems.conversions(game.pack)
    jobs = [it for it in made if it.kind == MAKING and not it.minutes]
    if jobs and game.state.debug:
        job = pick.choice(pick.choice([[it for it in jobs if it.spots] or jobs, jobs]))
        yield from (Give(item, ceil(count)) for item, count in job.takes.goods.items())
        yield GiveGold(ceil(job.takes.gold))
        yield from (Teleport(it.level, it.x, it.y) for it in (job.spots or ())[:1])
        yield from (OpenRecipes(*it) for it in list(game.world.here.things(Workplace))[:1])
        yield Craft(job.subject)


def _unnamed(pack: Pack) -> list[str]:
    """The recipes that make no item to be named and drawn by."""
    return [name for name, it in recipes_of(pack).items() if not it.makes]


def _used(event: Event) -> str | None:
    return event.recipe if isinstance(event, Crafted | MachineStarted) else None


ADAPTER = Adapter(
    covered={"recipes": Covered(recipes_of, _used)},
    legend=("m machine", "M ready machine"),
    map_marks=_machines,
    weights={"fill": 20},
    random_play=_random_play,
    texts=lambda pack: ((("recipes", it), f"recipe-{it}") for it in _unnamed(pack)),
    sprites=lambda pack: ((("recipes", it), f"item.{it}") for it in _unnamed(pack)),
    sheet_tables=("recipes",),
)
