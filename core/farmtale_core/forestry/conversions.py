"""What felling each kind of tree or rock takes and gives."""

from collections.abc import Iterator
from math import inf

from farmtale_core.forestry.commands import BLOWS
from farmtale_core.forestry.tables import CHOP, SpawnTree, trees_of
from farmtale_core.forestry.trees import Tree
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.validation import all_steps
from farmtale_core.rules.conversions import Amounts, Conversion, average, effort
from farmtale_core.rules.stats import Stats
from farmtale_core.schema.kinds import DAY, MINUTE


def conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """One for all the levels' own trees of a kind, and one for each that a script plants."""
    standing: dict[str, list[Spot]] = {name: [] for name in trees_of(pack)}
    for spot, tree in pack.fixtures(Tree):
        standing[tree.kind].append(spot)
    for name, spots in standing.items():
        if spots:
            yield from felling(pack, stats, name, spots, None)
    for _, step in all_steps(pack):
        if isinstance(step, SpawnTree):
            yield from felling(pack, stats, step.spawn_tree, [step.at], step)


def felling(
    pack: Pack, stats: Stats, name: str, spots: list[Spot], step: SpawnTree | None
) -> Iterator[Conversion]:
    tree, tools = trees_of(pack)[name], trees_of(pack)[name].tool_items(pack)
    for use in sorted({pack.tool_uses[it] for it in tools} or {CHOP}):
        work, strokes = stats.work[use], -(-tree.stump_hits // stats.of(BLOWS[use]))
        yield Conversion(
            kind=use,
            subject=name,
            takes=effort(stats, {use: strokes}),
            gives=Amounts(average((*tree.fall_drops, *tree.stump_drops), stats)),
            defeats=(tree.foe,) if tree.foe else (),
            tools=(tuple(it for it in tools if pack.tool_uses[it] == use),),
            land="tree",
            minutes=tree.regrow_days * DAY // MINUTE if tree.regrow_days and not step else inf,
            spots=tuple(spots),
            reach=work.reach,
            after_step=step,
        )
