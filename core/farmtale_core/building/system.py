"""Building, as the kernel sees it."""

from collections.abc import Iterable, Iterator
from typing import Any

from farmtale_core.building import buildings, events, scripting
from farmtale_core.building.commands import BUILD, Build, BuildReason, Relocate, spawn_furniture
from farmtale_core.building.furniture import Furniture, FurnitureMark, Passable, Sleep
from farmtale_core.building.tables import Furnishing, SpawnFurniture, check_furniture
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Exit
from farmtale_core.pack.validation import all_standing, all_steps
from farmtale_core.rules.event import events_in
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.system import System, Terms
from farmtale_core.rules.world import World
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.state import State


class BuildingHooks(Hooks):
    __slots__ = ()

    def exits(self, pack: Pack, state: State) -> Iterable[tuple[str, str, Exit]]:
        return buildings.exits(pack, state)

    def kept_clear(self, world: World, level: str) -> Iterable[Tile]:
        return buildings.thresholds(world.pack, level)


def _check_pack(pack: Pack) -> Iterator[Problem]:
    yield from buildings.check_pack(pack)
    for path, it in all_standing(pack):
        if mark := it.parts.get(FurnitureMark):
            yield from check_furniture(pack, mark.furniture, (*path, "furniture"))
            if mark.furniture in buildings.insides_of(pack):
                yield Problem("only the player or `spawn_furniture` can put up a building", path)
    for path, step in all_steps(pack):
        if isinstance(step, SpawnFurniture):
            yield from check_furniture(pack, step.spawn_furniture, (*path, "spawn_furniture"))
    kinds = [kind for kind in pack.placed_kinds if issubclass(kind, Furniture)]
    for item in pack.items:
        claims = [kind for kind in kinds if kind(item).suits(pack)]
        if rivals := [kind for kind in claims if not issubclass(claims[-1], kind)]:
            names = " and a ".join(kind.__name__.lower() for kind in (rivals[0], claims[-1]))
            yield Problem(f"cannot be both a {names}", ("items", item))


def _summarise(world: World) -> dict[str, Any]:
    placed = sorted(world.here.land.placed.items(), key=lambda it: it[0][::-1])
    built = [(tile, it) for tile, it in placed if isinstance(it, Furniture) and not it.fixed]
    return {"built": [{"x": x, "y": y, "item": it.item} for (x, y), it in built]}


SYSTEM = System(
    "building",
    parts=(Furnishing, FurnitureMark),
    placed=(Furniture, Passable, buildings.Building),
    commands=(Build, Relocate, Sleep),
    offers=scripting.OFFERS,
    events=events_in(events),
    steps={SpawnFurniture: spawn_furniture},
    terms=Terms(
        actions={BUILD: None}, reaches={"bed": None}, causes=(BUILD,), reasons=tuple(BuildReason)
    ),
    hooks=BuildingHooks(),
    check_pack=_check_pack,
    summarise=_summarise,
    achievements=_summarise,
)
