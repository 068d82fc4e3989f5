"""Forestry, as the kernel sees it."""

from collections.abc import Iterator
from math import inf

from farmtale_core.forestry import events, scripting
from farmtale_core.forestry.commands import BLOWS, CHOP, MINE, Chop, Mine, Swing
from farmtale_core.forestry.tables import SpawnTree, TreeTables, check_pack, trees_of
from farmtale_core.forestry.trees import Regrowth, Tree, TreeMark, regrow, regrows, spawn_tree
from farmtale_core.pack.numbers import Work
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.validation import all_steps
from farmtale_core.rules.conversions import Amounts, Conversion, average
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import Overnight, System, Terms
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import DAY, MINUTE, POINT, Tile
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


def _conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """One for all the levels' own trees of a kind, and one for each that a script plants."""
    standing: dict[str, list[Spot]] = {name: [] for name in trees_of(pack)}
    for level in pack.levels:
        for tile, thing in pack.layout(level).fixtures.items():
            if isinstance(thing, Tree):
                standing[thing.kind].append(Spot(level, *tile))
    for name, spots in standing.items():
        if spots:
            yield from _felling(pack, stats, name, spots, None)
    for _, step in all_steps(pack):
        if isinstance(step, SpawnTree):
            yield from _felling(pack, stats, step.spawn_tree, [step.at], step)


def _felling(
    pack: Pack, stats: Stats, name: str, spots: list[Spot], step: SpawnTree | None
) -> Iterator[Conversion]:
    tree, tools = trees_of(pack)[name], trees_of(pack)[name].tool_items(pack)
    for use in sorted({pack.tool_uses[it] for it in tools} or {CHOP}):
        work, strokes = stats.work[use], -(-tree.stump_hits // stats.of(BLOWS[use]))
        yield Conversion(
            kind=use,
            subject=name,
            takes=Amounts({}, 0, work.energy * strokes, work.busy_ticks * strokes, {use: strokes}),
            gives=Amounts(average((*tree.fall_drops, *tree.stump_drops), stats)),
            defeats=(tree.foe,) if tree.foe else (),
            tools=(tuple(it for it in tools if pack.tool_uses[it] == use),),
            land="tree",
            minutes=tree.regrow_days * DAY // MINUTE if tree.regrow_days and not step else inf,
            spots=tuple(spots),
            reach=work.reach,
            after_step=step,
        )


SYSTEM = System(
    "forestry",
    parts=(TreeTables, TreeMark, Regrowth),
    placed=(Tree,),
    commands=(Chop, Mine, Swing),
    offers=scripting.OFFERS,
    events=events_in(events),
    steps={SpawnTree: spawn_tree},
    terms=Terms(
        actions={CHOP: None, MINE: Work(busy_ticks=36, energy=POINT, reach=1, needs_energy=True)},
        uses=(CHOP, MINE, "swing"),
        causes=(CHOP, MINE),
        stats=tuple(BLOWS.values()),
    ),
    overnight=Overnight(regrow, regrows),
    check_pack=check_pack,
    check_state=_check_state,
    fit=_fit,
    conversions=_conversions,
)
