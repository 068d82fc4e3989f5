"""Forestry, as the kernel sees it."""

from collections.abc import Iterator
from math import inf

from farmtale_core.forestry import events
from farmtale_core.forestry.commands import CHOP, Chop, Swing
from farmtale_core.forestry.tables import SpawnTree, TreeTables, check_pack, trees_of
from farmtale_core.forestry.trees import Regrowth, Tree, TreeMark, regrow, regrows, spawn_tree
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.validation import all_steps
from farmtale_core.rules.conversions import Amounts, Conversion, average
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.system import Overnight, System, Terms
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import DAY, MINUTE, Tile
from farmtale_core.state.state import State


def _never_a_tree(pack: Pack, state: State) -> list[tuple[str, Tile]]:
    """Where one is due to grow back though the level has none."""
    return [
        (level, tile)
        for level, land in state.levels.items()
        for tile in land.parts[Regrowth].regrow_on_day
        if not isinstance(pack.layout(level).fixtures.get(tile), Tree)
    ]


def _check_state(pack: Pack, state: State) -> Iterator[Problem]:
    for level, (x, y) in _never_a_tree(pack, state):
        yield Problem("never had a tree", ("levels", level, "regrow_on_day", f"{x},{y}"))


def _fit(refit: Refit) -> None:
    for level, tile in _never_a_tree(refit.pack, refit.state):
        del refit.state.levels[level].parts[Regrowth].regrow_on_day[tile]


def _conversions(pack: Pack) -> Iterator[Conversion]:
    """One for all the levels' own trees of a kind, and one for each that a script plants."""
    standing: dict[str, list[Spot]] = {name: [] for name in trees_of(pack)}
    for level in pack.levels:
        for tile, thing in pack.layout(level).fixtures.items():
            if isinstance(thing, Tree):
                standing[thing.kind].append(Spot(level, *tile))
    for name, spots in standing.items():
        if spots:
            yield _felling(pack, name, spots, None)
    for _, step in all_steps(pack):
        if isinstance(step, SpawnTree):
            yield _felling(pack, step.spawn_tree, [step.at], step)


def _felling(pack: Pack, name: str, spots: list[Spot], step: SpawnTree | None) -> Conversion:
    tree, work = trees_of(pack)[name], pack.actions["chop"]
    comes_back = tree.regrow_days and not step
    return Conversion(
        kind="chop",
        subject=name,
        takes=Amounts(
            energy_units=work.energy * tree.stump_hits, ticks=work.busy_ticks * tree.stump_hits
        ),
        gives=Amounts(average((*tree.fall_drops, *tree.stump_drops))),
        defeats=(tree.foe,) if tree.foe else (),
        tools=(tree.tools,),
        land="tree",
        minutes=tree.regrow_days * DAY // MINUTE if comes_back else inf,
        spots=tuple(spots),
        reach=work.reach,
        after_step=step,
    )


SYSTEM = System(
    "forestry",
    parts=(TreeTables, TreeMark, Regrowth),
    placed=(Tree,),
    commands=(Chop, Swing),
    events=events_in(events),
    steps={SpawnTree: spawn_tree},
    terms=Terms(actions={"chop": None}, uses=("chop", "swing"), causes=(CHOP,)),
    overnight=Overnight(regrow, regrows),
    check_pack=check_pack,
    check_state=_check_state,
    fit=_fit,
    conversions=_conversions,
)
