"""The orchard, as the kernel sees it."""

from collections.abc import Iterator

from farmtale_core.farming.tables import soil_of
from farmtale_core.orchard import events, scripting
from farmtale_core.orchard.tables import OrchardTables, check_pack, fruit_trees_of
from farmtale_core.orchard.trees import FRUIT, FruitTree, OrchardReason, Pick, overnight
from farmtale_core.pack.numbers import Work
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.things import Yield
from farmtale_core.rules.conversions import Amounts, Conversion, average, effort
from farmtale_core.rules.event import events_in
from farmtale_core.rules.quality import average_multiple
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import Overnight, System, Terms
from farmtale_core.schema.kinds import DAY, MINUTE


def _conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """One fruit, from a tree that is picked only when it is full."""
    for name, tree in fruit_trees_of(pack).items():
        yield Conversion(
            kind="pick",
            subject=name,
            livelihood="crops",
            takes=effort(stats, {"pick": 1 / tree.holds}),
            gives=Amounts(average([Yield(tree.fruit)], stats)),
            multiple=average_multiple(pack, stats, tree.fruit),
            machine=tree.sapling,
            ready_after_minutes=tree.days * DAY // MINUTE,
            minutes=DAY // MINUTE,
            seasons=tree.seasons,
            all_year_in=soil_of(pack).all_year_in,
        )


SYSTEM = System(
    "orchard",
    parts=(OrchardTables,),
    placed=(FruitTree,),
    commands=(Pick,),
    offers=scripting.OFFERS,
    events=events_in(events),
    terms=Terms(
        actions={"pick": Work(busy_ticks=24, reach=1)},
        causes=(FRUIT,),
        reasons=tuple(OrchardReason),
    ),
    overnight=Overnight(
        overnight,
        lambda pack: bool(fruit_trees_of(pack)),
        lambda world: world.levels_with(FruitTree),
    ),
    check_pack=check_pack,
    conversions=_conversions,
)
