"""Animals, as the kernel sees them."""

from collections.abc import Iterator
from typing import Any

import attrs

from farmtale_core.animals import events, scripting
from farmtale_core.animals.care import (
    ANIMAL,
    FEED,
    AnimalReason,
    Pet,
    Rehome,
    Release,
    Rename,
    overnight,
)
from farmtale_core.animals.state import Herd, herd_in, homes_in_use
from farmtale_core.animals.tables import (
    AnimalTables,
    StopsAnimals,
    check_pack,
    husbandry,
    species_of,
)
from farmtale_core.pack.numbers import Work
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Amounts, Conversion, average, effort
from farmtale_core.rules.event import events_in
from farmtale_core.rules.quality import average_multiple
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import Overnight, System, Terms
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY, MINUTE


def _conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """One yield: from an animal left to itself, and from one that is fed and as fond as can be."""
    herd = husbandry(pack)
    best_care = herd.most_fondness * herd.fondness_percent + herd.petted_percent
    for name, it in species_of(pack).items():
        if not it.gives:
            continue
        unfed = Conversion(
            kind="keep_unfed",
            subject=name,
            livelihood="animals",
            takes=effort(stats, {"pet": 0 if it.lays else 1}),
            gives=Amounts(average(it.gives, stats)),
            machine=it.item,
            home=it.home,
            room=herd.room.get(it.home, 0),
            minutes=2 * it.days * DAY // MINUTE,
        )
        if it.eats:
            yield unfed
        for food in pack.items_matching[it.eats] if it.eats else ("",):
            yield attrs.evolve(
                unfed,
                kind="keep",
                takes=attrs.evolve(unfed.takes, goods={food: it.days} if food else {}),
                multiple=average_multiple(pack, stats, it.gives[0].item, best_care),
                minutes=it.days * DAY // MINUTE,
            )


def _summarise(world: World) -> dict[str, Any]:
    herd = sorted(herd_in(world.state).items())
    found = {name: {"fondness": it.fondness, "fed": it.fed, "ready": it.ready} for name, it in herd}
    return {"animals": found} if species_of(world.pack) else {}


SYSTEM = System(
    "animals",
    parts=(AnimalTables, StopsAnimals, Herd),
    commands=(Release, Pet, Rename, Rehome),
    offers=scripting.OFFERS,
    sight=scripting.Animals,
    events=events_in(events),
    terms=Terms(
        panels=("herd",),
        actions={"pet": Work(busy_ticks=30, reach=2)},
        causes=(ANIMAL, FEED),
        reasons=tuple(AnimalReason),
    ),
    overnight=Overnight(overnight, lambda pack: bool(species_of(pack)), homes_in_use),
    check_pack=check_pack,
    summarise=_summarise,
    achievements=_summarise,
    conversions=_conversions,
)
