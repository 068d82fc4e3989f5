"""Animals in the CLI."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from farmtale_core import Command, Game, Pack
from farmtale_core.animals import herd_in, husbandry, species_of, whereabouts
from farmtale_core.api.data import KeyPath, Tile
from farmtale_core.api.game import World
from farmtale_core.api.packs import Spot
from farmtale_core.commands import Give, Pet, Release, Teleport
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.random_play import go_to


def _marks(world: World) -> dict[Tile, str]:
    found = (whereabouts(world, name) for name in herd_in(world.state))
    return {it.tile: "a" for it in found if it.level == world.player.level}


def _target_spots(world: World, event: Mapping[str, Any]) -> list[Spot]:
    if (name := event.get("animal", "")) not in herd_in(world.state):
        return []
    where = whereabouts(world, name)
    return [Spot(where.level, *where.tile)]


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Pet an animal, or else stock a home."""
    world, herd = game.world, sorted(herd_in(game.state))
    if herd and pick.random() < 0.6:
        at = whereabouts(world, name := pick.choice(herd))
        yield go_to(game, Spot(at.level, *at.tile))
        yield Pet(name)
    elif game.state.debug and (kinds := list(species_of(game.pack).values())):
        species = pick.choice(kinds)
        yield Give(species.item)
        yield Teleport(species.home, *world.location(species.home).nearest_open(3, 3))
        yield Release(species.item)


def _faults(world: World) -> Iterator[str]:
    for name, animal in herd_in(world.state).items():
        at = whereabouts(world, name)
        if not world.location(at.level).is_open(*at.tile):
            yield f"{name} is inside something solid at {at.level} {at.tile}"
        if animal.fondness > husbandry(world.pack).most_fondness:
            yield f"{name} is fonder than an animal can be"


def _summary_rows(summary: Mapping[str, Any]) -> dict[str, str]:
    return {"animals": ", ".join(summary["animals"]) or "none"} if "animals" in summary else {}


def _why_absent(path: str, herd: Mapping[str, Any]) -> str | None:
    return f"the animals are: {', '.join(herd) or 'none'}" if path == "animals" else None


def _texts(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    return ((("animals", name), f"animal-{name}") for name in species_of(pack))


def _sprites(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    for name in species_of(pack):
        for facing in ("down", "up", "left", "right"):
            yield from (
                (("animals", name), f"animal.{name}.{it}.{facing}") for it in ("idle", "walk")
            )


ADAPTER = Adapter(
    target_spots=_target_spots,
    legend=("a animal",),
    map_marks=_marks,
    weights={"rehome": 1, "rename": 2},
    likely={
        "animal": lambda world: sorted(herd_in(world.state)) or ["nobody"],
        "name": lambda _: ["", "Biscuit", " 阿花 ", "<b>=1"],
    },
    random_play=_random_play,
    slow_faults=_faults,
    summary_rows=_summary_rows,
    why_absent=_why_absent,
    texts=_texts,
    sprites=_sprites,
    sheet_tables=("animals", "herd"),
)
